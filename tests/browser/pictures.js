// Retakes the manual's pictures, in `docs/images`, from battles that it plays: `node tests/browser/pictures.js [NAME…]`.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DESK, OPEN, PHONE, openTable } from "./support/browser.js";
import { ROOT } from "./support/server.js";
import { crew } from "./support/stations.js";
import { fightOut } from "./support/story.js";

const TELEVISION = { width: 1920, height: 1080 };
const GAP = 24;

/** What is on a tab's screen, in the dark theme. */
async function capture({ page }, type = "png") {
  await page.bringToFront();
  await page.evaluate(() => {
    document.documentElement.dataset.theme = "dark";
    for (const box of document.querySelectorAll("html, ol, ul, div")) box.style.scrollbarWidth = "none";
    document.getElementById("toast")?.replaceChildren();
    document.activeElement?.blur();
    scrollTo(0, 0);
  });
  await page.mouse.move(0, 0);
  return Buffer.from(await page.screenshot(type === "webp" ? { type, quality: 88 } : {}));
}

async function keep(tab, name) {
  writeFileSync(join(ROOT, "docs/images", `${name}.webp`), await capture(tab, "webp"));
}

/** Phones side by side, on a blank tab. */
async function keepRow(table, screens, name) {
  const tab = await table.open(table.server.join, { width: screens.length * (PHONE.width + GAP) + GAP, height: PHONE.height + 2 * GAP });
  await tab.page.goto("about:blank");
  const phones = screens.map((screen) => `<img style="border-radius: 28px" src="data:image/png;base64,${screen.toString("base64")}">`);
  await tab.page.setContent(`<body style="display: flex; gap: ${GAP}px; margin: ${GAP}px; background: #1b2431">${phones.join("")}`);
  await keep(tab, name);
}

const logOf = (server) => server.get(`${server.referee}/log.md`);
const roundOf = async (server) => (await logOf(server)).split("\n## ").length - 1;

const PICTURES = {
  /** Also the referee's screen and the display, when the first ship is wrecked. */
  async stations(test) {
    const { table, phones, pressUntil } = await crew(test, { scenario: "ambush", seed: 3 }, ["Ines"], ["Tam"], ["Okoro"], ["Zoë"]);
    const { server } = table;
    const [pilot, gunner, engineer] = phones;
    const screens = [];
    const next = async (phone, selector) => {
      await pressUntil(async () => (await roundOf(server)) >= 3 && (await phone.carryOn(), await phone.has(selector)));
      screens.push(await capture(phone));
    };
    await pressUntil(async () => (await logOf(server)).includes("is wrecked"));
    for (const [name, path, size] of [
      ["referee", `${server.referee}?fold=ship&ship=Gannet`, DESK],
      ["display", server.display, TELEVISION],
    ]) {
      const tab = await table.open(path, size);
      await keep(tab, name);
      await tab.page.close();
    }
    await next(pilot, `${OPEN} .slider`);
    await next(gunner, `${OPEN}[data-post^="turret"]`);
    await pressUntil(() => gunner.has("[data-seen]"));
    screens.push(await capture(gunner));
    await next(engineer, `${OPEN} .schematic`);
    await keepRow(table, screens, "stations");
  },

  async raid(test) {
    const { table, pressUntil } = await crew(test, { scenario: "raid", seed: 3 }, ["Pilot"]);
    await pressUntil(async () => (await logOf(table.server)).includes("is struck in"));
    await keep(await table.open(`${table.server.referee}?fold=ship&ship=Plodder`), "raid");
  },

  async prepare(test) {
    const table = await openTable(test);
    await table.server.must(`${table.server.referee}/prepare`, { do: "example", name: "convoy" });
    await table.server.must(`${table.server.referee}/fair`, {});
    await keep(await table.open(`${table.server.referee}/prepare`), "prepare");
  },

  async "after-action"(test) {
    const table = await openTable(test, { scenario: "ambush", seed: 3 });
    await fightOut(table.server, "Marigold");
    const tab = await table.open(`${table.server.referee}/after-action?players=true`);
    await tab.press('[data-step="1"]');
    await keep(tab, "after-action");
  },
};

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(PICTURES)) {
  const endings = [];
  try {
    await PICTURES[name]({ after: (end) => endings.push(end) });
  } finally {
    for (const end of endings) await end();
  }
}
