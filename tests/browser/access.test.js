// Every screen of both games: WCAG AA in both themes, touch targets, width, and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/access.js";
import { DESK, DICE, OPEN, PHONE, openTable, playUntil } from "./support/browser.js";
import { logText, openShip, shutFold } from "./support/referee.js";

for (const [scenario, person, preferred, ship, key] of [
  ["ambush", "Zoë", ["yes", "pass"], "Marigold", "armour"],
  ["raid", "Pilot", ["close", "shoot"], "Rusty Lady", "shield"],
]) {
  test(`every screen of ${scenario} meets WCAG AA and has 44 px targets`, async (t) => {
    const table = await openTable(t, { scenario, seed: 1 });
    const { server } = table;
    const [referee, phone] = [await table.open(server.referee), await table.phone(person)];
    await playUntil(() => phone.has(`${OPEN} :is(.figure, .reach)`), referee, [phone], preferred);
    await inspect(phone, "a station");
    await phone.choose(person, "Dice", "Real dice");
    await playUntil(() => phone.has(DICE), referee, [phone], preferred);
    await inspect(phone, "real dice");
    await referee.press("#answer");
    await referee.sees(DICE);
    await inspect(referee, "the referee's screen");
    await referee.show("log");
    await referee.unfold(".log details");
    await inspect(referee, "the whole log");
    await shutFold(referee);
    await referee.page.setViewport({ width: PHONE.width, height: PHONE.height });
    await inspect(referee, "the referee's screen on a phone");
    await openShip(referee, ship);
    await inspect(referee, "a ship on a phone");
    await shutFold(referee);
    await referee.page.setViewport(DESK);

    await referee.leave("nav a", "Prepare");
    await referee.tap("button", scenario.replace(/^./, (first) => first.toUpperCase()));
    await referee.unfold("#table-0");
    await referee.tap("#simulate");
    await inspect(referee, "prepare");
    await server.must(`${server.referee}/prepare`, { do: "start" });
    await server.must(`${server.referee}/campaign`, { do: "set", ship, key, value: 1 });
    await referee.leave("nav a", "Campaign");
    await referee.unfold(".revisions");
    await referee.tap("#battle-1 button");
    await inspect(referee, "the campaign, asking which ships to keep");
    for (const path of [ `${server.referee}/seats`, server.display, server.join]) {
      await referee.goto(path);
      await inspect(referee, path);
    }
    await referee.page.goto(`${server.origin}${server.referee}/sheet/0`);
    await inspect(referee, "a ship sheet");
  });
}

test("a pilot flies to a hex with the keyboard alone", async (t) => {
  const table = await openTable(t, { scenario: "raid", seed: 1 });
  const [referee, pilot] = [await table.open(table.server.referee), await table.phone("Pilot")];
  await playUntil(() => pilot.has("g[data-option]"), referee, []);
  await pilot.page.bringToFront();
  const focusedHex = () => pilot.page.evaluate(() => document.activeElement.closest("g")?.dataset.option);
  for (let presses = 0; !(await focusedHex()); presses++) {
    assert.ok(presses < 10, "Tab reaches the map");
    await pilot.page.keyboard.press("Tab");
  }
  const hex = (await focusedHex()).slice("to:".length);
  await pilot.page.keyboard.press("Enter");
  for (let presses = 0; !(await pilot.has(".primary:focus")); presses++) {
    assert.ok(presses < 100, "Tab reaches the main button");
    await pilot.page.keyboard.press("Tab");
  }
  await pilot.sending(() => pilot.page.keyboard.press("Enter"));
  await playUntil(async () => (await logText(table.server)).includes(`to (${hex})`), referee, [], ["pass"]);
});
