// The referee's screen: reaching what is folded away, and what must hold of it in every state.

import assert from "node:assert/strict";

/** Runs in the page: each way in which the referee's screen fails to be one screen. */
function misfits() {
  const inSight = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const isOutside = (box) => box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1;
  const controls = inSight(".masthead :is(a, button), .command :is(a, button, .waiting), .script:not(.passage) li:last-child, .script li.new:not(.new + *), .fold > :is(header, footer)");
  return [
    ...[document.documentElement, document.body, ...inSight("main > div:not(#picture), .command")].filter(scrolls).map((box) => `${box.id || box.className || box.tagName} scrolls`),
    ...controls.filter((control) => isOutside(control.getBoundingClientRect())).map((control) => `${control.textContent} is off the screen`),
    document.querySelector(".masthead").offsetHeight > 70 && "the header has two rows",
    !(inSight("svg.plot")[0]?.getBoundingClientRect().height > innerHeight / 2) && "no plot",
    inSight(".waiting").length !== 1 && "nobody is waited for",
  ].filter(Boolean);
}

export async function assertOneScreen(referee, state) {
  assert.deepEqual(await referee.page.evaluate(misfits), [], state);
}

/** Shuts whatever fold is open. */
export async function shutFold(referee) {
  const close = ":is(.fold > header, .ordering) .close";
  if (!(await referee.has(close))) return;
  await referee.press(close);
  await referee.sees("main:not(:has(.fold, .ordering))");
}

/** One tap, on the plot or in the list of ships. */
export async function openShip(referee, ship) {
  const [detail, spot] = [`.fold .detail[data-ship="${ship}"]`, `[data-plot-ship="${ship}"][role=button]:not([data-folded])`];
  if (await referee.has(detail)) return;
  if (await referee.has(spot)) await referee.press(spot);
  else {
    await referee.show("ships");
    await referee.press(`.fleet [data-ship="${ship}"] button`);
  }
  await referee.sees(detail);
}

/** What a fold holds, without a tap on any screen. */
export async function foldText(server, query) {
  const page = await server.get(`${server.referee}?${new URLSearchParams(query)}`);
  const [fold] = /<aside class="fold"[^]*<\/aside>/.exec(page);
  return fold.replace(/<[^>]*>/g, " ").replace(/ +/g, " ").replaceAll("&quot;", '"');
}

export const shipText = (server, ship) => foldText(server, { open: "ship", ship });
export const logText = (server) => foldText(server, { open: "log" });

export async function gaugeOf(server, ship, label) {
  return Number(new RegExp(`${label} (\\d+)`).exec(await shipText(server, ship))[1]);
}

/** A ship's Hull or Structure, as a tab's plot gives it. */
export async function healthOnPlot(tab, ship) {
  const label = await tab.page.$eval(`[data-plot-ship="${ship}"]`, (marker) => marker.querySelector("title").textContent);
  return Number(/(?:Hull|Structure) (\d+) of/.exec(label)[1]);
}

/** Two fleets of corvettes. The players have the first ship, or with `players` the whole of the first fleet. */
export function fleets(ships, { players = false, range = "medium" } = {}) {
  const fleet = (name, keys = "") => `[[ship]]\nname = "${name}"\nside = "${name}"\nclass = "patrol-corvette"\ncount = ${ships / 2}\ncrew_skill = 1\n${keys}`;
  return { scenario: "fleets.toml", files: { "fleets.toml": `rules = "traveller"\nrange = "${range}"\n${fleet("Red", `players = ${players}\n`)}${fleet("Blue")}` } };
}
