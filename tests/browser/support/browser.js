// Chromium, and a person at one of its tabs.

import assert from "node:assert/strict";
import { startChromium } from "./chromium.js";
import { giveOrder } from "./orders.js";
import { Server, until } from "./server.js";

export const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };
export const DESK = { width: 1440, height: 900 };

/** Runs in each page, so that a test can read the answer to a command. */
export function recordReplies() {
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    return (window.lastReply = await json.call(this));
  };
}

/** Runs in each page. A test presses faster than anyone reads, so each press or key is dated a pause after the last. */
export function paceTaps() {
  const advance = () => (sessionStorage.clock = Number(sessionStorage.clock ?? 0) + Number(sessionStorage.pause ?? 1000));
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, advance, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => Number(sessionStorage.clock) - performance.timeOrigin });
}

export class Tab {
  /** Every press of a button, a heading or a field. */
  taps = 0;

  constructor(page, table) {
    Object.assign(this, { page, table });
  }

  async goto(path) {
    await this.page.goto(this.table.server.origin + path);
    await this.sees("body[data-live]");
  }

  /** Whether something is there and not folded away. */
  has(selector) {
    return this.page.evaluate((selector) => [...document.querySelectorAll(selector)].some((element) => element.checkVisibility()), selector);
  }

  /** It outlasts a change of page. */
  sees(selector) {
    return until(selector, () => this.has(selector).catch(() => false));
  }

  text(selector = "main") {
    return this.page.evaluate((selector) => Array.from(document.querySelectorAll(selector), (element) => element.textContent).join("\n"), selector);
  }

  reads(pattern, selector) {
    return until(`${pattern} in ${selector}`, async () => pattern.test(await this.text(selector).catch(() => "")));
  }

  value(selector) {
    return this.page.$eval(selector, (control) => (control.type === "checkbox" ? control.checked : control.value));
  }

  async gauge(ship, label) {
    return Number(await this.text(`[data-ship="${ship}"] [data-gauge="${label}"] b`));
  }

  /** A real press on the first visible match, so a control that is covered or folded away fails the test. */
  async press(selector, text) {
    await this.page.bringToFront();
    const aim = (selector, text) => {
      for (const element of document.querySelectorAll(selector)) {
        if (!element.checkVisibility() || (text && element.textContent.trim() !== text)) continue;
        element.scrollIntoView({ block: "center", behavior: "instant" });
        const [box] = element.getClientRects();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return element.contains(document.elementFromPoint(x, y)) && [x, y];
      }
    };
    const [x, y] = await until(`${selector} ${text ?? ""} can be pressed`, () => this.page.evaluate(aim, selector, text));
    await this.page.mouse.click(x, y);
    this.spot = [x, y];
    this.taps++;
  }

  /** Does something 150 ms after the last press, by the page's clock. */
  async hurriedly(act) {
    await this.page.evaluate(() => (sessionStorage.pause = 150));
    await act();
    await this.page.evaluate(() => sessionStorage.removeItem("pause"));
  }

  /** The second half of a double tap, on whatever is now at the spot of the first. */
  async pressAgain() {
    await this.hurriedly(() => this.page.mouse.click(...this.spot));
    await until("no command is on its way", () => this.page.evaluate(() => !document.querySelector("[aria-busy]")));
  }

  /** The page is brought up to date between the two taps, as it is on a good network. */
  async doubleTap(selector, text) {
    await this.tap(selector, text);
    await this.pressAgain();
  }

  /** Does something that sends a command, which must be taken, and waits until every tab shows it. */
  sending(act) {
    return this.table.updating(async () => {
      await this.page.evaluate(() => delete window.lastReply);
      await act();
      const reply = await until("a reply", () => this.page.evaluate(() => !document.querySelector("[aria-busy]") && window.lastReply));
      assert.ok(reply.ok, reply.error);
    });
  }

  tap(selector, text) {
    return this.sending(() => this.press(selector, text));
  }

  /** Follows a link, or a button that leads to another page. */
  async leave(selector, text) {
    await Promise.all([this.page.waitForNavigation(), this.press(selector, text)]);
    await this.sees("body[data-live]");
  }

  async unfold(selector) {
    if (!(await this.page.$eval(selector, (details) => details.open))) await this.press(`${selector} > summary`);
  }

  async fill(selector, value) {
    if (await this.page.$eval(selector, (control) => control.tagName === "SELECT")) {
      this.taps += 2;
      return assert.deepEqual(await this.page.select(selector, value), [value]);
    }
    await this.press(selector);
    await this.page.$eval(selector, (control) => control.select());
    await this.page.keyboard.type(value);
  }

  /** Changes a control that saves itself. */
  edit(selector, value) {
    return this.sending(async () => {
      await this.fill(selector, value);
      await this.page.$eval(selector, (control) => control.blur());
    });
  }

  /** Gives an order by whatever taps it takes. `option` selects one or more `[data-option]`, and the easiest to reach is given. */
  order(option) {
    return giveOrder(this, option);
  }

  /** Whether a post offers such an order, in sight or a tap away. */
  offers(option) {
    return this.page.evaluate((option) => document.querySelector(option) !== null, option);
  }

  /** Opens a fold of the referee's screen. */
  async show(fold) {
    if (!(await this.has(`[data-fold="${fold}"]`))) await this.press(`[data-open="${fold}"]`);
    await this.sees(`[data-fold="${fold}"]`);
  }

  /** Goes to a tab of a station: now, ships, log or settings. */
  async turnTo(tab) {
    if (!(await this.has(`#${tab}`))) await this.press(`nav [data-tab="${tab}"]`);
  }

  /** Puts away a player's own rolls, where they stand in place of all else. */
  async carryOn() {
    while (await this.has("[data-seen]")) await this.press("[data-seen]");
  }

  async rule(verb, keys) {
    await this.show("rulings");
    if (!(await this.has(`#ruling-${verb}`))) await this.press(`[data-verb="${verb}"]`);
    await this.sees(`#ruling-${verb}`);
    for (const [key, value] of Object.entries(keys)) await this.fill(`#ruling-${verb} [name="keys.${key}"]`, value);
    await this.tap(`#ruling-${verb} button`);
  }

  /** Chooses among a person's dice and standing orders. */
  async choose(person, setting, choice) {
    await this.turnTo("settings");
    await this.tap(`[data-settings="${person}"] [aria-label*="${setting}" i] button`, choice);
    await this.turnTo("now");
  }

  /** Counts the taps that something takes, and holds them to a budget. */
  async within(budget, what, act) {
    const before = this.taps;
    await act();
    assert.ok(this.taps - before <= budget, `${what} took ${this.taps - before} taps; the budget is ${budget}`);
  }
}

/** Does something that changes the table, and waits until every tab that is open shows it. */
export async function updating(all, act) {
  const tabs = all.filter((tab) => !tab.page.isClosed());
  const updates = (tab) => tab.page.evaluate(() => document.body.dataset.live);
  // A fold of the referee's that is still opening would be taken for the update.
  for (const tab of tabs) await until("a fold opens", () => tab.page.evaluate(() => !document.querySelector("#side[aria-busy]")));
  const before = await Promise.all(tabs.map(updates));
  await act();
  await Promise.all(tabs.map((tab, index) => until("an update", async () => (await updates(tab)) !== before[index])));
}

/** A server and a browser that end with their test, which fails if any page wrote an error to its console. */
export async function openTable(test, options) {
  const { browser, quit } = await startChromium();
  const errors = [];
  const table = {
    tabs: [],
    /** What the browser itself is expected to log, while a test has cut a page off. */
    excused: null,

    /** A device has storage of its own, unless `beside` names a tab to share a browser with. */
    async open(path, viewport = DESK, beside = undefined) {
      const page = await (beside?.page.browserContext() ?? (await browser.createBrowserContext())).newPage();
      page.on("console", (message) => message.type() === "error" && !table.excused?.test(message.text()) && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("dialog", (dialog) => (dialog.type() === "confirm" || errors.push(`a dialog: ${dialog.message()}`)) && dialog.accept());
      await page.setViewport(viewport);
      // Animations drawn without a graphics card would take most of a small machine.
      await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
      await page.evaluateOnNewDocument(recordReplies);
      await page.evaluateOnNewDocument(paceTaps);
      const tab = new Tab(page, table);
      await tab.goto(path);
      table.tabs.push(tab);
      return tab;
    },

    updating: (act) => updating(table.tabs, act),

    /** Opens the players' link on a new phone, and sits down. */
    async phone(...people) {
      const phone = await table.open(table.server.join, PHONE);
      for (const person of people) await phone.press(".seat b", person);
      await phone.leave("button", "Sit down");
      return Object.assign(phone, { path: new URL(phone.page.url()).pathname });
    },

    /** Kills the server and starts it again. No page is reloaded. */
    async restart() {
      const tabs = table.tabs.filter((tab) => !tab.page.isClosed());
      table.excused = /net::ERR_|WebSocket connection/;
      await table.server.kill();
      for (const tab of tabs) await tab.sees("#offline");
      await table.server.launch();
      for (const tab of tabs) await until("the page reconnects", async () => !(await tab.has("#offline")));
      table.excused = null;
    },
  };
  test.after(async () => {
    await quit();
    await table.server?.stop();
    assert.deepEqual(errors, []);
  });
  table.server = await Server.start(options);
  return table;
}

/** A question that has not been answered. */
export const OPEN = "[data-post]:not(.settled)";
export const DICE = '[id^="roll-"]';

/** Enters a middling result for each roll that is asked of a tab. */
export async function rollDice(tab) {
  while (await tab.has(DICE)) {
    const keys = (await tab.text(`${DICE} .key`)).split("\n");
    await tab.tap(`${DICE} .key`, keys[Math.floor(keys.length * 0.6)]);
  }
}

/** Gives one input: dice, the order that is chosen already unless it is offered one of `preferred`, or the referee's go-ahead. */
export async function playOne(referee, phones, preferred = []) {
  for (const tab of [...phones, referee]) if (await tab.has(DICE)) return rollDice(tab);
  for (const post of [`${OPEN}.urgent`, OPEN]) {
    for (const tab of [...phones, referee]) {
      if (!(await tab.has(post))) continue;
      const id = await tab.page.$$eval(post, (sections) => sections.find((section) => section.checkVisibility()).id);
      for (const option of preferred) {
        const selector = `[id="${id}"] [data-option^="${option}"]:not(.barred *)`;
        if (await tab.offers(selector)) return tab.order(selector);
      }
      return tab.tap(`[id="${id}"] .give`);
    }
  }
  if (await referee.has("#boarding")) return referee.tap('#boarding [data-option="roll"]');
  await referee.within(1, "all enemies, one step", () => referee.tap("#next"));
}

/** Plays on until a condition holds. */
export async function playUntil(holds, referee, phones, preferred) {
  for (let inputs = 0; !(await holds()); inputs++) {
    assert.ok(inputs < 300, `never happened: ${holds}`);
    await playOne(referee, phones, preferred);
  }
}
