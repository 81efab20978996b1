// A field that saves itself is taken as typed, or keeps what was typed and shows why not.

import { touched } from "./morph.js";

/** @typedef {import("./morph.js").Control} Control */

/** Each refused field, with its note and what the table held for it. @type {Map<Control, {note: HTMLElement, saved: string}>} */
const refusals = new Map();

/**
 * What the table last said that a control holds.
 * @param {Control} control
 */
function savedIn(control) {
  if (control instanceof HTMLSelectElement) return Array.from(control.options).find((option) => option.defaultSelected)?.value ?? "";
  return control.type === "checkbox" ? String(control.defaultChecked) : control.defaultValue;
}

/** @param {Control} control */
function putBack(control) {
  clearRefusal(control);
  touched.delete(control);
  if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = control.defaultChecked;
  else control.value = savedIn(control);
}

/** An update takes the notes out. A refusal ends if its field has gone, or has been given another value elsewhere. */
function showNotes() {
  for (const [control, { note, saved }] of refusals) {
    if (control.isConnected && savedIn(control) === saved) control.after(note);
    else putBack(control);
  }
}

/**
 * Only what is typed can be put right where it stands. A tick or a choice goes back, and keeps the reason beside it.
 * @param {Control} control
 * @param {string} reason
 */
export function refuse(control, reason) {
  if (control instanceof HTMLInputElement && control.type !== "checkbox") {
    clearRefusal(control);
    touched.add(control);
    control.toggleAttribute("data-refused", true);
    control.setAttribute("aria-invalid", "true");
  } else {
    putBack(control);
  }
  const note = Object.assign(document.createElement("small"), { className: "refusal", textContent: reason });
  refusals.set(control, { note, saved: savedIn(control) });
  showNotes();
}

/** @param {Control} control */
export function clearRefusal(control) {
  refusals.get(control)?.note.remove();
  refusals.delete(control);
  control.removeAttribute("data-refused");
  control.removeAttribute("aria-invalid");
}

/** Brings a field that shows what was not saved into sight, and gives its reason. */
export function revealRefusal() {
  const [control, refusal] = [...refusals].find(([control]) => control.hasAttribute("data-refused")) ?? [];
  for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  control?.focus();
  return refusal?.note.textContent ?? undefined;
}

document.addEventListener("redrawn", () => {
  for (const control of refusals.keys()) if (!control.hasAttribute("data-refused")) clearRefusal(control);
  showNotes();
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target instanceof HTMLInputElement && refusals.has(target)) putBack(target);
});
