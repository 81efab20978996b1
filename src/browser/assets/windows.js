// What passes between the page's windows. A new tab tells the older ones that it has the campaign now, and the
// display, which has no engine, reads its screen from the tab that has.

/** @typedef {import("./engine.js").Answer} Answer */
/** @typedef {(message: Message) => void} Send */
/**
 * `from` and `to` name windows.
 * @typedef {{from: string} & (
 *   {kind: "opened", at: number} | {kind: "seeking"} | {kind: "here", version: number, isNews: boolean} |
 *   {kind: "request", to: string, number: number, target: string, languages: string} |
 *   {kind: "answer", to: string, number: number, answer: Answer}
 * )} Message
 */

const SEEK_MS = 1000;
/** A table that has left this many calls unanswered is gone. */
const MOST_UNANSWERED = 3;

const from = crypto.getRandomValues(new Uint32Array(2)).join("-");
const channel = new BroadcastChannel("hardpoint");
/** @type {Send} */
const broadcast = (message) => channel.postMessage(message);
/** WebKit gives files no common channel, so there a window speaks to its opener. No site can open a file. */
const isFile = location.protocol === "file:";

/** @param {(message: Message, reply: Send) => void} hear */
function listen(hear) {
  channel.onmessage = ({ data }) => hear(data, broadcast);
  if (!isFile) return;
  addEventListener("message", ({ data, source }) => {
    const other = /** @type {Window | null} */ (source);
    if (other && (other === opener || other.opener === window)) hear(data, (message) => other.postMessage(message, "*"));
  });
}

/** @param {import("./table.js").Table} table */
export function offerToDisplays(table) {
  /** @type {Map<string, Send>} */
  const displays = new Map();
  const at = Date.now();
  let version = 0;
  listen(async (message, reply) => {
    if (table.isElsewhere) return;
    if (message.kind === "opened" && message.at >= at) table.giveWay();
    if (message.kind === "seeking") reply({ kind: "here", from, version, isNews: false });
    if (message.kind === "request" && message.to === from) {
      displays.set(message.from, reply);
      const answer = await table.request({ method: "GET", target: message.target, languages: message.languages });
      reply({ kind: "answer", from, to: message.from, number: message.number, answer });
    }
  });
  table.addEventListener("change", () => {
    version++;
    for (const send of new Set([broadcast, ...displays.values()])) send({ kind: "here", from, version, isNews: true });
  });
  broadcast({ kind: "opened", from, at });
}

/** The table of another window, which can only be read. It follows the tab that last played. */
export class DistantTable extends EventTarget {
  /** @type {{name: string, version: number, send: Send} | undefined} */
  #holder;
  #unanswered = 0;
  #requests = 0;
  /** @type {Map<number, {done: (answer: Answer) => void, fail: (error: Error) => void}>} */
  #waiting = new Map();

  constructor() {
    super();
    listen((message, reply) => this.#hear(message, reply));
    setInterval(() => this.#seek(), SEEK_MS);
    this.#seek();
  }

  #seek() {
    if (this.#holder && ++this.#unanswered > MOST_UNANSWERED) this.#follow(undefined);
    broadcast({ kind: "seeking", from });
    if (isFile) opener?.postMessage({ kind: "seeking", from }, "*");
  }

  /**
   * @param {Message} message
   * @param {Send} send
   */
  #hear(message, send) {
    if (message.kind === "opened") this.#seek();
    if (message.kind === "answer" && message.to === from) {
      this.#waiting.get(message.number)?.done(message.answer);
      this.#waiting.delete(message.number);
    }
    if (message.kind !== "here") return;
    const isKnown = message.from === this.#holder?.name;
    if (!isKnown && this.#holder && !message.isNews && this.#unanswered < 2) return;
    this.#unanswered = 0;
    if (!isKnown || message.version !== this.#holder?.version) this.#follow({ name: message.from, version: message.version, send });
  }

  /** @param {{name: string, version: number, send: Send} | undefined} holder */
  #follow(holder) {
    if (holder?.name !== this.#holder?.name) {
      for (const { fail } of this.#waiting.values()) fail(new TypeError("the table's tab has gone"));
      this.#waiting.clear();
    }
    this.#holder = holder;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {import("./table.js").Request} request
   * @returns {Promise<Answer>}
   */
  request({ target, languages }) {
    return new Promise((done, fail) => {
      if (!this.#holder) return fail(new TypeError("no tab has the table"));
      const number = ++this.#requests;
      this.#waiting.set(number, { done, fail });
      this.#holder.send({ kind: "request", from, to: this.#holder.name, number, target, languages });
    });
  }
}
