// What goes wrong at a table of phones, and what their screens then offer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTable } from "./support/browser.js";
import { serve, until } from "./support/server.js";

test("a seat that another phone takes first loses its tick", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const phone = await table.open(table.server.join, PHONE);
  for (const person of ["Tam", "Zoë"]) await phone.press(".seat b", person);
  await table.server.sit("Marigold", "Zoë");
  await phone.sees(".seat :disabled");
  await phone.leave("button", "Sit down");
  assert.equal(await phone.text("h1 b"), "Tam");
});

test("a page that has lost a script or a style offers to load itself again", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const phone = await table.phone("Tam");
  const { page } = phone;
  const isWhole = async () => !(await page.$("#stalled"));
  await until("the page is whole", isWhole);
  table.excused = /net::ERR_/;
  let lost;
  await page.setCacheEnabled(false);
  await page.setRequestInterception(true);
  page.on("request", (request) => (request.url().endsWith(lost) ? request.abort() : request.continue()));
  for (lost of ["/station.css", "/plot.js", "/morph.js"]) {
    await page.reload();
    if (lost !== "/morph.js") await phone.sees("body[data-live]");
    assert.equal(await isWhole(), false, lost);
  }
  lost = "nothing";
  await page.evaluate(() => document.getAnimations().forEach((delay) => delay.finish()));
  await phone.leave("#stalled");
  await until("the page is whole", isWhole);
});

test("while numbers are concealed, a roll that the enemy has no part in keeps its total", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const seat = await server.sit("Marigold", "Ines");
  await server.must(`${server.referee}/do`, { do: "table", conceal: true });
  await server.rule("check", { ship: "Marigold", person: "Ines" });
  const [card] = /<section class="rolled".*?<\/section>/s.exec(await server.get(seat));
  assert.match(card, /class="total"/);
  assert.doesNotMatch(card, /any of theirs/);
});

test("a battle that is closed does not offer to play on", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  await server.rule("end", {});
  assert.match(await server.get(server.referee), />Play on</);
  await server.must(`${server.referee}/campaign`, { do: "set", ship: "Marigold", key: "armour", value: 9 });
  assert.doesNotMatch(await server.get(server.referee), />Play on</);
});
