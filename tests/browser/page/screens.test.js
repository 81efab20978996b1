// What the screens do through the page in the place of a server: links, files, languages and history.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { ROOT, until } from "../support/server.js";
import { englishIn } from "../support/words.js";
import { FILE, begin, openBrowser, quitBrowser, staticHost } from "./support/page.js";

after(quitBrowser);

const written = (tab) => tab.routes.get("/t/referee/scenario.toml");
const setHull = (tab, hull) => tab.routes.must("/t/referee/prepare", { do: "set", ship: 0, path: ["hull"], value: hull });

test("an encounter is shared as a link, which replaces nothing", async (t) => {
  const { address, asked } = await staticHost(t);
  const table = await openBrowser(t, address);
  const sender = await table.open();
  await setHull(sender, "333");
  // The ship is now the campaign's, and the link must stand without that.
  await sender.routes.must("/t/referee/prepare", { do: "start" });
  await sender.reload();
  await sender.unfold("#sharing");
  await sender.press("#copy-link");
  await sender.reads(/Copied/, "#copy-link");
  const link = await sender.value("#encounter-link");
  assert.ok(link.startsWith(`${address}#encounter=`), link);

  const profile = await table.newProfile();
  const own = await table.open("", { profile });
  await setHull(own, "444");
  await own.routes.must("/t/referee/prepare", { do: "start" });
  const before = await written(own);
  const receiver = await table.open(link.slice(address.length), { profile });
  await receiver.isTold("said", /has been added to your encounters/);
  assert.match(await written(receiver), /hull = 333/);
  assert.doesNotMatch(await written(receiver), /from_campaign/);
  assert.equal(new URL(receiver.outer.url()).hash, "#/referee/prepare");
  await receiver.routes.must("/t/referee/prepare", { do: "open", encounter: 1 });
  assert.equal(await written(receiver), before);

  await receiver.unfold("#sharing");
  await receiver.press("#open-link input");
  await receiver.page.keyboard.sendCharacter(link);
  await receiver.tap("#open-link button");
  await receiver.reads(/You have .* already/, "#toast");
  assert.deepEqual(new Set(asked), new Set(["/games/hardpoint/"]));
});

test("a link that is too large, cut short or no encounter is refused", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  const before = await written(referee);
  const packed = (text) => deflateSync(text).toString("base64url");
  for (const [fragment, reason] of [
    [packed(Buffer.alloc(50 << 20, " ")), /more than 64 KiB/],
    [packed(before).slice(0, 100), /cut short/],
    [packed('rules = "<b>chess</b>"'), /<b>chess<\/b>/],
  ]) {
    await referee.moving(() => referee.outer.goto(`${FILE}#encounter=${fragment}`));
    await referee.isTold("said", reason);
    assert.equal(await written(referee), before);
  }
});

test("files go in and out: a pasted ship, a scenario, the after-action report", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  await referee.unfold("#paste");
  await referee.press("#paste textarea");
  await referee.page.keyboard.sendCharacter(readFileSync(join(ROOT, "tests/fixtures/stat-blocks/forum-table.txt"), "utf8"));
  await referee.tap("#paste button");
  await referee.tap("dialog .primary");
  const scenario = await table.download(() => referee.press("#download"));
  assert.match(readFileSync(scenario, "utf8"), /Hornbeam/);

  const other = await table.open("", { profile: await table.newProfile() });
  await other.sending(async () => (await other.page.$("[data-upload]")).uploadFile(scenario));
  await other.tap("dialog .primary");
  await other.leave("#start");
  await other.routes.playOne();
  await other.moving(() => other.outer.goto(`${FILE}#/referee/after-action`));
  const report = await table.download(() => other.press("#keep"));
  assert.match(readFileSync(report, "utf8"), /^<!DOCTYPE html>[^]*Hornbeam/);
  assert.doesNotMatch(readFileSync(report, "utf8"), /blob:/);
});

test("Back, a bookmark and a wrong address each lead to a screen", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open("#/nowhere");
  const screen = () => referee.page.evaluate(() => document.body.dataset.page);
  assert.equal(await screen(), "prepare");
  await referee.leave("nav a", "Campaign");
  assert.equal(await referee.outer.title(), "Campaign · Hardpoint");
  await referee.reload();
  assert.equal(await screen(), "campaign");
  await referee.moving(() => referee.outer.evaluate(() => history.back()));
  assert.equal(await screen(), "prepare");
});

test("a German browser gets German, and the switch outlasts a reload", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open("#/referee/seats", { before: () => Object.defineProperty(navigator, "languages", { value: ["de-AT", "en"] }) });
  await referee.reads(/Handys brauchen das Programm/);
  assert.deepEqual(await englishIn(referee), []);
  await begin(referee.routes, "rumschmuggel");
  await referee.leave("nav a", "Vorbereiten");
  await referee.reads(/Als Link teilen/);
  await referee.leave("[data-language]");
  await referee.reload();
  await referee.reads(/Share as a link/);
});

test("the page's policy lets no script of its screens make a request", async (t) => {
  const { address, asked } = await staticHost(t);
  const table = await openBrowser(t, address);
  const referee = await table.open();
  assert.equal(await referee.page.evaluate((address) => fetch(`${address}more`).then(() => "sent", () => "refused"), address), "refused");
  await until("the browser says why", () => table.errors.some((error) => /Content Security Policy/.test(error)));
  await referee.reload();
  assert.deepEqual(table.errors.splice(0).filter((error) => !/Content Security Policy/.test(error)), []);
  assert.deepEqual(new Set(asked), new Set(["/games/hardpoint/"]));
});

test("a browser without WebAssembly is told what it needs", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open("", { before: () => delete window.WebAssembly, showsScreen: false });
  await referee.isTold("unsupported", /cannot start in this browser[^]*Firefox 121/);
});
