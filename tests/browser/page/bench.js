// The one page's benchmark, in Chromium: node tests/browser/page/bench.js target/release/hardpoint
// It times the page that `.ci/web` has built, or the one that HARDPOINT_PAGE names.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { startChromium } from "../support/chromium.js";
import { FILE, PAGE, Routes } from "./support/page.js";

const [binary] = process.argv.slice(2);
const EXAMPLES = ["duel", "broadside", "ambush", "raid", "scene", "fleets"];
const TRIES = 5;
/** What "is it fair?" asks for. */
const RUNS = 10_000;
if (!binary) {
  console.error("usage: node tests/browser/page/bench.js BINARY");
  process.exit(2);
}

async function median(measure) {
  const figures = [];
  while (figures.length < TRIES) figures.push(await measure());
  return figures.sort((one, other) => one - other)[Math.floor(TRIES / 2)];
}

function report(label, figure, isMet) {
  console.log(`${label.padEnd(36)}${figure}${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** Runs in the page. It notes when the first screen is live, and how long a worker takes over a simulation. */
function noteTimes() {
  if (frameElement) return document.addEventListener("redrawn", () => (top.readyAt ??= top.performance.now()));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    if (message.method === "simulate") this.addEventListener("message", () => (window.simulatedIn = performance.now() - start));
    postMessage.call(this, message);
  };
}

const { browser, quit } = await startChromium();

/** In a new profile, so that nothing is cached. */
async function openPage() {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.evaluateOnNewDocument(noteTimes);
  await page.goto(`${FILE}?seed=1`);
  await page.waitForFunction(() => window.readyAt && document.getElementById("screen"), { polling: 200 });
  return { page, profile };
}

/** Battles a second, over enough of them that starting the program does not count. */
function programRate(example, runs) {
  const start = performance.now();
  execFileSync(binary, ["sim", example, "--threads", "1", "--seed", "1", "--runs", String(runs)]);
  return (1000 * runs) / (performance.now() - start);
}

try {
  console.log(`${await browser.version()}; ${cpus().length} x ${cpus()[0]?.model}; medians of ${TRIES}`);
  const size = gzipSync(readFileSync(PAGE)).length / 1e6;
  report("The page, gzipped", `${size.toFixed(2)} MB, of at most 3`, size <= 3);
  const ready = await median(async () => {
    const { page, profile } = await openPage();
    return page.evaluate(() => window.readyAt).finally(() => profile.close());
  });
  report("Ready, from a file", `${ready.toFixed(0)} ms, of at most 2,000`, ready <= 2000);

  const { page } = await openPage();
  const routes = new Routes((...values) => page.evaluate(...values));
  for (const name of EXAMPLES) {
    await routes.must("/t/referee/prepare", { do: "example", name, as_new: true });
    const ours = await median(async () => {
      await routes.must("/t/referee/fair", {});
      const runs = Number(/([\d,]+) battles/.exec(await routes.get("/t/referee/prepare"))[1].replace(",", ""));
      // An answer that had the time for all its battles has fought a tenth more for its chart.
      return (1000 * (runs === RUNS ? 1.1 * runs : runs)) / (await page.evaluate(() => window.simulatedIn));
    });
    const theirs = await median(() => programRate(name, Math.ceil(2 * ours)));
    const [pageRate, itsRate] = [ours, theirs].map((rate) => Math.round(rate).toLocaleString("en"));
    report(`${name}, battles a second`, `${pageRate} against ${itsRate}: ${(ours / theirs).toFixed(2)}, of at least 0.33`, 3 * ours >= theirs);
  }
} finally {
  await quit();
}
