// The engine's worker. wasm-bindgen's script stands before this one, and `../engine.rs` has what is called here.

/** @type {any} */
const { initSync, Engine, Files } = /** @type {any} */ (globalThis).wasm_bindgen;

/** @type {any} */
let files;
/** @type {any} */
let engine;

/**
 * Copies an object out of the engine's memory.
 * @param {any} held
 * @param {string[]} keys
 */
function take(held, keys) {
  const copy = Object.fromEntries(keys.map((key) => [key, held[key]]));
  held.free();
  return copy;
}

/** @param {import("./engine.js").Opening} opening */
function open({ module, stored, name, page, seed, languages }) {
  initSync({ module });
  files = new Files();
  for (const [name, bytes] of stored) files.restore(name, bytes);
  engine = new Engine(files, name, page, seed, languages);
}

/**
 * @param {string} method
 * @param {unknown[]} values
 */
function answerTo(method, values) {
  const answer = take(engine[method](...values), ["status", "headers", "body", "isChanged", "isSimulation"]);
  return { ...answer, headers: JSON.parse(answer.headers || "{}") };
}

self.onmessage = ({ data: { method, values } }) => {
  try {
    const answer = method === "open" ? open(values[0]) : answerTo(method, values);
    const blocks = files.takeChanges().map((/** @type {unknown} */ block) => take(block, ["file", "place", "bytes"]));
    postMessage({ answer, blocks, current: files.openName() });
  } catch (error) {
    postMessage({ fault: error instanceof Error ? error.message : String(error) });
  }
};

export {};
