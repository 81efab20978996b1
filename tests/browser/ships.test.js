// Finding a stock ship, and editing what High Guard adds in Prepare and in the campaign.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTable } from "./support/browser.js";

test("a ship is found by size, and a turret is made a pop-up one on a phone", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, PHONE);
  await referee.sending(() => referee.fill("#add-ship-by-size", "class:portcullis-escort"));
  const ship = '[data-ship="Portcullis Escort"]';
  await referee.sees(`${ship} [data-key="bays"]`);
  await referee.unfold(`${ship} [data-key="turrets"] .mount-options`);
  await referee.tap(`${ship} [data-key="turrets"] [data-key="pop_up"] input`);
  await referee.sending(() => referee.fill(`${ship} [data-key="turrets"] [data-key="modifications"] select.add`, '"accurate"'));
  await referee.sending(() => referee.fill(`${ship} [data-key="screens"] select.add`, '"meson screen"'));
  const written = await table.server.get(`${table.server.referee}/scenario.toml`);
  assert.match(written, /pop_up = true, modifications = \["accurate"\]/);
  assert.match(written, /screens = \["meson screen"\]/);
  assert.ok(await referee.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await referee.unfold('[data-ship="Gannet"]');
  assert.equal(await referee.has('[data-ship="Gannet"] [data-key="bays"]'), false);
});

test("a campaign's ship is refitted with what High Guard adds", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(`${table.server.referee}/campaign`);
  await referee.fill('#add-ship [name="class"]', "marlinspike-boat");
  await referee.tap("#add-ship button", "Add");
  await referee.unfold('[data-chore="refit"]');
  await referee.unfold('[data-key="barbettes"] .mount-options');
  await referee.tap('[data-key="barbettes.1.hardened"] input');
  await referee.sees('[data-key="barbettes.1.modifications"]');
  await referee.sending(() => referee.fill('[data-key="barbettes.1.modifications"] select.add', '"resilient"'));
  await referee.sending(() => referee.fill('[data-key="bulkheads"] select.add', '"fuel"'));
  await referee.reads(/Modifications\s+Hardened/, '[data-key="barbettes"] .mount-options > summary');
  assert.equal(await referee.page.$$eval('[data-key="bulkheads"] .item', (items) => items.length), 3);
});
