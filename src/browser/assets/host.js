// The host that the screens' `transport.js` finds in the page, in the place of HTTP.

import { fragmentOf, pathOf, shownPath, urlOf, wholePath } from "./addresses.js";
import { withLocalLinks } from "./links.js";
import { keepLanguage, languages } from "./notices.js";

/** @typedef {import("./table.js").AnyTable} AnyTable */
/** @typedef {import("../../ui/assets/transport.js").Listener} Listener */

/**
 * Shows the regions that have changed, whenever the table has. A slow screen skips to the latest state.
 * @param {AnyTable} table
 * @param {string} target
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
async function follow(table, target, listener, signal) {
  /** @type {Record<string, string>} */
  let shown = {};
  while (!signal.aborted) {
    const changed = new Promise((done) => table.addEventListener("change", done, { once: true, signal }));
    try {
      const { body } = await table.request({ method: "GET", target, languages: languages() });
      /** @type {{regions: Record<string, string>}} */
      const { regions } = JSON.parse(new TextDecoder().decode(body));
      /** @type {Record<string, string>} */
      const fresh = {};
      for (const [id, html] of Object.entries(regions)) if (html !== shown[id]) fresh[id] = await withLocalLinks(html, table);
      shown = regions;
      // Outside this block, so that a fault in a screen's script is not taken for the table's.
      queueMicrotask(() => signal.aborted || (listener.reach(true), listener.show(fresh)));
    } catch {
      if (!signal.aborted) listener.reach(false);
    }
    await changed;
  }
}

/**
 * @param {AnyTable} table
 * @param {HTMLIFrameElement} frame
 * @param {AbortSignal} closed The frame has been replaced.
 * @param {(path: string, replaces?: boolean) => void} go
 * @returns {import("../../ui/assets/transport.js").Host}
 */
export function hostFor(table, frame, closed, go) {
  return {
    async request(path, { method = "GET", body } = {}) {
      // The browser may ask the user, so it waits until there is something to lose.
      if (method === "POST") keepStorage();
      const { status, headers, body: bytes } = await table.request({ method, target: pathOf(path), body, languages: languages() });
      const inside = /** @type {typeof globalThis | null} */ (/** @type {unknown} */ (frame.contentWindow));
      return new (inside ?? globalThis).Response(bytes, { status, headers });
    },
    follow(path, listener) {
      const following = new AbortController();
      closed.addEventListener("abort", () => following.abort(), { signal: following.signal });
      void follow(table, path, listener, following.signal);
      return () => following.abort();
    },
    address: () => urlOf(shownPath()),
    setAddress: (address) => history.replaceState(null, "", fragmentOf(wholePath(address))),
    go,
    keepLanguage,
    reload: () => go(shownPath(), true),
  };
}

let hasAsked = false;

/** Asks the browser not to clear the campaign away when the disk runs low. Plain HTTP has no way to ask. */
function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
