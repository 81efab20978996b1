// A SpacePirates night: a hex map, and real dice entered as a count of successes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable, playUntil, rollDice } from "./support/browser.js";
import { logText, shipText } from "./support/referee.js";

const TRAVELLER_TERMS = /\b(Thrust|Armour|salvo|sandcaster|Severity|Effect|Boon|Traveller)\b/;

test("the referee repeats neither a player's order nor a shot that would be wasted", async (t) => {
  const table = await openTable(t, { scenario: "raid", seed: 1 });
  const [referee, pilot] = [await table.open(table.server.referee), await table.phone("Pilot")];
  await playUntil(() => pilot.has("#same"), referee, [pilot], ["close", "shoot"]);
  await referee.reads(/Nothing is in range/, "#posts");
  assert.doesNotMatch(await referee.text("#same"), /Shoot/);
  await referee.rule("move", { ship: "Plodder", q: "8", r: "-2" });
  await referee.reads(/Shoot/, "#same");
  await referee.tap("#same");
  assert.ok(await pilot.has("#same"), "the pilot has still to choose");
});

test("a raid, from the first move to the upkeep", async (t) => {
  const table = await openTable(t, { scenario: "raid", seed: 5 });
  const referee = await table.open(table.server.referee);
  const display = await table.open(table.server.display);
  const phones = [await table.phone("Pilot"), await table.phone("Gunner 1", "Gunner 2"), await table.phone("Engineer")];
  const [pilot, gunners] = phones;
  const play = (holds) =>
    playUntil(
      async () => {
        for (const tab of table.tabs) assert.doesNotMatch(await tab.text(), TRAVELLER_TERMS);
        return holds();
      },
      referee,
      phones,
      ["board", "close", "shoot"],
    );

  await gunners.choose("Gunner 2", "Dice", "Real dice");
  await play(() => pilot.has("g[data-option]"));
  await pilot.within(2, "a move to any hex", () => pilot.order('g[data-option="to:4,-2"]'));
  const shoot = `${OPEN}[data-who="Gunner 2"] [data-option^="shoot"]`;
  await play(() => gunners.has(shoot));
  assert.match(await shipText(table.server, "Rusty Lady"), /\(4,-2\)/);
  await gunners.within(4, "an attack with real dice", async () => {
    await gunners.order(shoot);
    await playUntil(() => gunners.has(DICE), referee, []);
    assert.match(await gunners.text(DICE), /Rusty Lady: Shoot Plodder[^]*how many/);
    await rollDice(gunners);
  });
  assert.match(await logText(table.server), /real dice.*success/);

  await play(async () => (await display.text("h1")) === "The battle is over");
  await referee.rule("glitch", { ship: "Rusty Lady", glitch: "1" });
  await referee.leave("a", "Between battles");
  await referee.unfold('[data-chore="service"]');
  assert.ok(await referee.has('[data-chore="service"] [name="real_dice"]:checked'), "the crew rolled real dice");
  await referee.tap('[data-chore="service"] button');
  await referee.sees(".keypad");
  while (await referee.has(".keypad")) await referee.tap(".key", "1");
  await referee.reads(/servic/i, ".log");
});
