// Retakes the manual's pictures, in `docs/images`, from battles that it plays: `node tests/browser/pictures.js [NAME…]`.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OPEN, PHONE, openTable } from "./support/browser.js";
import { ROOT, Server, commandsIn } from "./support/server.js";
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

/** Plays the ambush until the last thing that happened is a hit by the players. Zoë holds her fire, which would come after it. */
async function playToHit(server) {
  const command = (body) => server.post(`${server.referee}/do`, body);
  for (const person of ["Ines", "Okoro", "Tam"]) await command({ do: "control", ship: "Marigold", person, tactic: true });
  const seat = await server.sit("Marigold", "Zoë");
  for (let inputs = 0; inputs < 40; inputs++) {
    const display = await server.get(server.display);
    if (/class="cue side-0 still"[^>]*data-cue="hit"/.test(display) && /beam laser hits Gannet for/.test(display)) return true;
    const offered = commandsIn(await server.get(seat));
    const open = offered.find(({ option, post }) => option && !offered.some((other) => other.do === "withdraw" && other.post === post));
    await command(open ? { do: "order", post: open.post, option: "pass" } : { do: "next" });
  }
  return false;
}

async function firstToHit() {
  for (let seed = 1; seed <= 20; seed++) {
    const options = { scenario: "ambush", seed };
    const server = await Server.start(options);
    if (await playToHit(server).finally(() => server.stop())) return options;
  }
  throw new Error("no battle had such a hit");
}

const PICTURES = {
  /** Also the display. */
  async referee(test) {
    const options = await firstToHit();
    const table = await openTable(test, options);
    await playToHit(table.server);
    await keep(await table.open(`${table.server.referee}?open=ship&ship=Gannet`), "referee");
    await keep(await table.open(table.server.display, TELEVISION), "display");
  },

  async stations(test) {
    const { table, phones, pressUntil } = await crew(test, { scenario: "ambush", seed: 3 }, ["Ines"], ["Tam"], ["Okoro"], ["Zoë"]);
    const { server } = table;
    const [pilot, gunner, engineer] = phones;
    const screens = [];
    const next = async (phone, selector) => {
      await pressUntil(async () => (await roundOf(server)) >= 3 && (await phone.carryOn(), await phone.has(selector)));
      screens.push(await capture(phone));
    };
    await next(pilot, `${OPEN} .slider`);
    await next(gunner, `${OPEN}[data-post^="turret"]`);
    await pressUntil(() => gunner.has("[data-seen]"));
    screens.push(await capture(gunner));
    await next(engineer, `${OPEN} .schematic`);
    await keepRow(table, screens, "stations");
  },

  async raid(test) {
    const table = await openTable(test, { scenario: "raid", seed: 3 });
    const command = (body) => table.server.must(`${table.server.referee}/do`, body);
    await command({ do: "control", ship: "Rusty Lady", tactic: true });
    while (!(await logOf(table.server)).includes("hits Plodder")) await command({ do: "next" });
    await keep(await table.open(`${table.server.referee}?open=ship&ship=Plodder`), "raid");
  },

  async paste(test) {
    const table = await openTable(test);
    const tab = await table.open(`${table.server.referee}/prepare`);
    await tab.unfold("#paste");
    await tab.press("#paste textarea");
    await tab.page.keyboard.sendCharacter(readFileSync(join(ROOT, "tests/fixtures/stat-blocks/forum-post.txt"), "utf8"));
    await tab.tap("#paste button");
    await keep(tab, "paste");
  },

  async prepare(test) {
    const table = await openTable(test);
    await table.server.must(`${table.server.referee}/prepare`, { do: "set", path: ["safe_jump_round"], value: 4 });
    await table.server.must(`${table.server.referee}/fair`, {});
    await keep(await table.open(`${table.server.referee}/prepare`), "prepare");
  },

  /** Also the repairs. */
  async "after-action"(test) {
    const table = await openTable(test, { scenario: "ambush", seed: 3 });
    await fightOut(table.server, "Marigold");
    const tab = await table.open(`${table.server.referee}/after-action?players=true`);
    await tab.press('[data-step="1"]');
    await keep(tab, "after-action");
    const campaign = await table.open(`${table.server.referee}/campaign`);
    // It names a temporary folder.
    await campaign.page.$eval("main code", (folder) => folder.parentElement.remove());
    await keep(campaign, "campaign");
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
