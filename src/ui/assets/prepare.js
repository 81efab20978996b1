// Shows the question that an upload or an edit asks. The table holds it, so Escape must answer it, and not just hide it.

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
