// Brings part of the page up to date in place, so that what someone is typing, has ticked or has opened stays as it is.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

export const CONTROLS = "input[name], select[name]";

/** Controls that have been changed and not yet sent. @type {WeakSet<Element>} */
export const touched = new WeakSet();

/** Attributes that belong to the person at the page, and not to the server. */
const OURS = new Set(["open", "aria-busy", "aria-invalid", "data-refused"]);

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function isSameThing(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    // What was typed, ticked or opened must not pass to a neighbour that has moved into its place.
    const marks = old.matches(CONTROLS) ? ["id", "name", "data-send", "data-item"] : ["id", "name", "data-option", "data-key"];
    return old.tagName === fresh.tagName && marks.every((mark) => old.getAttribute(mark) === fresh.getAttribute(mark));
  }
  return old.nodeType === fresh.nodeType;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function updateElement(old, fresh) {
  if (old.hasAttribute("data-keep") && fresh.hasAttribute("data-keep")) return;
  const [typed, place] = old instanceof HTMLSelectElement ? [old.value, old.selectedIndex] : ["", 0];
  const given = fresh instanceof HTMLSelectElement ? fresh.value : "";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OURS.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  updateChildren(old, fresh);
  // Nobody could take back what was entered in it, such as the tick on a seat that another phone has taken since.
  if (fresh.hasAttribute("disabled")) touched.delete(old);
  if (old instanceof HTMLSelectElement) {
    // Two ships can each have a "Pilot", so a choice stays in its place if that still holds it.
    if (touched.has(old) && old.options[place]?.value === typed) old.selectedIndex = place;
    else old.value = touched.has(old) ? typed : given;
  } else if (old instanceof HTMLInputElement && old.type !== "file" && !touched.has(old)) {
    old.checked = old.defaultChecked;
    if (old.type !== "checkbox" && old.value !== old.defaultValue) old.value = old.defaultValue;
  }
}

/**
 * Nodes that stay are never moved, since moving one would take the focus from it.
 * @param {Node} old
 * @param {Node} fresh
 */
function updateChildren(old, fresh) {
  let next = old.firstChild;
  for (const wanted of Array.from(fresh.childNodes)) {
    let match = next;
    const isKeyed = wanted instanceof Element && wanted.matches("[id], [data-option], [data-key]");
    while (isKeyed && match && !isSameThing(match, wanted)) match = match.nextSibling;
    if (!match || !isSameThing(match, wanted)) {
      old.insertBefore(wanted, next);
      continue;
    }
    while (next && next !== match) {
      const gone = next;
      next = next.nextSibling;
      gone.remove();
    }
    if (match instanceof Element && wanted instanceof Element) updateElement(match, wanted);
    else if (match.nodeValue !== wanted.nodeValue) match.nodeValue = wanted.nodeValue;
    next = match.nextSibling;
  }
  while (next) {
    const gone = next;
    next = next.nextSibling;
    gone.remove();
  }
}

/**
 * What a control is for, wherever the page now puts it.
 * @param {Control} control
 */
function purposeOf(control) {
  const { send, item } = control.dataset;
  return JSON.stringify([control.parentElement?.closest("[id]")?.id, control.form?.dataset.send, control.name, send, item]);
}

/**
 * Gives what was typed in a control that has been replaced to the one that took its place.
 * @param {Control} old
 * @param {Control} heir
 * @param {boolean} hadFocus
 */
function handOver(old, heir, hadFocus) {
  touched.add(heir);
  heir.value = old.value;
  if (old instanceof HTMLInputElement && heir instanceof HTMLInputElement) heir.checked = old.checked;
  if (hadFocus) heir.focus({ preventScroll: true });
}

/**
 * @param {Element} region
 * @param {string} html Made and escaped by the server.
 */
export function morph(region, html) {
  // They would be taken for the server's own small print. `refusals.js` puts them back.
  region.querySelectorAll(".refusal").forEach((note) => note.remove());
  const template = document.createElement("template");
  template.innerHTML = html;
  const controls = () => /** @type {Control[]} */ (Array.from(region.querySelectorAll(CONTROLS)));
  const typed = new Map(controls().flatMap((control) => (touched.has(control) ? [[purposeOf(control), control]] : [])));
  const focused = document.activeElement;
  updateChildren(region, template.content);
  for (const heir of typed.size > 0 ? controls() : []) {
    const old = typed.get(purposeOf(heir));
    if (old && !old.isConnected && !heir.disabled) handOver(old, heir, old === focused);
  }
}
