// What the referee reads where a wreck's bill would be.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/browser.js";

test("the report and the campaign say why a wreck has no bill, and how it comes back", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  await server.rule("damage", { ship: "Marigold", amount: 200 });
  const referee = await table.open(`${server.referee}/after-action`);
  await referee.reads(/Marigold is a wreck, and beyond repair/, ".no-bill");
  await referee.goto(`${server.referee}/campaign`);
  await referee.reads(/"Repair everything for free" brings it back/, ".beyond-repair");
  await referee.unfold('[data-chore="yard"]');
  await referee.tap('[data-chore="yard"] button');
  assert.equal(await referee.has(".beyond-repair"), false);
});
