// The referee's screen: one screen in every state, its folds, its tap budgets, and fleets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/access.js";
import { DICE, OPEN, openTable, playOne, playUntil, rollDice } from "./support/browser.js";
import { assertOneScreen, fleets, openShip, shipText, shutFold } from "./support/referee.js";
import { serve } from "./support/server.js";
import { clippedWords } from "./support/words.js";

for (const [scenario, language, ship, states] of [
  ["ambush", "en", "Gannet", ["Manoeuvre", "Attack", "Actions", "held", "dice", "reaction"]],
  ["rumschmuggel", "de", null, ["held", "dice"]],
  ["kaperfahrt", "de", null, ["dice", "orders"]],
]) {
  test(`${scenario}, with no phones: the screen never scrolls, whatever is asked or open`, async (t) => {
    const table = await openTable(t, { scenario });
    const { server } = table;
    const referee = await table.open(server.referee);
    await referee.page.setExtraHTTPHeaders({ "accept-language": language });
    await referee.goto(server.referee);
    const names = await referee.page.$$eval("[data-plot-ship]", (markers) => markers.map((marker) => marker.dataset.plotShip));
    await table.updating(() => server.must(`${server.referee}/do`, { do: "dice", ship: names.find((name) => name !== ship), real: true }));
    const check = async (state) => {
      await assertOneScreen(referee, state);
      assert.deepEqual(await referee.page.evaluate(clippedWords), [], state);
    };
    const seen = new Set();
    for (let inputs = 0; states.some((state) => !seen.has(state)) || inputs < 6; inputs++) {
      assert.ok(inputs < 80, `only ${[...seen]}`);
      const kind = (await referee.has(DICE)) ? "dice" : (await referee.has(".urgent")) ? "reaction" : (await referee.has(OPEN)) ? "orders" : "held";
      const step = await referee.text(".clock h1");
      seen.add(kind).add(step);
      await check(`${kind} in ${step}`);
      await playOne(referee, [], ["close"]);
    }
    await openShip(referee, names.at(-1));
    await check("a ship");
    for (const fold of ["ships", "rulings", "settings", "log"]) {
      await referee.show(fold);
      await check(fold);
    }
    await shutFold(referee);
    await server.rule("say", { text: "…" });
    await table.restart();
    await referee.sees("#recap");
    await check("a recap");
    await rollDice(referee);
    await referee.rule("end", {});
    await referee.sees("#after-action");
    await check("the end");
  });
}

test("the referee sees who is awaited, answers for a player, and reads out nothing secret", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const [referee, ines] = [await table.open(server.referee), await table.phone("Ines")];
  await referee.reads(/Waiting for Ines/, ".waiting");
  assert.equal(await referee.offers('[data-who="Ines"]'), false, "her question is not drawn until it is asked for");
  await assertOneScreen(referee, "waiting");
  await referee.within(2, "answering for a player", async () => {
    await referee.press("#answer");
    await referee.tap(`${OPEN}[data-who="Ines"] .give`);
  });
  assert.equal(await ines.has('[data-post="tactics"]'), false);

  await referee.rule("say", { text: "A beacon lights up" });
  await referee.rule("note", { text: "it is a trap" });
  assert.equal(await referee.text(".script li:last-child"), "A beacon lights up");
  await referee.show("log");
  await referee.reads(/it is a trap.*secret/, ".log");
});

test("a ship opens beside the plot with no page load, and is mended, worsened and overruled there", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const referee = await table.open(server.referee);
  await playUntil(async () => (await referee.text(".clock h1")) === "Manoeuvre" && !(await referee.has(OPEN)), referee, []);
  await referee.page.evaluate(() => (window.isSamePage = true));
  await referee.within(3, "a critical", async () => {
    await openShip(referee, "Gannet");
    await referee.press('.schematic [data-part="power-plant"]');
    await referee.tap(".chosen button", "Worsen");
  });
  assert.match(await referee.text(".detail .troubles"), /Power Plant, Severity 1/);
  await inspect(referee, "a ship with a part chosen");
  await referee.tap(".chosen button", "Mend");
  assert.equal(await referee.has(".detail .troubles"), false);

  await referee.press(".chosen .close");
  await referee.reads(/Close/, ".intends");
  await referee.press("#overrule");
  await referee.order('[data-post="helm"] [data-option="open-1"]');
  assert.match((await server.lastInput()).summary, /Pull away with Thrust 1/);
  assert.ok(await referee.page.evaluate(() => window.isSamePage));

  await openShip(referee, "Dart 1");
  await referee.page.reload();
  await referee.sees('body[data-live] .detail[data-ship="Dart 1"]');
  await referee.page.keyboard.press("Escape");
  await referee.sees("main:not(:has(.fold))");
});

test("a ruling takes three taps beside what it asks for, and starts on the ship that is open", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const referee = await table.open(server.referee);
  await referee.show("rulings");
  for (const verb of await referee.page.$$eval("[data-verb]", (buttons) => buttons.map((button) => button.dataset.verb))) {
    await referee.press(`[data-verb="${verb}"]`);
    await referee.sees(`#ruling-${verb}`);
  }
  await inspect(referee, "rulings");
  await openShip(referee, "Dart 2");
  await referee.within(3, "hiding a ship", () => referee.rule("hide", {}));
  assert.match(await shipText(server, "Dart 2"), /hidden/);
  await referee.within(1, "undo", () => referee.tap("#undo"));
  await referee.show("settings");
  await inspect(referee, "settings");
});

test("forty ships are two rows, and one tap orders twenty", async (t) => {
  const table = await openTable(t, fleets(40, { players: true }));
  const { server } = table;
  const command = (body) => server.must(`${server.referee}/do`, body);
  await command({ do: "group", ship: "Red 1", order: "by_tactic" });
  while (!/<h1>Attack/.test(await server.get(server.referee))) await command({ do: "next" });
  const referee = await table.open(server.referee);
  assert.equal((await referee.page.$$(".fleet li")).length, 2);
  await assertOneScreen(referee, "a fleet");
  await referee.press('.fleet [data-group="Blue 1"] button');
  await referee.sees('[data-fold="group"]');
  await inspect(referee, "a group");

  await referee.tap(".fold button", "Break off");
  assert.match(await shipText(server, "Blue 20"), /has broken off/);
  await referee.tap("#undo");
  assert.doesNotMatch(await shipText(server, "Blue 20"), /has broken off/);

  const { entry } = await server.lastInput();
  await referee.within(1, "a target for all", () => referee.tap(".targets button", "Red 3"));
  assert.deepEqual(await server.lastInput(), { entry: entry + 1, summary: "Blue, 20 ships: fire at Red 3" });
  await referee.tap("#next");
  assert.equal(/Red \d+(?= is (a )?wreck)/.exec(await server.get(`${server.referee}/log.md`))?.[0], "Red 3", "it is the first to go");
});

test("a fleet that is given its orders by hand takes them as a group", async (t) => {
  const table = await openTable(t, fleets(12, { players: true }));
  const { server } = table;
  while (!/<h1>Manoeuvre/.test(await server.get(server.referee))) await server.playOne();
  const referee = await table.open(server.referee);
  await referee.within(2, "six helms", async () => {
    await referee.press(".shortcuts button", "Red: order all 6 at once");
    await referee.tap(".alike button", "Pull away with Thrust 2");
  });
  assert.equal((await server.lastInput()).summary, "Red, 6 ships: Pull away with Thrust 2");
  assert.equal(await referee.text(`${OPEN}[data-post="helm"] h2`), "");
});

test("the page holds no more at two hundred ships than at forty", async (t) => {
  const sizes = [];
  for (const ships of [40, 200]) {
    const server = await serve(t, fleets(ships));
    await server.must(`${server.referee}/do`, { do: "control", ship: "Red 1", tactic: true });
    sizes.push((await server.get(server.referee)).length);
  }
  t.diagnostic(`bytes: ${sizes}`);
  assert.ok(sizes[1] < 1.25 * sizes[0] && sizes[1] < 100_000, String(sizes));
});

test("a tablet held upright has the round, the order's button and Go ahead on one screen", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const referee = await table.open(table.server.referee, { width: 768, height: 954 });
  const isInSight = (all) => all.length > 0 && all.map((each) => each.getBoundingClientRect()).every((box) => box.right <= innerWidth && box.bottom <= innerHeight);
  await playUntil(() => referee.has('[data-instrument="guns"]'), referee, []);
  for (const selector of [".clock h1", ".command .waiting", ".pane:not([hidden]) .give", ".script:not(.passage) li:last-child, .script li.new:not(.new + *)"]) assert.ok(await referee.page.$$eval(selector, isInSight), selector);
  await referee.page.setViewport({ width: 900, height: 600 });
  assert.ok(await referee.page.$$eval(".clock h1", isInSight), "nor is the round pushed aside on a low screen");
});
