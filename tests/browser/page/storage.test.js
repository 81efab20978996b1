// The campaign in the browser's storage, and on its way to and from the program.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, serve, until } from "../support/server.js";
import { begin, logOf, openBrowser, quitBrowser, staticHost } from "./support/page.js";

after(quitBrowser);

const say = (tab, text) => tab.routes.rule("say", { text });

async function upload(tab, path) {
  await tab.moving(async () => (await tab.page.$("#campaign-open")).uploadFile(path));
}

/** The program, started on a campaign file. */
const programOn = (t, path) => serve(t, { files: { "test.campaign": readFileSync(path) } });

test("a campaign passes from the page to the program and back, in mid-battle", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open("#/referee/campaign");
  await begin(referee.routes, "ambush");
  await say(referee, "In the page");
  const program = await programOn(t, await table.download(() => referee.press("#campaign-download")));
  assert.equal(await logOf(program), await logOf(referee.routes));

  await program.rule("say", { text: "In the program" });
  await program.kill();
  const path = join(program.folder, "Größere Beute.campaign");
  writeFileSync(path, readFileSync(join(program.folder, "test.campaign")));
  await program.launch();
  await upload(referee, path);
  await referee.reload();
  assert.equal(await referee.text("#campaign-name"), "Größere Beute");
  assert.equal(await logOf(referee.routes), await logOf(program));
  for (const either of [program, referee.routes]) await either.playOne();
  assert.equal(await logOf(referee.routes), await logOf(program));
  assert.match(await table.download(() => referee.press("#campaign-download")), /Größere Beute/);

  await referee.leave(`[data-send*='"name":"default"']`);
  await referee.reload();
  assert.match(await logOf(referee.routes), /In the page(?![^]*In the program)/, "the first campaign is as it was left");
});

test("a campaign of the first format opens, and a file that is none changes nothing", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open("#/referee/campaign");
  await (await referee.page.$("#campaign-open")).uploadFile(join(ROOT, "NOTICE"));
  await referee.reads(/not a Hardpoint campaign/, "#toast");
  const old = join(ROOT, "tests/fixtures/campaigns/traveller-voyage-1.campaign");
  await upload(referee, old);
  assert.equal(await logOf(referee.routes), await logOf(await programOn(t, old)));
});

test("an input is not shown until it is stored, and then outlasts its tab", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  await referee.leave("#start");
  // A transaction that keeps asking holds every other up.
  await referee.outer.evaluate(
    () =>
      new Promise((holding) => {
        indexedDB.open("hardpoint").onsuccess = ({ target }) => {
          const store = target.result.transaction("head", "readwrite").objectStore("head");
          const ask = () => window.isReleased || (store.count().onsuccess = ask);
          holding(void ask());
          const { transaction } = IDBDatabase.prototype;
          IDBDatabase.prototype.transaction = function (...values) {
            window.isSaving = true;
            return transaction.apply(this, values);
          };
        };
      }),
  );
  let isAnswered = false;
  const said = say(referee, "Stored first").then(() => (isAnswered = true));
  await referee.outer.waitForFunction(() => window.isSaving);
  assert.doesNotMatch(await referee.text(), /Stored first/);
  assert.equal(isAnswered, false);
  await referee.outer.evaluate(() => (window.isReleased = true));
  await said;
  await referee.outer.close();
  await (await table.open()).reads(/Stored first/);
});

test("a second tab takes the campaign over, the display follows it, and the first can take it back", async (t) => {
  const table = await openBrowser(t);
  const display = await table.open("#/display", { showsScreen: false });
  await display.isTold("no-referee", /Waiting for the referee/);
  const first = await table.open();
  await begin(first.routes, "raid");
  await say(first, "One");
  const second = await table.open();
  await first.isTold("elsewhere", /open in another tab/);
  await say(second, "Twice told");
  await display.reads(/Twice told/);
  await first.outer.bringToFront();
  await first.moving(() => first.outer.click('[data-action="reload"]'));
  await second.isTold("elsewhere", /open in another tab/);
  assert.match(await logOf(first.routes), /One[^]*Twice told/);
  await first.outer.close();
  await display.sees("#offline");
});

test("a tab that has not heard of another cannot write over it", async (t) => {
  const table = await openBrowser(t);
  const deaf = await table.open("", { before: () => (window.BroadcastChannel = class { postMessage() {} }) });
  await begin(deaf.routes, "raid");
  const other = await table.open();
  await say(other, "Kept");
  assert.match((await deaf.routes.request("POST", "/t/referee/do", '{"do": "ruling", "verb": "say", "keys": {"text": "Lost"}}')).text, /"ok":false.*another tab/);
  await deaf.isTold("elsewhere", /open in another tab/);
  const log = await logOf(other.routes);
  await other.reload();
  assert.equal(await logOf(other.routes), log);
});

test("where storage is refused, the page says so, plays on and offers the download", async (t) => {
  const refuse = () => {
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
  };
  const table = await openBrowser(t);
  const referee = await table.open("", { before: refuse });
  await referee.isTold("unsaved", /Not saved.*does not let the page store/);
  await referee.leave("#start");
  await say(referee, "In memory");
  await table.open("", { before: refuse });
  await referee.outer.bringToFront();
  const path = await table.download(() => referee.outer.click('#unsaved [data-action="download"]'));
  assert.match(await logOf(await programOn(t, path)), /In memory/);
  await referee.leave("[data-language]");
  await referee.isTold("unsaved", /^Nicht gespeichert/);
});

test("where storage is full, the page says so, and catches up when there is room", async (t) => {
  const { address } = await staticHost(t);
  const table = await openBrowser(t, address);
  const blank = await table.profile.newPage();
  const session = await blank.createCDPSession();
  const allow = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize });
  await allow(1);
  const referee = await table.open();
  await begin(referee.routes, "raid");
  await say(referee, "No room");
  await referee.isTold("unsaved", /storage is full[^]*Download the campaign/);
  await allow(undefined);
  await until("a save", async () => (await say(referee, "Room again")) && !(await referee.notice("unsaved")));
  await referee.reload();
  assert.match(await logOf(referee.routes), /No room[^]*Room again/);
});

test("storage that is cleared under an open tab is filled again, and a damaged campaign is left as it is", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  await begin(referee.routes, "raid");
  await referee.outer.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("hardpoint").onsuccess = () => done())));
  await say(referee, "Still here");
  await referee.reload();
  assert.match(await logOf(referee.routes), /Still here/);

  const damage = (done) => {
    indexedDB.open("hardpoint").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("blocks", "readwrite");
      transaction.objectStore("blocks").put({ file: "default", place: 1, bytes: new Uint8Array(16384).fill(7) });
      transaction.oncomplete = () => done();
    };
  };
  await referee.outer.evaluate(`new Promise(${damage})`);
  await referee.outer.reload();
  await referee.isTold("unreadable", /cannot be opened[^]*default is damaged/);
  const kept = readFileSync(await table.download(() => referee.outer.click('#unreadable [data-action="download"]')));
  assert.deepEqual([kept.toString("latin1", 0, 6), kept[16384]], ["SQLite", 7]);
  await referee.moving(() => referee.outer.click('[data-action="begin"]'));
  await referee.leave("nav a", "Campaign");
  assert.equal(await referee.text("#campaign-name"), "default 2");
  await referee.sees(`[data-send*='"name":"default"']`);
});
