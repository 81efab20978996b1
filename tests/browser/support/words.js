// Reads a page for English, and for words that do not fit.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** English wherever they stand, even if a German message should hold one. */
const GIVEAWAYS = ["the", "and", "of", "with", "is", "for", "to", "your", "ship", "round", "dice", "gunner", "engineer"];

/** What stands in backticks is typed, and the same in every language. */
const wordsOf = (text) => text.replace(/`[^`]*`/g, " ").toLowerCase().match(/\p{L}{2,}/gu) ?? [];

function vocabulary(folder, prose) {
  const files = readdirSync(join(ROOT, folder)).map((name) => readFileSync(join(ROOT, folder, name), "utf8"));
  return new Set(files.flatMap((text) => wordsOf(prose(text))));
}

const messages = (language) => vocabulary(`src/text/${language}`, (text) => text.replace(/^#.*|^[\w-]+ =|\$\w+|^ +\*?\[[\w-]+\]/gm, " "));
const german = messages("de");
const english = new Set([...GIVEAWAYS, ...[...messages("en")].filter((word) => !german.has(word))]);

/** Runs in the page: all that a person can read or hear there, folded away or not. A rule's text is left to the test of the rules. */
function readable() {
  const texts = [document.title];
  // Traveller's ships and the examples have names, which are not translated.
  const spared = `.rule, [lang=en], a[href^=http], code, optgroup[label^="Traveller"], [data-send*='"do":"example"']`;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(spared)) texts.push(walker.currentNode.data);
  for (const name of ["title", "aria-label", "placeholder", "label", "data-confirm"]) {
    for (const element of document.querySelectorAll(`[${name}]:not([lang=en])`)) texts.push(element.getAttribute(name));
  }
  for (const option of document.querySelectorAll("[data-input]")) texts.push(option.dataset.input.replace(/<[^>]*>/g, " "));
  return texts;
}

/** Each piece of a tab's text that has an English word. */
export async function englishIn(tab) {
  const isEnglish = (word) => english.has(word);
  const texts = new Set(await tab.page.evaluate(readable));
  // A rule's id, a key and an address are no words.
  return [...texts].filter((text) => wordsOf(text.replace(/\b[A-Z]-[A-Z\d-]+|\S*[_/]\S*/g, " ")).some(isEnglish));
}

/** Runs in the page: each word in sight that is cut off, sticks out of its box, or is broken in two without a hyphen. */
export function clippedWords() {
  const clipped = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    // An address may break anywhere.
    if (text.data.includes("/t/")) continue;
    if (!parent.checkVisibility() || parent.closest("svg, select, a[href^=http], code") || parent.getBoundingClientRect().width === 1) continue;
    // The row of a phone's posts scrolls sideways.
    if (parent.closest("[data-show]")) continue;
    // What is cut short on purpose ends in an ellipsis, and is whole one tap away.
    const style = getComputedStyle(parent);
    if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") continue;
    const rooms = [{ left: 0, right: document.documentElement.clientWidth }];
    for (let box = parent; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowX !== "visible" || box.matches("button, label, summary, .panel, .gauge")) rooms.push(box.getBoundingClientRect());
    }
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter((part) => part.width > 0);
      const isBroken = parts.length > 1 && getComputedStyle(parent).hyphens !== "auto";
      if (isBroken || parts.some((part) => rooms.some((room) => part.left < room.left - 1 || part.right > room.right + 1))) clipped.add(word);
    }
  }
  return [...clipped];
}
