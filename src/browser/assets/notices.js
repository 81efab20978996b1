// What the page says around its screens. `../front.rs` has the markup, with the words in every language.

import { stored } from "../../ui/assets/storage.js";

/** The choice of the switch on the screens. */
let language = stored("localStorage", "language");

/** The reader's languages, as in `Accept-Language`. */
export const languages = () => language ?? navigator.languages.join(",");

/** @param {string} chosen */
export function keepLanguage(chosen) {
  stored("localStorage", "language", (language = chosen));
}

/** Until there is a screen to take them from. */
export function guessLanguageAndTheme() {
  const root = document.documentElement;
  const known = Array.from(document.querySelectorAll("#starting span"), (words) => words.getAttribute("lang"));
  const wanted = languages().split(",");
  root.lang = wanted.map((tag) => tag.replace(/-.*/, "")).find((tag) => known.includes(tag)) ?? root.lang;
  root.dataset.theme = stored("localStorage", "theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
}

/** @param {"stopped" | "busy" | "fault" | "elsewhere" | "copied"} name */
export function words(name) {
  return document.querySelector(`#words-${name} [lang="${document.documentElement.lang}"]`)?.textContent ?? "";
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
export function show(id, isShown) {
  document.getElementById(id)?.toggleAttribute("hidden", !isShown);
}

/**
 * Puts a notice in the place of the screen, or with `null` takes it away.
 * @param {"unsupported" | "unreadable" | "elsewhere" | "no-referee" | null} name
 * @param {unknown} [reason]
 */
export function cover(name, reason) {
  for (const { id } of document.querySelectorAll(".cover")) show(id, id === name);
  if (reason instanceof Error) document.querySelector(`#${name} .note`)?.replaceChildren(reason.message);
}

/**
 * It stays until it is closed, or the screen is left.
 * @param {string} text
 * @param {boolean} isError
 */
export function say(text, isError) {
  document.querySelector("#said p")?.replaceChildren(text);
  document.getElementById("said")?.classList.toggle("error", isError);
  show("said", text !== "");
}

/**
 * @param {"download" | "dismiss" | "stop" | "reload" | "begin"} action
 * @param {() => void} act
 */
export function onPress(action, act) {
  document.querySelectorAll(`[data-action="${action}"]`).forEach((button) => button.addEventListener("click", act));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A browser may ask where to put it, and read it only then.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
