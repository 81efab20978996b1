// Firefox and WebKit, behind the little that a short pass needs: windows that can be sent to an address and run a function.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { until } from "../../support/server.js";

/** Does something, and gives what that adds to a list. */
async function added(list, act) {
  const before = await list();
  await act();
  return until("a new window", async () => (await list()).find((item) => !before.includes(item)));
}

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", timeout: 120_000 });
  const windowOf = (page) => ({
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (work, ...values) => page.evaluate(work, ...values),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  });
  return {
    open: async () => windowOf(await browser.newPage({ type: "window" })),
    opened: async (act) => windowOf(await added(() => browser.pages(), act)),
    quit: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it needs a display, such as `xvfb-run`'s. */
async function webkit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "hardpoint-webkit-"));
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(process.env.WEBKITDRIVER ?? "WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const call = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, `${value?.error}: ${value?.message}`);
    return value;
  };
  await until("WebKit's driver answers", () => call("GET", "/status").catch(() => false));
  const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  const first = await call("GET", `${session}/window`);
  const windowOf = (handle) => {
    const here = async (method, path, body) => {
      await call("POST", `${session}/window`, { handle });
      return call(method, session + path, body);
    };
    return {
      here,
      goto: (url) => here("POST", "/url", { url }),
      reload: () => here("POST", "/refresh", {}),
      run: (work, ...args) => here("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
      click(x, y) {
        const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        return here("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      screenshot: async () => Buffer.from(await here("GET", "/screenshot"), "base64"),
      close: () => here("DELETE", "/window"),
    };
  };
  const open = async () => windowOf((await windowOf(first).here("POST", "/window/new", { type: "window" })).handle);
  const opened = async (act) => windowOf(await added(() => call("GET", `${session}/window/handles`), act));
  const quit = async () => {
    await call("DELETE", session).finally(() => driver.kill());
    rmSync(home, { recursive: true, maxRetries: 3 });
  };
  return { open, opened, quit };
}

export const OTHER_BROWSERS = { Firefox: firefox, WebKit: webkit };
