// Downloading, opening, beginning and switching campaigns from the Campaign page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openTable } from "./support/browser.js";
import { ROOT, serve } from "./support/server.js";

const campaignsOf = (server) => readdirSync(server.folder).filter((name) => name.endsWith(".campaign")).sort();

async function download(server) {
  const response = await fetch(`${server.origin}${server.referee}/campaign-file`);
  return { bytes: Buffer.from(await response.arrayBuffer()), disposition: response.headers.get("content-disposition") };
}

async function open(server, name, body) {
  const reply = await (await fetch(`${server.origin}${server.referee}/campaign-file?${new URLSearchParams({ name })}`, { method: "POST", body })).json();
  if (reply.go) server.referee = reply.go.replace("/campaign", "");
  return reply;
}

test("a campaign is downloaded, left for a new one, opened as a copy and switched back to", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const seat = await server.sit("Marigold", "Ines");
  await server.rule("say", { text: "a line to know it by" });
  const referee = await table.open(`${server.referee}/campaign`);
  const saved = await fetch(await referee.page.$eval("#campaign-download", (link) => link.href));
  writeFileSync(join(server.folder, "saved"), Buffer.from(await saved.arrayBuffer()));
  const log = async () => (await fetch(referee.page.url().replace(/campaign$/, "log.md"))).text();

  await referee.fill("#new-campaign input", "Größere <Beute>");
  await referee.leave("#new-campaign button");
  assert.equal(await referee.text("#campaign-name"), "Größere Beute");
  assert.doesNotMatch(await log(), /a line to know it by/);
  assert.equal((await server.request("GET", seat)).status, 403);

  await Promise.all([referee.page.waitForNavigation(), (await referee.page.$("#campaign-open")).uploadFile(join(server.folder, "saved"))]);
  await referee.sees("body[data-live]");
  assert.equal(await referee.text("#campaign-name"), "saved");
  assert.match(await log(), /a line to know it by/);

  await referee.leave('#campaign-files [data-key="test"] button');
  assert.equal(new URL(referee.page.url()).pathname, `${server.referee}/campaign`);
  assert.equal((await server.request("GET", seat)).status, 200);
  assert.deepEqual(campaignsOf(server), ["Größere Beute.campaign", "saved.campaign", "test.campaign"]);
});

test("a download holds no link, and opening it twice replaces nothing", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const links = [server.referee, server.join, server.display, await server.sit("Marigold", "Ines")];
  const { bytes } = await download(server);
  for (const link of links) assert.ok(!bytes.includes(link.slice(3)));
  for (const name of ["TEST.campaign", "test.campaign", "../Grüße.campaign"]) assert.ok((await open(server, name, bytes)).ok);
  assert.deepEqual(campaignsOf(server), ["Grüße.campaign", "TEST 2.campaign", "test 3.campaign", "test.campaign"]);
  const [, spelled, encoded] = /filename="(.*)"; filename\*=UTF-8''(.*)/.exec((await download(server)).disposition);
  assert.deepEqual([spelled, decodeURIComponent(encoded)], ["Grusse.campaign", "Grüße.campaign"]);

  // A file that was copied by hand does hold them, and whoever handed it over must not get in by them.
  await open(server, "by hand", readFileSync(join(server.folder, "test.campaign")));
  for (const link of links) assert.equal((await server.request("GET", link)).status, 403);
});

test("every campaign of an earlier release opens from the page", async (t) => {
  const server = await serve(t);
  const fixtures = join(ROOT, "tests/fixtures/campaigns");
  for (const name of readdirSync(fixtures).filter((name) => name.endsWith(".campaign"))) {
    const reply = await open(server, name, readFileSync(join(fixtures, name)));
    assert.ok(reply.ok, `${name}: ${reply.error}`);
    assert.match(await server.get(`${server.referee}/log.md`), /^# /, name);
  }
  assert.ok(campaignsOf(server).length > 5);
});

test("what cannot be opened or switched to is refused with its cause, and the table stays", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const { bytes } = await download(server);
  const altered = (at, ...values) => Buffer.concat([bytes.subarray(0, at), Buffer.from(values), bytes.subarray(at + values.length)]);
  const USER_VERSION = 60;
  const before = await server.get(server.referee);
  for (const [body, cause] of [
    ["", /x\.campaign is empty/],
    ["a shopping list", /x\.campaign is not a Hardpoint campaign/],
    [altered(68, 0, 0, 0, 0), /not a Hardpoint campaign/],
    [altered(USER_VERSION, 0, 0, 0, 99), /format 99, from a newer Hardpoint/],
    [bytes.subarray(0, bytes.length / 2), /x\.campaign is damaged/],
    [bytes.subarray(0, 80), /x\.campaign is damaged/],
    [altered(4096, ...Array(8192).fill(7)), /x\.campaign is damaged/],
  ]) {
    assert.match((await open(server, "x.campaign", body)).error, cause);
  }
  assert.deepEqual(campaignsOf(server), ["test.campaign"]);

  writeFileSync(join(server.folder, "notes.campaign"), "a shopping list");
  const other = await serve(t);
  symlinkSync(join(other.folder, "test.campaign"), join(server.folder, "busy.campaign"));
  for (const [request, cause] of [
    [{ do: "switch", name: "notes" }, /not a Hardpoint campaign/],
    [{ do: "switch", name: "busy" }, /in use by another Hardpoint/],
    [{ do: "switch", name: "../test" }, /no longer a campaign called/],
    [{ do: "new", name: "Test" }, /called Test already/],
    [{ do: "new", name: " / " }, /give the new campaign a name/],
  ]) {
    assert.match((await server.post(`${server.referee}/campaigns`, request)).error, cause);
  }
  assert.equal(await server.get(server.referee), before);
});
