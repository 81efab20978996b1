// Choosing at a post. A tap chooses an order and the main button gives it; a redrawn page keeps the choice.

import { markTarget } from "./plot.js";

/** What hands its order to the main button. Anything with a command of its own gives it at once. */
const CHOOSERS = "[data-option]:not([data-send], .picked)";

/** For each post's id, the order that has been chosen in place of the table's. @type {Map<string, string>} */
const choices = new Map();
/** For each helm's id, whether its slider closes (1) or opens (-1). @type {Map<string, number>} */
const ways = new Map();
/** The pane that has been opened in place of the one that is asked. @type {string | undefined} */
let opened;
/** @type {string | undefined} */
let lastAsked;

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
const all = (within, selector) => /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));

/** One option can be offered with several settings of its dials. @param {HTMLElement} choice */
const keyOf = ({ dataset }) => `${dataset.option} ${dataset.with ?? ""}`;

/** The post, the keypad or the idle pane that is in sight. */
export function shownPane() {
  return all(document, ".orders > .pane:not([hidden])")[0];
}

/** @param {HTMLElement} post */
function chosenAt(post) {
  const offered = all(post, `${CHOOSERS}, .flyout [data-aim]`);
  const isTables = (/** @type {HTMLElement} */ choice) => choice.dataset.option === post.dataset.chosen || choice.matches('[aria-pressed="true"], .forecast:not([hidden])');
  return offered.find((choice) => keyOf(choice) === choices.get(post.id)) ?? offered.find(isTables);
}

/** @param {HTMLElement} dial */
const settingOf = (dial) => (dial instanceof HTMLSelectElement ? dial.selectedIndex : Number(dial.matches(":checked")));

/** The Thrust that a helm's dials take, as the table has priced them. @param {HTMLElement} post */
function thrustOnDials(post) {
  const cost = (/** @type {HTMLElement} */ dial) => JSON.parse(dial.dataset.costs ?? "[]")[settingOf(dial) - 1] ?? 0;
  return all(post, "[data-costs]").reduce((sum, dial) => sum + cost(dial), 0);
}

/**
 * Sets a helm's slider, and gives the course that it then stands for.
 * @param {HTMLElement} post
 * @param {HTMLInputElement} slider
 * @param {number} wanted Thrust towards the enemy, or if negative away.
 */
function steer(post, slider, wanted) {
  const way = Math.sign(wanted) || (ways.get(post.id) ?? -1);
  const free = Math.max(0, Number(slider.max) - thrustOnDials(post));
  const moving = Math.min(Math.abs(wanted), free);
  const course = all(post, `[data-movement="${way * moving}"]`)[0] ?? all(post, '[data-movement="0"]')[0];
  ways.set(post.id, way);
  slider.value = String(moving);
  post.style.setProperty("--share", String(moving / Number(slider.max)));
  post.dataset.heading = String(way);
  for (const figure of all(post, "[data-moving]")) figure.textContent = String(moving);
  for (const figure of all(post, "[data-kept]")) figure.textContent = String(free - moving);
  for (const button of all(post, "[data-way]")) button.setAttribute("aria-pressed", String(Number(button.dataset.way) === way));
  for (const forecast of all(post, ".forecast")) forecast.hidden = forecast !== course;
  slider.setAttribute("aria-valuetext", course?.dataset.button ?? "");
  return course;
}

/**
 * @param {HTMLElement} post
 * @param {HTMLElement} choice
 */
function handToMainButton(post, choice) {
  const [main] = all(post, ".give");
  if (!main) return;
  const { option, with: settings, dials = "", confirm, button } = choice.dataset;
  const command = { do: "order", post: JSON.parse(main.dataset.send ?? "{}").post, option, with: settings && JSON.parse(settings) };
  Object.assign(main.dataset, { send: JSON.stringify(command), dials });
  if (confirm) main.dataset.confirm = confirm;
  else delete main.dataset.confirm;
  // A helm's dials spend Thrust too, so the button names those that are set.
  const set = all(post, "[data-costs]").filter((dial) => settingOf(dial) > 0 && dials.split(" ").includes(dial.getAttribute("name")?.replace("with.", "") ?? ""));
  const words = [button ?? choice.getAttribute("aria-label"), ...set.map((dial) => dial.previousElementSibling?.textContent)].join(" · ");
  if (main.textContent !== words) main.textContent = words;
}

/** @param {HTMLElement} post */
function showChoice(post) {
  const slider = post.querySelector(".slider input");
  const wanted = chosenAt(post);
  const choice = slider instanceof HTMLInputElement ? steer(post, slider, Number(wanted?.dataset.movement ?? 0)) : wanted;
  all(post, ".picked").forEach((row) => row.remove());
  if (!choice) return;
  handToMainButton(post, choice);
  for (const each of all(post, `${CHOOSERS}:not(.forecast)`)) each.setAttribute("aria-pressed", String(each === choice));
  const system = choice.dataset.of ?? "";
  for (const each of all(post, ".systems-named > *, .instrument .choice")) each.hidden = (each.dataset.of ?? "") !== system;
  for (const each of all(post, "button.system")) each.setAttribute("aria-pressed", String(each.dataset.system === system));
  // A ship that was tapped on the plot may have no row of its own.
  if (choice.dataset.send) {
    const row = Object.assign(document.createElement("div"), { className: "choice picked" });
    row.setAttribute("aria-current", "true");
    row.append(...Array.from(choice.children, (part) => part.cloneNode(true)));
    post.querySelector(".instrument .choices, .instrument .spends")?.append(row);
  }
  return choice;
}

function show() {
  const [orders] = all(document, ".orders");
  const panes = orders ? all(orders, ":scope > .pane") : [];
  const asked = panes.find(({ id }) => id === orders?.dataset.asked);
  const own = panes.find(({ id }) => id === opened);
  const givesWay = asked?.id !== lastAsked && asked && (asked.matches(".urgent") || !own?.matches("[data-instrument]:not(.settled)"));
  if (!own || givesWay) opened = undefined;
  lastAsked = asked?.id;
  const shown = (opened ? own : asked) ?? panes.find((pane) => !pane.matches("[data-instrument]"));
  for (const id of [...choices.keys(), ...ways.keys()]) {
    if (!panes.some((pane) => pane.id === id)) [choices, ways].forEach((kept) => kept.delete(id));
  }
  for (const pane of panes) pane.hidden = pane !== shown;
  for (const button of all(document, ".queue [data-show]")) button.setAttribute("aria-pressed", String(button.dataset.show === shown?.id));
  const choice = shown && showChoice(shown);
  for (const callout of all(document, "[data-pick]")) callout.setAttribute("aria-pressed", String(callout.dataset.pick === choice?.dataset.option));
  markTarget(shown?.dataset.instrument === "guns" ? (choice?.dataset.aim ?? null) : null);
  document.dispatchEvent(new Event("paneshown"));
}

/** @param {HTMLElement | undefined} choice */
function choose(choice) {
  const post = choice?.closest(".pane");
  if (!choice || !post) return;
  choices.set(post.id, keyOf(choice));
  choice.closest(".flyout")?.removeAttribute("open");
  show();
}

/**
 * @param {HTMLElement} post
 * @param {number} movement
 */
function chooseCourse(post, movement) {
  const slider = post.querySelector(".slider input");
  if (slider instanceof HTMLInputElement) choose(steer(post, slider, movement));
}

/** @param {HTMLElement} control */
function press(control) {
  const post = shownPane();
  const { show: pane, pick, system, way } = control.dataset;
  if (pane) {
    opened = pane;
    return show();
  }
  if (!post) return;
  const choosers = all(post, CHOOSERS);
  if (pick) choose(choosers.find(({ dataset }) => dataset.option === pick));
  else if (!post.contains(control)) return;
  else if (system) choose(choosers.find(({ dataset }) => dataset.of === system));
  else if (control.matches(CHOOSERS)) choose(control);
  else if (way) {
    const slider = /** @type {HTMLInputElement | null} */ (post.querySelector(".slider input"));
    ways.set(post.id, Number(way));
    // Someone who picks a direction means to move.
    chooseCourse(post, Number(way) * (Number(slider?.value) || Number(slider?.max)));
  }
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("button, .reach");
  if (control) press(/** @type {HTMLElement} */ (control));
});
document.addEventListener("keydown", ({ key, target }) => {
  // A key makes no click on a hex.
  if ((key === "Enter" || key === " ") && target instanceof Element && target.matches(".reach")) press(/** @type {HTMLElement} */ (target));
  if (key === "Escape") all(document, ".flyout[open]").forEach((flyout) => flyout.removeAttribute("open"));
});
document.addEventListener("input", ({ target }) => {
  const post = shownPane();
  if (!(target instanceof HTMLElement) || !post?.contains(target)) return;
  if (target instanceof HTMLInputElement && target.type === "range") chooseCourse(post, (ways.get(post.id) ?? -1) * Number(target.value));
  else if (target.dataset.costs) show();
});
document.addEventListener("shiptap", (event) => {
  const post = shownPane();
  if (!post || !(event instanceof CustomEvent)) return;
  // Another tap on the same ship goes on to the next order against it that the instrument has.
  const aimed = all(post, "[data-aim]").filter(({ dataset }) => dataset.aim === event.detail.ship);
  const rows = aimed.filter((choice) => choice.matches(CHOOSERS) && !choice.closest(".flyout"));
  const now = rows.findIndex((choice) => choice.matches('[aria-pressed="true"]'));
  choose(rows[(now + 1) % rows.length] ?? aimed[0]);
});
document.addEventListener("sent", (event) => {
  const source = event instanceof CustomEvent && event.detail.source;
  if (!(source instanceof Element) || source.matches("[data-asks], [data-settings] *")) return;
  all(document, ".flyout[open]").forEach((flyout) => flyout.removeAttribute("open"));
  if (source.closest(".orders") || !source.isConnected) opened = undefined;
  show();
});
document.addEventListener("redrawn", show);
show();
