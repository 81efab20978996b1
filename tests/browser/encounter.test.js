// A stalk from both sides, a customs stop and a boarding on a deck plan, on the referee's screen, a phone and the display.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/access.js";
import { openTable, playUntil } from "./support/browser.js";
import { assertOneScreen, shipText } from "./support/referee.js";

const ship = (name, side, stock, keys) => `[[ship]]\nname = "${name}"\nside = "${side}"\nclass = "${stock}"\n${keys}\n`;
const battle = (top, ...ships) => ({ scenario: "battle.toml", files: { "battle.toml": `rules = "traveller"\n${top}\n${ships.join("")}` } });

/** The referee's screen, the pilot's phone and the display. */
async function sitDown(t, options) {
  const table = await openTable(t, options);
  return [table, await table.open(table.server.referee), await table.phone("Pilot"), await table.open(table.server.display)];
}

test("a stalker is on no player's screen until it is detected", async (t) => {
  const [table, referee, phone, display] = await sitDown(t, { scenario: "stalk" });
  await referee.show("ships");
  await referee.reads(/Undetected by Traders/, '.fleet [data-ship="Nightjar"]');
  const isDetected = async () => {
    if (!/undetected by/.test(await shipText(table.server, "Nightjar"))) return true;
    for (const tab of [phone, display]) assert.doesNotMatch(await tab.page.content(), /Nightjar|Raiders/);
    return false;
  };
  await playUntil(isDetected, referee, [phone]);
  for (const tab of [phone, display]) await tab.sees('[data-plot-ship="Nightjar"]');
});

test("players who stalk see their prey, and what a scan has taught them", async (t) => {
  const hunter = ship("Shade", "Raiders", "patrol-corvette", 'players = true\nundetected = true\nstealth = "advanced"');
  const [table, referee, phone] = await sitDown(t, battle('range = "long"', hunter, ship("Mule", "Traders", "free-trader", 'tactic = "flee"')));
  await table.server.must(`${table.server.referee}/do`, { do: "table", conceal: true });
  await playUntil(() => phone.has('[data-post="helm"]'), referee, [phone]);
  await phone.reads(/undetected by Traders/, "[data-own]");
  await referee.rule("contact", { ship: "Mule", known: "scanned" });
  await phone.carryOn();
  await phone.turnTo("ships");
  await phone.sees('[data-ship="Mule"] .scanned');
});

test("a captain is overruled, a surrender demanded, and the battle goes on after it", async (t) => {
  const ships = [ship("Cutter", "Customs", "patrol-corvette", "players = true"), ship("Mule", "Smugglers", "free-trader", 'tactic = "flee"')];
  const table = await openTable(t, battle('range = "medium"\nsafe_jump_round = 25', ...ships));
  const [referee, phone] = [await table.open(table.server.referee), await table.phone("Pilot")];
  await playUntil(() => referee.has(".decision"), referee, [phone]);
  await assertOneScreen(referee, "a captain's decision");
  await referee.within(1, "overruling a captain", () => referee.tap(".decision button"));
  assert.match(await shipText(table.server, "Mule"), /fights on/);
  await referee.tap("#undo");
  await phone.carryOn();
  await phone.within(2, "a demand", () => phone.order('[data-option="demand-mule"]'));
  await playUntil(async () => /Holding the field/.test(await referee.text("#command")), referee, [phone], ["accept"]);
  await referee.tap(".ending button", "Put Mule back into the fight");
  assert.doesNotMatch(await phone.text(".waiting"), /Holding the field/);
  assert.doesNotMatch(await shipText(table.server, "Mule"), /surrendered/);
});

test("a boarding is played on the deck plan, through a restart and an undo", async (t) => {
  const boarder = ship("Gannet", "Pirates", "patrol-corvette", 'tactic = "board"\nmorale = "fanatic"\nturrets = []');
  const [table, referee, phone, display] = await sitDown(t, battle('range = "adjacent"', ship("Mule", "Traders", "free-trader", "players = true"), boarder));
  await playUntil(() => referee.has("#boarding"), referee, [phone], ["pass"]);
  assert.ok(!(await phone.has("#boarding")));
  await assertOneScreen(referee, "a boarding");
  await referee.tap('#boarding [data-option="play"]');
  await assertOneScreen(referee, "a deck plan");
  await inspect(referee, "a deck plan");
  await phone.carryOn();
  const pilot = '[data-party="Mule"] [data-key="Pilot"]';
  await referee.press(`${pilot} [name="keys.wounded"]`);
  await referee.tap(`${pilot} button`, "Send");
  await referee.goto(table.server.referee);
  assert.equal(await referee.value(`${pilot} [name="keys.wounded"]`), true, "a tick outlasts a reload");
  await table.restart();
  for (const tab of [phone, display]) await tab.sees(`${pilot}.engaged`);
  await referee.within(2, "a result with one more casualty", async () => {
    await referee.press('[data-party="Gannet"] .engaged [name="keys.dead"]');
    await referee.tap(".deck button", "Boarders captured");
  });
  await referee.reads(/are captured aboard Mule.*Wounded: Pilot \(Mule\).*Dead: Marine 1 \(Gannet\)/s, "#aloud");
  assert.ok(!(await display.has(".deck")));
  assert.ok(!(await phone.has(".deck")));
  await referee.tap("#undo");
  await phone.sees(".deck");
});
