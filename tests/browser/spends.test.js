// Which of a scene's spends a phone shows without More.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OPEN, openTable, playUntil } from "./support/browser.js";

const CROWDED = `
rules = "spacepirates"
edition = "6"
[[ship]]
name = "Gull"
players = true
structure = 12
shield = 6
shield_left = 4
glitches = [{ number = 5, active = true }, { number = 11, active = true }]
crew = [{ name = "Mab", post = "pilot", pilot = 10 }, { name = "Tilde", post = "engineer", engineer = 10, gear = 4 }]
[[ship]]
name = "Cutter"
side = "Customs"
structure = 12
morale = "fanatic"
[[ship]]
name = "Sloop"
side = "Customs"
structure = 12
morale = "fanatic"
`;

test("kicks do not push recharging under More, nor withdrawals docking", async (t) => {
  const table = await openTable(t, { scenario: "crowded.toml", files: { "crowded.toml": CROWDED }, seed: 1 });
  const referee = await table.open(table.server.referee);
  const phone = await table.phone("Mab", "Tilde");
  const shows = (option) => phone.has(`${OPEN} .spends [data-option="${option}"]`);

  await referee.rule("hinder", { ship: "Gull", person: "Tilde" });
  await phone.order('[data-option="mishap-1"]');
  assert.ok(await phone.page.$(`${OPEN} [data-option="kick-2"]`), "both glitches can be kicked");
  assert.ok(await shows("recharge-1"), "it is still there once the hindrance is bought off");

  await playUntil(() => shows("evade-1"), referee, [phone], ["pass"]);
  assert.ok(await shows("dock-cutter"));
});
