// A station's tabs, the plot that suits its post, the player's own roll, and the call when it is their go.

import { shownPane } from "./post.js";
import { chime } from "./sound.js";
import { stored } from "./storage.js";

const BUZZ_MS = [120, 80, 120];
/** Any lower, and the words on a plot of that size are too small. @type {Record<string, number>} */
const LEAST_HEIGHTS = { tall: 420, head: 190 };
/** Someone who has answered this recently is looking already. */
const ATTENTION_MS = 2000;
const { body } = document;
const title = document.title;

/** Whether a roll has been opened out although a question waits. */
let isEnlarged = false;
/** @type {string | undefined} */
let asked = askedId();
let answeredAt = -Infinity;
/** @type {HTMLElement | undefined} */
let shownView;
/** The rolls whose dice have tumbled already. @type {Set<string>} */
const thrown = new Set();

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(selector)));
}

function askedId() {
  return all(".orders")[0]?.dataset.asked;
}

/** @param {string} tab */
function showTab(tab) {
  body.dataset.shown = tab;
  for (const button of all("nav [data-tab]")) button.setAttribute("aria-pressed", String(button.dataset.tab === tab));
}

/** Shows the largest plot that the pane leaves room for. */
function showView() {
  const pane = body.dataset.roll === "large" ? undefined : shownPane();
  body.dataset.pane = pane?.dataset.instrument ?? "";
  const views = all("[data-size]");
  const reveal = (/** @type {HTMLElement | undefined} */ shown) => views.forEach((view) => (view.hidden = view !== shown));
  // A plot that is hidden while the page is measured would play its shots again.
  reveal(views.find((view) => view === shownView) ?? views[0]);
  const own = views.filter(({ dataset }) => pane && dataset.for === pane.id);
  const plain = views.filter(({ dataset }) => !dataset.for && (dataset.size === "strip" || body.dataset.pane !== "engineering"));
  shownView = [...own, ...plain].find((view) => {
    const pinned = Array.from(view.querySelectorAll("[data-pick]"), (callout) => callout.getAttribute("data-pick"));
    for (const choice of all(".instrument .choice")) choice.classList.toggle("pinned", pinned.includes(choice.dataset.option ?? ""));
    const size = (body.dataset.plot = view.dataset.size ?? "");
    return (view.parentElement?.clientHeight ?? 0) >= (LEAST_HEIGHTS[size] ?? 0);
  });
  reveal(shownView);
}

/** @typedef {{battle?: string, round: number, place: number, results?: string}} Seen The last roll that has been seen. */

/** Two seats in one browser each have their own. */
const SEEN = `seen ${body.dataset.base}`;
/** @type {Seen | null} For a browser that stores nothing. */
let lastSeen = null;

/**
 * @param {HTMLElement} roll
 * @returns {Seen}
 */
function markOf({ dataset }) {
  return { battle: all("[data-battle]")[0]?.dataset.battle, round: Number(dataset.round), place: Number(dataset.place), results: dataset.results };
}

/** @param {Seen} mark */
function remember(mark) {
  lastSeen = mark;
  stored("localStorage", SEEN, JSON.stringify(mark));
}

function unseenRolls() {
  const rolls = all(".rolled");
  /** @type {Seen | null} */
  const seen = JSON.parse(stored("localStorage", SEEN) ?? "null") ?? lastSeen;
  const { battle, round = "0" } = all("[data-battle]")[0]?.dataset ?? {};
  if (!seen || seen.battle !== battle) return rolls;
  const after = (/** @type {Seen} */ mark) => mark.round - seen.round || mark.place - seen.place;
  // The roll has been undone, so that one made in its place is new.
  const last = rolls.at(-1);
  if (last ? after(markOf(last)) < 0 : Number(round) <= seen.round + 1) {
    remember(last ? markOf(last) : { battle, round: -1, place: 0 });
    return [];
  }
  return rolls.filter((roll) => after(markOf(roll)) > 0 || (after(markOf(roll)) === 0 && roll.dataset.results !== seen.results));
}

/** A roll has the whole instrument until a question comes, or weightier news. It then stands above that, and costs no tap. */
function showRolls() {
  const unseen = unseenRolls();
  isEnlarged &&= unseen.length > 0;
  const isLarge = isEnlarged || !(shownPane()?.matches("[data-instrument]") || unseen.at(-1)?.matches("[data-overtaken]"));
  const shown = isLarge ? unseen.slice(0, 1) : unseen;
  body.dataset.roll = unseen.length === 0 ? "" : isLarge ? "large" : "small";
  for (const roll of all(".rolled")) {
    roll.hidden = !shown.includes(roll);
    const key = JSON.stringify(markOf(roll));
    if (!roll.hidden && !thrown.has(key)) roll.classList.add("thrown");
    if (!roll.hidden) thrown.add(key);
  }
}

function callPlayer() {
  const now = askedId();
  const go = all(".pill.go")[0]?.textContent;
  document.title = go ? `${go} · ${title}` : title;
  if (now && now !== asked) {
    isEnlarged = false;
    if (performance.now() - answeredAt > ATTENTION_MS) {
      chime();
      if (isBuzzing()) buzz();
    }
  }
  asked = now;
}

function isBuzzing() {
  return stored("localStorage", "buzz") === "on";
}

/** A browser refuses, and complains, until the page has been touched. */
function buzz() {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(BUZZ_MS);
}

function show() {
  callPlayer();
  showTab(body.dataset.shown ?? "now");
  showRolls();
  showView();
  for (const button of all("[data-buzz]")) {
    button.hidden = !("vibrate" in navigator);
    button.setAttribute("aria-pressed", String(isBuzzing()));
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { tab, enlarge, seen } = button.dataset;
  const isAnswer = button.matches(".orders :is([data-send], form[data-send] button):not([data-asks])");
  const roll = seen === undefined ? (isAnswer ? unseenRolls().at(-1) : undefined) : button.closest(".rolled");
  if (roll instanceof HTMLElement) remember(markOf(roll));
  if (isAnswer) answeredAt = performance.now();
  if (enlarge !== undefined) isEnlarged = true;
  if (button.matches(".pill.go")) isEnlarged = false;
  if (tab) body.dataset.shown = tab;
  if (button.matches("[data-buzz]") && stored("localStorage", "buzz", isBuzzing() ? "off" : "on") === "on") buzz();
  show();
});
document.addEventListener("paneshown", show);
window.addEventListener("storage", show);
window.addEventListener("resize", showView);
show();
