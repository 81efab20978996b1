// What `.ci/dist` has built, as someone who has downloaded it meets it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, Server, until } from "../support/server.js";

export function download(name) {
  const path = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "dist", name);
  assert.ok(existsSync(path), `${path} is missing; .ci/dist builds it`);
  return path;
}

export function assertPapers(folder, program) {
  assert.ok(readFileSync(join(folder, "README.txt"), "utf8").includes(program));
  const papers = { NOTICE: /Jürgen Mang/, "LICENSE-MIT": /Permission/, "THIRD-PARTY.txt": /^rusqlite \d/m, "C-LIBRARY.txt": /Copyright/ };
  for (const [name, words] of Object.entries(papers)) assert.match(readFileSync(join(folder, "licences", name), "utf8"), words);
}

/** Starts a program that ends with its test. `shown` is what its window holds. */
export function start(test, command, words, options) {
  const child = Object.assign(spawn(command, words, options), { shown: "" });
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (child.shown += text));
  child.ended = once(child, "close").then(([status]) => status);
  child.shows = (pattern) => until(pattern, () => pattern.exec(child.shown)).catch(() => assert.fail(`no ${pattern} in: ${child.shown}`));
  child.end = (signal = "SIGKILL") => (child.kill(signal), child.ended);
  test.after(() => child.end());
  return child;
}

/** A client of the table at the referee's link. */
export function tableAt(link) {
  const { port, pathname } = new URL(link);
  return Object.assign(new Server(), { port, referee: pathname });
}

export const REFEREE_LINK = /http:\/\/127\.0\.0\.1:\d+\/t\/[0-9a-f]{32}/;

/** The links that a stand-in for the browser has written to a file, once there are that many. */
export function opened(file, count) {
  return until(`link ${count} is opened`, () => {
    const links = existsSync(file) && readFileSync(file, "utf8").match(new RegExp(REFEREE_LINK, "g"));
    return links?.length === count && links;
  });
}
