// The controls with which a referee marks damage and sets values. They only fill in a form, which table.js sends.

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
});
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

export {};
