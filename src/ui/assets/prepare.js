// Shows the question that an upload or an edit asks, and uploads a sheet that is pasted.
// The table holds the question, so Escape must answer it, and not just hide it.

/** The form whose text the open question is about. It keeps that text until it is used. @type {HTMLFormElement | null} */
let pasted = null;

document.addEventListener("redrawn", () => {
  const dialog = document.querySelector("dialog.question");
  if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
});

document.addEventListener(
  "cancel",
  (event) => {
    const dismiss = event.target instanceof HTMLDialogElement && event.target.querySelector("[data-dismiss]");
    if (!(dismiss instanceof HTMLElement)) return;
    event.preventDefault();
    dismiss.click();
  },
  true,
);

document.addEventListener("submit", (event) => {
  const form = event.target;
  const picker = document.querySelector("[data-upload]");
  if (!(form instanceof HTMLFormElement && form.dataset.paste && picker instanceof HTMLInputElement)) return;
  event.preventDefault();
  const transfer = new DataTransfer();
  transfer.items.add(new File([form.querySelector("textarea")?.value ?? ""], form.dataset.paste));
  picker.files = transfer.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
  pasted = form;
});

document.addEventListener("click", ({ target }) => {
  const answer = target instanceof Element && target.closest("dialog.question button");
  if (!answer) return;
  if (!answer.matches("[data-dismiss]")) pasted?.reset();
  pasted = null;
});

/** While suggestions are awaited, the number of the answer that was shown before. @type {string | null} */
let answerBefore = null;
const answerShown = () => document.getElementById("suggestions")?.dataset.answer ?? "";

document.addEventListener("submit", ({ target }) => {
  if (target instanceof Element && target.matches("#wanted")) answerBefore = answerShown();
});

// They come below the verdict, which may fill its column.
document.addEventListener("redrawn", () => {
  if (answerBefore === null || ["", answerBefore].includes(answerShown())) return;
  answerBefore = null;
  document.getElementById("suggestions")?.scrollIntoView({ block: "nearest" });
});

// On a narrow screen the list of encounters is below the one that it opens.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#library button")) scrollTo(0, 0);
});
