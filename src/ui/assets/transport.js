// The one way in which a screen reaches the table and other screens. The table is served over HTTP, unless whatever
// opened this screen has left another host in `hardpointHost`.

import { http } from "./http.js";

/**
 * @typedef {object} Listener
 * @property {(regions: Record<string, string>) => void} show Takes the HTML of each region that has changed.
 * @property {(isReachable: boolean) => void} reach
 */
/**
 * @typedef {object} Host
 * @property {(path: string, options: RequestInit) => Promise<Response>} request
 * @property {(path: string, listener: Listener) => () => void} follow Starts with every region. It gives a function that stops it.
 * @property {() => URL} address
 * @property {(address: URL) => void} setAddress Changes what a reload would show, and loads nothing.
 * @property {(path: string, replaces?: boolean) => void} go
 * @property {(language: string) => void} keepLanguage
 * @property {() => void} reload
 */

export const host = /** @type {{hardpointHost?: Host}} */ (globalThis).hardpointHost ?? http;

const { base, page = "" } = document.body.dataset;

/** @type {{listener: Listener, stop: () => void} | undefined} */
let following;

/**
 * Follows this screen, as its address describes it.
 * @param {Listener} listener
 */
export function follow(listener) {
  const query = new URLSearchParams(host.address().search);
  query.set("page", page);
  query.set("lang", document.documentElement.lang);
  following?.stop();
  following = { listener, stop: host.follow(`${base}/live?${query}`, listener) };
}

/**
 * Changes what this screen shows, such as which ship is open, without loading it again.
 * @param {Record<string, string | null | undefined>} values An empty one is taken out of the address.
 */
export function showWith(values) {
  const address = host.address();
  for (const [key, value] of Object.entries(values)) {
    if (value) address.searchParams.set(key, value);
    else address.searchParams.delete(key);
  }
  host.setAddress(address);
  if (following) follow(following.listener);
}
