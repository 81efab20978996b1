// A tap acts on what was on the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable, playUntil } from "./support/browser.js";
import { serve } from "./support/server.js";

test("a double tap on a phone answers one question and enters one roll", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const ines = await table.phone("Ines");
  await ines.doubleTap('[data-post="tactics"] [data-option="pass"]');
  assert.equal((await server.lastInput()).entry, 1);
  await server.must(`${server.referee}/do`, { do: "undo" });
  await ines.sees('[data-post="tactics"]');
  await ines.choose("Ines", "Dice", "Real dice");
  await ines.doubleTap('[data-post="tactics"] [data-option="yes"]');
  assert.equal((await server.lastInput()).entry, 1);
  await ines.doubleTap(`${DICE} .key`, "7");
  assert.equal((await server.lastInput()).entry, 2);
  assert.match(await ines.text(`${DICE} h2`), /initiative/);
});

test("a double tap releases one Step, and undoes one input", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const referee = await table.open(table.server.referee);
  await referee.tap('[data-post="tactics"] [data-option="pass"]');
  await referee.order('[data-post="helm"] [data-option="hold"]');
  await referee.doubleTap("#next");
  assert.equal((await table.server.lastInput()).entry, 3);
  await referee.doubleTap("#undo");
  assert.equal((await table.server.lastInput()).entry, 2);

  await referee.page.focus("#undo");
  await referee.sending(() => referee.page.keyboard.down("Enter"));
  await referee.page.keyboard.down("Enter");
  await referee.page.keyboard.up("Enter");
  await referee.tap("#redo");
  assert.equal((await table.server.lastInput()).entry, 2, "a key that is held down counts once");
});

test("a double tap removes one person, and does not reach into the next page", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.unfold('[data-ship="Marigold"]');
  await referee.doubleTap('[data-key="crew"] .item:has(input[value="Okoro"]) > button');
  const scenario = await table.server.get(`${table.server.referee}/scenario.toml`);
  assert.deepEqual(["Ines", "Okoro", "Tam", "Zoë"].filter((name) => scenario.includes(name)), ["Ines", "Tam", "Zoë"]);

  await referee.leave("#start");
  await referee.hurriedly(() => referee.press(`${OPEN} [data-option="pass"]`));
  await referee.tap(`${OPEN} [data-option="pass"]`);
  assert.equal((await table.server.lastInput()).entry, 1);
});

test("a quick tap on something else that was already there counts", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const phone = await table.open(table.server.join);
  await phone.press(".seat b", "Ines");
  await phone.hurriedly(() => phone.press(".seat b", "Tam"));
  assert.equal((await phone.page.$$(".seat :checked")).length, 2);
});

test("a control that was drawn for another battle, input or Step is refused", async (t) => {
  const server = await serve(t, { scenario: "raid" });
  const to = `${server.referee}/do`;
  const offered = async (verb) => (await server.offered()).find((command) => command.do === verb);
  for (let inputs = 0; !(await offered("same")); inputs++) {
    assert.ok(inputs < 50);
    await server.playOne();
  }
  const same = await offered("same");
  const { entry } = await server.lastInput();
  for (const stale of [
    { do: "same", shown: { repeats: ["0-0-0-gone"] } },
    { do: "skip", shown: { entry: entry - 1 } },
    { do: "undo", entry, shown: { battle: 2 } },
  ]) {
    assert.match((await server.post(to, stale)).error, /moved on/);
  }
  assert.match((await server.post(to, { do: "undo", entyr: 1 })).error, /entyr/);
  await server.must(to, { ...same, shown: { ...same.shown, battle: 1 } });
});

test("typed dice are read as in the terminal, or refused in plain words", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const ines = await table.phone("Ines");
  await ines.choose("Ines", "Dice", "Real dice");
  await ines.tap('[data-post="tactics"] [data-option="yes"]');
  await ines.fill(`${DICE} input`, "abc");
  await ines.press(`${DICE} button`, "Enter");
  await ines.reads(/abc.*number/, "#toast");
  for (const [typed, result] of [["11", 11], ["5,4", 9]]) {
    await ines.fill(`${DICE} input`, typed);
    await ines.tap(`${DICE} button`, "Enter");
    assert.match((await table.server.lastInput()).summary, new RegExp(`\\b${result}\\b`));
  }
});

test("an optional order is offered with the rest and waited for, until the referee goes ahead", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const [referee, tam] = [await table.open(table.server.referee), await table.phone("Tam")];
  const reload = `${OPEN}.optional [data-option^="reload"]`;
  await playUntil(async () => /launches/.test(await tam.text(".log li")) && (await tam.offers('.seated[data-round="2"]')), referee, [tam], ["launch", "pass"]);
  await playUntil(() => tam.has(reload), referee, [tam], ["pass"]);
  assert.ok(await tam.offers(`${OPEN}.optional [data-option^="become"]`));
  await playUntil(async () => /without Tam/.test(await referee.text("#next")), referee, [], ["pass"]);
  assert.ok(await tam.has(reload));
  await referee.tap("#next");
  assert.equal(await tam.has(reload), false);
  await referee.tap("#undo");
  await tam.order(reload);
  await playUntil(async () => /Tam.*reload/.test(await tam.text(".log li")), referee, [], ["pass"]);
});
