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

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", timeout: 120_000 });
  const open = async () => {
    const page = await browser.newPage();
    await page.setViewport({ width: 1440, height: 900 });
    return { goto: (address) => page.goto(address), reload: () => page.reload(), run: (work, ...values) => page.evaluate(work, ...values), screenshot: () => page.screenshot() };
  };
  return { open, quit: () => browser.close() };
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
  const open = async () => {
    const { handle } = await call("POST", `${session}/window/new`, { type: "window" });
    const here = async (method, path, body) => {
      await call("POST", `${session}/window`, { handle });
      return call(method, session + path, body);
    };
    return {
      goto: (url) => here("POST", "/url", { url }),
      reload: () => here("POST", "/refresh", {}),
      run: (work, ...args) => here("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
      screenshot: async () => Buffer.from(await here("GET", "/screenshot"), "base64"),
    };
  };
  const quit = async () => {
    await call("DELETE", session).finally(() => driver.kill());
    rmSync(home, { recursive: true, maxRetries: 3 });
  };
  return { open, quit };
}

export const OTHER_BROWSERS = { Firefox: firefox, WebKit: webkit };
