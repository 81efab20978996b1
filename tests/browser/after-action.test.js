// The morning after: the report on its sheet, the spoils, and repairs with their prices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/browser.js";
import { commandsIn, serve } from "./support/server.js";
import { fightOut, sheetsOf } from "./support/story.js";

const mark = (server, ship, part, state) => server.rule("mark", { ship, part, state });

/** Marigold is hurt and has lost Tam, and her enemies are beaten. */
async function win(server) {
  for (const [part, state] of Object.entries({ hull: "35", "m-drive": "2", cargo: "43", Tam: "missing" })) await mark(server, "Marigold", part, state);
  await mark(server, "Gannet", "hull", "77");
  for (const ship of ["Dart 1", "Dart 2"]) await server.rule("fate", { ship, fate: "wrecked" });
  await server.rule("fate", { ship: "Gannet", fate: "surrendered" });
}

test("one sheet holds the report of battered ships among a swarm", async (t) => {
  const places = ["sensors", "power_plant", "fuel", "weapon", "armour", "hull", "m_drive", "cargo", "j_drive", "crew", "computer"];
  const battered = `side = "Us"\nplayers = true\nclass = "patrol-corvette"\ncriticals = { ${places.map((place) => `${place} = 2`)} }`;
  const scenario = `rules = "traveller"\n[[ship]]\n${battered}\ncount = 2\n[[ship]]\nside = "Them"\nclass = "light-fighter"\ncount = 40`;
  const table = await openTable(t, { scenario: "swarm.toml", files: { "swarm.toml": scenario } });
  const referee = await table.open(`${table.server.referee}/after-action`);
  assert.match(await referee.text("#paper .others"), /And \d+ more/);
  assert.deepEqual(await sheetsOf(referee), [1, 1]);
});

for (const [edition, limit] of [
  [1, 30],
  [6, 8],
]) {
  test(`one sheet holds a long fight between fleets of SpacePirates ${edition}`, async (t) => {
    const ships = ["Us", "Them"].map((side) => `[[ship]]\nname = "${side}"\nside = "${side}"\nclass = "corsair"\nstructure = 90\ncount = 20`);
    const scenario = [`rules = "spacepirates"\nedition = ${edition}\nround_limit = ${limit}`, ...ships].join("\n");
    const table = await openTable(t, { scenario: "fleets.toml", files: { "fleets.toml": scenario } });
    await fightOut(table.server, "Us 1");
    const referee = await table.open(`${table.server.referee}/after-action`);
    assert.equal((await referee.page.$$("#paper .course li")).length, 8);
    assert.deepEqual(await sheetsOf(referee), [1, 1]);
  });
}

test("the report prints on one sheet, and each of the spoils takes one tap", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  await win(table.server);
  const referee = await table.open(table.server.referee);
  await referee.leave("#after-action");
  assert.equal(await referee.text(".paper h1"), "Marigold forced a surrender.");
  assert.match(await referee.text("#paper .bill"), /Hull, 45 points450,000.*TotalCr650,000/);
  assert.deepEqual(await sheetsOf(referee), [1, 1]);
  await referee.doubleTap("#spoils button", "Move 20 tons of cargo from Gannet to Marigold");
  await referee.doubleTap("#spoils button", "Take Gannet as a prize");
  await referee.doubleTap("#spoils button", "Free Tam of Marigold");
  assert.equal((await referee.text("#spoils li")).split("\n").length, 3);
  assert.match(await referee.text("#spoils"), /40 tons.*dumps as much of its own/);
  await referee.tap("#undo");
  assert.match(await referee.text("#spoils button"), /Free Tam/);
  await referee.leave("a", "On to the repairs");
  assert.equal(await referee.gauge("Gannet", "Hull"), 77);
  assert.match(await referee.text('[data-ship="Gannet"] .note'), /A prize from battle 1.*prize crew/);
});

test("players get their own copy of the current battle, whatever they ask for", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  await server.must(`${server.referee}/do`, { do: "table", conceal: true });
  const seat = await server.sit("Marigold", "Ines");
  await win(server);
  assert.match(await server.get(`${server.referee}/after-action`), /Hull 77 of 120/);
  for (const path of [`${seat}/after-action?players=false&battle=9`, `${server.display}/after-action`, `${server.referee}/after-action?players=true`]) {
    const page = await server.get(path);
    assert.match(page, /Cr650,000/);
    assert.doesNotMatch(page, /77 of 120|is now 77|"spoils"/);
  }
  assert.equal((await server.request("GET", `${server.join}/after-action`)).status, 403);
});

test("when the next battle begins, a player's report gives way to their station, and the referee's stays", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const [referee, ines] = [await table.open(server.referee), await table.phone("Ines")];
  await win(server);
  for (const tab of [referee, ines]) await tab.leave("#after-action");
  const preparing = await table.open(`${server.referee}/prepare`);
  await preparing.leave("#start");
  await ines.sees('.seated[data-battle="2"]');
  await referee.goto(new URL(referee.page.url()).href.slice(server.origin.length));
  assert.match(await referee.text(".masthead"), /battle 1/);
});

test("a repair shows its price before the tap, takes real dice, and adds to the total", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  await win(table.server);
  const referee = await table.open(`${table.server.referee}/campaign`);
  const [drive, yard] = ['[data-key="repair-critical m-drive"]', '[data-chore="repair-at-yard"]'];
  assert.match(await referee.text(`${yard} summary`), /Cr650,000 and 49 hours/);
  assert.equal(await referee.page.$('[data-chore="yard"] [name="real_dice"]'), null);
  await referee.unfold(`${drive} details`);
  await referee.press(`${drive} [name="real_dice"]`);
  await referee.tap(`${drive} button`);
  assert.match(await referee.text("#chore-0"), /^Roll 2D for lasting repairOkoro · real dice.*Marigold.*\+1 INTneeds 8/);
  await referee.tap("#chore-0 .key", "9");
  await referee.tap("#chore-1 .key", "3");
  assert.match(await referee.text("#accounts h2"), /Cr100,000/);
  await referee.doubleTap(`${yard} button`);
  assert.match(await referee.text("#accounts h2"), /Cr550,000/);
  assert.deepEqual([await referee.gauge("Marigold", "Hull"), await referee.text("#hour")], [80, "48"]);
});

test("a button that was drawn before the last change pays nothing", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  await win(server);
  const campaign = `${server.referee}/campaign`;
  const buy = commandsIn(await server.get(campaign)).find((command) => command.verb === "buy-parts");
  const free = commandsIn(await server.get(`${server.referee}/after-action`)).find((command) => command.verb === "free");
  await server.must(campaign, buy);
  for (const stale of [buy, free]) assert.match((await server.post(campaign, stale)).error, /moved on/);
  assert.match(await server.get(campaign), /Spent so far: Cr100,000/);
});

test("Campaign offers nothing that it would refuse for a ship in battle", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const page = await server.get(`${server.referee}/campaign`);
  assert.match(page, /Marigold is in battle 1/);
  assert.deepEqual(new Set(commandsIn(page).map((command) => command.do)), new Set(["resume", "add", "new"]));
});
