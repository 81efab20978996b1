// The display: all in sight on any television, the latest roll, sound, and the secrets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/access.js";
import { openTable } from "./support/browser.js";
import { fleets } from "./support/referee.js";
import { until } from "./support/server.js";
import { clippedWords } from "./support/words.js";

const TELEVISION = { width: 1920, height: 1080 };

/** Runs in the page: each way in which the display fails a room. */
function misfits() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const isOutside = (box) => box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1;
  const isSmall = (words) => parseFloat(getComputedStyle(words).fontSize) < innerHeight / 36;
  return [
    ...[document.documentElement, document.body, ...all("#caption, #aside")].filter(scrolls).map((box) => `${box.id || box.tagName} scrolls`),
    ...all("[data-plot-ship], #bar header > *, .latest > *, .outcome > *, #aside > *").filter((part) => isOutside(part.getBoundingClientRect())).map((part) => `${part.textContent} is off the screen`),
    ...all("h1, .waiting, .latest p").filter(isSmall).map((words) => `${words.textContent} is small`),
    all("[data-plot-ship]").length === 0 && "no ships",
  ].filter(Boolean);
}

async function assertInSight(display, state) {
  for (const viewport of [{ width: 1280, height: 720 }, { width: 3840, height: 2160 }, TELEVISION]) {
    await display.page.setViewport(viewport);
    assert.deepEqual(await display.page.evaluate(misfits), [], `${state} at ${viewport.width}`);
  }
  assert.deepEqual(await display.page.evaluate(clippedWords), [], state);
}

for (const [name, options, language] of [
  ["two ships", { scenario: "duel" }, "en"],
  ["forty ships", fleets(40), "en"],
  ["a hex map", { scenario: "rumschmuggel" }, "de"],
  ["a scene", { scenario: "kaperfahrt" }, "de"],
]) {
  test(`${name}: all is in sight on any television, with the latest roll`, async (t) => {
    const table = await openTable(t, options);
    const { server } = table;
    const display = await table.open(server.display, TELEVISION);
    await display.page.setExtraHTTPHeaders({ "accept-language": language });
    await display.goto(server.display);
    await assertInSight(display, "the opening");
    // A scene's dice are rolled before anyone acts, and are on the plot.
    const [mark, selector] = name === "a scene" ? [/class="latest/, ".tale p"] : [/class="thrown/, ".thrown .face"];
    const hasRoll = async () => mark.test(await server.get(server.display));
    for (let inputs = 0; inputs < 4 || !(await hasRoll()); inputs++) {
      assert.ok(inputs < 60, "something is rolled");
      await server.playOne();
    }
    await display.sees(selector);
    await assertInSight(display, "a roll");
    await inspect(display, name);
    await table.restart();
    await assertInSight(display, "resumed");
    await server.rule("end", {});
    await display.sees("#after-action");
    await assertInSight(display, "the end");
  });
}

test("the dice under the plot are those of the line beside them, and no secret's", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  await server.must(`${server.referee}/do`, { do: "dice", ship: "Marigold", person: "Tam", real: true });
  await server.rule("check", { ship: "Marigold", person: "Tam", skill: "gunner" });
  const { prompt } = (await server.offered()).find((command) => command.do === "roll");
  await server.must(`${server.referee}/do`, { do: "roll", prompt, faces: [5, 3] });
  const display = await table.open(server.display, TELEVISION);
  assert.match(await display.page.$eval(".thrown .dice", (dice) => dice.ariaLabel), /5 and 3/);
  const [, modifier, total] = /([+-]\d+) = (\d+)/.exec(await display.text(".thrown b"));
  assert.equal(Number(total), 8 + Number(modifier));
  assert.match(await display.text(".latest p"), /Tam/);

  const before = await display.text();
  await server.rule("add", { class: "light-fighter", name: "Lurker", side: "Lurkers", hidden: true });
  await server.rule("check", { ship: "Lurker", person: "Pilot", skill: "pilot" });
  await server.rule("note", { text: "it lurks" });
  await server.must(`${server.referee}/do`, { do: "group", ship: "Dart 1", order: "morale", value: "timid" });
  await display.goto(`${server.display}?open=ship&ship=Lurker&from=Lurker`);
  assert.equal(await display.text(), before);
  assert.doesNotMatch(await display.page.content(), /lurk|timid/i);
});

test("the display is silent until it is asked for sound", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const display = await table.open(server.display, TELEVISION);
  await display.page.evaluate(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.voices = 0;
    OscillatorNode.prototype.start = function (when) {
      window.voices++;
      start.call(this, when);
    };
  });
  const voices = () => display.page.evaluate(() => window.voices);
  await display.press("#caption");
  await server.rule("fate", { ship: "Dart 1", fate: "wrecked" });
  await display.reads(/Dart 1.*wreck/, "#caption");
  assert.equal(await voices(), 0);

  await display.press("[data-sound]");
  await display.sees('[data-sound][aria-pressed="true"]');
  const chimed = await until("the switch chimes", voices);
  await server.rule("fate", { ship: "Dart 2", fate: "wrecked" });
  await display.reads(/Dart 2.*wreck/, "#caption");
  await until("the wreck is heard", async () => (await voices()) > chimed);
  assert.ok(await display.has('[data-sound][aria-pressed="true"]'), "the switch outlasts an update");
});
