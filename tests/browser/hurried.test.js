// Whole battles, played by people who double-tap, reload, undo and change settings at random. After every input, the
// journal must hold what was tapped and nothing else. HURRIED_SEED picks other battles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable } from "./support/browser.js";
import { shutFold } from "./support/referee.js";

const SEED = Number(process.env.HURRIED_SEED ?? 1);
const MOVES = `${OPEN} [data-send]:is(.give, [data-option]), ${DICE} .key, #same, #next, #boarding [data-option], .deck button[value]`;
const HAILS = "#hail [data-option]";
const SETTINGS = "[data-settings] button, #table-settings button";

const DECK = ["reload", "hail", "setting", "setting", "undo", "undo", "redo", "redo", ...Array(9).fill("move")];

/** Numbers from 0 up to a bound, by the Park–Miller generator. */
function generator(seed) {
  let state = 12345 + 7919 * seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Runs in the page: the controls that match, each with its command and its words. */
function controlsMatching(selector) {
  const controls = [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility() && !control.disabled);
  return controls.map((control) => {
    // The main button has fewer words than the journal, and what it sends is checked instead.
    const label = control.querySelector(".grow > b")?.textContent ?? (control.matches(".key") ? control.dataset.send.match(/"total":(\d+)/)[1] : "");
    const send = control.dataset.send ?? control.form.dataset.send;
    const command = JSON.parse(send);
    // A dial that shows the tactic's setting goes with the order.
    for (const dial of control.closest("[data-form]")?.querySelectorAll('[name^="with."]') ?? []) {
      const [key, value] = [dial.name.slice("with.".length), dial.type === "checkbox" ? dial.checked : dial.value];
      if (value && control.dataset.dials?.split(" ").includes(key)) command.with = { ...command.with, [key]: value };
    }
    // The result of a boarding is one of its form's buttons.
    if (control.value) command.keys.result = control.value;
    const selector = `[data-send=${JSON.stringify(send)}]${control.value ? ` [value="${control.value}"]` : ""}`;
    const words = control.id || control.closest("#boarding") ? "" : label;
    return { selector, command, words, who: control.closest("[data-who]")?.dataset.who ?? "", isSurrender: control.hasAttribute("data-confirm") };
  });
}

class Evening {
  /** What each input that stands should say, and what Redo should bring back. */
  journal = [];
  undone = [];
  /** The commands that pages have sent since the last check. */
  sent = [];
  deck = [];
  counts = { inputs: 0, doubleTaps: 0, reloads: 0, undos: 0, settings: 0, hails: 0, boardings: 0 };

  constructor(server, referee, phone, random) {
    Object.assign(this, { server, referee, phone, random });
    for (const { page } of [referee, phone]) page.on("request", (request) => request.method() === "POST" && this.sent.push(JSON.parse(request.postData())));
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  /** Taps once or twice, and checks that the page sent that control's command, once. */
  async tap(tab, { selector, command }) {
    const isDouble = this.random(2) === 0;
    await (isDouble ? tab.doubleTap(selector) : tab.tap(selector));
    this.counts.doubleTaps += Number(isDouble);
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
    await (tab === this.phone ? tab.turnTo("settings") : tab.show("settings"));
    // Handing everything to the tactic would leave nothing to tap.
    const settings = (await tab.page.evaluate(controlsMatching, SETTINGS)).filter(({ command }) => !command.tactic);
    const setting = this.pick(settings);
    await this.tap(tab, setting);
    assert.ok(await tab.has(`[aria-pressed="true"]${setting.selector}`), setting.selector);
    if ((await this.server.lastInput()).entry > this.journal.length) await this.record();
    await (tab === this.phone ? tab.turnTo("now") : shutFold(tab));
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

  /** The tabs that offer such controls, with them. Nobody gives up, which would spare the battle its own end. */
  async offers(selector) {
    const offered = async (tab) => [tab, (await tab.page.evaluate(controlsMatching, selector)).filter((control) => !control.isSurrender)];
    return (await Promise.all([this.referee, this.phone].map(offered))).filter(([, controls]) => controls.length > 0);
  }

  async choose(offers) {
    const [tab, controls] = this.pick(offers);
    const control = this.pick(controls);
    await this.tap(tab, control);
    await this.record(control.who, control.words);
    this.counts.inputs++;
    this.counts.boardings += Number(control.command.verb === "deck");
  }

  /** Someone may first choose another order than the one that is chosen for them, or look under More. */
  async browse() {
    const tab = this.pick([this.referee, this.phone]);
    const others = await tab.page.$$eval(`${OPEN}:not([hidden]) :is(.instrument button.choice:not([hidden]), .flyout:not([open]) > summary)`, (controls) =>
      controls.filter((control) => control.checkVisibility()).map(({ dataset }) => (dataset.option ? `.instrument [data-option="${dataset.option}"]` : "> .flyout > summary")),
    );
    if (others.length > 0 && this.random(2) === 0) await tab.press(`${OPEN} ${this.pick(others)}`);
  }

  async move() {
    await this.phone.carryOn();
    await this.browse();
    const offers = await this.offers(MOVES);
    assert.ok(offers.length > 0, `nobody has anything to tap: ${await this.referee.text(".waiting")}`);
    await this.choose(offers);
    for (const tab of [this.referee, this.phone]) if (await tab.has(".flyout[open]")) await tab.press(".flyout[open] > summary");
  }

  async hail() {
    const unfold = (isOpen) => Promise.all([this.referee, this.phone].map(({ page }) => page.$$eval("#hail", (folds, isOpen) => folds.forEach((fold) => (fold.open = isOpen)), isOpen)));
    await unfold(true);
    const offers = await this.offers(HAILS);
    if (offers.length > 0) {
      await this.choose(offers);
      this.counts.hails++;
    }
    await unfold(false);
  }

  /** The acts are dealt from a deck, so that even a short battle has each kind. */
  async act() {
    if (this.deck.length === 0) this.deck = [...DECK];
    const [act] = this.deck.splice(this.random(this.deck.length), 1);
    if (act === "reload") await this.reload();
    else if (act === "hail") await this.hail();
    else if (act === "setting") await this.changeSetting();
    else if (act === "undo" && this.journal.length > 0) await this.undoOrRedo("#undo", this.journal, this.undone);
    else if (act === "redo" && this.undone.length > 0) await this.undoOrRedo("#redo", this.undone, this.journal);
    else await this.move();
    await this.check();
  }
}

/** Short encounters: the ships start close, and somebody means to board. */
const ENCOUNTERS = [
  [
    "Traveller",
    ["Pilot", "Gunner"],
    `rules = "traveller"
range = "close"
safe_jump_round = 90
ship = [
  { name = "Marigold", class = "far-trader", players = true, armour = 6, turrets = ["beam"], crew_skill = 1 },
  { name = "Gannet", class = "far-trader", tactic = "board", morale = "fanatic", armour = 6, thrust = 4, power = 200, turrets = ["pulse"], crew_skill = 1, marines = 4 },
]`,
  ],
  [
    "SpacePirates",
    ["Pilot", "Gunner 1"],
    `rules = "spacepirates"
distance = 2
ship = [
  { name = "Rusty Lady", class = "corsair", players = true, speed = 2 },
  { name = "Wasp", class = "cutter", tactic = "board", morale = "fanatic" },
]`,
  ],
  [
    "SpacePirates 6",
    ["Stardust", "Xenur"],
    `rules = "spacepirates"
edition = "6"
ship = [{ class = "darker-star", players = true }, { class = "black-serafina", tactic = "board", morale = "fanatic" }]`,
  ],
];

for (const [game, people, scenario] of ENCOUNTERS) {
  test(`${game}: the journal holds exactly what was tapped, to the battle's own end`, async (t) => {
    const table = await openTable(t, { seed: SEED, scenario: "short.toml", files: { "short.toml": scenario } });
    const { server } = table;
    const evening = new Evening(server, await table.open(server.referee), await table.phone(...people), generator(SEED));
    for (let acts = 0; (await evening.referee.text(".clock h1")) !== "The battle is over"; acts++) {
      assert.ok(acts < 400, "the battle ends");
      await evening.act();
    }
    t.diagnostic(JSON.stringify(evening.counts));
    assert.deepEqual(evening.sent, []);
    const log = await server.get(`${server.referee}/log.md`);
    assert.match(log, /The (battle|scene) is over/);
    assert.doesNotMatch(log, /round limit/);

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
