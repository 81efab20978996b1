// Copies the text that a button carries. Plain HTTP has no `navigator.clipboard`, so this goes by a selection.

const COPIED_MS = 2500;

/** @param {HTMLElement} button */
function copy(button) {
  const box = Object.assign(document.createElement("textarea"), { value: button.dataset.copy ?? "", readOnly: true, className: "unseen" });
  button.after(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  if (document.execCommand("copy")) {
    box.remove();
    button.focus({ preventScroll: true });
    button.classList.add("has-copied");
    setTimeout(() => button.classList.remove("has-copied"), COPIED_MS);
  } else {
    // The text stays, selected, for the browser's own Copy.
    box.className = "by-hand";
    box.setAttribute("aria-label", button.dataset.copyByHand ?? "");
    box.addEventListener("blur", () => box.remove());
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy]");
  if (button instanceof HTMLElement) copy(button);
});

export {};
