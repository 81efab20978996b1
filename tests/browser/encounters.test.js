// Several encounters, prepared side by side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/browser.js";

test("encounters are kept by title through a switch, a restart and a battle, and one is deleted", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  const titles = async () => (await referee.text(".titles button")).split("\n");
  const title = '#scenario [data-key="title"] input';
  const armour = '[data-ship="Gannet"] [data-key="armour"] input';

  await referee.edit(title, "Friday");
  await referee.unfold('[data-ship="Gannet"]');
  await referee.edit(armour, "7");
  await referee.tap(".sources:nth-of-type(2) button", "New encounter");
  await referee.edit(title, "Saturday");
  await referee.tap(".sources button", "Duel");
  assert.deepEqual(await titles(), ["Friday", "Saturday", "Duel"]);

  await referee.tap(".titles button", "Friday");
  await table.restart();
  assert.equal(await referee.text('.titles [aria-pressed="true"]'), "Friday");
  assert.equal(await referee.value(armour), "7");

  await referee.tap(".titles button", "Saturday");
  await referee.leave("#start");
  await referee.sees('[data-plot-ship="Their ship"]');
  await referee.leave("nav a", "Prepare");
  assert.deepEqual(await titles(), ["Friday", "Saturday", "Duel"]);

  await referee.tap(".titles button", "Friday");
  await referee.tap("#delete");
  assert.deepEqual(await titles(), ["Saturday", "Duel"]);
  await referee.tap("#undo");
  assert.equal(await referee.value(title), "Friday");
  assert.equal(await referee.value(armour), "7");
});
