// Drops the second half of a double tap. The table refuses a control that was drawn for a question that has gone, but
// it answers so quickly that a second tap can land on a control that is rightly drawn for the next one.

import { stored } from "./storage.js";

/** Nobody reads a new screen and aims at it in less. */
const DOUBLE_TAP_MS = 500;
const BUTTONS = "button, [role=button]";
const TAPPABLE = `${BUTTONS}, a, summary, label`;

/** The time is carried over from the last page, since a tap can lead to another. */
let last = {
  at: Number(stored("sessionStorage", "tapped")),
  /** @type {Element | null} */
  control: null,
  /** @type {Map<Element, {meaning: string, box: DOMRect}>} */
  screen: new Map(),
};

/** @param {Element} control */
function meaningOf(control) {
  const sender = control.closest("[data-send]") ?? control.querySelector("[data-send]");
  return `${sender?.getAttribute("data-send")} ${control.textContent}`;
}

function controlsOnScreen() {
  const shown = Array.from(document.querySelectorAll(TAPPABLE)).filter((control) => control.checkVisibility?.() ?? true);
  return new Map(shown.map((control) => [control, { meaning: meaningOf(control), box: control.getBoundingClientRect() }]));
}

/**
 * Whether a tap so soon after the last is meant: it is for something else, which was already there.
 * @param {Element} control
 * @param {MouseEvent | KeyboardEvent} event
 */
function isDeliberate(control, event) {
  const before = last.screen.get(control);
  if (before?.meaning !== meaningOf(control)) return false;
  if (control === last.control) return !control.matches(BUTTONS);
  const isPointed = event instanceof MouseEvent && event.detail > 0;
  const { left, right, top, bottom } = before.box;
  return !isPointed || (left - 1 <= event.clientX && event.clientX <= right + 1 && top - 1 <= event.clientY && event.clientY <= bottom + 1);
}

/** @param {MouseEvent | KeyboardEvent} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent | KeyboardEvent} event */
function screenTap(event) {
  const control = event.target instanceof Element ? event.target.closest(TAPPABLE) : null;
  if (!control || !event.isTrusted) return;
  // The event's own time, since a page that is busy redrawing hears of a tap late.
  const at = performance.timeOrigin + event.timeStamp;
  if (Math.abs(at - last.at) < DOUBLE_TAP_MS && !isDeliberate(control, event)) return drop(event);
  last = { at, control, screen: controlsOnScreen() };
  stored("sessionStorage", "tapped", String(at));
}

/** @param {KeyboardEvent} event */
export function isPress(event) {
  return event.key === "Enter" || event.key === " ";
}

document.addEventListener("click", screenTap, true);
document.addEventListener(
  "keydown",
  (event) => {
    if (!isPress(event) || !(event.target instanceof Element && event.target.matches(BUTTONS))) return;
    if (event.repeat) drop(event);
    // A key makes no click on a hex.
    else if (event.target instanceof SVGElement) screenTap(event);
  },
  true,
);
