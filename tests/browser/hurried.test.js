// Whole battles, played by people who double-tap, reload, undo and change settings at random. After every input, the
// journal must hold what was tapped and nothing else. HURRIED_SEED picks other battles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable } from "./support/browser.js";

const SEED = Number(process.env.HURRIED_SEED ?? 1);
const MOVES = `${OPEN} [data-option], ${DICE} .key, #same, #next`;
const SETTINGS = "[data-settings] button, #table-settings button";

const DECK = ["reload", "setting", "setting", "undo", "undo", "redo", "redo", ...Array(9).fill("move")];

/** Numbers from 0 up to a bound, by the Park–Miller generator. */
function generator(seed) {
  let state = 12345 + 7919 * seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Runs in the page: the controls that match, each with its command and its words. */
function controlsMatching(selector) {
  const controls = [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility() && !control.disabled);
  return controls.map((control) => {
    const label = control.querySelector("b")?.textContent ?? (control.matches(".key") ? control.dataset.send.match(/"total":(\d+)/)[1] : "");
    return { send: control.dataset.send, words: control.id ? "" : label, who: control.closest("[data-who]")?.dataset.who ?? "" };
  });
}

class Evening {
  /** What each input that stands should say, and what Redo should bring back. */
  journal = [];
  undone = [];
  /** The commands that pages have sent since the last check. */
  sent = [];
  deck = [];
  counts = { inputs: 0, doubleTaps: 0, reloads: 0, undos: 0, settings: 0 };

  constructor(server, referee, phone, random) {
    Object.assign(this, { server, referee, phone, random });
    for (const { page } of [referee, phone]) page.on("request", (request) => request.method() === "POST" && this.sent.push(JSON.parse(request.postData())));
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  /** Taps once or twice, and checks that the page sent that control's command, once. */
  async tap(tab, { send }) {
    const selector = `[data-send=${JSON.stringify(send)}]`;
    const isDouble = this.random(2) === 0;
    await (isDouble ? tab.doubleTap(selector) : tab.tap(selector));
    this.counts.doubleTaps += Number(isDouble);
    const command = JSON.parse(send);
    assert.deepEqual(this.sent.splice(0), [{ ...command, shown: { ...command.shown, battle: 1 } }]);
  }

  async check() {
    assert.deepEqual(await this.server.lastInput(), { entry: this.journal.length, summary: this.journal.at(-1) ?? "" });
  }

  async record(...words) {
    const { summary } = await this.server.lastInput();
    for (const word of words) assert.ok(summary.includes(word), `tapped ${words}, and the journal has: ${summary}`);
    this.journal.push(summary);
    this.undone = [];
  }

  /** A setting adds an input only for the play that it sets going. */
  async changeSetting() {
    const tab = this.pick([this.referee, this.phone]);
    await tab.page.$$eval("details:has(> [data-settings]), #table-settings", (folds) => folds.forEach((fold) => (fold.open = true)));
    // Handing everything to the tactic would leave nothing to tap.
    const settings = (await tab.page.evaluate(controlsMatching, SETTINGS)).filter(({ send }) => !JSON.parse(send).tactic);
    const setting = this.pick(settings);
    await this.tap(tab, setting);
    assert.ok(await tab.has(`[aria-pressed="true"][data-send=${JSON.stringify(setting.send)}]`), setting.send);
    if ((await this.server.lastInput()).entry > this.journal.length) await this.record();
    this.counts.settings++;
  }

  async undoOrRedo(id, from, to) {
    await this.tap(this.referee, (await this.referee.page.evaluate(controlsMatching, id))[0]);
    to.push(from.pop());
    this.counts.undos++;
  }

  async reload() {
    const tab = this.pick([this.referee, this.phone]);
    await tab.page.reload();
    await tab.sees("body[data-live]");
    this.counts.reloads++;
  }

  async move() {
    const offers = await Promise.all([this.referee, this.phone].map(async (tab) => [tab, await tab.page.evaluate(controlsMatching, MOVES)]));
    const open = offers.filter(([, controls]) => controls.length > 0);
    assert.ok(open.length > 0, `nobody has anything to tap: ${await this.referee.text(".waiting")}`);
    const [tab, controls] = this.pick(open);
    const control = this.pick(controls);
    await this.tap(tab, control);
    await this.record(control.who, control.words);
    this.counts.inputs++;
  }

  /** The acts are dealt from a deck, so that even a short battle has each kind. */
  async act() {
    if (this.deck.length === 0) this.deck = [...DECK];
    const [act] = this.deck.splice(this.random(this.deck.length), 1);
    if (act === "reload") await this.reload();
    else if (act === "setting") await this.changeSetting();
    else if (act === "undo" && this.journal.length > 0) await this.undoOrRedo("#undo", this.journal, this.undone);
    else if (act === "redo" && this.undone.length > 0) await this.undoOrRedo("#redo", this.undone, this.journal);
    else await this.move();
    await this.check();
  }
}

for (const [example, rounds, people] of [
  ["ambush", 3, ["Ines", "Tam"]],
  ["raid", 5, ["Pilot", "Gunner 1"]],
]) {
  test(`${example}: the journal holds exactly what was tapped`, async (t) => {
    const table = await openTable(t, { seed: SEED });
    const { server } = table;
    await server.must(`${server.referee}/prepare`, { do: "example", name: example });
    await server.must(`${server.referee}/prepare`, { do: "set", path: ["round_limit"], value: rounds });
    await server.must(`${server.referee}/prepare`, { do: "start" });
    const evening = new Evening(server, await table.open(server.referee), await table.phone(...people), generator(SEED));
    for (let acts = 0; (await evening.referee.text(".clock h1")) !== "The battle is over"; acts++) {
      assert.ok(acts < 300, "the battle ends");
      await evening.act();
    }
    t.diagnostic(JSON.stringify(evening.counts));
    assert.deepEqual(evening.sent, []);

    // The campaign file is read afresh, from the last input to the first.
    for (const tab of table.tabs) await tab.page.close();
    await server.kill();
    await server.launch();
    for (; evening.journal.length > 0; evening.journal.pop()) {
      await evening.check();
      await server.must(`${server.referee}/do`, { do: "undo" });
    }
    await evening.check();
  });
}
