// Stations with nobody at the referee's screen, and what must hold of each of their screens.

import assert from "node:assert/strict";
import { DICE, OPEN, PHONE, openTable, rollDice } from "./browser.js";

/** Runs in the page: a name for the kind of screen that a station shows. */
export function screenName() {
  const pane = document.querySelector(".pane:not([hidden])");
  const { roll } = document.body.dataset;
  if (roll === "large") return "own roll";
  const idle = document.querySelector(".on-deck") ? "deck" : document.querySelector("#after-action") ? "over" : "waiting";
  const parts = [pane.dataset.instrument ?? idle, pane.dataset.post?.replace(/-\d+$/, ""), pane.querySelector(".paired") && "paired", roll && "after a roll"];
  return parts.filter(Boolean).join(" ");
}

/** Runs in the page: each way in which a station fails to be one screen with one button. */
export function misfits() {
  const inSight = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const isOutside = (box) => box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
  const filled = inSight(".primary");
  const [main] = inSight(".give, [data-seen]");
  const [plot] = inSight("svg.plot");
  const isPhone = innerWidth < 900;
  // These two need the whole of a phone, and the plot is back with the next tap.
  const mayLackPlot = inSight('.paired, [data-roll="small"] .instrument .schematic').length > 0;
  return [
    ...[document.documentElement, document.body, ...inSight("#now, #rolled, .instrument")].filter(scrolls).map((box) => `${box.id || box.className || box.tagName} scrolls`),
    ...inSight("nav button, footer > *, .tools > *").filter((control) => isOutside(control.getBoundingClientRect())).map((control) => `${control.textContent} is off the screen`),
    filled.length > 1 && `${filled.length} filled buttons`,
    isPhone && main && main.getBoundingClientRect().top < 0.8 * innerHeight && "the main button is not under the thumb",
    !mayLackPlot && !(plot?.getBoundingClientRect().height >= 60) && "no plot",
  ].filter(Boolean);
}

/** A table with a phone for each list of people. Whoever else is aboard the players' ship is left to its tactic. */
export async function crew(test, options, ...seats) {
  const table = await openTable(test, options);
  const { server } = table;
  const aboard = Array.from((await server.get(server.join)).matchAll(/data-item="\[&quot;(.*?)&quot;,&quot;(.*?)&quot;/g), ([, ship, person]) => ({ ship, person }));
  const command = (body) => server.must(`${server.referee}/do`, body);
  const paths = [];
  for (const people of seats) paths.push(await server.sit(aboard.find(({ person }) => person === people[0]).ship, ...people));
  for (const seat of aboard.filter(({ person }) => !seats.flat().includes(person))) await command({ do: "control", ...seat, tactic: true });
  const phones = [];
  for (const path of paths) {
    const phone = Object.assign(await table.open(path, PHONE), { path });
    if (options.language === "de") await phone.turnTo("settings").then(() => phone.leave("[data-language]"));
    phones.push(phone);
  }
  const referee = (body) => table.updating(() => command(body));

  /** One input by people who just press the button, or else the referee's go-ahead. Says whether the battle goes on. */
  const pressOn = async () => {
    for (const phone of phones) {
      if (await phone.has(DICE)) return rollDice(phone).then(() => true);
    }
    for (const post of [`${OPEN}.urgent`, `${OPEN}:has(.primary)`, OPEN]) {
      for (const phone of phones) if (await phone.has(post)) return phone.tap(`${post} .give`).then(() => true);
    }
    if (await phones[0].offers("#after-action")) return false;
    await referee({ do: "next" });
    return true;
  };

  const pressUntil = async (holds) => {
    for (let inputs = 0; !(await holds()); inputs++) assert.ok(inputs < 200 && (await pressOn()), `never happened: ${holds}`);
  };
  return { table, phones, referee, pressOn, pressUntil, rule: (verb, keys) => referee({ do: "ruling", verb, keys }) };
}
