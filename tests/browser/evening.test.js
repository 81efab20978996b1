// One evening of Traveller: a referee and four players, three of them with phones and two with real dice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DICE, OPEN, openTable, playOne, playUntil, rollDice } from "./support/browser.js";
import { gaugeOf, healthOnPlot } from "./support/referee.js";

/** All of a battle's state that a screen shows, without what it tells of the past. */
const STATE = "#bar, #ships, .own, [data-plot-ship] > title, .waiting, .pane:not(#idle)";
const field = (ship, key) => `[data-ship="${ship}"] [data-key="${key}"] [name=value]`;

test("an evening's ambush", async (t) => {
  const table = await openTable(t, { seed: 3 });
  const { server } = table;
  const referee = await table.open(server.referee);
  let ines, tam, zoe, phones, display;
  const round = async () => Number(await referee.text(".round b"));
  const play = (holds) => playUntil(holds, referee, phones, ["open-1", "fire", "launch", "yes", "pass"]);
  // Each moment builds on the last, so the first to fail ends the evening.
  const moment = async (name, act) => {
    let hasPassed = false;
    await t.test(name, () => act().then(() => (hasPassed = true)));
    assert.ok(hasPassed, name);
  };

  await moment("prepare in forms, and be warned", async () => {
    await referee.unfold('[data-ship="Marigold"]');
    await referee.tap('[data-key="crew"] .item:has(input[value="Tam"]) > button');
    await referee.reads(/Marigold.*turret 1 is unmanned/i, "#warnings");
    await referee.tap("button", "Ambush");
    assert.equal(await referee.has("#warnings"), false);
    await referee.unfold('[data-ship="Dart"]');
    await referee.tap('[data-ship="Dart"] button', "Remove this ship");
    await referee.sending(() => referee.fill("#add-ship", "class:light-fighter"));
    await referee.edit('#table-2 [data-key="name"] input', "Dart");
    await referee.edit(field("Dart", "count"), "2");
    await referee.unfold('[data-ship="Gannet"]');
    await referee.edit(field("Gannet", "crew_skill"), "0");
    await referee.edit(field("Gannet", "withdraw_at"), "40");
    await referee.edit(field("Gannet", "power"), "20");
    await referee.reads(/Gannet.*Power/, "#warnings");
    await referee.edit(field("Gannet", "power"), "210");
    await referee.unfold('[data-ship="Marigold"]');
    await referee.edit(field("Marigold", "hull"), "400");
    await referee.edit(field("Marigold", "armour"), "15");
    assert.match(await server.get(`${server.referee}/scenario.toml`), /hull = 400[^]*withdraw_at = 40[^]*count = 2/);
  });

  await moment("ask whether it is fair, and try a weaker pirate", async () => {
    await referee.tap("#simulate");
    await referee.reads(/escape[^]*%/i, "#fair");
    await referee.unfold('[data-ship="Gannet"]');
    await referee.edit(field("Gannet", "thrust"), "2");
    await referee.reads(/has changed since/, "#fair");
  });

  await moment("sit down", async () => {
    await referee.leave("#start");
    await referee.sees('[data-plot-ship="Dart 2"]');
    phones = [ines, tam, zoe] = [await table.phone("Ines"), await table.phone("Tam"), await table.phone("Zoë")];
    display = await table.open(server.display);
    await tam.choose("Tam", "Dice", "Real dice");
    await zoe.choose("Zoë", "Dice", "Real dice");
    assert.equal(await display.has("[data-send]"), false);
  });

  await moment("the chase: banked Thrust, and the round a salvo lands", async () => {
    await play(async () => (await round()) === 2);
    for (const tab of [referee, display]) assert.match(await tab.text("svg.plot"), /\d+ of 10 to/);
    assert.match(await display.text("svg.plot"), /Lands/);
    await ines.carryOn();
    await ines.within(1, "repeating an order", () => ines.tap("#same"));
  });

  await moment("a salvo is due: the gunner is warned", async () => {
    await referee.rule("move", { ship: "Gannet", range: "medium", other: "Marigold" });
    await play(() => tam.offers(`${OPEN}:not([hidden]) [data-option^="fire"]:not(.barred *)`));
    assert.match(await tam.text(OPEN), /point defence/);
    assert.match(await tam.text(`${OPEN} .figure`), /%/);
  });

  await moment("the lid closes in mid-prompt", async () => {
    await tam.order(`${OPEN} [data-option^="fire"][data-option*="gannet"]`);
    await playUntil(() => tam.has(DICE), referee, phones, ["pass"]);
    assert.match(await tam.text(DICE), /attack/i);
    await tam.fill(`${DICE} input`, "5");
    const shown = () => Promise.all(table.tabs.map((tab) => tab.text(STATE)));
    const before = await shown();
    await table.restart();
    for (const tab of table.tabs) await tab.reads(/Where we left off[^]*Gannet/, "#recap");
    assert.deepEqual(await shown(), before);
    assert.equal(await tam.value(`${DICE} input`), "5");
  });

  await moment("I typed 11, it was 7", async () => {
    const shown = () => Promise.all(phones.map((phone) => phone.text(STATE)));
    const [before, hull] = [await shown(), await gaugeOf(server, "Gannet", "Hull")];
    await tam.tap(`${DICE} .key`, "11");
    await tam.tap(`${DICE} .key`, "5");
    assert.ok((await healthOnPlot(display, "Gannet")) < hull, "damage is applied with no tap");
    assert.equal(await referee.has("#recap"), false, "the recap goes once play goes on");
    await referee.rule("say", { text: "Wait!" });
    for (let undone = 0; undone < 3; undone++) await referee.within(1, "undo", () => referee.tap("#undo"));
    assert.deepEqual(await shown(), before);
    await tam.fill(`${DICE} input`, "7 1");
    await tam.press(`${DICE} button`, "Enter");
    await tam.sees("#toast.error");
    assert.deepEqual(await shown(), before);
    await tam.fill(`${DICE} input`, "3.4");
    await tam.tap(`${DICE} button`, "Enter");
    await rollDice(tam);
  });

  await moment("a volley is asked about once, and a whole round's taps are counted", async () => {
    await play(async () => (await round()) >= 3);
    await server.rule("set", { ship: "Marigold", key: "armour_left", value: "4" });
    for (const ship of ["Dart 1", "Dart 2"]) {
      await server.rule("set", { ship, key: "tactic", value: "fight" });
      await server.rule("move", { ship, range: "medium", other: "Marigold" });
    }
    await referee.rule("say", { text: "The fighters turn back" });
    const tabs = [ines, tam, zoe, referee];
    const before = tabs.map((tab) => tab.taps);
    const asked = [];
    while ((await round()) === 3) {
      asked.push(await ines.text('.urgent[data-post="dodge"]'), await zoe.text('.urgent[data-post="sand"]'));
      // Zoë holds two stations, and at the sensors does as she did last round.
      if ((await zoe.has(`${OPEN}[data-post="action"]`)) && (await zoe.has("#same"))) await zoe.tap("#same");
      else await playOne(referee, phones, ["hold", "fire", "yes", "pass"]);
    }
    const taps = tabs.map((tab, index) => tab.taps - before[index]);
    t.diagnostic(`taps in the round by Ines, Tam, Zoë and the referee: ${taps}`);
    assert.equal(asked.filter(Boolean).length, 2, "one question for the pilot and one for the sandcaster");
    assert.match(asked.find(Boolean), /May still come/);
    [5, 8, 8, 10].forEach((budget, index) => assert.ok(taps[index] <= budget, `${taps} against ${budget}`));
  });

  await moment("we dump the cargo in their path", async () => {
    await referee.rule("modifier", { ship: "Gannet", value: "-2", label: "cargo cloud", rounds: "1" });
    await ines.reads(/cargo cloud/, ".modifiers");
    await referee.rule("check", { ship: "Gannet", person: "Tam", skill: "gunner" });
    await referee.reads(/Tam \(Marigold\) makes a check of Gunner/, "#aloud");
    await tam.within(1, "real dice for a check", () => rollDice(tam));
    const hull = await gaugeOf(server, "Gannet", "Hull");
    await referee.rule("damage", { ship: "Gannet", amount: "5" });
    assert.ok((await healthOnPlot(display, "Gannet")) < hull);
    await referee.rule("set", { ship: "Gannet", key: "hull_left", value: "77" });
    assert.equal(await ines.gauge("Gannet", "Hull"), 77);
    await referee.rule("add", { class: "scout-courier", name: "Passer-by", side: "Pirates" });
    await display.sees('[data-plot-ship="Passer-by"]');
    await referee.rule("remove", { ship: "Passer-by" });
    await display.reads(/Passer-by is gone/, "#caption");
  });

  await moment("three criticals, and damage control by the player with no phone", async () => {
    const power = await gaugeOf(server, "Marigold", "Power");
    for (const location of ["sensors", "power plant", "armour"]) {
      await referee.rule("critical", { ship: "Marigold", location, severity: "1" });
      for (const tab of [...phones, referee]) await rollDice(tab);
    }
    assert.ok((await ines.gauge("Marigold", "Power")) < power);
    assert.match(await ines.text('[data-ship="Marigold"] .troubles'), /sensors/i);
    const repair = `${OPEN}[data-who="Okoro"] [data-option^="repair"]:not(.barred *)`;
    await play(() => referee.offers(repair));
    await referee.order(`${OPEN}[data-who="Okoro"] [data-option="overload-drive"]`);
    await play(async () => /Next drive overload at -2/.test(await ines.text('[data-ship="Marigold"]')));
    assert.equal(await referee.offers(repair), false, "Okoro has acted");
    await play(() => referee.offers(repair));
    await referee.order(repair);
    await play(async () => /Okoro.*repair|repair.*Okoro/i.test(await tam.text(".log li")));
  });

  await moment("the next encounter starts from this one's damage", async () => {
    await referee.rule("damage", { ship: "Marigold", amount: "20" });
    await referee.rule("fate", { ship: "Marigold", fate: "escaped" });
    await ines.reads(/^Marigold: escaped/, ".waiting");
    const hull = await gaugeOf(server, "Marigold", "Hull");
    assert.ok(hull < 400);
    await referee.leave("a", "Between battles");
    assert.equal(await referee.gauge("Marigold", "Hull"), hull);
    await referee.fill('#side [name="keys.hours"]', "24");
    await referee.tap("button", "Let time pass");
    assert.equal(await referee.text("#hour"), "24");
    assert.match(await referee.text('[data-ship="Marigold"]'), /overload at -/, "the penalty waits for maintenance");
    await referee.unfold('[data-chore="maintain-drive"]');
    await referee.tap('[data-chore="maintain-drive"] button');
    await referee.tap("#chore-0 .key", "3");
    assert.doesNotMatch(await referee.text('[data-ship="Marigold"]'), /drive overload at -/);
    await referee.unfold('[data-chore="restock"]');
    await referee.tap('[data-chore="restock"] button');
    await referee.leave("nav a", "Prepare");
    await referee.leave("#start");
    await ines.sees(OPEN);
    assert.equal(await ines.gauge("Marigold", "Hull"), hull);
    assert.match(await tam.text('[data-settings="Tam"] [aria-pressed="true"]'), /Real dice/);
  });
});
