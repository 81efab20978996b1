// Making an encounter fair in the forms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/browser.js";

test("a suggested change is applied to the encounter, and gives the chance that it promised", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(server.referee);
  const written = () => server.get(`${server.referee}/scenario.toml`);
  const percent = async (selector) => Number(/(\d+(\.\d)?)%/.exec(await referee.text(selector))[1]);
  await referee.tap("button", "Duel");
  const before = await written();
  await referee.fill('#fair [name="chance"]', "85");
  await referee.tap("#balance");
  const promised = await percent("#suggestions small");
  assert.ok(Math.abs((await percent("#fair .verdict")) - promised) > 15, await referee.text("#fair"));
  await referee.tap("#suggestions button", "Apply");
  assert.notEqual(await written(), before);
  await referee.tap("#simulate");
  assert.ok(Math.abs((await percent("#fair .verdict")) - promised) < 10, await referee.text("#fair"));
});
