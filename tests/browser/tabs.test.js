// Several people at once, and pages that are cut off.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESK, DICE, OPEN, PHONE, openTable, playUntil, rollDice } from "./support/browser.js";
import { logText } from "./support/referee.js";
import { chooseOrder } from "./support/orders.js";
import { until } from "./support/server.js";

const FIRE = `${OPEN} [data-option^="fire"]`;

async function atTheGuns(t) {
  const table = await openTable(t, { scenario: "ambush", seed: 1 });
  await table.server.rule("move", { ship: "Gannet", range: "medium", other: "Marigold" });
  await table.server.must(`${table.server.referee}/do`, { do: "table", pace: "auto" });
  const [referee, tam] = [await table.open(table.server.referee), await table.phone("Tam")];
  await playUntil(async () => (await tam.has(FIRE)) && /Tam/.test(await referee.text(".waiting")), referee, [tam], ["pass"]);
  return { table, referee, tam };
}

test("one seat in two tabs fires once, and eight tabs in one browser agree", async (t) => {
  const { table, referee, tam } = await atTheGuns(t);
  await referee.order(`${OPEN}[data-who="Zoë"] [data-option="pass"]`);
  const tabs = [tam];
  while (tabs.length < 8) tabs.push(await table.open(tam.path, PHONE, tam));
  const shots = async (tab) => (await tab.text(".log .purpose")).split("\n").filter((roll) => /attack.*Tam/i.test(roll)).length;

  // Both buttons are pressed before either page hears of the other, so the first request is held back.
  const [first, second] = tabs;
  const button = await chooseOrder(first, FIRE);
  await first.page.setRequestInterception(true);
  const held = new Promise((hold) => first.page.on("request", (request) => (request.method() === "POST" ? hold(request) : request.continue())));
  await first.press(button);
  await second.within(2, "an attack with our dice", () => second.order(FIRE));
  await (await held).continue();
  await first.reads(/answered already/, "#toast");
  for (const tab of tabs) {
    assert.equal(await shots(tab), 1);
    assert.equal(await tab.text(), await first.text());
  }
  await tabs[7].choose("Tam", "Dice", "Real dice");

  const log = await logText(table.server);
  await referee.tap("#undo");
  assert.match(await tabs[7].text('[data-settings] [aria-pressed="true"]'), /Real dice/, "Undo passes a setting by");
  await tabs[7].choose("Tam", "Dice", "The table's");
  await tabs[6].order(FIRE);
  assert.equal(await logText(table.server), log, "the same action gets the same dice");
});

test("another's move wipes nothing that is typed, ticked or open", async (t) => {
  const { table, referee, tam } = await atTheGuns(t);
  const zoe = await table.phone("Zoë");
  await tam.press(`${OPEN} [name="real_dice"]`);
  await referee.show("rulings");
  await referee.press('[data-verb="modifier"]');
  await referee.sees("#ruling-modifier");
  await referee.fill('#ruling-modifier [name="keys.ship"]', "Gannet");
  await referee.fill('#ruling-modifier [name="keys.label"]', "cargo cl");
  await zoe.order(`${OPEN} [data-option="pass"]`);
  assert.equal(await tam.value(`${OPEN} [name="real_dice"]`), true);

  // Dice for a ruling hold the table up meanwhile.
  await table.server.must(`${zoe.path}/do`, { do: "dice", ship: "Marigold", person: "Zoë", real: true });
  await table.server.must(`${tam.path}/do`, { do: "dice", ship: "Marigold", person: "Tam", real: false });
  await table.server.rule("check", { ship: "Marigold", person: "Zoë", skill: "gunner" });
  await zoe.sees(DICE);
  await zoe.fill(`${DICE} input`, "3");
  await table.server.rule("say", { text: "A beacon lights up" });
  await zoe.reads(/A beacon/, ".log");
  await zoe.page.keyboard.type(",4");
  assert.equal(await zoe.value(`${DICE} input`), "3,4");
  await zoe.sending(() => zoe.page.keyboard.press("Enter"));

  await tam.within(4, "an attack with real dice", async () => {
    await tam.order(FIRE);
    assert.ok(await tam.has(DICE), "the tick was kept");
    await rollDice(tam);
  });
  await referee.page.keyboard.type("oud");
  assert.equal(await referee.value('#ruling-modifier [name="keys.label"]'), "cargo cloud");
  assert.equal(await referee.value('#ruling-modifier [name="keys.ship"]'), "Gannet");
});

test("a reaction takes one tap, two with real dice, and none by standing order", async (t) => {
  const table = await openTable(t, { scenario: "ambush", seed: 1 });
  const [referee, zoe] = [await table.open(table.server.referee), await table.phone("Zoë")];
  const sand = `${OPEN}[data-post="sand"] [data-option="yes"]`;
  await playUntil(() => zoe.has(sand), referee, [zoe], ["pass"]);
  const thrown = async () => /sand.*Zoë/i.test(await zoe.text(".log .purpose"));
  assert.equal(await thrown(), false);
  await zoe.tap(sand);
  assert.ok(await thrown());
  await referee.tap("#undo");
  await zoe.choose("Zoë", "sand", "Always");
  assert.ok((await thrown()) && !(await zoe.has(sand)));
  await referee.tap("#undo");
  assert.match(await zoe.text('[data-settings] [aria-pressed="true"]'), /Always/, "Undo passes a standing order by");
  await zoe.choose("Zoë", "sand", "Ask");
  await zoe.choose("Zoë", "Dice", "Real dice");
  await zoe.within(2, "sand with real dice", async () => {
    await zoe.tap(sand);
    await zoe.tap(`${DICE} [aria-label="9, then 4"]`);
  });
  // Gunner 1 makes the Effect 2 (T-SAND-2).
  assert.match(await zoe.text(".log summary"), /Zoë.*sand.*\b6\b/);
});

test("a phone returns to its seat, the referee answers for it, and a freed seat is told so", async (t) => {
  const table = await openTable(t, { scenario: "ambush", seed: 1 });
  const { server } = table;
  const [referee, ines] = [await table.open(server.referee), await table.phone("Ines")];
  await ines.goto(server.join);
  await ines.leave("#return a");
  await ines.sees(OPEN);
  await referee.press("#answer");
  await referee.tap('[data-who="Ines"] [data-option="pass"]');
  assert.equal(await ines.has('[data-post="tactics"]'), false);

  // The seat is freed while the phone has no signal.
  table.excused = /net::ERR_|WebSocket connection|403/;
  await ines.page.setOfflineMode(true);
  await server.kill();
  await server.launch();
  await server.must(`${server.referee}/seats`, { do: "revoke", token: ines.path.slice(3) });
  await ines.page.setOfflineMode(false);
  await ines.reads(/does not open/, "h1");

  await referee.goto(`${server.referee}/seats`);
  await referee.leave("button", "Replace my link");
  await until("the new link opens", () => !referee.page.url().includes(server.referee));
  await referee.sees("#join-link");
});

test("markup in names stays text on every screen", async (t) => {
  const mark = (name) => `${name}<img src=x id=planted>"'&amp;</script>`;
  const [ship, person] = [mark("S"), mark("P")];
  const quoted = JSON.stringify;
  const scenario = `rules = "traveller"
title = ${quoted(mark("T"))}
round_limit = 2
[[ship]]
name = ${quoted(ship)}
side = ${quoted(mark("A"))}
class = "far-trader"
players = true
crew = [{ name = ${quoted(person)}, duty = "pilot" }]
[[ship]]
name = ${quoted(mark("E"))}
side = ${quoted(mark("B"))}
class = "scout-courier"
`;
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(server.referee);
  const file = join(server.folder, "marked.toml");
  writeFileSync(file, scenario);
  await referee.sending(async () => (await referee.page.$("[data-upload]")).uploadFile(file));
  await referee.tap("dialog .primary");
  await referee.tap("#simulate");
  const others = [await table.open(server.display), await table.open(server.join, PHONE)];
  for (const page of ["prepare", "campaign", "seats"]) others.push(await table.open(`${server.referee}/${page}`, DESK, referee));
  await referee.leave("#start");
  const phone = await table.phone(person);
  await referee.rule("say", { text: mark("L") });
  await phone.tap(`${OPEN} .give`);
  await referee.rule("modifier", { ship, value: "1", label: mark("M") });
  for (const tab of [referee, phone, ...others]) {
    assert.ok(await tab.page.evaluate((ship) => document.body.textContent.includes(ship) || document.querySelector(`[data-plot-ship="${CSS.escape(ship)}"]`), ship), tab.page.url());
    assert.equal(await tab.page.$("#planted"), null);
  }
  await phone.page.goto(`${server.origin}${phone.path}/sheet/0`);
  assert.equal(await phone.text("h1"), ship);
});
