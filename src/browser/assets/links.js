// Makes a screen's HTML work with no server: its styles, scripts and pictures come from the engine, as blobs.

import { fragmentOf } from "./addresses.js";
import { languages } from "./notices.js";

const FILE = /(?<= (?:href|src)=")\/[\w-]+\.\w+(?=")/g;
const SCREEN = /(?<= href=")\/t\//g;
const IMPORT = /(?<=^(?:import|\} from|export .* from) [^"\n]*")\.\/[\w-]+\.js(?=")/gm;

/** The blob of each path. @type {Map<string, string>} */
const blobs = new Map();

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {import("./table.js").AnyTable} table
 * @param {string[]} importers
 */
async function withBlobs(text, pattern, table, importers) {
  const pathOf = (/** @type {string} */ found) => found.replace(/^\./, "");
  for (const found of new Set(text.match(pattern))) await load(pathOf(found), table, importers);
  return text.replace(pattern, (found) => blobs.get(pathOf(found)) ?? found);
}

/**
 * @param {string} path
 * @param {import("./table.js").AnyTable} table
 * @param {string[]} importers
 */
async function load(path, table, importers) {
  if (blobs.has(path)) return;
  // A blob's address is known only once its text is, so neither of two scripts could be made first.
  if (importers.includes(path)) throw new Error(`scripts import each other: ${importers.join(" ")}`);
  const { status, headers, body } = await table.request({ method: "GET", target: path, languages: languages() });
  if (status !== 200) return;
  const content = path.endsWith(".js") ? await withBlobs(new TextDecoder().decode(body), IMPORT, table, [...importers, path]) : body;
  // A script that had two addresses would run twice.
  if (!blobs.has(path)) blobs.set(path, URL.createObjectURL(new Blob([content], { type: headers["content-type"] })));
}

/**
 * A user's text is never taken for an attribute, since its quotation marks are escaped.
 * @param {string} html
 * @param {import("./table.js").AnyTable} table
 */
export function withLocalLinks(html, table) {
  return withBlobs(html.replace(SCREEN, fragmentOf), FILE, table, []);
}
