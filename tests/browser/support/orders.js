// How a person gives an order at a post, on a station or on the referee's screen.

import { until } from "./server.js";

/** Runs in the page: where the easiest of the matching orders is, and how it is given. */
function locate(selector) {
  const effort = (option) => 4 * option.matches("[hidden].pane *") + 2 * option.matches(".flyout *") + !option.matches('[aria-pressed="true"], .forecast:not([hidden])');
  const [option] = [...document.querySelectorAll(selector)].sort((one, other) => effort(one) - effort(other));
  if (!option) return null;
  const post = option.closest("[data-post]");
  const flyout = option.closest(".flyout");
  const { option: key, with: settings, of: system, movement, send } = option.dataset;
  const within = `[id="${post.id}"]`;
  // A scene's pass is the main button until a spend is chosen.
  const isMain = getComputedStyle(option).display === "none" && option.matches("footer > *");
  const dials = send ? `[data-send=${JSON.stringify(send)}]` : settings ? `[data-with=${JSON.stringify(settings)}]` : ":not([data-with])";
  return {
    selector: `${within} [data-option="${key}"]${dials}`,
    within,
    pane: post.matches(".pane[hidden]") && post.id,
    flyout: flyout && !flyout.open && (flyout.id ? `#${flyout.id}` : `${within} > .flyout`),
    isChosen: isMain || option.matches('[aria-pressed="true"], .forecast:not([hidden])'),
    isDirect: Boolean(send) && !isMain,
    system: option.hidden && system,
    movement: movement && Number(movement),
  };
}

/** One tap on the slider's track, after one on the direction if that is the other. */
async function slide(tab, within, movement) {
  const way = `${within} [data-way="${Math.sign(movement)}"][aria-pressed="false"]`;
  if (await tab.has(way)) await tab.press(way);
  const spot = await tab.page.$eval(
    `${within} .slider input`,
    (slider, thrust) => {
      const { left, top, width, height } = slider.getBoundingClientRect();
      const thumb = 48;
      return Number(slider.value) !== thrust && [left + thumb / 2 + ((width - thumb) * thrust) / Number(slider.max), top + height / 2];
    },
    Math.abs(movement),
  );
  if (!spot) return;
  await tab.page.bringToFront();
  await tab.page.mouse.click(...spot);
  tab.taps++;
}

/** Makes every tap but the last, and says what that one is on. */
export async function chooseOrder(tab, option) {
  const find = () => until(`${option} is offered`, () => tab.page.evaluate(locate, option));
  await tab.carryOn();
  const { pane } = await find();
  if (pane) await tab.press(`[data-show="${pane}"]`);
  const { selector, within, flyout, isChosen, isDirect, system, movement } = await find();
  if (flyout) await tab.press(`${flyout} > summary`);
  if (isDirect) return selector;
  if (system) await tab.press(`${within} [data-system="${system}"]`);
  if (typeof movement === "number" && !isChosen) await slide(tab, within, movement);
  else if (flyout || !(await find()).isChosen) await tab.press(selector);
  return `${within} .give`;
}

export async function giveOrder(tab, option) {
  await tab.tap(await chooseOrder(tab, option));
}
