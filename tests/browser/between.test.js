// What phones and the referee see before a battle and after one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable } from "./support/browser.js";

test("a player sits down while the referee prepares, and sees the ship as it is repaired", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(`${server.referee}/seats`);
  const { go: seat } = await server.must(`${server.join}/join`, { seats: [["Marigold", "Ines"]], real_dice: true });
  await referee.reads(/^Not connected/, ".presence");
  const phone = await table.open(seat, { width: 390, height: 844 });
  await referee.reads(/^Connected/, ".presence");
  assert.equal(await phone.text("h1"), "Ines (Marigold)");
  assert.match(await server.get(`${server.referee}/prepare`), /<legend>Spare ammunition, besides what is loaded/);
  await server.must(`${server.referee}/prepare`, { do: "start" });
  await phone.tap('[data-post="tactics"] [data-option="yes"]');
  await phone.sees(DICE);

  await server.rule("set", { ship: "Marigold", key: "hull_left", value: "10" });
  await server.rule("fate", { ship: "Marigold", fate: "captured" });
  await referee.goto(`${server.referee}/campaign`);
  await referee.reads(/Marigold in enemy hands/, ".taken");
  const yard = '[data-chore="repair-at-yard"]';
  await referee.unfold(`${yard} details`);
  await referee.fill(`${yard} [name="keys.item"]`, "hull");
  await referee.fill(`${yard} [name="keys.amount"]`, "30");
  await referee.reads(/Cr300,000 and 30 hours/, `${yard} .price`);
  await referee.tap(`${yard} button`);
  await phone.reads(/^40/, ".own b");
  await phone.reads(/as it is now/, ".own");
  assert.equal(await phone.page.$eval(".own", (strip) => strip.scrollWidth <= strip.clientWidth), true);
  assert.equal(await phone.gauge("Marigold", "Hull"), 40);
  assert.match(await server.get(`${seat}/sheet/0`), />40</);
  assert.equal(await referee.text(`${yard} .price`), "");

  const crew = '[data-chore="repair-hull"]';
  await referee.unfold(`${crew} details`);
  await referee.fill(`${crew} [name="keys.points"]`, "5");
  await referee.reads(/up to 5 Hull: Cr50,000/, `${crew} .price`);
  await referee.fill(`${crew} [name="keys.hours"]`, "2");
  await referee.reads(/up to 2 Hull: Cr20,000 for parts, and about 2 hours/, `${crew} .price`);

  await phone.page.goto("about:blank");
  await phone.page.close();
  await referee.goto(`${server.referee}/seats`);
  await referee.reads(/^Not connected/, ".presence");
});

test("software is kept with one tick, and asked about again from Other", async (t) => {
  const table = await openTable(t, { scenario: "corvettes" });
  const referee = await table.open(table.server.referee);
  const software = '[data-post="software"]';
  while (!(await referee.has(software))) await referee.tap(`${OPEN} .give`);
  await referee.press(`${software} [name="keep"]`);
  await referee.tap(`${software} .give`);
  await referee.press("#other-orders > summary");
  await referee.tap("button", "Ask again next round");
  assert.doesNotMatch(await referee.text(), /Kept from round to round/);
});
