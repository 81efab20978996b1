// The engine, which is packed into the page and runs in a worker.

import { XzReadableStream } from "xz-decompress";

/** @typedef {{status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>, isChanged?: boolean, isSimulation?: boolean}} Answer */
/** @typedef {{answer: Answer, blocks: import("./storage.js").Block[], current: string}} Result */
/**
 * @typedef {object} Opening
 * @property {WebAssembly.Module} module
 * @property {[string, Uint8Array][]} stored The campaign files by name.
 * @property {string | undefined} name Without one, a new campaign is begun.
 * @property {string} page
 * @property {string | null} seed
 * @property {string} languages
 */

/** @param {string} id */
const packed = (id) => document.getElementById(id)?.textContent ?? "";

export async function compile() {
  const text = atob(packed("module"));
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return WebAssembly.compile(await new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer());
}

/** @type {string | undefined} */
let script;

export class Engine {
  #worker = new Worker((script ??= URL.createObjectURL(new Blob([packed("worker")], { type: "text/javascript" }))));

  /**
   * One call at a time. After one that fails, the engine is not to be trusted.
   * @param {"open" | "request" | "simulate" | "keepSimulation"} method
   * @param {unknown[]} values
   * @returns {Promise<Result>}
   */
  call(method, ...values) {
    return new Promise((done, fail) => {
      this.#worker.onmessage = ({ data }) => ("fault" in data ? fail(new Error(data.fault)) : done(data));
      this.#worker.onerror = ({ message }) => fail(new Error(message));
      this.#worker.postMessage({ method, values });
    });
  }

  /** At once, whatever it is doing. */
  end() {
    this.#worker.terminate();
  }
}
