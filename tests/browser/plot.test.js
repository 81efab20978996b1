// The plot as a browser draws it: labels in real type, cues as they play, wrecks, taps and secrets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./support/browser.js";
import { until } from "./support/server.js";

const TELEVISION = { width: 1920, height: 1080 };
const ship = (name) => `svg.plot [data-plot-ship="${name}"]`;

/** Runs in the page: the words and bars of the visible plot that cover each other or leave it, and how many ships it names. */
function clashes() {
  const plot = [...document.querySelectorAll("svg.plot")].find((each) => each.checkVisibility());
  const room = plot.getBoundingClientRect();
  const parts = plot.querySelectorAll(".plot-label, .band-names text, .line-tag, .arrival, .aside, .jump-clock, .score, .turn-order > g");
  // The box of a line of type is higher than its letters.
  const slack = 3 * plot.getScreenCTM().a;
  const boxes = Array.from(parts, (part) => [part.textContent, part.getBoundingClientRect()]);
  const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top + slack < other.bottom && other.top + slack < one.bottom;
  const covered = boxes.flatMap(([words, box], place) => boxes.slice(0, place).flatMap(([others, other]) => (overlap(box, other) ? `${words} / ${others}` : [])));
  const outside = boxes.filter(([, box]) => box.left < room.left || box.right > room.right || box.top + slack < room.top || box.bottom - slack > room.bottom);
  return { faults: [...covered, ...outside.map(([words]) => `${words} is outside`)], named: plot.querySelectorAll(".plot-label").length };
}

/** Plays on without a browser until a condition holds. */
async function playUntil(server, holds) {
  for (let inputs = 0; !(await holds()); inputs++) {
    assert.ok(inputs < 200, `never happened: ${holds}`);
    await server.playOne();
  }
}

test("labels stay apart with 2, 4, 10 and 40 ships, of three sides", async (t) => {
  const table = await openTable(t, { scenario: "duel" });
  const { server } = table;
  const tabs = [await table.open(server.display, TELEVISION), await table.open(server.referee)];
  let count = 2;
  for (const wanted of [2, 4, 10, 40]) {
    for (; count < wanted; count++) {
      const [name, side, kind] = [["Wyvern", "Red", "patrol-corvette"], ["Mosquito", "Blue", "light-fighter"], ["Warden", "Navy", "free-trader"]][count % 3];
      await server.rule("add", { class: kind, name: `${name} ${count}`, side });
    }
    for (const tab of tabs) {
      await until(`${wanted} ships are named`, async () => (await tab.page.evaluate(clashes)).named === wanted);
      assert.deepEqual((await tab.page.evaluate(clashes)).faults, [], `${wanted} ships`);
    }
  }
});

test("cues play once and in order, and the last stays as a still", async (t) => {
  const table = await openTable(t, { scenario: "ambush", seed: 3 });
  const { server } = table;
  const display = await table.open(server.display, TELEVISION);
  const { page } = display;
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
  const listen = () => {
    // Each waits only for the one before it.
    const later = window.setTimeout;
    window.setTimeout = (act, wait) => later(act, wait < 1000 ? 10 : wait);
    window.heard = [];
    document.addEventListener("cue", ({ detail }) => {
      const playing = document.querySelector(".cue[data-playing]");
      window.heard.push({ kind: detail.kind, drawn: playing?.dataset.cue, line: Number(playing?.dataset.key), intact: Boolean(document.querySelector("[data-intact]")) });
    });
  };
  await page.evaluate(listen);
  await playUntil(server, async () => (await server.get(server.display)).includes('data-cue="wreck"'));
  await until("the wreck has played", () => page.evaluate(() => window.heard.some(({ kind }) => kind === "wreck") && !document.querySelector("[data-busy]")));
  const heard = await page.evaluate(() => window.heard);
  assert.ok(heard.every(({ kind, drawn, line }, place) => kind === drawn && line > (heard[place - 1]?.line ?? -1)), JSON.stringify(heard));
  const wreck = heard.findIndex(({ kind }) => kind === "wreck");
  assert.ok(heard.slice(0, wreck).some(({ kind }) => kind === "launch"));
  assert.deepEqual([heard[wreck - 1].intact, heard[wreck].intact], [true, false], "a ship is whole until its own cue");

  const shown = () => page.$$eval(".cue", (cues) => cues.filter((cue) => getComputedStyle(cue).visibility === "visible").map((cue) => cue.dataset.cue));
  const still = await shown();
  assert.equal(still.at(-1), heard.at(-1).kind);
  await display.goto(server.display);
  await page.evaluate(listen);
  await server.rule("say", { text: "A late look" });
  await display.reads(/A late look/);
  assert.deepEqual([await shown(), await page.evaluate(() => window.heard)], [still, []]);
  assert.deepEqual((await page.evaluate(clashes)).faults, []);
});

for (const [scenario, enemy, where] of [
  ["ambush", "Gannet", /Long range/],
  ["raid", "Plodder", /\(\d+,-?\d+\)/],
  ["scene", "Freighter", /Merchants/],
]) {
  test(`in ${scenario}, a ship is tapped or reached by keyboard, and its wreck is left`, async (t) => {
    const table = await openTable(t, { scenario });
    const referee = await table.open(table.server.referee);
    const { page } = referee;
    await page.evaluate(() => {
      window.tapped = [];
      document.addEventListener("shiptap", (event) => (event.stopImmediatePropagation(), window.tapped.push(event.detail.ship)), true);
    });
    await referee.press(ship(enemy));
    await page.$eval(ship(enemy), (marker) => marker.focus());
    await page.keyboard.press("Enter");
    assert.deepEqual(await page.evaluate(() => window.tapped), [enemy, enemy]);
    const reticles = async (name) => {
      (await import("/plot.js")).markTarget(name);
      return [...document.querySelectorAll(".reticle")].filter((each) => getComputedStyle(each).display !== "none").map((each) => each.parentElement.dataset.plotShip);
    };
    assert.deepEqual(new Set(await page.evaluate(reticles, enemy)), new Set([enemy]));
    assert.deepEqual(await page.evaluate(reticles, null), []);

    await table.server.rule("fate", { ship: enemy, fate: "wrecked" });
    await referee.reads(/Wrecked/, ship(enemy));
    assert.match(await referee.text(`${ship(enemy)} > title`), where);
    assert.deepEqual((await page.evaluate(clashes)).faults, []);
  });
}

test("a stalker is on the referee's plot and not on the players'", async (t) => {
  const table = await openTable(t, { scenario: "stalk" });
  const { server } = table;
  const [referee, display] = [await table.open(server.referee), await table.open(server.display, TELEVISION)];
  await referee.reads(/Undetected/, ship("Nightjar"));
  assert.match(await display.text("svg.plot"), /No contacts/);
  assert.doesNotMatch(await display.page.$eval("svg.plot", (plot) => plot.outerHTML), /Nightjar|Raiders|plot-sharp|class="held"/);
  await server.must(`${server.referee}/do`, { do: "table", conceal: true });
  await playUntil(server, async () => (await server.get(server.display)).includes('data-plot-ship="Nightjar"'));
  await display.sees(ship("Nightjar"));
  await referee.reads(/120/, ship("Nightjar"));
  assert.doesNotMatch(await display.text(ship("Nightjar")), /120/);
});
