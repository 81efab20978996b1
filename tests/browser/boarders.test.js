// Pirates who board in a scene: a hindrance, a hail, a beaten crew, and the prize.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OPEN, openTable } from "./support/browser.js";

const CUSTOMS = `
rules = "spacepirates"
edition = "6"
[[ship]]
name = "Gull"
players = true
structure = 12
shield = 6
weapons = ["plasma cannon"]
crew = [{ name = "Jule", post = "pilot", pilot = 9, pirate_dice = 1 }, { name = "Bear", post = "gunner", mercenary = 2 }]
[[ship]]
name = "Cutter"
structure = 14
shield = 0
pilot = 2
gunners = [2, 2]
engineers = [2]
`;

test("a boarder's phone says what counts, and a prize taken by hand can be flown", async (t) => {
  const table = await openTable(t, { scenario: "customs.toml", files: { "customs.toml": CUSTOMS } });
  const { server } = table;
  const phone = await table.phone("Jule", "Bear");
  const rule = (verb, keys) => table.updating(() => server.rule(verb, keys));
  const deal = (ship, part, count) => rule("mark", { ship, part, state: String(count) });
  await phone.reads(/Round 1 of/, "#picture");
  assert.doesNotMatch(await phone.text("#picture"), /Level|ahead/i, "nobody leads before the pools are rolled");
  await phone.tap(`${OPEN} .give`);
  await phone.carryOn();

  await phone.unfold("#hail");
  await phone.tap('#hail [data-option="demand-cutter"]');
  await phone.reads(/Cutter refuses/, "#hailed");

  await deal("Gull", "Jule.failures", 9);
  await deal("Gull", "Jule.successes", 10);
  const isFeatured = () => phone.has(`${OPEN} .spends [data-option="mishap-1"]`);
  await rule("hinder", { ship: "Gull", person: "Jule" });
  assert.ok(await isFeatured(), "the failure that buys off a hindrance is not under More");

  await rule("damage", { ship: "Gull", amount: 5 });
  await rule("force-dock", { ship: "Gull", other: "Cutter" });
  assert.match(await phone.text(".own"), /Shield down/);

  for (const person of ["Gunner 1", "Gunner 2"]) await rule("toughness", { ship: "Cutter", person, change: -1 });
  for (let inputs = 0; !/taken a beating/.test(await server.get(server.referee)); inputs++) {
    assert.ok(inputs < 3, "the captain of a sound ship gives up for the crew's sake");
    await phone.tap(`${OPEN} footer button`, "Pass");
  }

  for (const person of ["Pilot", "Engineer"]) await rule("toughness", { ship: "Cutter", person, change: -1 });
  const referee = await table.open(`${server.referee}/after-action`);
  assert.match(await referee.text(".paper"), /Gull takes 5 damage/);
  await referee.press("#spoils button", "Take Cutter as a prize");
  await referee.reads(/Undo/, "#spoils");
  await referee.goto(`${server.referee}/campaign`);
  await referee.reads(/Take off/, '[data-ship="Cutter"]');
});

test("a gunner sees the weapon in hand, and a boarder what a blow would leave unless that is concealed", async (t) => {
  const armed = CUSTOMS.replace('["plasma cannon"]', '["plasma cannon", "torpedo"]').replace(", pirate_dice = 1", "");
  const scenario = `${armed}morale = "fanatic"\n`;
  const table = await openTable(t, { scenario: "customs.toml", files: { "customs.toml": scenario } });
  const phone = await table.phone("Jule", "Bear");
  const rule = (verb, keys) => table.updating(() => table.server.rule(verb, keys));
  await phone.reads(/No change\s*Plasma cannon/, `${OPEN} .instrument`);
  assert.equal((await phone.text(`${OPEN} .instrument`)).match(/Plasma cannon/g).length, 1);
  await phone.tap(`${OPEN} footer button`, "No change");
  await phone.carryOn();

  for (const person of ["Jule", "Bear"]) await rule("mark", { ship: "Gull", part: `${person}.successes`, state: "9" });
  for (let inputs = 0; !/Round 2/.test(await phone.text("main")) || !(await phone.has(`${OPEN} .spends`)); inputs++) {
    assert.ok(inputs < 12, "the round ends");
    if (await phone.has(`${OPEN} .spends`)) await phone.tap(`${OPEN} footer button`, "Pass");
    else await table.updating(() => table.server.playOne());
  }
  assert.ok(!(await phone.has("#same")), "last round's pass has its own button already");

  await rule("force-dock", { ship: "Gull", other: "Cutter" });
  await phone.reads(/0 Toughness after/, `${OPEN} [data-option="board-pilot"]`);
  await table.updating(() => table.server.must(`${table.server.referee}/do`, { do: "table", conceal: true }));
  assert.doesNotMatch(await phone.text(OPEN), /Toughness/);
});
