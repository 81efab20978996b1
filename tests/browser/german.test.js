// A table that reads German, and one that mixes languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, PHONE, openTable, playOne, playUntil } from "./support/browser.js";
import { clippedWords, englishIn } from "./support/words.js";

const languageOf = (tab) => tab.page.evaluate(() => document.documentElement.lang);

/** A device whose settings ask for German. */
async function openGerman(table, path, viewport) {
  const tab = await table.open(path, viewport);
  await tab.page.setExtraHTTPHeaders({ "accept-language": "de-AT,de;q=0.9,en;q=0.5" });
  await tab.goto(path);
  return tab;
}

async function assertReadable(tab) {
  assert.equal(await languageOf(tab), "de");
  assert.deepEqual(await englishIn(tab), []);
  assert.deepEqual(await tab.page.evaluate(clippedWords), []);
}

async function sit(table, ...people) {
  const phone = await openGerman(table, table.server.join, PHONE);
  await assertReadable(phone);
  for (const person of people) await phone.press(".seat b", person);
  await phone.leave("button", "An Bord gehen");
  return phone;
}

/** Opens every fold of a page, at both widths. */
async function assertAllReadable(tab, path) {
  for (const viewport of [PHONE, DESK]) {
    await tab.page.setViewport(viewport);
    await tab.page.goto(tab.table.server.origin + path);
    await tab.page.$$eval("details", (folds) => folds.forEach((fold) => Object.assign(fold, { name: "", open: true })));
    await assertReadable(tab);
  }
}

test("two phones play a scene in German, with no English and no clipped word", async (t) => {
  const table = await openTable(t, { scenario: "kaperfahrt" });
  const { server } = table;
  const referee = await openGerman(table, server.referee, DESK);
  await openGerman(table, server.display, DESK);
  const phones = [await sit(table, "Jette", "Bolle"), await sit(table, "Zork", "Funke")];
  const isOver = async () => {
    for (const tab of table.tabs) await assertReadable(tab);
    return /Der Kampf ist vorbei/.test(await referee.text(".clock"));
  };
  await playUntil(isOver, referee, phones);
  assert.ok(phones.every((phone) => phone.taps > 6));
  for (const page of ["", "/sheet/0", "/after-action", "/campaign", "/seats"]) await assertAllReadable(referee, server.referee + page);
});

test("a battle on hexes and the Prepare page of both editions are German too", async (t) => {
  const table = await openTable(t, { scenario: "rumschmuggel" });
  const { server } = table;
  const referee = await openGerman(table, server.referee, DESK);
  const phone = await sit(table, "Pilot", "Schütze 1");
  for (let inputs = 0; inputs < 6; inputs++) {
    for (const tab of table.tabs) await assertReadable(tab);
    await playOne(referee, [phone]);
  }
  for (const tab of ["ships", "log", "settings"]) await phone.turnTo(tab).then(() => assertReadable(phone));
  await assertAllReadable(referee, server.referee);
  for (const name of ["rumschmuggel", "kaperfahrt"]) {
    await server.must(`${server.referee}/prepare`, { do: "example", name, as_new: true });
    await server.must(`${server.referee}/fair`, {});
    await assertAllReadable(referee, `${server.referee}/prepare`);
  }
});

test("one table mixes languages, and the switch outlasts a reload", async (t) => {
  const table = await openTable(t, { scenario: "raid" });
  const { server } = table;
  const [english, german] = [await table.open(server.display), await openGerman(table, server.display)];
  await server.rule("damage", { ship: "Plodder", amount: 2, location: "drive" });
  await english.reads(/Plodder takes 2 damage to its Drive/);
  await german.reads(/Plodder nimmt 2 Schaden, Trefferzone Antrieb/);

  await server.must(`${server.referee}/do`, { do: "undo" });
  for (const tab of [english, german]) await tab.leave("[data-language]");
  await server.must(`${server.referee}/do`, { do: "redo" });
  await english.reads(/nimmt 2 Schaden/);
  await german.reads(/takes 2 damage/);
  await english.goto(server.join);
  assert.deepEqual([await languageOf(english), await languageOf(german)], ["de", "en"]);

  const refusal = await server.request("POST", `${server.referee}/do`, '{"do": "redo"}', { "accept-language": "de" });
  assert.deepEqual(JSON.parse(refusal.text), { ok: false, error: "es gibt nichts zu wiederholen" });
  assert.match((await server.request("GET", "/t/nobody", "", { "accept-language": "de" })).text, /lang="de".*data-language="en"/);
});

test("stock ships get German names and the campaign's edition, and a chore shows its dice", async (t) => {
  const table = await openTable(t, { scenario: "scene", seed: 1 });
  const { server } = table;
  const phone = await openGerman(table, server.join, PHONE);
  await phone.reads(/schon gewürfelt/);
  await server.rule("damage", { ship: "Darker Star", amount: 2 });
  await server.rule("end", {});

  const referee = await openGerman(table, `${server.referee}/campaign`, DESK);
  assert.equal(await referee.value('#add-ship [name="class"]'), "spacepirates-6:darker-star");
  assert.equal(await referee.has('#add-ship [value="far-trader"]'), false);
  await referee.fill('#add-ship [name="class"]', "spacepirates-6:freighter");
  await referee.tap("#add-ship button", "Hinzufügen");
  await referee.reads(/Frachter\s*Wendigkeit -1, Zuverlässigkeit 2/);
  assert.equal((await referee.page.$$('[data-chore="new-adventure"]')).length, 2);
  await referee.unfold('[data-chore="maintain"]');
  await referee.tap('[data-chore="maintain"] button');
  await referee.reads(/Wartung, Drake: .*W10 \[.*nötig: 2/, "#toast");

  await referee.page.goto(`${server.origin}${server.referee}/sheet/kept-0`);
  assert.doesNotMatch(await referee.text(), /Trefferzone/);

  await referee.goto(`${server.referee}/prepare`);
  await referee.tap(".sources:nth-of-type(3) button", "Neue Begegnung");
  await referee.reads(/Gegner · Hypergleiter/);
  await referee.sending(() => referee.fill("#add-ship", "class:freighter"));
  await referee.reads(/Frachter\s*Gegner · Frachter/);
});

test("a pasted sheet keeps its German names in the form", async (t) => {
  const table = await openTable(t, { scenario: "scene", seed: 1 });
  const referee = await openGerman(table, `${table.server.referee}/prepare`, DESK);
  await referee.tap(".sources:nth-of-type(3) button", "Neue Begegnung");
  await referee.unfold("#paste");
  const sheet = "Grete\nTyp: Hyperjumper\nWaffen: Plasmakanone (3/1)\nMacken: Tropenwetter (aktiv)";
  await referee.page.$eval("#paste textarea", (box, text) => (box.value = text), sheet);
  await referee.tap("#paste button");
  await referee.tap("dialog button", "Für die Gegner, anstelle von „Fremdes Schiff“");
  await referee.reads(/Grete\s*Gegner/);
  await referee.unfold("#table-1");
  const whole = (key) => `#table-1 [data-key="${key}"] .item.whole`;
  assert.equal(await referee.value(`${whole("weapons")} [data-key="name"] input`), "Plasmakanone");
  assert.match(await referee.page.$eval(`${whole("glitches")} p`, (name) => name.textContent), /^Tropenwetter: -1/);
});

test("a ship's schematic breaks no long weapon's name", async (t) => {
  const ship = (...weapons) => `[[ship]]\nclass = "hypergleiter"\nplayers = true\nside = "Piraten"\nname = "Möwe ${weapons.length}"\nweapons = ${JSON.stringify(weapons)}\n`;
  const three = ship("Plasmakanone", "Laserkanone", "Gravitationskanone");
  const four = ship("Negatronenkanone", "Gravitationskanone", "Tachyonenkanone", "Unobtaniumwerfer");
  const scenario = `rules = "spacepirates"\nedition = "6"\n${three}${four}[[ship]]\nclass = "black-serafina"\n`;
  const table = await openTable(t, { scenario: "armed.toml", files: { "armed.toml": scenario } });
  for (const viewport of [PHONE, DESK]) {
    const referee = await openGerman(table, `${table.server.referee}/campaign`, viewport);
    const lines = await referee.page.$$eval(".waist > .system > :first-child", (names) =>
      names.map((name) => Math.round(name.clientHeight / parseFloat(getComputedStyle(name).lineHeight))),
    );
    assert.deepEqual(lines, Array(7).fill(1));
  }
});
