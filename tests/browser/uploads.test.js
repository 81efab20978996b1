// Files that the referee uploads.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, openTable } from "./support/browser.js";
import { ROOT, serve } from "./support/server.js";

const SHIP = 'rules = "traveller"\n[[ship]]\nname = "Keepsake"\ntl = 12\ntons = 200\nhull = 7919\nthrust = 2\npower = 100\ncrew_skill = 1\n';
const naming = (path) => `rules = "traveller"\n[[ship]]\nname = "A"\nside = "A"\nplayers = true\nclass = ${JSON.stringify(path)}\n[[ship]]\nname = "B"\nside = "B"\nclass = "far-trader"\n`;
const EXPORT = { name: "Paper Kite", displacement: 200, hull: 88, armor: 2, maneuver: 3, jump: 1, power: 150, fuel: 41, crew: 4, sensors: "Civilian", computer: 5, weapons: [{ kind: "Beam", mount: { Turret: 2 } }], tl: 12 };

test("nothing sent to the table can make it read a file", async (t) => {
  // The same scenario does read the file when it is named on the command line.
  const server = await serve(t, { scenario: "local.toml", files: { "private.toml": SHIP, "local.toml": naming("private.toml") } });
  assert.match(await server.get(server.referee), /7919/);
  const attempts = (path) => [
    ["upload?name=local.toml", naming(path)],
    [`upload?page=campaign&name=${encodeURIComponent(join(server.folder, "local.toml"))}`, naming(path)],
    ["prepare", { do: "set", ship: 0, path: ["class"], value: path }],
    ["prepare", { do: "add_ship", from: `class:${path}` }],
    ["campaign", { do: "add", class: path }],
    ["campaign", { do: "set", ship: "A", key: "class", value: path }],
    ["do", { do: "ruling", verb: "add", keys: { class: path, name: "C", side: "B" } }],
    ["do", { do: "ruling", verb: "set", keys: { ship: "B", key: "class", value: path } }],
  ];
  await server.rule("end", {});
  for (const path of ["private.toml", "./private.toml", "private", join(server.folder, "private.toml")]) {
    for (const [route, body] of attempts(path)) {
      const reply = await server.post(`${server.referee}/${route}`, body);
      assert.equal(reply.ok, false, `${route} ${JSON.stringify(body)}`);
      assert.doesNotMatch(reply.error, /7919|Keepsake/);
    }
  }
});

test("another tool's export joins the encounter, or the campaign", async (t) => {
  const server = await serve(t);
  await server.must(`${server.referee}/upload?name=kite.json`, EXPORT);
  assert.match(await server.get(`${server.referee}/scenario.toml`), /Marigold[^]*Paper Kite[^]*hull = 88/);
  assert.match((await server.must(`${server.referee}/upload?name=kite.json&page=campaign`, EXPORT)).done, /Paper Kite/);
  assert.match(await server.get(`${server.referee}/sheet/kept-0`), /Paper Kite/);
  await server.must(`${server.referee}/prepare`, { do: "start" });
  assert.match(await server.get(server.referee), /data-plot-ship="Paper Kite"/);
});

test("each example downloads as a file that uploads unchanged, and a bad file changes nothing", async (t) => {
  const server = await serve(t);
  for (const name of ["ambush", "corvettes", "duel", "fleets", "raid", "broadside", "corsairs"]) {
    await server.must(`${server.referee}/prepare`, { do: "example", name });
    const file = await server.get(`${server.referee}/scenario.toml`);
    await server.must(`${server.referee}/prepare`, { do: "blank", rules: "traveller" });
    await server.must(`${server.referee}/upload?name=scenario.toml`, file);
    const uploaded = await server.get(`${server.referee}/scenario.toml`);
    await server.must(`${server.referee}/upload?name=scenario.toml`, uploaded);
    for (const bad of ["", "{}", "rules = 3", "\u0000\u0001"]) assert.equal((await server.post(`${server.referee}/upload?name=bad`, bad)).ok, false);
    assert.equal(await server.get(`${server.referee}/scenario.toml`), uploaded, name);
    assert.equal(uploaded.match(/title = .*/)[0], file.match(/title = .*/)[0]);
  }
});

/** Picks files, which are paths or a name with its text. */
function pick(tab, ...files) {
  const paths = files.map((file) => {
    if (typeof file === "string") return file;
    const path = join(tab.table.server.folder, file.name);
    writeFileSync(path, file.text);
    return path;
  });
  return tab.sending(async () => (await tab.page.$("[data-upload]")).uploadFile(...paths));
}

test("an upload says what it left out before it is applied, on Prepare and on Campaign", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(server.referee, PHONE);
  const written = () => server.get(`${server.referee}/scenario.toml`);
  const before = await written();
  const file = join(ROOT, "tests/fixtures/imports/mgt2e.json");
  await pick(referee, file);
  assert.match(await referee.text("dialog[open] .notes"), /keep their Severity/);
  await referee.tap("dialog button", "Cancel");
  assert.equal(await written(), before);
  await pick(referee, file);
  await referee.tap("dialog .primary");
  assert.notEqual(await written(), before);

  await referee.leave("nav a", "Campaign");
  await pick(referee, file);
  assert.equal((await server.request("GET", `${server.referee}/sheet/kept-0`)).status, 404);
  await referee.tap("dialog .primary");
  assert.equal((await server.request("GET", `${server.referee}/sheet/kept-0`)).status, 200);
});

test("a scenario is picked together with its ship file, and every error of a bad one can be read", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await pick(referee, { name: "keepsake.toml", text: SHIP }, { name: "stop.toml", text: naming("keepsake.toml") });
  await referee.tap("dialog .primary");
  assert.equal(await referee.value('[data-ship="A"] > .fields > [data-key="hull"] input'), "7919");

  const slips = Array.from({ length: 50 }, (_, number) => `slip${number} = 1\n`).join("");
  await pick(referee, { name: "bad.toml", text: SHIP + slips });
  assert.match(await referee.text("dialog .errors li:first-child"), /^Line 10 of bad.toml: a ship has nothing called "slip0".*\nThe line reads: slip0 = 1$/);
  assert.doesNotMatch(await referee.text("dialog"), /`|TOML|hardpoint /);
  await referee.press("dialog .errors li:nth-child(50)");
  await referee.tap("dialog button", "Close");
  assert.equal(await referee.has("dialog"), false);
});

const SHEETS = {
  text: "Name\tFlinke Elster\nFTL-Antrieb\t2\nWendigkeit\t2\nZuverlässigkeit\t1\nSchadenspunkte\t17\nSchilde\t4\nBewaffnung\tLaserkanone: Bonus 1, SM 1\nSensoren\tKurz\n",
  Markdown: "| Name | Flinke Elster |\n|---|---|\n| FTL | 2 |\n| Wendigkeit | 2 |\n| Zuverlässigkeit | 1 |\n| Schadenspunkte | 17 |\n| Schilde | 4 |\n",
  HTML: "<table><caption>Flinke Elster</caption><tr><th>FTL<td>2<tr><th>Wendigkeit<td>2<tr><th>Zuverlässigkeit<td>1<tr><th>Schadenspunkte<td>17<tr><th>Schilde<td>4</table>",
};

test("a pasted sheet is shown as it was understood before it joins, and what is no sheet stays in the box", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, PHONE);
  const written = () => table.server.get(`${table.server.referee}/scenario.toml`);
  const paste = async (text) => {
    await referee.page.$eval("#paste textarea", (box, text) => (box.value = text), text);
    await referee.tap("#paste button");
  };
  await referee.tap("button", "Raid");
  await referee.unfold("#paste");
  const before = await written();
  await paste("Dear Sir,\nI write to complain.");
  assert.match(await referee.text("dialog .errors"), /the pasted text holds no ship/);
  await referee.tap("dialog button", "Close");
  assert.match(await referee.value("#paste textarea"), /^Dear Sir/);
  for (const [form, sheet] of Object.entries(SHEETS)) {
    await paste(sheet);
    assert.match(await referee.text("dialog[open]"), /Flinke Elster:[^]*Structure 17[^]*Left out, guessed/, form);
    assert.doesNotMatch(await referee.text("dialog[open]"), /`|\w_\w/, form);
    assert.equal(await written(), before);
    await referee.tap("dialog .primary");
    assert.match(await written(), /Plodder[^]*Flinke Elster[^]*structure = 17/, form);
    assert.equal(await referee.value("#paste textarea"), "");
    await referee.tap("#undo");
  }
});
