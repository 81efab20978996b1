// The Windows zip, under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { BINARY, until } from "../support/server.js";
import { REFEREE_LINK, assertPapers, download, opened, start, tableAt } from "./support.js";

const prefix = mkdtempSync(join(tmpdir(), "hardpoint-wine-"));
// Wine's own add-ons would ask to be downloaded.
const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=", LC_ALL: "C.UTF-8", LANGUAGE: "en" };
const onDisk = (path) => join(prefix, "drive_c", ...path.split("\\").slice(1));
const FOLDER = "C:\\Jürgens Spiele\\Größere Beute";
const PROGRAM = `${FOLDER}\\hardpoint.exe`;
const LINKS = "C:\\opened.txt";
const data = onDisk(`C:\\users\\${userInfo().username}\\AppData\\Roaming\\hardpoint\\data`);

const quietly = (command, ...words) => execFileSync(command, words, { env, stdio: "ignore" });
const run = (...words) => spawnSync("wine", [PROGRAM, ...words], { env, encoding: "utf8", cwd: onDisk(FOLDER) });

async function serve(test, ...words) {
  const window = start(test, "wine", [PROGRAM, "serve", "--no-open", ...words], { env, cwd: onDisk(FOLDER) });
  const [link] = await window.shows(REFEREE_LINK);
  return { window, link, table: tableAt(link) };
}

before(() => {
  // Left to start on demand, Wine's services would inherit a test's pipes and hold them open.
  quietly("wineserver", "--persistent");
  quietly("wineboot", "--init");
  const library = onDisk("C:\\windows\\system32\\bcryptprimitives.dll");
  if (!existsSync(library)) quietly("x86_64-w64-mingw32-gcc", "-shared", "-o", library, new URL("process-prng.c", import.meta.url).pathname, "-ladvapi32");
  // The browser only writes down what it was given.
  writeFileSync(onDisk("C:\\browser.bat"), `@echo %1 >>${LINKS}\r\n`);
  quietly("wine", "reg", "add", "HKCR\\http\\shell\\open\\command", "/ve", "/f", "/d", '"C:\\windows\\system32\\cmd.exe" /c C:\\browser.bat %1');
  mkdirSync(onDisk(FOLDER), { recursive: true });
  quietly("unzip", download("hardpoint-windows-x86_64.zip"), "-d", onDisk(FOLDER));
});

after(() => {
  quietly("wineserver", "--kill");
  quietly("wineserver", "--wait");
  rmSync(prefix, { recursive: true });
});

test("a seed fights the same battle as on Linux, in each game", () => {
  assertPapers(onDisk(FOLDER), "hardpoint.exe");
  for (const example of ["ambush", "raid", "kaperfahrt"]) {
    const words = ["run", example, "--seed", "1", "--lang", "en"];
    const { status, stdout, stderr } = run(...words);
    assert.equal(status, 0, stderr);
    assert.equal(stdout, execFileSync(BINARY, words, { encoding: "utf8" }));
  }
  const words = ["sim", "duel", "--runs", "200", "--seed", "1", "--csv"];
  assert.equal(run(...words).stdout, execFileSync(BINARY, words, { encoding: "utf8" }));
});

test("a table in a path with spaces and umlauts is locked, killed and resumed", async (t) => {
  const [scenario, campaign] = ["Überfall im Gürtel.toml", `${FOLDER}\\Müllers Runde.campaign`];
  writeFileSync(onDisk(`${FOLDER}\\${scenario}`), run("examples", "ambush").stdout);
  const { window, link, table } = await serve(t, scenario, "--save", campaign, "--port", "0", "--seed", "1");
  for (let inputs = 0; inputs < 12; inputs++) await table.playOne();
  const log = await table.get(`${table.referee}/log.md`);
  assert.match(log, /Round 1/);

  for (const writer of [run("serve", campaign, "--no-open"), run("play", campaign)]) {
    assert.equal(writer.status, 1);
    assert.match(writer.stderr, /Müllers Runde\.campaign is in use/);
  }
  assert.match(run("log", campaign).stdout, /Round 1/);

  await window.end();
  const resumed = await serve(t, campaign);
  assert.equal(resumed.link, link);
  assert.equal(await table.get(`${table.referee}/log.md`), log);
  await table.playOne();

  const file = await (await fetch(`${link}/campaign-file`)).arrayBuffer();
  const { go } = await (await fetch(`${link}/campaign-file?name=Müllers Runde.campaign`, { method: "POST", body: file })).json();
  assert.match(await table.get(go), /Müllers Runde 2/);
  const names = readdirSync(onDisk(FOLDER)).filter((name) => name.includes(".campaign"));
  assert.deepEqual(names.sort(), ["Müllers Runde 2.campaign", "Müllers Runde 2.campaign.lock", "Müllers Runde.campaign"]);
});

test("from a shell, no arguments print the help", () => {
  const { status, stderr } = spawnSync("wine", ["cmd", "/c", "hardpoint.exe"], { env, encoding: "utf8", cwd: onDisk(FOLDER) });
  assert.equal(status, 2);
  assert.match(stderr, /Usage/);
});

/** As Explorer does, `start` gives the program a console of its own. */
const doubleClick = () => quietly("wine", "start", PROGRAM);
const closeWindows = () => quietly("wine", "taskkill", "/f", "/im", "hardpoint.exe");

/** Wine 8's `tasklist` lists nothing. */
const windowsOpen = () => execFileSync("wine", ["wmic", "process", "get", "Caption"], { env, encoding: "latin1" }).replaceAll("\0", "").match(/hardpoint\.exe/g)?.length ?? 0;

test("a double click serves and opens the browser, and a second shows the same table", async () => {
  doubleClick();
  const [link] = await opened(onDisk(LINKS), 1);
  assert.match(await (await fetch(`${link}/campaign`)).text(), /AppData\\Roaming\\hardpoint\\data/);
  assert.ok(existsSync(join(data, "default.campaign")));
  doubleClick();
  assert.deepEqual(await opened(onDisk(LINKS), 2), [link, link]);
  await until("the second window closes", () => windowsOpen() === 1);
  closeWindows();
});

test("after a failure the window stays open", async () => {
  await until("the last window closes", () => windowsOpen() === 0);
  mkdirSync(data, { recursive: true });
  writeFileSync(join(data, "default.campaign"), "a shopping list");
  doubleClick();
  // The same failure in a shell has come and gone by now.
  for (let runs = 0; runs < 3; runs++) assert.match(run("serve").stderr, /not a Hardpoint campaign/);
  assert.equal(windowsOpen(), 1);
  assert.equal(readFileSync(join(data, "default.campaign"), "utf8"), "a shopping list");
  closeWindows();
});
