// The one page in Chromium, from a file or from a static host on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { DESK, Tab, paceTaps, recordReplies, updating } from "../../support/browser.js";
import { startChromium } from "../../support/chromium.js";
import { ROOT, Server, until } from "../../support/server.js";

export const PAGE = resolve(process.env.HARDPOINT_PAGE ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "dist/web/index.html"));
export const FILE = pathToFileURL(PAGE).href;

/** A host that has only the page, in a folder. Gives the page's address, and each path that it was asked for. */
export async function staticHost(test) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => (server.closeAllConnections(), server.close()));
  return { address: `http://127.0.0.1:${server.address().port}/games/hardpoint/`, asked };
}

/** Runs in each screen, and keeps what it posts for as long as the tab lasts. */
function recordPosts() {
  const host = frameElement?.hardpointHost;
  if (!host) return;
  const { request } = host;
  host.request = (path, options) => {
    if (options?.method === "POST") sessionStorage.posts = JSON.stringify([...JSON.parse(sessionStorage.posts ?? "[]"), [path, options.body]]);
    return request(path, options);
  };
}

/** The page's routes, with what the tests of the served table have for its. `run` runs a function in the page. */
export class Routes extends Server {
  referee = "/t/referee";

  constructor(run) {
    super();
    this.run = run;
  }

  request(method, path, body) {
    const ask = async (method, path, body) => {
      const response = await document.getElementById("screen").contentWindow.hardpointHost.request(path, { method, body });
      return { status: response.status, text: await response.text() };
    };
    return this.run(ask, method, path, body ?? null);
  }
}

/** What `Tab` uses of a page, for the screen inside this one. */
function screenOf(outer) {
  const frame = async () => {
    const element = await until("a screen", () => outer.$("#screen"));
    return element.contentFrame().finally(() => element.dispose());
  };
  const inside = ["evaluate", "$", "$$", "$eval", "$$eval", "select"].map((name) => [name, async (...values) => (await frame())[name](...values)]);
  return {
    ...Object.fromEntries(inside),
    keyboard: outer.keyboard,
    mouse: { click: async (x, y) => outer.mouse.click(x, y + (await outer.$eval("#screen", (screen) => screen.getBoundingClientRect().top))) },
    bringToFront: () => outer.bringToFront(),
    isClosed: () => outer.isClosed(),
  };
}

class PageTab extends Tab {
  constructor(outer, table) {
    super(screenOf(outer), table);
    this.outer = outer;
    this.routes = new Routes((...values) => outer.evaluate(...values));
  }

  /** Does something that leads to another screen. */
  async moving(act) {
    await this.outer.evaluate(() => document.getElementById("screen")?.classList.add("left"));
    await act();
    await until("another screen", () => this.outer.evaluate(() => document.querySelector("#screen:not(.left)")?.contentDocument.body.dataset.live).catch(() => false));
  }

  leave(selector, text) {
    return this.moving(() => this.press(selector, text));
  }

  reload() {
    return this.moving(() => this.outer.reload());
  }

  /** The words of one of the notices around the screen, if it is in sight. */
  notice(id) {
    return this.outer.$eval(`#${id}`, (notice) => (notice.checkVisibility() ? notice.innerText : ""));
  }

  isTold(id, pattern) {
    return until(`${pattern} in #${id}`, async () => pattern.test(await this.notice(id).catch(() => "")));
  }

  /** Each path and body that its screens have posted. */
  posts() {
    return this.outer.evaluate(() => JSON.parse(sessionStorage.posts ?? "[]"));
  }
}

let chromium;

/** The tests of one file share a browser, and that file ends it with this. */
export const quitBrowser = async () => (await chromium)?.quit();

/** A browser's profile that ends with its test, which fails if the page wrote an error to its console or made a request. */
export async function openBrowser(test, address = FILE) {
  const { browser } = await (chromium ??= startChromium());
  const folder = mkdtempSync(join(tmpdir(), "hardpoint-"));
  const [errors, requests] = [[], []];
  const newProfile = () => browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: folder } });
  const watch = async (outer) => {
    outer.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    outer.on("pageerror", (error) => errors.push(String(error)));
    outer.on("dialog", (dialog) => dialog.accept());
    outer.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().replace(/[?#].*/, "") === address || requests.push(request.url()));
    await outer.setViewport(DESK);
    await outer.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    for (const script of [recordReplies, paceTaps, recordPosts]) await outer.evaluateOnNewDocument(script);
    return new PageTab(outer, table);
  };
  const table = {
    /** Those that must show each input before a test goes on. */
    tabs: [],
    updating: (act) => updating(table.tabs, act),
    folder,
    errors,
    newProfile,
    profile: await newProfile(),

    /** `before` runs in the page ahead of its own script. A page that is not expected to show a screen is not waited for. */
    async open(rest = "", { profile = table.profile, before, showsScreen = true } = {}) {
      const tab = await watch(await profile.newPage());
      if (before) await tab.outer.evaluateOnNewDocument(before);
      const load = () => tab.outer.goto(address + rest);
      await (showsScreen ? tab.moving(load) : load());
      table.tabs = [tab];
      return tab;
    },

    /** Does something that opens a window. */
    async window(tab, act) {
      const [outer] = await Promise.all([new Promise((done) => tab.outer.once("popup", done)), act()]);
      const opened = await watch(outer);
      await opened.sees("body[data-live]");
      table.tabs.push(opened);
      return opened;
    },

    /** Does something that downloads a file, and gives its path. */
    async download(act) {
      const before = readdirSync(folder);
      await act();
      const isNew = (name) => !before.includes(name) && !/^\.|\.crdownload$/.test(name);
      return join(folder, await until("a download", () => readdirSync(folder).find(isNew)));
    },
  };
  test.after(async () => {
    for (const profile of browser.browserContexts()) if (profile !== browser.defaultBrowserContext()) await profile.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual({ errors, requests }, { errors: [], requests: [] });
  });
  return table;
}

/** Begins an example's battle, with no screen's help. */
export async function begin(routes, name) {
  await routes.must(`${routes.referee}/prepare`, { do: "example", name, as_new: true });
  await routes.must(`${routes.referee}/prepare`, { do: "start" });
}

export const logOf = (routes) => routes.get(`${routes.referee}/log.md`);

/** Leaves the players' ships to their tactics, and plays to the end. */
export async function fightOut(routes) {
  const command = (command) => routes.must(`${routes.referee}/do`, command);
  const isOver = async () => (await routes.get(routes.referee)).includes('id="after-action"');
  await command({ do: "table", pace: "auto" });
  for (const keys of (await routes.get(`${routes.referee}/scenario.toml`)).split("[[ship]]")) {
    if (/^players = true/m.test(keys) && !(await isOver())) await command({ do: "control", ship: /^name = "(.*)"/m.exec(keys)[1], tactic: true });
  }
  while (!(await isOver())) await routes.playOne();
}
