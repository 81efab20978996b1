// Taps on the plot's ships, and the reticle on the one that is targeted.

import "./effects.js";
import { isPress } from "./taps.js";

/** @type {string | null} */
let targeted = null;

/**
 * Whether a marker is that ship, or a group that holds it.
 * @param {SVGGElement} marker
 * @param {string | null | undefined} name
 */
function stands(marker, name) {
  const { plotShip, folded } = marker.dataset;
  return typeof name === "string" && (plotShip === name || Boolean(folded?.split("\n").includes(name)));
}

/** @param {SVGGElement} marker */
function placeOf(marker) {
  const { e = 0, f = 0 } = marker.transform.baseVal.getItem(0).matrix;
  return `${e} ${f}`;
}

function drawTarget() {
  for (const plot of document.querySelectorAll("svg.plot")) {
    const markers = Array.from(/** @type {NodeListOf<SVGGElement>} */ (plot.querySelectorAll("[data-plot-ship]")));
    markers.forEach((marker) => marker.toggleAttribute("data-targeted", stands(marker, targeted)));
    const aim = plot.querySelector(".aim");
    const ends = [aim?.getAttribute("data-from"), targeted].flatMap((name) => markers.find((marker) => stands(marker, name)) ?? []);
    if (ends.length === 2) aim?.setAttribute("d", `M${ends.map(placeOf).join(" ")}`);
    else aim?.removeAttribute("d");
  }
}

/**
 * Puts the reticle on a ship, or with `null` takes it away. It outlasts a redrawing.
 * @param {string | null} name
 */
export function markTarget(name) {
  targeted = name;
  drawTarget();
}

/** @param {Event} event */
function tap(event) {
  const marker = event.target instanceof Element ? event.target.closest("[data-plot-ship][role=button]") : null;
  if (marker) document.dispatchEvent(new CustomEvent("shiptap", { detail: { ship: marker.getAttribute("data-plot-ship") } }));
}

document.addEventListener("click", tap);
document.addEventListener("keydown", (event) => isPress(event) && tap(event));
document.addEventListener("redrawn", drawTarget);
