// What the screens show, and that it fits them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTable } from "./support/browser.js";
import { serve } from "./support/server.js";

const TELEVISION = { width: 1920, height: 1080 };

/** Runs in the page: whatever matches `inner` and sticks out of the `outer` around it. */
function spilling(inner, outer) {
  const sticksOut = (element) => {
    const [own, room] = [element, element.parentElement.closest(outer)].map((each) => each.getBoundingClientRect());
    return own.right > room.right + 2 || own.bottom > room.bottom + 2;
  };
  return [...document.querySelectorAll(inner)].filter((element) => element.checkVisibility() && sticksOut(element)).map((element) => element.textContent);
}

test("only a ship that has just been hit flashes", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const tam = await table.phone("Tam");
  const flashing = () => tam.page.$$eval("[data-struck]", (figures) => figures.map((figure) => figure.closest("[data-ship]")?.dataset.ship));
  await table.server.rule("say", { text: "hello" });
  await tam.reads(/hello/, ".log");
  await table.server.rule("add", { class: "light-fighter", name: "Wasp", side: "Pirates" });
  await tam.sees('[data-ship="Wasp"]');
  assert.deepEqual(await flashing(), []);
  await table.server.rule("set", { ship: "Gannet", key: "hull_left", value: "77" });
  await tam.reads(/77/, '[data-ship="Gannet"] .gauge');
  assert.deepEqual(await flashing(), ["Gannet"]);
});

test("a television shows every range and ship, and a gauge stays on its card", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const tabs = [await table.open(server.display, TELEVISION), await table.open(server.referee), await table.open(server.display, { ...PHONE, width: 320 })];
  await server.playOne();
  await server.rule("set", { ship: "Gannet", key: "hull_left", value: "108" });
  await server.rule("set", { ship: "Gannet", key: "fuel_left", value: "29" });
  for (let added = 0; added <= 8; added++) {
    if (added > 0) await server.rule("add", { class: "light-fighter", name: `Wasp ${added}`, side: "Pirates" });
    for (const tab of tabs) {
      await tab.reads(added > 0 ? new RegExp(`Wasp ${added}`) : /29\/35/, "#ships");
      assert.deepEqual(await tab.page.evaluate(spilling, ".gauge p", ".ship"), []);
    }
    assert.deepEqual(await tabs[0].page.evaluate(spilling, ".lane, article.ship", "#picture, #ships"), []);
  }
});

test("each name on the hex map is joined to its ship, and covers no other", async (t) => {
  const table = await openTable(t, { scenario: "raid" });
  const { server } = table;
  await server.rule("move", { ship: "Plodder", q: 0, r: 1 });
  await server.rule("add", { class: "corsair", name: "Wasp", side: "Merchants" });
  await server.rule("move", { ship: "Wasp", q: 1, r: -1 });
  const display = await table.open(server.display, TELEVISION);
  const boxes = await display.page.$$eval(".token:has(line) :is(text, path)", (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  assert.equal(boxes.length, 6);
  const overlap = (one, other) => one !== other && one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  assert.ok(!boxes.some((one) => boxes.some((other) => overlap(one, other))));
});

test("the ids and markup of a player's page are the same whatever the referee has done in secret", async (t) => {
  const pages = [];
  for (const hasSecrets of [false, true]) {
    const server = await serve(t, { scenario: "ambush" });
    const seat = await server.sit("Marigold", "Ines");
    await server.playOne();
    if (hasSecrets) {
      await server.rule("add", { class: "light-fighter", name: "Wasp", side: "Lurkers", hidden: true });
      await server.rule("check", { ship: "Wasp", person: "Pilot", skill: "pilot" });
      await server.must(`${server.referee}/do`, { do: "reroll" });
    }
    await server.rule("add", { class: "scout-courier", name: "Passer-by", side: "Navy" });
    const sent = (await server.get(seat)).replaceAll(seat, "") + (await server.get(server.display)).replaceAll(server.display, "");
    assert.doesNotMatch(sent, /Wasp|Lurkers|afresh/);
    // The text is left out, since the newcomer's dice differ.
    pages.push(sent.match(/<[^>]*>/g));
  }
  assert.deepEqual(pages[1], pages[0]);
});

test("a crew of a thousand makes a small page", async (t) => {
  const server = await serve(t);
  const crew = [{ name: "Ines", duty: "pilot" }, ...Array.from({ length: 999 }, (_, place) => ({ name: `Marine ${place}`, duty: "marine" }))];
  await server.must(`${server.referee}/prepare`, { do: "set", ship: 0, path: ["crew"], value: crew });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  for (let [inputs, page] = [0, ""]; !page.includes("<h1>Actions"); inputs++) {
    assert.ok(inputs < 20);
    await server.playOne();
    page = await server.get(server.referee);
    assert.ok(page.length < 1_000_000, `${page.length} bytes`);
  }
});
