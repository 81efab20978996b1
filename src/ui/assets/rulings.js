// The controls with which a referee marks damage and sets values. They only fill in a form, which table.js sends.

import { touched } from "./morph.js";
import { stored } from "./storage.js";

/** Where this page keeps the casualties that are ticked and not yet sent, so that they outlast a reload. */
const TICKS = `ticks ${document.body.dataset.base}`;

/** The deck plan's boxes, each under a name that says which battle, fight, person and casualty it is for. */
function casualtyBoxes() {
  const battle = document.querySelector("[data-battle]")?.getAttribute("data-battle");
  const boxes = /** @type {HTMLInputElement[]} */ (Array.from(document.querySelectorAll(".deck .casualty input")));
  return boxes.map((box) => ({ box, name: JSON.stringify([battle, box.form?.dataset.send, box.dataset.item, box.name]) }));
}

function keepTicks() {
  stored("sessionStorage", TICKS, JSON.stringify(casualtyBoxes().flatMap(({ box, name }) => (box.checked ? [name] : []))));
}

function restoreTicks() {
  const ticked = new Set(JSON.parse(stored("sessionStorage", TICKS) ?? "[]"));
  for (const { box } of casualtyBoxes().filter(({ name }) => ticked.has(name))) {
    box.checked = true;
    touched.add(box);
  }
}

/**
 * Shows the input that fits the value that has been picked.
 * @param {HTMLSelectElement} picker
 */
function showInput(picker) {
  const slot = picker.form?.querySelector("[data-picked]");
  // The server made and escaped this markup.
  if (slot) slot.innerHTML = picker.selectedOptions[0]?.dataset.input ?? "";
}

/**
 * Keeps a form's ship, and what is picked from among each ship's own things, in step.
 * @param {HTMLSelectElement} changed
 */
function pairWithShip(changed) {
  const ship = changed.form?.elements.namedItem("keys.ship");
  if (!(ship instanceof HTMLSelectElement)) return;
  const groups = /** @type {HTMLOptGroupElement[]} */ (Array.from(changed.form?.querySelectorAll("optgroup[data-aboard]") ?? []));
  const picked = groups.find((group) => group.querySelector(":checked"));
  if (!picked || picked.label === ship.value) return;
  const list = /** @type {HTMLSelectElement} */ (picked.parentElement);
  const moved = changed === list ? ship : list;
  if (changed === list) ship.value = picked.label;
  else list.selectedIndex = list.options[0]?.value === "" ? 0 : (groups.find((group) => group.label === ship.value)?.querySelector("option")?.index ?? -1);
  moved.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lists only the people and parts of the ship that each form has chosen. Safari lists them all, and `pairWithShip` keeps those in step. */
function narrowToShip() {
  for (const group of /** @type {NodeListOf<HTMLOptGroupElement>} */ (document.querySelectorAll("optgroup[data-aboard]"))) {
    const ship = group.closest("form")?.elements.namedItem("keys.ship");
    group.hidden = ship instanceof HTMLSelectElement && ship.value !== "" && ship.value !== group.label;
  }
}

/**
 * A person's value is sent under a path with that person in it. Of two inputs with one name, the later counts.
 * @param {HTMLFormElement} form
 */
function namePerson(form) {
  const [picker, whose, slot] = ["[data-picks]", "[data-whose] :is(select, input)", "[data-picked]"].map((selector) => form.querySelector(selector));
  if (!(picker instanceof HTMLSelectElement && (whose instanceof HTMLSelectElement || whose instanceof HTMLInputElement))) return;
  slot?.querySelector("[type=hidden]")?.remove();
  slot?.append(Object.assign(document.createElement("input"), { type: "hidden", name: picker.name, value: picker.value.replace("*", () => whose.value) }));
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  if (target.dataset.picks !== undefined) showInput(target);
  pairWithShip(target);
  narrowToShip();
});
document.addEventListener("redrawn", narrowToShip);
document.addEventListener("reset", ({ target }) => target instanceof HTMLFormElement && target.querySelector("[data-picked]")?.replaceChildren());
document.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.matches(".marking input") && target.select());
document.addEventListener(
  "submit",
  ({ target: form, submitter }) => {
    if (!(form instanceof HTMLFormElement)) return;
    namePerson(form);
    const state = form.querySelector("[type=hidden]");
    if (form.dataset.states !== undefined && state instanceof HTMLInputElement && submitter instanceof HTMLButtonElement) {
      state.value = submitter.value || (submitter.textContent ?? "");
    }
  },
  true,
);

document.addEventListener("visibilitychange", keepTicks);
window.addEventListener("pagehide", keepTicks);
restoreTicks();
