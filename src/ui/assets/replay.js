// Steps through the rounds of a replay. They are all in the page, and one is shown.

/** A round stays for as long as it takes to watch, and longer for each line to read. */
const STAY_MS = { least: 2500, line: 350, most: 7000 };

let place = 0;
/** Set while it plays. */
let timer = 0;

const rounds = () => Array.from(document.querySelectorAll(".replay-round"));

function draw() {
  const all = rounds();
  place = Math.max(0, Math.min(place, all.length - 1));
  all.forEach((round, other) => round.toggleAttribute("hidden", other !== place));
  document.querySelector(".replay")?.classList.toggle("playing", timer !== 0);
  const slider = document.querySelector(".replay-controls input");
  if (!(slider instanceof HTMLInputElement)) return;
  slider.value = String(place);
  slider.setAttribute("aria-valuetext", all[place]?.querySelector("h2")?.textContent ?? "");
}

/**
 * @param {number} wanted
 * @param {boolean} playsOn
 */
function show(wanted, playsOn) {
  clearTimeout(timer);
  place = wanted;
  const all = rounds();
  const lines = all[place]?.querySelectorAll("li:not(.minor)").length ?? 0;
  const stay = Math.min(STAY_MS.least + STAY_MS.line * lines, STAY_MS.most);
  timer = playsOn && place < all.length - 1 ? window.setTimeout(() => show(place + 1, true), stay) : 0;
  draw();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest(".replay-controls button");
  if (!(button instanceof HTMLElement)) return;
  if (button.dataset.step) show(place + Number(button.dataset.step), false);
  else if (timer) show(place, false);
  else show(place === rounds().length - 1 ? 0 : place, true);
});
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.closest(".replay-controls")) show(target.valueAsNumber, false);
});
document.addEventListener("redrawn", draw);
draw();

export {};
