// A stat block or a character that the referee pastes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESK, PHONE, openTable } from "./support/browser.js";
import { gaugeOf } from "./support/referee.js";
import { ROOT } from "./support/server.js";

const GUNBOAT = readFileSync(join(ROOT, "tests/fixtures/stat-blocks/forum-table.txt"), "utf8");

/** A tap in the box, one on the menu that offers Paste, and one to have it read. */
async function paste(tab, text) {
  await tab.unfold("#paste");
  await tab.press("#paste textarea");
  await tab.page.keyboard.sendCharacter(text);
  tab.taps++;
  await tab.tap("#paste button");
}

test("a pasted 400-ton ship with a barbette and a bay is in a battle within ten taps", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, PHONE);
  await referee.within(10, "from a stat block to a battle", async () => {
    await paste(referee, GUNBOAT);
    assert.match(await referee.text("dialog[open]"), /Hornbeam-class Gunboat: 400[^]*particle barbette[^]*small missile bay/);
    await referee.tap("dialog .primary");
    await referee.leave("#start");
  });
  assert.equal(await gaugeOf(table.server, "Hornbeam-class Gunboat", "Hull"), 176);
});

test("each line is marked beside the ship, as text, on Campaign too", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, DESK);
  await referee.leave("nav a", "Campaign");
  await paste(referee, "Gannet\nHull 200 tons\nThrust 2\nStaterooms 4\nWarp Coil <img src=x>");
  assert.equal(await referee.text('dialog [data-mark="used"] samp'), "Gannet\nHull 200 tons\nThrust 2");
  assert.equal(await referee.text('dialog [data-mark="ignored"]'), "ignoredStaterooms 4");
  assert.equal(await referee.text('dialog [data-mark="not_understood"] samp'), "Warp Coil <img src=x>");
  assert.match(await referee.text("dialog .notes"), /not understood: "Warp Coil"/);
  await referee.tap("dialog .primary");
  assert.match(await table.server.get(`${table.server.referee}/sheet/kept-0`), /Gannet/);
});

test("a character joins a crew from the box, or replaces someone from their skills", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, DESK);
  const written = () => table.server.get(`${table.server.referee}/scenario.toml`);
  await paste(referee, "Odile Marsh 7A8B96 Engineer (j-drive)-3, Mechanic-1");
  await referee.tap("dialog button", "Add to the crew of Marigold");
  assert.match(await written(), /name = "Odile Marsh"\nduty = "engineer"[^]*dex = 10/);

  await referee.unfold('[data-ship="Marigold"]');
  await referee.edit('[data-ship="Marigold"] [data-key="skills"] input', "Bram Okoro 9C6775 Pilot-3, Juggling-2, Gunner-1");
  assert.match(await referee.text("#toast"), /DEX 12[^]*not understood: "Juggling-2"/);
  assert.match(await written(), /name = "Bram Okoro"[^]*dex = 12/);
});
