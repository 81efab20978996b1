// Starts Chromium through ChromeDriver, and hands it to Puppeteer, which can hold one connection to many tabs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  // No name resolves but the test proxy's, so the browser reaches nothing but the test's server.
  "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-proxy-server",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  // Each new window would load two pages for its address bar, which cost more than the page under test.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // A tab at the back must keep up, as it would on a phone of its own.
  "--disable-background-timer-throttling",
  "--disable-renderer-backgrounding",
  // Chromium's sandbox cannot run as root.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

async function portOf(driver) {
  for await (const line of createInterface(driver.stdout)) {
    const [, port] = /successfully on port (\d+)/.exec(line) ?? [];
    if (port) return port;
  }
  assert.fail("chromedriver did not start");
}

/** Gives the browser, and a function that ends it with its driver. */
export async function startChromium() {
  const driver = spawn(process.env.CHROMEDRIVER ?? "chromedriver", ["--port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  const sessions = `http://127.0.0.1:${await portOf(driver)}/session`;
  const alwaysMatch = { unhandledPromptBehavior: "ignore", "goog:chromeOptions": { binary: process.env.CHROMIUM, args: FLAGS } };
  const { value } = await (await fetch(sessions, { method: "POST", body: JSON.stringify({ capabilities: { alwaysMatch } }) })).json();
  if (value.error) {
    driver.kill();
    assert.fail(value.message);
  }
  const { port } = new URL(`http://${value.capabilities["goog:chromeOptions"].debuggerAddress}`);
  const browser = await puppeteer.connect({ browserURL: `http://127.0.0.1:${port}` });
  const quit = async () => {
    await browser.disconnect();
    await fetch(`${sessions}/${value.sessionId}`, { method: "DELETE" });
    driver.kill();
  };
  return { browser, quit };
}
