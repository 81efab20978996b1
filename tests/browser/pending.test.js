// What the referee's screen says of the players' last input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable, playUntil } from "./support/browser.js";
import { assertOneScreen } from "./support/referee.js";

const scenario = `rules = "traveller"
range = "medium"
[[ship]]
name = "Mule"
class = "free-trader"
players = true
[[ship]]
name = "Cutter"
class = "patrol-corvette"
`;

test("a hail that waits for its turn is shown, and a roll is named as it was asked for", async (t) => {
  const table = await openTable(t, { scenario: "battle.toml", files: { "battle.toml": scenario } });
  const [referee, phone] = [await table.open(table.server.referee), await table.phone("Pilot")];
  await playUntil(() => phone.has('[data-post="helm"]'), referee, [phone]);
  assert.equal(await referee.has("[data-hail]"), false);
  await phone.carryOn();
  assert.ok(await phone.page.$('[data-option="offer-cutter"][data-confirm*="others may act first"]'));
  await phone.order('[data-option="offer-cutter"]');
  await referee.reads(/Mule: Offer to surrender to Cutter/, '[data-hail="Mule"]');
  await assertOneScreen(referee, "a hail");

  await referee.tap("#undo");
  const send = (command) => table.server.must(`${table.server.referee}/do`, command);
  await send({ do: "dice", ship: "Cutter", real: true });
  await send({ do: "ruling", verb: "set", keys: { ship: "Cutter", key: "cargo", value: 0 } });
  await send({ do: "ruling", verb: "critical", keys: { ship: "Cutter", severity: 1 } });
  await referee.tap(".key", "9");
  await referee.reads(/for another location/, "body");
  await referee.tap(".key", "8");
  await referee.reads(/Last: another location, as the ship has no such part: rolled 8/, "body");
  assert.equal(await referee.has("[data-hail]"), false);
});
