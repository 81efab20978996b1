// What a screen does for the eye after it has been redrawn.

/** Smaller than this, a television cannot be read anyway. */
const SMALLEST_FIT = 0.45;

/** Each ship's Hull or Structure, as it is shown. */
function healths() {
  const battle = document.querySelector("[data-battle]")?.getAttribute("data-battle");
  return Array.from(document.querySelectorAll(".gauge:first-child b"), (figure) => {
    const card = figure.closest("[data-ship], [data-own]");
    const ship = card?.getAttribute("data-ship") ?? card?.getAttribute("data-own");
    return { figure, ship: `${battle} ${ship}`, left: Number(figure.textContent) };
  });
}

let shown = healths();

function flashHits() {
  const before = new Map(shown.map(({ ship, left }) => [ship, left]));
  shown = healths();
  for (const { figure, ship, left } of shown) {
    if (left < (before.get(ship) ?? left)) figure.toggleAttribute("data-struck", true);
  }
}

/** Nobody scrolls a television, so it is drawn as large as lets every ship and range be seen. */
function fitDisplay() {
  if (!document.body.classList.contains("display")) return;
  const regions = Array.from(document.querySelectorAll("#ships, #picture"));
  for (let fit = 1; fit >= SMALLEST_FIT; fit *= 0.93) {
    document.body.style.setProperty("--fit", String(fit));
    if (regions.every((region) => region.scrollHeight <= region.clientHeight + 1)) break;
  }
}

document.addEventListener("redrawn", flashHits);
document.addEventListener("animationend", ({ target }) => target instanceof Element && target.removeAttribute("data-struck"));
document.addEventListener("redrawn", fitDisplay);
window.addEventListener("resize", fitDisplay);
