// A night of the current edition: dice to spend, a player's own words, and the story on the display.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable, playUntil, rollDice } from "./support/browser.js";
import { chooseOrder } from "./support/orders.js";

const OTHER_GAMES = /\b(Thrust|Hull|Armour|Severity|Traveller|Speed|Range|hex|hexes|Structure)\b/;

test("a scene, from the first spend to a new adventure", async (t) => {
  const table = await openTable(t, { scenario: "scene", seed: 1 });
  const referee = await table.open(table.server.referee);
  const display = await table.open(table.server.display);
  const phones = [await table.phone("Xenur", "Chen"), await table.phone("Stardust", "Drake")];
  const [gunners, others] = phones;
  const play = (holds) =>
    playUntil(
      async () => {
        for (const tab of table.tabs) assert.doesNotMatch(await tab.text(), OTHER_GAMES);
        return holds();
      },
      referee,
      phones,
      ["board", "dock", "fire-1", "recharge-1", "pass"],
    );

  const successes = async () => (await gunners.page.$$(".hand .pip.success")).length;
  const before = await successes();
  await gunners.fill(`${OPEN} [name="with.words"]`, "Eat <plasma>, landlubbers!");
  await gunners.within(2, "any spend", () => gunners.order('[data-option="fire-1-freighter"]'));
  await display.reads(/Xenur: “Eat <plasma>, landlubbers!”[^]*fires the plasma cannon at Freighter/, ".tale");
  assert.equal(await successes(), before - 1);
  assert.equal(await gunners.value(`${OPEN} [name="with.words"]`), "", "the words are not told twice");

  const passes = () => gunners.page.$$eval(`${OPEN} button`, (all) => all.filter((each) => each.checkVisibility() && /^(Pass|End)/.test(each.textContent)).length);
  assert.equal(await passes(), 1);
  await chooseOrder(gunners, '[data-option="narrate-1-0"]');
  assert.equal(await successes(), before - 1, "a spend under More waits for its words");
  assert.equal(await passes(), 1);
  await gunners.fill(`${OPEN} [name="with.words"]`, "I polish the barrel.");
  await gunners.tap(`${OPEN} .give`);
  await display.reads(/I polish the barrel/, ".tale");
  assert.equal(await successes(), before - 2);

  await referee.rule("system", { ship: "Darker Star", system: "ftl" });
  await display.reads(/FTL drive of Darker Star is off/, ".tale");

  await others.choose("Drake", "Dice", "Real dice");
  await referee.rule("check", { ship: "Darker Star", person: "Drake" });
  await others.reads(/even number/, DICE);
  await rollDice(others);

  await play(async () => (await display.text("h1")) === "The battle is over");
  await display.reads(/The scene is over/, ".tale");
  await referee.leave("a", "Between battles");
  assert.equal(await referee.has('[data-chore="emergency-repair"]'), false, "only a wreck is offered it");
  await referee.unfold('[data-chore="new-adventure"]');
  await referee.tap('[data-chore="new-adventure"] button');
  await referee.reads(/A new adventure for Darker Star/, ".log");
});
