// Runs `hardpoint serve` on loopback, with a campaign of its own, and talks to it without a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BINARY = process.env.HARDPOINT ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/hardpoint");

/** Waits for a condition. The limit only ends a test that has already failed. */
export async function until(what, holds) {
  for (const end = Date.now() + Number(process.env.PATIENCE_MS ?? 60_000); Date.now() < end; await sleep(25)) {
    const found = await holds();
    if (found) return found;
  }
  assert.fail(`never happened: ${what}`);
}

const unescape = (html) => html.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

export const jsonIn = (html, attribute) => Array.from(html.matchAll(new RegExp(`${attribute}="([^"]*)"`, "g")), ([, json]) => JSON.parse(unescape(json)));

/** The commands that a page's controls carry. */
export const commandsIn = (html) => jsonIn(html, "data-send");

/** Of the commands on offer, the one that leaves the first open post to the tactic. */
export function leftToTactic(offered) {
  return offered.find(({ option, post }) => option === "auto" && !offered.some((other) => other.do === "withdraw" && other.post === post));
}

export class Server {
  /** `scenario` is an example's name or one of `files`, which are written to the server's working folder. */
  static async start({ scenario, seed = 1, files = {}, flags = [], binary = BINARY } = {}) {
    const server = Object.assign(new Server(), { binary: resolve(binary), flags: ["--seed", String(seed), ...flags], folder: mkdtempSync(join(tmpdir(), "hardpoint-")) });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(server.folder, name), text);
    await server.launch(["--port", "0", ...(scenario ? [scenario] : [])]);
    return server;
  }

  /** With no arguments it resumes the campaign, on the port that the campaign remembers. */
  async launch(more = []) {
    const options = { cwd: this.folder, stdio: ["ignore", "pipe", "pipe"] };
    this.process = spawn(this.binary, ["serve", "--no-open", "--save", "test.campaign", ...this.flags, ...more], options);
    this.closed = once(this.process, "close");
    this.stderr = "";
    this.process.stderr.on("data", (text) => (this.stderr += text));
    const links = [];
    for await (const line of createInterface(this.process.stdout)) {
      if (links.push(new URL(line.split(/\s+/)[1])) === 3) break;
    }
    assert.equal(links.length, 3, this.stderr);
    [this.referee, this.join, this.display] = links.map((link) => link.pathname);
    ({ origin: this.origin, port: this.port } = links[0]);
  }

  /** With no warning, as when a battery dies. */
  async kill() {
    this.process.kill("SIGKILL");
    await this.closed;
    assert.doesNotMatch(this.stderr, /panicked/);
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  request(method, path, body, headers = {}) {
    return new Promise((done, fail) => {
      const request = http.request({ host: "127.0.0.1", port: this.port, method, path, headers, agent: false }, (response) => {
        const chunks = [];
        response.on("data", (chunk) => chunks.push(chunk));
        response.on("end", () => {
          const body = Buffer.concat(chunks);
          done({ status: response.statusCode, headers: response.headers, body, text: body.toString() });
        });
      });
      request.on("upgrade", (response, socket) => {
        socket.destroy();
        done({ status: response.statusCode, headers: response.headers, text: "" });
      });
      request.on("error", fail).end(body);
    });
  }

  async get(path) {
    return (await this.request("GET", path)).text;
  }

  async post(path, body) {
    const { status, text } = await this.request("POST", path, typeof body === "string" ? body : JSON.stringify(body));
    assert.equal(status, 200, text);
    return JSON.parse(text);
  }

  /** A command that must be taken. */
  async must(path, body) {
    const reply = await this.post(path, body);
    assert.ok(reply.ok, `${JSON.stringify(body)}: ${reply.error}`);
    return reply;
  }

  rule(verb, keys) {
    return this.must(`${this.referee}/do`, { do: "ruling", verb, keys });
  }

  /** The number of the last input that stands in the journal, and that input in words. */
  async lastInput() {
    const [button] = /<button [^>]*id="undo"[^>]*>/.exec(await this.get(this.referee));
    return { entry: commandsIn(button)[0].entry, summary: unescape(/title="([^"]*)"/.exec(button)?.[1] ?? "") };
  }

  /** The commands on the referee's screen, with those for the player whom it offers to answer for. */
  async offered() {
    const page = await this.get(this.referee);
    const [, question] = /id="answer"[^>]*data-part="([^"]*)"/.exec(page) ?? [];
    return commandsIn(question ? await this.get(`${this.referee}?open=answer&part=${question}`) : page);
  }

  /** The referee leaves one open post to the tactic, or else goes ahead. */
  async playOne() {
    await this.must(`${this.referee}/do`, leftToTactic(await this.offered()) ?? { do: "next" });
  }

  /** Says the new player's path. */
  async sit(ship, ...people) {
    return (await this.must(`${this.join}/join`, { seats: people.map((person) => [ship, person]) })).go;
  }

  /** Follows a page's live updates, from the first on. */
  async follow(path, query = "") {
    const socket = Object.assign(new WebSocket(`ws://127.0.0.1:${this.port}${path}/live${query}`), { heard: [] });
    socket.on("message", (message) => socket.heard.push(String(message)));
    await once(socket, "message");
    return socket.on("error", () => socket.terminate());
  }
}

/** A server that ends with its test. */
export async function serve(test, options) {
  const server = await Server.start(options);
  test.after(() => server.stop());
  return server;
}
