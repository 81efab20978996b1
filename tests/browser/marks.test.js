// Damage is set by tapping a ship's card, and values by picking them by label, in a battle and between battles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTable, playUntil } from "./support/browser.js";
import { logText, openShip, shipText, shutFold } from "./support/referee.js";

/** Opens each fold in turn, and taps a choice: three taps at most, starting from a card that is shut. */
async function mark(tab, ship, folds, choice, part = folds.at(-1)) {
  const card = `[data-ship="${ship}"]`;
  await tab.page.$$eval("main details[open]", (open) => open.forEach((details) => (details.open = false)));
  await tab.within(3, `${part}: ${choice}`, async () => {
    for (const fold of folds) await tab.press(`${card} details[data-key="${fold}"] > summary`);
    await tab.tap(`${card} form[data-key="${part}"] button`, choice);
  });
}

/** The same in a battle, starting from a screen with nothing open. */
async function markInBattle(referee, ship, part, choice) {
  await shutFold(referee);
  await referee.within(3, `${part}: ${choice}`, async () => {
    await openShip(referee, ship);
    await referee.press(`.detail [data-part="${part}"]`);
    await referee.tap(`.chosen form[data-key="${part}"] button`, choice);
  });
}

/** The number is ready to be typed over. */
async function typeHealth(referee, ship, label, value) {
  await shutFold(referee);
  await referee.within(3, label, async () => {
    await openShip(referee, ship);
    await referee.press(`.detail [data-gauge="${label}"]`);
    await referee.sees(".chosen input:focus");
    await referee.page.keyboard.type(String(value));
    await referee.tap(".chosen .typed button");
  });
  assert.equal(await referee.gauge(ship, label), value);
}

for (const [device, viewport] of [["a laptop"], ["a phone", PHONE]]) {
  test(`on ${device} a turret, a system and a person are harmed and restored by taps, and nothing else changes`, async (t) => {
    const table = await openTable(t, { scenario: "ambush" });
    const { server } = table;
    const referee = await table.open(server.referee, viewport);
    const face = () => shipText(server, "Marigold");
    await playUntil(async () => /11 missiles/.test(await face()), referee, [], ["launch", "pass"]);
    const before = await face();

    await markInBattle(referee, "Marigold", "turret-1", "Disabled");
    assert.match(await face(), /Turret 1.*disabled[^]*11 missiles/);
    await referee.reads(/Ruling: Marigold's turret 1 is now disabled\./, "#aloud");
    await markInBattle(referee, "Marigold", "turret-1", "Sound");
    await markInBattle(referee, "Marigold", "sensors", "2");
    assert.match(await face(), /Sensors, Severity 2/);
    await markInBattle(referee, "Marigold", "sensors", "0");
    await markInBattle(referee, "Marigold", "crew.Okoro", "Unconscious");
    assert.match(await referee.text(".detail .troubles"), /Okoro/);
    await markInBattle(referee, "Marigold", "crew.Okoro", "Unhurt");
    assert.equal(await face(), before);

    await typeHealth(referee, "Marigold", "Hull", 50);
    assert.doesNotMatch(await server.get(server.display), /"mark"|&quot;mark&quot;/);
  });
}

test("values, house rules and modifiers are picked by label, and no key is shown", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const referee = await table.open(table.server.referee);
  await referee.rule("set", { ship: "Gannet", key: "tactic", value: "flee" });
  await referee.rule("setting", { key: "house_rules.no_dogfights", value: "yes" });
  await referee.show("rulings");
  await referee.press('[data-verb="set"]');
  await referee.sees("#ruling-set");
  assert.doesNotMatch(await referee.text(), /[a-z]_[a-z]|`|\[\{/);
  await referee.fill('#ruling-set [name="keys.key"]', "crew.*.dex");
  await referee.fill("#ruling-set [data-whose] select", "1");
  await referee.fill('#ruling-set [name="keys.value"]', "12");
  await referee.tap("#ruling-set button");
  for (const ship of ["Marigold", "Gannet"]) await referee.rule("modifier", { ship, value: "-2", label: "cloud", skill: "Pilot" });
  await referee.show("rulings");
  await referee.press('[data-verb="lift"]');
  await referee.tap("#ruling-lift button", `-2 "cloud" on Gannet's Pilot checks`);
  assert.equal(await referee.text(".modifiers li"), `-2 "cloud" on Marigold's Pilot checks`);
  for (const sentence of [/Gannet's tactic is now flee/, /"No dogfights" is now on/, /Ines's DEX aboard Marigold is now 12/]) assert.match(await logText(table.server), sentence);
  assert.doesNotMatch(await referee.text("#aloud"), /[a-z]_[a-z]|`|\[\{/);
  const refused = await table.server.post(`${table.server.referee}/do`, { do: "ruling", verb: "set", keys: { ship: "Gannet", key: "hull_left", value: "999" } });
  assert.match(refused.error, /^Hull left[^`_]*$/);
});

test("in a large battle the last ship's turret, systems and people are still three taps away", async (t) => {
  const scenario = 'rules = "traveller"\n[[ship]]\nclass = "patrol-corvette"\nname = "Ours"\n[[ship]]\nclass = "patrol-corvette"\nname = "Theirs"\ncount = 12\n';
  const table = await openTable(t, { scenario: "fleet.toml", files: { "fleet.toml": scenario } });
  const referee = await table.open(table.server.referee);
  for (const [part, choice, shown] of [
    ["turret-1", "Destroyed", /destroyed/],
    ["sensors", "2", /Sensors, Severity 2/],
    ["crew.Medic", "Unconscious", /Medic[^.]*unconscious/],
  ]) {
    await markInBattle(referee, "Theirs 12", part, choice);
    assert.match(await shipText(table.server, "Theirs 12"), shown);
  }
});

test("a SpacePirates card marks Structure", async (t) => {
  const table = await openTable(t, { scenario: "raid" });
  const referee = await table.open(table.server.referee);
  await typeHealth(referee, "Plodder", "Structure", 20);
});

test("a fresh roll says that it was made, and a ship that is added unchosen is armed", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const referee = await table.open(table.server.referee);
  await referee.rule("add", { name: "Wasp", side: "Pirates" });
  assert.match(await shipText(table.server, "Wasp"), /laser/);
  await table.server.rule("check", { ship: "Wasp", person: "Pilot 1", skill: "Pilot" });
  await referee.reads(/Pilot/, "#bar");
  await referee.tap("#reroll");
  await referee.reads(/Rolled afresh/, "#toast");
});

test("between battles the same card mends a drive and brings back the missing, and chores offer lists", async (t) => {
  const table = await openTable(t, { scenario: "raid" });
  const { server } = table;
  const ship = "Rusty Lady";
  await server.rule("damage", { ship, amount: 3, location: "drive" });
  await server.rule("break", { ship, location: "drive" });
  await server.rule("mark", { ship, part: "Gunner 2", state: "missing" });
  await server.rule("end", {});
  const referee = await table.open(`${server.referee}/campaign`);
  assert.equal(await referee.gauge(ship, "Speed"), 0);
  await mark(referee, ship, ["systems", "drive-state"], "0", "drive");
  assert.notEqual(await referee.gauge(ship, "Speed"), 0);
  await mark(referee, ship, ["crew", "crew.Gunner 2.whereabouts"], "Aboard");
  assert.doesNotMatch(await referee.text(".roster"), /missing/);

  await server.post(`${server.referee}/campaign`, { do: "chore", verb: "mark", keys: { ship, part: "glitch-1", state: "active" } });
  await referee.unfold('[data-chore="kick"]');
  await referee.sees('[data-chore="kick"] select[name="keys.glitch"]');
  assert.equal(await referee.has('[data-chore="kick"] input:not([type=checkbox])'), false);
  await referee.fill('[data-chore="kick"] select[name="keys.engineer"]', "Engineer");
  await referee.tap('[data-chore="kick"] button');

  await referee.unfold('[data-chore="refit"]');
  await referee.edit('[data-key="speed"] input', "9");
  await referee.edit('[data-key="weapons"] select.add', '"torpedo"');
  assert.match(await referee.text("#undo"), /Rusty Lady's weapons are now .*torpedo/);
  assert.doesNotMatch(await referee.text(), /[a-z]_[a-z]|`|\[\{/);
  assert.match(await referee.text(".logs a"), /^1Raid on the rum run/);
  const download = await server.request("GET", `${server.referee}/log.md?battle=1`);
  assert.match(download.headers["content-disposition"], /"battle-1-[a-z-]+\.md"/);
});
