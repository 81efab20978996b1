// Plays the plot's cues once each, in order, and tells the page of each with a `cue` event.

/** How long a cue is shown. A long run of them goes faster, so that the plot keeps up with the table. */
const CUE_MS = 750;
const HURRIED_MS = 420;
const MOST_UNHURRIED = 3;
/** A ship is drawn whole until one of these has played on it. */
const ENDINGS = ["wreck", "jump"];

/** @typedef {{number: number, kind: string}} Cue */

/** @param {Element} drawn */
const numberOf = (drawn) => Number(drawn.getAttribute("data-key"));

/** A page may hold the same plot at two sizes, so a cue is known by the number of its line. */
function cuesShown() {
  const drawn = Array.from(document.querySelectorAll("svg.plot:not(.replayed) .cue"));
  const kinds = new Map(drawn.map((cue) => [numberOf(cue), cue.getAttribute("data-cue") ?? ""]));
  return Array.from(kinds, ([number, kind]) => ({ number, kind })).sort((one, other) => one.number - other.number);
}

/** The last cue that has been taken up. What was there when the page came is not played. */
let latest = cuesShown().at(-1)?.number ?? -1;
/** @type {Cue[]} */
let waiting = [];
/** @type {Cue | undefined} */
let playing;

/** The server knows nothing of what is playing, so each redrawing wipes these marks. */
function mark() {
  const isMoving = playing !== undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const endings = waiting.filter(({ kind }) => isMoving && ENDINGS.includes(kind)).map(({ number }) => number);
  for (const plot of document.querySelectorAll("svg.plot:not(.replayed)")) {
    const cues = Array.from(plot.querySelectorAll(".cue"));
    plot.querySelector(".cues")?.toggleAttribute("data-busy", isMoving);
    cues.forEach((cue) => cue.toggleAttribute("data-playing", isMoving && numberOf(cue) === playing?.number));
    const intact = cues.filter((cue) => endings.includes(numberOf(cue))).map((cue) => cue.getAttribute("data-at"));
    plot.querySelectorAll(".craft").forEach((ship) => ship.toggleAttribute("data-intact", intact.includes(ship.getAttribute("data-key"))));
  }
}

function playNext() {
  playing = waiting.shift();
  mark();
  if (!playing) return;
  document.dispatchEvent(new CustomEvent("cue", { detail: { kind: playing.kind } }));
  setTimeout(playNext, waiting.length > MOST_UNHURRIED ? HURRIED_MS : CUE_MS);
}

function takeUpCues() {
  if (!document.querySelector("svg.plot:not(.replayed)")) return;
  const shown = cuesShown();
  // After an undo, or in a new battle, the numbers go back.
  waiting = shown.filter(({ number }) => number > latest || waiting.some((cue) => cue.number === number));
  latest = shown.at(-1)?.number ?? -1;
  if (playing) mark();
  else playNext();
}

document.addEventListener("redrawn", takeUpCues);
