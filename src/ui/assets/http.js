// A table that is served: requests, and updates over a WebSocket or, while there is none, by polling.

/** @typedef {import("./transport.js").Listener} Listener */
/** @typedef {{regions?: Record<string, string>, edits?: Record<string, (string | [number, number])[]>, version?: string, revoked?: boolean}} Update */

/** Longer than the server's heartbeat. */
const SILENCE_MS = 40_000;
/** A proxy may leave a socket unanswered for minutes. */
const OPENING_MS = 3000;
const POLL_MS = 1000;
const SOCKET_RETRY_MS = { first: 700, most: 60_000 };
const YEAR_S = 365 * 24 * 60 * 60;

/** Told when a command has been answered, so that a page that polls shows its own at once. */
const commands = new EventTarget();

/**
 * Applies an update to the HTML that is held, and gives the regions that it changed.
 * @param {Record<string, string>} held
 * @param {Update} update
 */
export function applied(held, { regions = {}, edits = {} }) {
  const changed = { ...regions };
  for (const [id, pieces] of Object.entries(edits)) {
    changed[id] = pieces.map((piece) => (typeof piece === "string" ? piece : held[id]?.slice(...piece))).join("");
  }
  Object.assign(held, changed);
  return changed;
}

/**
 * Asks for changes until it is told to end.
 * @param {string} path
 * @param {Listener} listener
 * @param {AbortSignal} ended
 * @param {() => void} onReturn Called when a table that did not answer does so again.
 */
async function poll(path, listener, ended, onReturn) {
  /** @type {Record<string, string>} */
  const held = {};
  let [since, wasReachable] = ["", true];
  while (!ended.aborted) {
    const pause = new AbortController();
    const due = new Promise((done) => {
      setTimeout(done, POLL_MS);
      commands.addEventListener("answered", done, { signal: pause.signal });
    });
    const response = await fetch(`${path}&since=${since}`, { signal: AbortSignal.timeout?.(10_000) }).catch(() => null);
    /** A proxy's error page is not JSON. @type {Update | null} */
    const update = response?.ok ? await response.json().catch(() => null) : null;
    if (ended.aborted) return pause.abort();
    // The link has been replaced, and the page that says so is the table's.
    if (response?.status === 403) return location.reload();
    listener.reach(update !== null);
    if (update && !wasReachable) onReturn();
    if (update && update.version !== since) listener.show(applied(held, update));
    [since, wasReachable] = [update?.version ?? since, update !== null];
    await due;
    pause.abort();
  }
}

/**
 * It comes back after a sleep, a lost signal or a restart.
 * @param {string} path
 * @param {Listener} listener
 */
function follow(path, listener) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {AbortController | undefined} */
  let polling;
  let [timer, retryMs] = [0, SOCKET_RETRY_MS.first];
  /** @param {() => void} next @param {number} ms */
  const after = (next, ms) => {
    clearTimeout(timer);
    timer = window.setTimeout(next, ms);
  };
  const close = () => {
    clearTimeout(timer);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  };
  const startPolling = () => {
    if (!polling) void poll(path, listener, (polling = new AbortController()).signal, open);
  };
  const stopPolling = () => (polling = void polling?.abort());
  const lose = () => {
    close();
    startPolling();
    after(open, retryMs);
    retryMs = Math.min(2 * retryMs, SOCKET_RETRY_MS.most);
  };
  const open = () => {
    close();
    /** @type {Record<string, string>} */
    const held = {};
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}&edits=true`);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      /** @type {Update} */
      const update = JSON.parse(data);
      stopPolling();
      if (update.revoked) {
        close();
        // The referee's own page is on its way to the new link.
        return after(() => location.reload(), 500);
      }
      retryMs = SOCKET_RETRY_MS.first;
      after(lose, SILENCE_MS);
      listener.reach(true);
      listener.show(applied(held, update));
    };
    after(() => {
      startPolling();
      after(lose, SILENCE_MS);
    }, OPENING_MS);
  };
  // A phone that has slept may hold a connection that looks open and is dead.
  let hiddenAt = 0;
  document.onvisibilitychange = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (hiddenAt && Date.now() - hiddenAt > 5000) lose();
  };
  open();
  return () => {
    close();
    stopPolling();
  };
}

/** @type {import("./transport.js").Host} */
export const http = {
  request: (path, options) => fetch(path, options).finally(() => commands.dispatchEvent(new Event("answered"))),
  follow,
  address: () => new URL(location.href),
  setAddress: (address) => history.replaceState(null, "", address),
  go: (path, replaces) => (replaces ? location.replace(path) : location.assign(path)),
  // The table words every page, so the choice travels in a cookie.
  keepLanguage: (language) => (document.cookie = `hardpoint-language=${language}; path=/; max-age=${YEAR_S}; samesite=lax`),
  reload: () => location.reload(),
};
