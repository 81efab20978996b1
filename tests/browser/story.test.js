// The story to keep: the replay, the one file that holds it, and a round for a group's chat.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inspect } from "./support/access.js";
import { PHONE, openTable } from "./support/browser.js";
import { ROOT, serve, until } from "./support/server.js";
import { fightOut, sheetsOf } from "./support/story.js";

const SHOWN = ".replay-round:not([hidden])";
const fileOf = (server, query = "") => server.get(`${server.referee}/after-action.html${query}`);
const scenarioOf = (...lines) => ({ scenario: "own.toml", files: { "own.toml": lines.join("\n") } });
const ship = (name, side, stock, ...more) => ["[[ship]]", `name = ${JSON.stringify(name)}`, `side = "${side}"`, `class = "${stock}"`, ...more].join("\n");

/** Each round's part of a file. */
const roundsIn = (html) => html.split('id="paper"')[0].split('<div class="replay-round"').slice(1);

/** Runs in the page: pastes, as a person would in their chat. */
function addChatBox() {
  document.querySelector("#chat-box")?.remove();
  document.body.appendChild(Object.assign(document.createElement("textarea"), { id: "chat-box" })).focus();
}

async function pasted({ page }) {
  await page.evaluate(addChatBox);
  await page.keyboard.press("v", { commands: ["Paste"] });
  return page.$eval("#chat-box", (box) => box.value);
}

for (const [scenario, ours] of [
  ["ambush", "Marigold"],
  ["raid", "Rusty Lady"],
  ["scene", "Darker Star"],
]) {
  test(`the file of ${scenario} replays from a disk with no request, and prints on one sheet`, async (t) => {
    const table = await openTable(t, { scenario, seed: 3 });
    const { server } = table;
    await fightOut(server, ours);
    const tab = await table.open(`${server.referee}/after-action?players=true`);
    assert.deepEqual(await sheetsOf(tab), [1, 1]);
    const { headers, text } = await server.request("GET", await tab.page.$eval("#keep", (link) => link.getAttribute("href")));
    assert.match(headers["content-disposition"], /^attachment; filename="battle-1-[a-z-]+-players\.html"$/);
    for (const token of [server.referee, server.join, server.display]) assert.ok(!text.includes(token.slice(3)));

    const file = join(server.folder, "kept.html");
    writeFileSync(file, text);
    const requests = [];
    tab.page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
    await tab.page.goto(pathToFileURL(file).href);
    const last = roundsIn(text).length;
    assert.ok(last > 1);
    assert.equal(await tab.text(`${SHOWN} h2`), "Round 1");
    assert.ok(await tab.has(`${SHOWN} [data-plot-ship="${ours}"]`));
    await tab.press('[data-step="1"]');
    assert.equal(await tab.text(`${SHOWN} h2`), "Round 2");
    await tab.press('[data-step="-1"]');
    await tab.press("[data-play]");
    await tab.reads(/^Round 2$/, `${SHOWN} h2`);
    await tab.page.focus(".replay-controls input");
    await tab.page.keyboard.press("End");
    assert.equal(await tab.text(`${SHOWN} h2`), `Round ${last}`);
    assert.ok(await tab.has(`${SHOWN} [data-tone="fate"]`));
    assert.deepEqual(await sheetsOf(tab), [1, 1]);
    assert.deepEqual(requests, [pathToFileURL(file).href]);
    if (scenario === "ambush") await inspect(tab, "the file");
  });
}

test("the report meets WCAG AA at a desk and on a phone, and an update leaves the replay where it is", async (t) => {
  const table = await openTable(t, { scenario: "ambush", seed: 3 });
  await fightOut(table.server, "Marigold");
  const referee = await table.open(`${table.server.referee}/after-action`);
  await referee.press('[data-step="1"]');
  await table.server.rule("note", { text: "The log was forged." });
  await referee.reads(/The log was forged/, "#replay");
  assert.equal(await referee.text(`${SHOWN} h2`), "Round 2");
  assert.match(await referee.text("#paper .course"), /hits Marigold for \d+ damage/);
  await inspect(referee, "the report");
  const phone = await table.open(`${table.server.display}/after-action`, PHONE);
  await inspect(phone, "the report on a phone");
  assert.deepEqual(await sheetsOf(phone), [1, 1]);
});

for (const [rules, stock, big] of [
  ['rules = "traveller"\nrange = "medium"', "patrol-corvette", "hull"],
  ['rules = "spacepirates"', "corsair", "structure"],
  ['rules = "spacepirates"\nedition = 6', "corsair", "structure"],
]) {
  test(`no secret is in the bytes of the players' file: ${rules.replace("\n", ", ")}`, async (t) => {
    const ships = [
      ship("Ours", "Players", stock, "players = true", `${big} = 500`),
      ship("Theirs", "Enemy", stock, `${big} = 7919`),
      ship("Xanthic Lurker", "Xanthic League", stock, "hidden = true"),
      ship("Latecomer", "Enemy", stock, "arrives = 3"),
    ];
    const server = await serve(t, { ...scenarioOf(rules, "round_limit = 4", ...ships), seed: 918273645546 });
    await server.must(`${server.referee}/do`, { do: "table", conceal: true });
    await server.rule("note", { text: "the xanthic cargo is stolen" });
    await server.rule("modifier", { ship: "Theirs", value: 1, label: "xanthic gunnery" });
    await fightOut(server, "Ours");
    const own = await fileOf(server);
    const hull = /(?<![\d.])7[89]\d\d(?![\d.])/;
    for (const secret of [/xanthic cargo/i, /Xanthic Lurker/, hull]) assert.match(own, secret);
    for (const [, message] of own.matchAll(/data-copy="([^"]*)"/g)) assert.doesNotMatch(message, /xanthic|7[89]\d\d/i);
    for (const file of [await fileOf(server, "?players=true"), await server.get(`${server.display}/after-action.html?players=false`)]) {
      for (const secret of [/xanthic/i, hull, /918273645546/]) assert.equal(secret.exec(file)?.[0], undefined);
      assert.deepEqual(roundsIn(file).map((round) => round.includes("Latecomer")), [false, false, true, true]);
    }
    assert.equal((await server.request("GET", `${server.join}/after-action.html`)).status, 403);
  });
}

test("only the referee's copy draws an enemy from within, where its pop-up turret would show", async (t) => {
  const ships = [ship("Ours", "Players", "far-trader", "players = true"), ship("Theirs", "Enemy", "far-trader", 'turrets = ["Pop-up triple turret (pulse lasers)"]')];
  const server = await serve(t, scenarioOf('rules = "traveller"', ...ships));
  const enemyIn = (page) => /<details class="paper more" data-ship="Theirs">.*?<\/details>/s.exec(page)[0];
  assert.match(enemyIn(await fileOf(server)), /data-system="turret-1"/);
  for (const path of ["after-action", "after-action.html"]) assert.doesNotMatch(enemyIn(await server.get(`${server.display}/${path}`)), /data-system|turret/i);
});

test("a stalker is in the players' replay only from the round in which they found it", async (t) => {
  const server = await serve(t, { scenario: "stalk", seed: 2 });
  await fightOut(server, "Wayfarer");
  const [own, theirs] = [await fileOf(server), await fileOf(server, "?players=true")].map((file) => roundsIn(file).map((round) => round.includes("Nightjar")));
  assert.ok(own.every(Boolean));
  const log = (await server.get(`${await server.sit("Wayfarer", "Pilot")}/log.md`)).split("\n## ").slice(1);
  const found = log.findIndex((round) => round.includes("Nightjar"));
  assert.ok(found > 0);
  assert.equal(theirs.indexOf(true), found);
});

test("a ship that the referee reveals is not in the players' earlier rounds", async (t) => {
  const ships = [ship("Ours", "Players", "corsair", "players = true", "structure = 500"), ship("Theirs", "Enemy", "corsair", "structure = 500"), ship("Lurker", "Enemy", "corsair", "hidden = true")];
  const server = await serve(t, scenarioOf('rules = "spacepirates"', "round_limit = 4", ...ships));
  await server.must(`${server.referee}/do`, { do: "control", ship: "Ours", tactic: true });
  while (roundsIn(await fileOf(server)).length < 3) await server.must(`${server.referee}/do`, { do: "next" });
  await server.rule("reveal", { ship: "Lurker" });
  await fightOut(server);
  assert.deepEqual(roundsIn(await fileOf(server, "?players=true")).map((round) => round.includes("Lurker")), [false, false, true, true]);
});

test("every battle of a campaign of format 1 gives a file", async (t) => {
  for (const game of ["traveller", "spacepirates"]) {
    const server = await serve(t, { files: { "test.campaign": readFileSync(join(ROOT, `tests/fixtures/campaigns/${game}-voyage-1.campaign`)) } });
    for (const battle of [1, 2, 3]) {
      const file = await fileOf(server, `?battle=${battle}&players=true`);
      assert.match(file, /<article class="paper">/);
      if (battle === 3) assert.match(roundsIn(file).at(-1), /data-plot-ship/, game);
      assert.ok(!file.includes("Lurker"));
    }
    assert.equal((await server.request("GET", `${server.referee}/after-action.html?battle=9`)).status, 409);
  }
});

test("a battle of 300 rounds is replayed in 60, with its first and its last", async (t) => {
  const ships = ["Ours", "Theirs"].map((name) => ship(name, name, "patrol-corvette", `players = ${name === "Ours"}`, "hull = 900000", 'tactic = "stand"', "armour = 100"));
  const server = await serve(t, scenarioOf('rules = "traveller"', "round_limit = 300", ...ships));
  await fightOut(server, "Ours");
  const file = await fileOf(server);
  const rounds = roundsIn(file).map((round) => Number(/data-round="(\d+)"/.exec(round)[1]));
  assert.deepEqual([rounds.length, rounds[0], rounds.at(-1)], [60, 1, 300]);
  assert.match(file, /240 quieter rounds/);
  assert.ok(file.length < 1e6, `${file.length} bytes`);
});

test("Copy for chat works without the clipboard's API, fits Discord, and mentions nobody", async (t) => {
  const ships = [ship("@everyone <@123>", "Us", "patrol-corvette", "players = true"), ship("<!channel> **@here**", "Them", "patrol-corvette", "count = 12")];
  const table = await openTable(t, scenarioOf('rules = "traveller"', 'range = "short"', "round_limit = 1", ...ships));
  await table.server.rule("note", { text: "the xanthic cargo is stolen" });
  await fightOut(table.server, "@everyone <@123>");
  for (const page of ["", "/after-action"]) {
    const referee = await table.open(table.server.referee + page);
    await referee.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await referee.press("[data-copy]");
    await until("it says so", () => referee.has(".was-copied"));
    const message = await pasted(referee);
    assert.match(message, /^\*\*Round 1\*\*\n- [^]*@\u200beveryone[^]*more lines in the log\.$/);
    assert.ok(message.length > 1700 && message.length <= 2000, `${message.length} characters`);
    assert.doesNotMatch(message, /@(?!\u200b)|<|xanthic|[^\\]\*\*@\u200bhere/);
  }
});
