// A short pass of the one page and of the served table in Firefox and WebKit. `.ci/other-browsers` runs it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve, until } from "../support/server.js";
import { OTHER_BROWSERS } from "./support/others.js";
import { FILE, Routes, logOf, staticHost } from "./support/page.js";

/** A person at a window, whose screen is the document itself or the one page's frame. */
function personAt(window) {
  const inScreen = (work, ...values) => {
    const wrapped = (work, values) => {
      const screen = document.getElementById("screens") ? document.getElementById("screen")?.contentDocument : document;
      return screen?.body?.dataset.live ? work(screen, ...values) : null;
    };
    return window.run(new Function(`return (${wrapped})(${work}, ${JSON.stringify(values)})`)).catch(() => null);
  };
  const text = (selector = "main") => inScreen((screen, selector) => screen.querySelector(selector)?.textContent ?? null, selector);
  return {
    ...window,
    text,
    reads: (pattern, selector) => until(`${pattern} in ${selector}`, async () => [await text(selector)].some((shown) => shown !== null && pattern.test(shown))),
    /** With the mouse, since only a person's press may open a window. */
    async point(selector) {
      const aim = (screen, selector) => {
        screen.querySelector(selector).scrollIntoView({ behavior: "instant" });
        const { x, y, width, height } = screen.querySelector(selector).getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      };
      await window.click(...(await until(selector, () => inScreen(aim, selector))));
    },
    press(selector) {
      const press = (screen, selector) => {
        const control = [...screen.querySelectorAll(selector)].find((control) => control.getClientRects().length > 0);
        control?.click();
        return control !== undefined;
      };
      return until(`${selector} can be pressed`, () => inScreen(press, selector));
    },
  };
}

async function passOfThePage(t, browser, address) {
  const referee = personAt(await browser.open());
  const routes = new Routes(referee.run);
  await referee.goto(`${address}?seed=4`);
  await referee.press(`[data-send*='"do":"example"'][data-send*='"name":"raid"']`);
  await referee.reads(/Plodder/);
  await referee.press("#simulate");
  await referee.reads(/\d% ±/, "#fair");
  await referee.press("#start");
  await referee.reads(/^/, "#undo[data-send*=entry]");
  await routes.playOne();
  await routes.rule("say", { text: "Before the reload" });
  await referee.reload();
  await referee.reads(/Before the reload/);

  await referee.press('nav a[href$="seats"]');
  const display = personAt(await browser.opened(() => referee.point("#display-link")));
  await display.reads(/Plodder/);
  await referee.reload();
  await referee.reads(/Phones need/);
  await routes.rule("say", { text: "On the television" });
  await display.reads(/On the television/);

  const program = await serve(t, { scenario: "raid", seed: 4 });
  await program.playOne();
  for (const text of ["Before the reload", "On the television"]) await program.rule("say", { text });
  assert.equal(await logOf(routes), await logOf(program));
  for (const person of [display, referee]) await person.close();
}

async function passOfTheServedTable(t, browser) {
  const server = await serve(t, { scenario: "ambush" });
  const people = [];
  for (const path of [server.referee, server.display, await server.sit("Marigold", "Ines")]) {
    people.push(personAt(await browser.open()));
    await people.at(-1).goto(server.origin + path);
    await people.at(-1).reads(/Gannet/);
  }
  const [referee] = people;
  await server.rule("say", { text: "Heave to" });
  for (const person of people) await person.reads(/Heave to/);
  await referee.press("#undo");
  for (const person of people) await person.reads(/^(?![^]*Heave to)[^]*Gannet/);
  for (const person of people) await person.close();
}

for (const [name, start] of Object.entries(OTHER_BROWSERS)) {
  test(name, async (t) => {
    const browser = await start();
    t.after(browser.quit);
    await t.test("the page, from a file", (t) => passOfThePage(t, browser, FILE));
    await t.test("the page, from a host", async (t) => passOfThePage(t, browser, (await staticHost(t)).address));
    await t.test("the served table", (t) => passOfTheServedTable(t, browser));
  });
}
