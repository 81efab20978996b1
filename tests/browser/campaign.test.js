// The campaign's history: undoing upkeep, a ship's revisions, resuming a battle, and a file of an earlier format.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openTable } from "./support/browser.js";
import { gaugeOf } from "./support/referee.js";
import { ROOT, commandsIn, serve, until } from "./support/server.js";

const setHull = (server, value) => server.must(`${server.referee}/campaign`, { do: "set", ship: "Marigold", key: "hull_left", value });

test("Undo says what it takes back, and each change is a revision of the ship", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(`${table.server.referee}/campaign`);
  const revisions = async () => (await referee.text(".revisions li")).split("\n");
  assert.equal(await referee.has("#undo"), false);
  await referee.fill('#add-ship [name="class"]', "far-trader");
  await referee.fill('#add-ship [name="name"]', "Marigold");
  await referee.tap("#add-ship button", "Add");
  const whole = await referee.gauge("Marigold", "Hull");
  await referee.unfold('details[data-key="hull"]');
  await referee.fill('[data-key="hull typed"] input', "50");
  await referee.tap('[data-key="hull typed"] button');
  await referee.unfold('[data-chore="yard"]');
  await referee.tap('[data-chore="yard"] button');
  assert.equal(await referee.gauge("Marigold", "Hull"), whole);

  assert.equal(await referee.has(".revisions li"), false);
  await referee.unfold(".revisions");
  assert.equal((await revisions()).length, 3);
  assert.match((await revisions())[0], /yard/);
  assert.match(await referee.text("#undo"), /yard.*Marigold/);
  await referee.tap("#undo");
  assert.equal(await referee.gauge("Marigold", "Hull"), 50);
  assert.equal((await revisions()).length, 2);
  assert.match(await referee.text("#undo"), /Hull is now 50/);
  await referee.tap("#undo");
  assert.equal(await referee.gauge("Marigold", "Hull"), whole);
  assert.equal(await referee.value('[data-key="hull typed"] input'), String(whole));
});

test("a second tap on Undo takes nothing more back", async (t) => {
  const server = await serve(t);
  const campaign = `${server.referee}/campaign`;
  await server.must(campaign, { do: "add", class: "far-trader", name: "Marigold" });
  for (const hull of [50, 60]) await setHull(server, hull);
  const undo = commandsIn(await server.get(campaign)).find((command) => command.do === "undo");
  await server.must(campaign, undo);
  assert.equal((await server.post(campaign, undo)).ok, false);
  assert.match(await server.get(campaign), /50<\/b>\/80/);
});

test("a battle that was left is resumed where it stood, and the phones follow", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const phone = await table.phone("Ines");
  await server.rule("say", { text: "A beacon lights up." });
  await server.must(`${server.referee}/prepare`, { do: "example", name: "duel" });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  await phone.reads(/not in this battle/, "#now");
  const referee = await table.open(`${server.referee}/campaign`);
  assert.match(await referee.text("#battle-2"), /Duel.*on the table now/);
  await referee.leave("#battle-1 button", "Resume");
  await referee.reads(/A beacon lights up/, ".script");
  await phone.sees("[data-post]");
  await referee.rule("end", {});
  await referee.leave("a", "Between battles");
  assert.deepEqual([await referee.has("#battle-1"), await referee.has("#battle-2")], [false, true]);
});

for (const [keep, hull] of [
  ["Keep the battle's", 70],
  ["Keep the campaign's", 30],
]) {
  test(`when a ship has changed since its battle was left, the referee is asked: ${keep}`, async (t) => {
    const table = await openTable(t, { scenario: "ambush" });
    const { server } = table;
    await server.rule("set", { ship: "Marigold", key: "hull_left", value: "70" });
    await server.must(`${server.referee}/prepare`, { do: "example", name: "duel" });
    await server.must(`${server.referee}/prepare`, { do: "start" });
    await setHull(server, 30);
    const referee = await table.open(`${server.referee}/campaign`);
    await referee.tap("#battle-1 button");
    assert.match(await referee.text("#resume-1"), /Marigold/);
    await referee.tap("#resume-1 button", "Cancel");
    assert.equal(await referee.has("#resume-1"), false);
    assert.equal(await referee.gauge("Marigold", "Hull"), 30);
    await referee.tap("#battle-1 button");
    await referee.leave("#resume-1 button", keep);
    assert.equal(await gaugeOf(server, "Marigold", "Hull"), 70);
    await referee.leave("nav a", "Campaign");
    assert.equal(await referee.has("#resume-1"), false);
    assert.equal(await referee.gauge("Marigold", "Hull"), hull);
  });
}

test("serving a campaign of format 1 says once that it was migrated", async (t) => {
  const old = readFileSync(join(ROOT, "tests/fixtures/campaigns/traveller-voyage-1.campaign"));
  const server = await serve(t, { files: { "test.campaign": old } });
  const hasStarted = () => until("the table has started", () => server.stderr.includes("Ctrl-C"));
  await hasStarted();
  assert.match(server.stderr, /format/);
  await server.kill();
  await server.launch();
  await hasStarted();
  assert.doesNotMatch(server.stderr, /format/);
});
