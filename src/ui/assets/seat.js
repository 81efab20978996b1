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

/** Until the player says otherwise, the box shows how those who are ticked roll now. */
function showDiceChoice() {
  const box = document.getElementById("real-dice");
  if (!(box instanceof HTMLInputElement) || touched.has(box)) return;
  const chosen = Array.from(document.querySelectorAll(".seat :checked"), (seat) => seat.hasAttribute("data-real-dice"));
  box.indeterminate = chosen.includes(true) && chosen.includes(false);
  box.checked = chosen.includes(true) && !box.indeterminate;
}

document.addEventListener("change", showDiceChoice);
document.addEventListener("redrawn", showDiceChoice);
