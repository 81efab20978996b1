// Brings part of the page up to date in place, so that what someone is typing, has ticked or has opened stays as it is.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** Controls that have been changed and not yet sent. @type {WeakSet<Element>} */
export const touched = new WeakSet();

/** Attributes that belong to the person at the page, and not to the server. */
const OURS = new Set(["open", "aria-busy", "data-refused"]);

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function isSameThing(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    return old.tagName === fresh.tagName && old.id === fresh.id && old.getAttribute("name") === fresh.getAttribute("name");
  }
  return old.nodeType === fresh.nodeType;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function updateElement(old, fresh) {
  if (old.hasAttribute("data-keep") && fresh.hasAttribute("data-keep")) return;
  const typed = old instanceof HTMLSelectElement ? old.value : "";
  const given = fresh instanceof HTMLSelectElement ? fresh.value : "";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OURS.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  updateChildren(old, fresh);
  if (old instanceof HTMLSelectElement) {
    old.value = touched.has(old) ? typed : given;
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
    const hasId = wanted instanceof Element && wanted.id !== "";
    while (hasId && match && !isSameThing(match, wanted)) match = match.nextSibling;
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
 * @param {Element} region
 * @param {string} html Made and escaped by the server.
 */
export function morph(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  updateChildren(region, template.content);
}
