// Sends what is tapped, and shows what the table pushes. No rule lives here.
// Plain HTTP on a local network has no secure-context APIs, so none is used.

import "./effects.js";
import "./language.js";
import { CONTROLS, morph, touched } from "./morph.js";
import "./prepare.js";
import { clearRefusal, refuse, revealRefusal } from "./refusals.js";
import "./rulings.js";
import { returnToSeat } from "./seat.js";
import { stored } from "./storage.js";
import { isPress } from "./taps.js";
import { follow, host } from "./transport.js";

/** @typedef {import("./morph.js").Control} Control */
/** @typedef {{ok: boolean, error?: string, done?: string, go?: string, html?: string}} Reply */

const { base, page = "" } = document.body.dataset;
/** The script has no words of its own: the page carries them, in the viewer's language. */
const words = document.getElementById("toast")?.dataset ?? {};

/** The fields that are on their way to the table. @type {Set<Promise<Reply>>} */
const saving = new Set();

let toastTimer = 0;

/**
 * @param {string} text
 * @param {boolean} isError
 */
function toast(text, isError) {
  const box = document.getElementById("toast");
  if (!box) return;
  box.textContent = text;
  box.className = isError ? "error" : "";
  clearTimeout(toastTimer);
  // One that has to be scrolled stays until it is tapped.
  const isLong = box.scrollHeight > box.clientHeight;
  box.classList.toggle("long", isLong);
  if (!isLong) toastTimer = window.setTimeout(() => box.replaceChildren(), 4000 + 50 * text.length);
}

/** @param {Control} control */
function valueOf(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked;
  const { json, numbers } = control.dataset;
  const text = control.value.trim();
  if (text !== "" && json !== undefined) return JSON.parse(text);
  const isNumbers = numbers !== undefined && /^-?\d+([\s,]+-?\d+)*$/.test(text);
  return isNumbers ? text.split(/[\s,]+/).map(Number) : text;
}

/**
 * An element's own command, with what has been typed for it.
 * @param {HTMLElement | SVGElement} source
 */
function commandOf(source) {
  const command = JSON.parse(source.dataset.send ?? "{}");
  if (source instanceof HTMLInputElement || source instanceof HTMLSelectElement) {
    const value = valueOf(source);
    return { ...command, [source.name]: source.type === "number" && value !== "" ? Number(value) : value };
  }
  const dials = source.dataset.dials?.split(" ");
  const holder = source instanceof HTMLFormElement ? source : dials && source.closest("[data-form]");
  for (const control of /** @type {NodeListOf<Control>} */ (holder?.querySelectorAll(CONTROLS) ?? [])) {
    const value = valueOf(control);
    const [outer = "", inner] = control.name.split(".");
    const isSaid = value !== false || (control.dataset.always !== undefined && !control.matches(":indeterminate"));
    if (value === "" || !isSaid || (outer === "with" && !dials?.includes(inner ?? ""))) continue;
    if (control.dataset.item) (inner ? command[outer][inner] : command[outer]).push(JSON.parse(control.dataset.item));
    else command[outer] = inner ? { ...command[outer], [inner]: value } : value;
  }
  return command;
}

/**
 * @param {string} to
 * @param {BodyInit} body
 * @returns {Promise<Reply>}
 */
async function post(to, body) {
  try {
    const response = await host.request(`${base}/${to}`, { method: "POST", body });
    // A refusal in JSON says what is wrong with the address.
    if (response.status === 403) return await response.json().catch(() => ({ ok: false, error: words.linkGone }));
    // The table itself never answers so.
    if (response.status === 413) return { ok: false, error: words.proxyLimit };
    // Any other failure, such as a proxy's error page, is not JSON.
    return await response.json();
  } catch {
    return { ok: false, error: words.unreachable };
  }
}

/**
 * The ids of posts, Steps and inputs start again with each battle, so a command to one says which it is for.
 * @param {{shown?: object}} command
 */
function forShownBattle(command) {
  const battle = document.querySelector("[data-battle]")?.getAttribute("data-battle");
  return battle ? { ...command, shown: { ...command.shown, battle: Number(battle) } } : command;
}

/**
 * @param {HTMLElement | SVGElement} source
 * @param {string} to
 */
async function deliver(source, to) {
  const command = commandOf(source);
  source.setAttribute("aria-busy", "true");
  const reply = await post(to, JSON.stringify(to === "do" ? forShownBattle(command) : command));
  source.removeAttribute("aria-busy");
  return reply;
}

/**
 * Sends a field that saves itself.
 * @param {Control} control
 * @param {string} to
 * @returns {Promise<Reply>}
 */
async function save(control, to) {
  // From here on the server's value wins, unless it is refused or typed over again.
  touched.delete(control);
  // A browser gives the text of a number field that it cannot read as empty.
  const reply = control.validity.badInput ? { ok: false, error: words.noNumber } : await deliver(control, to);
  if (control.dataset.resets !== undefined) control.value = "";
  else if (reply.ok) clearRefusal(control);
  else refuse(control, reply.error ?? "");
  return reply;
}

/** Whether every field is saved as it is shown. A field saves when it is left, which may be by the tap that asks this. */
async function isAllSaved() {
  const refused = (await Promise.all(saving)).find((reply) => !reply.ok);
  const reason = revealRefusal() ?? refused?.error;
  if (reason !== undefined) toast(reason, true);
  return reason === undefined;
}

/** @param {HTMLElement | SVGElement} source */
async function send(source) {
  const { confirm: question, to = page || "do", closes, needsValid, stays, then } = source.dataset;
  if (needsValid !== undefined && !(await isAllSaved())) return;
  const isControl = source instanceof HTMLInputElement || source instanceof HTMLSelectElement;
  if ((!isControl && source.hasAttribute("aria-busy")) || (question && !confirm(question))) return;
  const drawer = source.closest("details");
  const sent = isControl ? save(source, to) : deliver(source, to);
  if (isControl) saving.add(sent);
  const reply = await sent;
  saving.delete(sent);
  if (!reply.ok) return toast(reply.error ?? "", true);
  document.dispatchEvent(new CustomEvent("sent", { detail: { source } }));
  toast(to === "do" ? (source.dataset.done ?? "") : (reply.done ?? ""), false);
  if (source instanceof HTMLFormElement && stays === undefined) {
    source.querySelectorAll(CONTROLS).forEach((control) => touched.delete(control));
    source.reset();
  }
  if (closes !== undefined) drawer?.removeAttribute("open");
  if (then) document.getElementById(then)?.click();
  const slot = source.closest("[data-form]")?.querySelector(".advice");
  if (reply.html && slot) morph(slot, reply.html);
  if (reply.go) host.go(reply.go);
}

/**
 * Several files go as one body, with their names and sizes in the query.
 * @param {HTMLInputElement} input
 */
async function upload(input) {
  const chosen = Array.from(input.files ?? []);
  if (chosen.length === 0) return;
  const body = new Blob(chosen);
  const names = chosen.map(({ name }) => name).join(", ");
  const files = JSON.stringify(chosen.map(({ name, size }) => [name, size]));
  const query = new URLSearchParams({ name: names, page, files, preview: "true" });
  const { upload: to, most = 16 * 2 ** 20, tooLarge = words.tooLarge } = input.dataset;
  /** @type {Reply} */
  const reply = body.size > Number(most) ? { ok: false, error: tooLarge?.replace("{file}", () => names) } : await post(`${to || "upload"}?${query}`, body);
  input.value = "";
  toast(reply.error ?? reply.done ?? "", !reply.ok);
  if (reply.go) host.go(reply.go);
}

/**
 * Asks what a form would cost as it has been filled in.
 * @param {HTMLOutputElement} price
 */
async function showPrice(price) {
  const { form } = price;
  if (!form || !Array.from(form.elements).some((control) => touched.has(control))) return;
  const question = () => JSON.stringify({ ...commandOf(form), do: "price" });
  const asked = question();
  const reply = await post(page, asked);
  if (asked === question()) price.value = reply.done ?? reply.error ?? "";
}

/** @param {string | null} theme */
function applyTheme(theme) {
  document.documentElement.dataset.theme = theme ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
}

/** @param {Event} event */
function activate(event) {
  const target = event.target instanceof Element ? event.target.closest("button, [role=button]") : null;
  if (!(target instanceof HTMLElement || target instanceof SVGElement)) return;
  if (target.dataset.send) void send(target);
  if (target.dataset.print !== undefined) print();
  if (target.dataset.themeSwitch !== undefined) {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    stored("localStorage", "theme", theme);
    applyTheme(theme);
  }
}

/** @param {Record<string, string>} regions */
function show(regions) {
  const asked = document.querySelector(".urgent")?.id;
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (region) morph(region, html);
  }
  document.dispatchEvent(new Event("redrawn"));
  const urgent = document.querySelector(".urgent");
  if (urgent && urgent.id !== asked && !document.activeElement?.matches("input")) urgent.scrollIntoView({ block: "nearest" });
  document.body.dataset.live = String(Number(document.body.dataset.live ?? 0) + 1);
}

/** @param {boolean} isReachable */
function reach(isReachable) {
  document.getElementById("offline")?.toggleAttribute("hidden", isReachable);
}

/** Takes the offer to load the page again away, once every style and script that was asked of the table is there. */
async function confirmLoaded() {
  const scripts = /** @type {NodeListOf<HTMLScriptElement>} */ (document.querySelectorAll('script[src^="/"]'));
  const styles = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('link[rel="stylesheet"][href^="/"]'));
  await Promise.all(Array.from(scripts, ({ src }) => import(src)));
  if (Array.from(styles).every(({ sheet }) => sheet?.cssRules.length)) document.getElementById("stalled")?.remove();
}

document.addEventListener("click", activate);
document.addEventListener("click", (event) => {
  const link = event.target;
  if (!(link instanceof HTMLAnchorElement) || link.dataset.needsValid === undefined) return;
  event.preventDefault();
  void isAllSaved().then((isSaved) => isSaved && host.go(link.getAttribute("href") ?? ""));
});
document.getElementById("toast")?.addEventListener("click", () => toast("", false));
document.addEventListener("keydown", (event) => {
  if (event.target instanceof SVGElement && isPress(event)) {
    event.preventDefault();
    activate(event);
  }
});
document.addEventListener("input", ({ target }) => target instanceof Element && touched.add(target));
document.addEventListener("input", ({ target }) => {
  const price = target instanceof Element && target.closest("form")?.querySelector("output.price");
  if (price instanceof HTMLOutputElement) void showPrice(price);
});
document.addEventListener("redrawn", () => document.querySelectorAll("output.price:empty").forEach((price) => price instanceof HTMLOutputElement && void showPrice(price)));
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.upload !== undefined) void upload(target);
  else if (target instanceof HTMLElement && target.dataset.send) void send(target);
});
document.addEventListener(
  "toggle",
  ({ target }) => target instanceof Element && target.matches(".drawers > [open]") && target.lastElementChild?.scrollIntoView({ block: "nearest" }),
  true,
);
document.addEventListener("submit", (event) => {
  if (event.target instanceof HTMLFormElement && event.target.dataset.send) {
    event.preventDefault();
    void send(event.target);
  }
});
applyTheme(stored("localStorage", "theme"));
confirmLoaded().catch(() => null);
if (base) void returnToSeat(base).then((isLeaving) => isLeaving || follow({ show, reach }));
