// An evening of each game in the one page. The program is then given the same inputs, and must write the same log.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DICE, playOne, playUntil, rollDice } from "../support/browser.js";
import { shutFold } from "../support/referee.js";
import { serve } from "../support/server.js";
import { FILE, fightOut, logOf, openBrowser, quitBrowser, staticHost } from "./support/page.js";

after(quitBrowser);

const EVENINGS = [
  { example: "ambush", ship: "Marigold", enemy: "Gannet", orders: ["fire", "launch"] },
  { example: "raid", ship: "Rusty Lady", enemy: "Plodder", orders: ["close", "shoot"] },
  { example: "scene", ship: "Darker Star", enemy: "Freighter", orders: ["fire-1"], check: { person: "Drake" } },
];
const SEED = 3;

async function evening(t, address, { example, ship, enemy, orders, check }) {
  const table = await openBrowser(t, address);
  const referee = await table.open(`?seed=${SEED}`);
  const { routes } = referee;
  const command = (command) => table.updating(() => routes.must("/t/referee/do", command));

  await referee.tap(`[data-send*='"do":"example"'][data-send*='"name":"${example}"']`);
  await referee.leave("#start");
  await referee.leave("nav a", "Seats");
  await referee.reads(/Phones need the Hardpoint program/);
  const display = await table.window(referee, () => referee.press("#display-link"));
  await referee.leave("nav a", "Battle");
  await display.reads(new RegExp(enemy));
  assert.equal(await display.has("[data-send]"), false);

  // The tab is reloaded in mid-question, and asks the same one.
  await command({ do: "dice", ship, real: true });
  // A scene has rolled its dice before anyone is asked.
  if (check) await command({ do: "ruling", verb: "check", keys: { ship, ...check } });
  await playUntil(() => referee.has(DICE), referee, [], orders);
  const [question, log] = [await referee.text(DICE), await logOf(routes)];
  await referee.reload();
  assert.deepEqual([await referee.text(DICE), await logOf(routes)], [question, log]);
  await rollDice(referee);
  await command({ do: "dice", ship, real: false });

  await referee.rule("say", { text: "A <voice> on the radio" });
  await shutFold(referee);
  await display.reads(/A <voice> on the radio/);
  await referee.tap("#undo");
  assert.doesNotMatch(await display.text(), /on the radio/);
  for (let inputs = 0; inputs < 4 && !(await referee.has("#after-action")); inputs++) await playOne(referee, [], orders);

  await fightOut(routes);
  await referee.leave("#after-action");
  await referee.reads(new RegExp(ship));
  await referee.leave("nav a", "Campaign");
  const downloaded = readFileSync(await table.download(() => referee.press('a[href*="log.md"]')), "utf8");

  const program = await serve(t, { seed: SEED });
  for (const [path, body] of await referee.posts()) await program.must(path.replace("/t/referee", program.referee), body);
  assert.match(downloaded, /\[rolled \d/);
  assert.equal(downloaded, await logOf(program));
}

for (const game of EVENINGS) {
  test(`${game.example}, from a file`, (t) => evening(t, FILE, game));

  test(`${game.example}, from a host`, async (t) => {
    const { address, asked } = await staticHost(t);
    await evening(t, address, game);
    assert.deepEqual(new Set(asked), new Set([`/games/hardpoint/?seed=${SEED}`]));
  });
}
