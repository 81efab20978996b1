// Keeps a phone with its seats.

import { touched } from "./morph.js";
import { stored } from "./storage.js";
import { host } from "./transport.js";

/**
 * A phone that scans the code again goes on with the seats that it has. Says whether it is on its way to them.
 * @param {string} base The path of this page's link.
 */
export async function returnToSeat(base) {
  const { classList } = document.body;
  if (classList.contains("station")) stored("localStorage", "seat", base);
  const seat = stored("localStorage", "seat");
  const isNewcomer = classList.contains("join") && !document.getElementById("return");
  if (!isNewcomer || !seat || host.address().hash === "#apart") return false;
  const response = await host.request(seat, { method: "HEAD" }).catch(() => null);
  if (response?.status === 403) stored("localStorage", "seat", "");
  if (response?.ok) host.go(`${seat}/join`, true);
  return response?.ok ?? false;
}

/** Until the player says otherwise, the box shows how they have rolled so far, or for a newcomer how those who are ticked do. */
function showDiceChoice() {
  const box = document.getElementById("real-dice");
  if (!(box instanceof HTMLInputElement) || touched.has(box)) return;
  const keptHeldOrTicked = [".seat [data-held]:checked", ".seat [data-held]", ".seat :checked"].map((seats) => document.querySelectorAll(seats));
  const chosen = Array.from(keptHeldOrTicked.find(({ length }) => length > 0) ?? [], (seat) => seat.hasAttribute("data-real-dice"));
  box.indeterminate = chosen.includes(true) && chosen.includes(false);
  box.checked = chosen.includes(true) && !box.indeterminate;
}

const wayBack = () => document.querySelector("#back-to-battle");
/** The battle whose end this page was opened to report. */
const reported = wayBack()?.getAttribute("data-ended");

/** Someone who is reading a report is wanted at the table once that battle goes on, or the next begins. */
function leaveReport() {
  const link = wayBack();
  if (reported && link && link.getAttribute("data-ended") !== reported) host.go(link.getAttribute("href") ?? "", true);
}

document.addEventListener("redrawn", leaveReport);
document.addEventListener("change", showDiceChoice);
document.addEventListener("redrawn", showDiceChoice);
