// Opens and shuts the folds of the referee's screen. What is open is in the address, and the table draws only that.

import "./sound.js";
import { host, showWith } from "./transport.js";

/** The button that opened the fold, which gets the focus back. @type {HTMLElement | null} */
let opener = null;
/** What to do once the page shows what was asked for. @type {(() => void) | undefined} */
let whenShown;

/**
 * @param {Record<string, string | undefined>} values
 * @param {() => void} [then]
 */
function show(values, then) {
  document.getElementById("side")?.setAttribute("aria-busy", "true");
  whenShown = then;
  showWith(values);
}

/**
 * @param {string | undefined} fold
 * @param {string} [ship]
 * @param {string} [part]
 */
function open(fold, ship, part) {
  const isSameFold = fold === host.address().searchParams.get("open");
  show({ open: fold, ship, part }, () => {
    if (!isSameFold) (document.getElementById("fold-title") ?? opener)?.focus({ preventScroll: true });
    if (!document.querySelector(".fold") && (ship || part)) document.getElementById("posts")?.scrollIntoView({ block: "nearest" });
  });
}

/** Brings a part's controls into sight, ready to be typed in if the first of them is a number. */
function showChosen() {
  const chosen = document.querySelector(".fold .chosen");
  chosen?.scrollIntoView({ block: "nearest" });
  /** @type {HTMLElement | null | undefined} */ (chosen?.querySelector(".typed:first-child input"))?.focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { open: fold, of: ship, part, from } = button.dataset;
  const isOpen = [button.getAttribute("aria-expanded"), button.getAttribute("aria-pressed")].includes("true");
  if (fold !== undefined) {
    if (!button.closest(".fold")) opener = button;
    if (isOpen) open(undefined);
    else open(fold, ship, part);
  } else if (part !== undefined && button.closest(".fold")) show({ part: isOpen ? undefined : part }, showChosen);
  else if (from !== undefined) show({ from });
});
document.addEventListener("shiptap", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const { ship } = event.detail;
  const marker = Array.from(document.querySelectorAll(`[data-plot-ship="${CSS.escape(ship)}"]`)).find((each) => each.getClientRects().length > 0);
  // Ships that share a marker open as their group.
  open(marker?.hasAttribute("data-folded") ? "group" : "ship", ship);
});
document.addEventListener("sent", (event) => {
  if (event instanceof CustomEvent && event.detail.source.matches(".fold [data-closes]")) open(undefined);
});
document.addEventListener("keydown", ({ key, target }) => {
  const isTyping = target instanceof Element && target.matches("input, select");
  if (key === "Escape" && !isTyping && document.querySelector(".fold, .ordering")) open(undefined);
});
document.addEventListener("redrawn", () => {
  document.getElementById("side")?.removeAttribute("aria-busy");
  whenShown?.();
  whenShown = undefined;
});

/** The lines to read aloud, as they were when the box was last scrolled for them. */
let scrolledFor = "";

/** Reading starts at the first new line of a passage, and otherwise at the end. */
function scrollToNewLines() {
  const box = document.querySelector(".script .lines");
  if (!box || box.textContent === scrolledFor) return;
  scrolledFor = box.textContent ?? "";
  box.scrollTop = 0;
  const fade = parseFloat(getComputedStyle(box.firstElementChild ?? box).paddingTop);
  const first = box.querySelector(".new")?.getBoundingClientRect().top ?? Infinity;
  box.scrollTop = Math.min(0, first - box.getBoundingClientRect().top - fade);
}

document.addEventListener("redrawn", scrollToNewLines);
