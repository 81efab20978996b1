// What the table's own script does for the served report, for the one that is downloaded.

if (matchMedia("(prefers-color-scheme: light)").matches) document.documentElement.dataset.theme = "light";
document.querySelector("[data-print]")?.addEventListener("click", () => print());

export {};
