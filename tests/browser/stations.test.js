// A station is one screen with one button, for every post and Step of all three games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/access.js";
import { DESK, DICE, OPEN, PHONE, rollDice } from "./support/browser.js";
import { chooseOrder } from "./support/orders.js";
import { crew, misfits, screenName } from "./support/stations.js";
import { clippedWords } from "./support/words.js";

const traveller = (top, ...ships) => ({ scenario: "battle.toml", files: { "battle.toml": `rules = "traveller"\n${top}\nship = [${ships.join(",")}]` } });

/** Holds every screen that comes up to its size, and the first of each kind that is named to WCAG AA. */
function examiner(phones, audited = []) {
  const seen = new Set();
  const examine = async () => {
    for (const phone of phones) {
      const name = await phone.page.evaluate(screenName);
      assert.deepEqual(await phone.page.evaluate(misfits), [], name);
      if (seen.has(name)) continue;
      seen.add(name);
      assert.deepEqual(await phone.page.evaluate(clippedWords), [], name);
      if (audited.includes(name)) await inspect(phone, name);
      if (await phone.has("[data-seen]")) await phone.carryOn().then(examine);
    }
  };
  /** For `pressUntil`: whether each of these has come up, by itself or under a roll. */
  const hasSeen =
    (...names) =>
    async () => {
      await examine();
      return names.every((name) => seen.has(name) || seen.has(`${name} after a roll`));
    };
  return { examine, hasSeen };
}

test("Traveller: each station fits a phone in every Step, to the battle's end", async (t) => {
  const { phones, rule, referee, pressUntil } = await crew(t, { scenario: "ambush", seed: 3 }, ["Ines"], ["Tam"], ["Okoro"], ["Zoë"]);
  const posts = ["list tactics", "helm helm", "guns turret", "guns sand", "list dodge", "list point-defence", "command action", "engineering action", "sensors action"];
  const audited = ["helm helm after a roll", "guns turret", "command action", "engineering action", "sensors action", "own roll", "waiting", "keypad paired"];
  const { examine, hasSeen } = examiner(phones, audited);
  await rule("set", { ship: "Marigold", key: "hull", value: "900" });
  await rule("critical", { ship: "Marigold", location: "fuel", severity: 1 });
  await referee({ do: "dice", ship: "Marigold", person: "Zoë", real: true });
  await pressUntil(hasSeen(...posts, "own roll", "waiting", "keypad", "keypad paired"));

  await rule("end", {});
  await examine();
  const [ines] = phones;
  await ines.carryOn();
  await ines.sees("#after-action");
  for (const tab of ["ships", "log", "settings"]) {
    await ines.turnTo(tab);
    await inspect(ines, tab);
  }
});

test("a laptop has the plot large, with the log and the ship in sight", async (t) => {
  const { phones, pressUntil } = await crew(t, { scenario: "ambush" }, ["Ines", "Okoro", "Zoë"]);
  const [laptop] = phones;
  await laptop.page.setViewport({ ...PHONE, ...DESK });
  await pressUntil(examiner(phones, ["guns turret"]).hasSeen("helm helm", "guns turret", "engineering action", "sensors action"));
  for (const region of ["#log", "#ships"]) assert.ok(await laptop.has(region), region);
  assert.ok((await laptop.page.$eval("#picture", (plot) => plot.clientWidth)) > 600);
});

test("High Guard: six seats on one phone fit it", async (t) => {
  const { phones, pressUntil } = await crew(t, { scenario: "picket" }, ["Captain", "Pilot", "Engineer 1", "Gunner 1", "Gunner 3", "Gunner 5"]);
  await pressUntil(examiner(phones).hasSeen("helm helm", "guns barbette", "guns bay", "command action", "engineering action"));
});

test("contact: a station fits before and after the stalker is found", async (t) => {
  const { phones, rule, pressUntil } = await crew(t, { scenario: "stalk" }, ["Pilot", "Engineer"]);
  const { hasSeen } = examiner(phones);
  await pressUntil(hasSeen("list helm", "engineering action"));
  assert.doesNotMatch(await phones[0].page.content(), /Nightjar/);
  await rule("contact", { ship: "Nightjar", known: "detected" });
  await pressUntil(hasSeen("helm helm"));
});

test("a hail, a boarding and the pause for a fight on deck fit a phone", async (t) => {
  const cutter = '{ name = "Cutter", class = "patrol-corvette", players = true, tactic = "board", turrets = [] }';
  const mule = '{ name = "Mule", class = "free-trader", players = true, thrust = 0, crew = [{ name = "Mo", duty = "pilot" }] }';
  const { phones, rule, pressUntil } = await crew(t, traveller('range = "adjacent"', cutter, mule), ["Pilot", "Marine 1"], ["Mo"]);
  const [marine, mo] = phones;
  const { hasSeen } = examiner(phones, ["list hail", "boarding action", "deck"]);
  await pressUntil(() => mo.has(`${OPEN}[data-post="helm"]`));
  await mo.within(2, "a demand", () => mo.order('[data-option="demand-cutter"]'));
  await pressUntil(hasSeen("list hail"));
  assert.equal(await marine.text(".urgent .give"), "Refuse");
  await pressUntil(hasSeen("boarding action"));
  assert.match(await marine.text(".versus"), /^Cutter8.*%to win.*Mule1/);
  assert.equal(await marine.text('[data-instrument="boarding"] .give'), "Board Mule");
  await pressUntil(async () => /boarders|party|marines/i.test(await marine.text("#log")));
  await rule("deck", { choice: "play" });
  await pressUntil(hasSeen("deck"));
});

for (const [language, scenario, seats, screens] of [
  ["en", "raid", [["Pilot"], ["Gunner 1", "Gunner 2"], ["Engineer"]], ["map fly", "guns gun", "engineering work"]],
  ["de", "rumschmuggel", [["Pilot"], ["Gunner 1", "Engineer"]], ["map fly", "guns gun", "engineering work"]],
  ["en", "scene", [["Xenur", "Chen"], ["Stardust", "Drake"]], ["hand spend"]],
  ["de", "kaperfahrt", [["Jette", "Funke"], ["Bolle", "Zork"]], ["list pirate-dice", "hand spend"]],
]) {
  test(`SpacePirates: each station of ${scenario} fits a phone`, async (t) => {
    const { phones, rule, referee, pressUntil } = await crew(t, { scenario, seed: 5, language }, ...seats);
    const { hasSeen } = examiner(phones, language === "en" ? screens.flatMap((name) => [name, `${name} after a roll`]) : []);
    const ship = await phones[0].page.$eval("[data-own]", (own) => own.dataset.own);
    await rule("glitch", { ship, glitch: "2" });
    // A scene's one roll has shrunk to a card by now, if the enemy has fired first.
    if (scenario === "scene") await rule("check", { ship, person: seats[1][0] });
    await pressUntil(hasSeen(...screens, "own roll", "waiting"));
    await referee({ do: "dice", ship, person: seats[0][0], real: true });
    await rule("check", { ship, person: seats[0][0] });
    await pressUntil(hasSeen("keypad"));
  });
}

/** The ambush at Short range, where every weapon reaches, with nobody wrecked too soon. */
async function atShortRange(t, ...seats) {
  const playing = await crew(t, { scenario: "ambush", seed: 1 }, ...seats);
  await playing.rule("set", { ship: "Marigold", key: "hull", value: "900" });
  for (const ship of ["Gannet", "Dart 1", "Dart 2"]) {
    await playing.rule("move", { ship, range: "short", other: "Marigold" });
    await playing.rule("set", { ship, key: "tactic", value: "stand" });
  }
  return playing;
}

const GUNS = `${OPEN}[data-post="turret-1"]`;

/** Until a gunner's order would be carried out at once. */
async function untilTheGunsAreUp({ pressUntil, referee }, gunner) {
  await referee({ do: "table", pace: "auto" });
  await pressUntil(() => gunner.has(GUNS));
}

test("a gunner targets a ship on the plot, and their roll stays until it is seen", async (t) => {
  const playing = await atShortRange(t, ["Tam"]);
  const { table, phones, referee } = playing;
  const [tam] = phones;
  await untilTheGunsAreUp(playing, tam);
  const other = await tam.page.$eval(`${GUNS} .instrument [data-aim][aria-pressed="false"]`, (choice) => choice.dataset.aim);
  await tam.within(2, "an attack with our dice, on another target", async () => {
    await tam.press(`[data-plot-ship="${other}"]`);
    await tam.sees(`[data-plot-ship="${other}"][data-targeted]`);
    await referee({ do: "ruling", verb: "say", keys: { text: "The choice outlasts this" } });
    await tam.tap(".give", `Fire at ${other}`);
  });
  const roll = ".rolled:last-child";
  const told = new RegExp(`double beam laser (hits|misses) ${other}.*\\+2Gunner.*\\+4beam laser.*needing 8`);
  assert.match(await tam.text(roll), told);
  assert.equal((await tam.page.$$(`${roll} > .dice .face`)).length, 2);
  assert.doesNotMatch(await tam.text(".seated small"), /Round 1 · Attack/, "the table does not wait for a roll to be seen");
  await tam.goto(tam.path);
  assert.ok(await tam.has(".rolled"), "it outlasts a reload");
  if (await tam.has("[data-enlarge]")) await tam.press("[data-enlarge]");
  await tam.carryOn();
  await tam.goto(tam.path);
  assert.equal(await tam.has(".rolled"), false);

  await referee({ do: "undo" });
  await tam.order(`${GUNS} [data-aim="${other}"]`);
  assert.ok(await tam.has(".rolled"), "a roll that is made again after an undo is new");
  assert.match(await table.server.get(`${tam.path}/log.md`), new RegExp(`laser (hits|misses) ${other}`));
});

test("a player's round keeps to its tap budget, with our dice and with real ones", async (t) => {
  const playing = await atShortRange(t, ["Ines"], ["Tam"], ["Okoro"], ["Zoë"]);
  const { phones, referee, pressUntil } = playing;
  const [ines, tam] = phones;
  const tapsIn = async (round) => {
    await pressUntil(() => ines.offers(`.seated[data-round="${round}"]`));
    const before = phones.map((phone) => phone.taps);
    await pressUntil(() => ines.offers(`.seated[data-round="${round + 1}"]`));
    return phones.map((phone, place) => phone.taps - before[place]);
  };
  await pressUntil(() => ines.has('[data-post="helm"]'));
  const ours = await tapsIn(1);
  await ines.within(1, "repeating an order", () => ines.tap("#same"));
  await untilTheGunsAreUp(playing, tam);
  await tam.within(4, "an attack with real dice", async () => {
    await tam.press(`${GUNS} .real`);
    await tam.tap(`${GUNS} .give`);
    await pressUntil(() => tam.has(DICE));
    await tam.tap(`${DICE} .key`, "3");
    await tam.tap(`${DICE} .key`, "1");
  });
  await rollDice(tam);
  for (const person of ["Ines", "Okoro"]) await referee({ do: "dice", ship: "Marigold", person, real: true });
  const real = await tapsIn(1 + Number(await ines.page.$eval(".seated", (header) => header.dataset.round)));
  t.diagnostic(`taps in a round by Ines, Tam, Okoro and Zoë: ${ours}; with real dice for Ines and Okoro: ${real}`);
  assert.ok(Math.max(...ours) <= 5 && Math.max(...real) <= 8, `${ours} and ${real}`);
});

test("no is one tap, and keeps its place whichever answer is suggested", async (t) => {
  const { phones, referee, pressUntil } = await crew(t, { scenario: "ambush", seed: 3 }, ["Ines", "Zoë"]);
  const [phone] = phones;
  const launch = `${OPEN}[data-post="turret-2"]`;
  const suggested = new Set();
  await pressUntil(() => phone.has(launch));
  await phone.within(1, "holding fire", () => phone.tap(`${launch} footer button`, "Hold fire"));
  await referee({ do: "undo" });
  await pressUntil(async () => {
    const answers = await phone.page.$$eval(".either-or > button", (buttons) => buttons.map(({ dataset, classList }) => [dataset.option, classList.contains("primary")]));
    if (answers.length === 0) return false;
    assert.deepEqual(answers.map(([option]) => option), ["pass", "yes"]);
    return suggested.add(answers.find(([, isFilled]) => isFilled)[0]).size === 2;
  });
});

test("a waiting gunner is told why they cannot fire, and an old roll gives way to the outcome", async (t) => {
  const { phones, rule, pressUntil } = await crew(t, { scenario: "ambush" }, ["Tam"]);
  const [tam] = phones;
  await pressUntil(() => tam.has(".hindrance"));
  assert.match(await tam.text(".hindrance"), /^Turret 1 cannot fire: .*reach/);
  await rule("check", { ship: "Marigold", person: "Tam" });
  await tam.sees("[data-seen]");
  await rule("end", {});
  for (const part of ["#after-action", ".rolled"]) assert.ok(await tam.has(part), part);
  assert.equal(await tam.has(".hindrance"), false);
  assert.deepEqual(await tam.page.evaluate(misfits), []);
});

test("the slider splits Thrust, and a tap on a system finds its orders", async (t) => {
  const { phones, rule, pressUntil } = await atShortRange(t, ["Ines", "Okoro"]);
  const [phone] = phones;
  for (const [key, value] of [["power", "200"], ["thrust", "3"]]) await rule("set", { ship: "Marigold", key, value });
  await pressUntil(() => phone.has('[data-post="helm"]'));
  await chooseOrder(phone, '[data-option="close-3"]');
  await phone.press(".dials .check");
  assert.deepEqual([await phone.text("[data-moving]"), await phone.text("[data-kept]")], ["2", "0"], "aiding the gunners takes a point from the slider");
  assert.match(await phone.text(".forecast:not([hidden])"), /Gannet.*(Close|Adjacent) (this round|in \d rounds)/);
  await phone.tap(".give", "Close with Thrust 2 · Aid Gunners (1 Thrust)");
  await pressUntil(async () => /Marigold closes on Pirates with Thrust 2[^]*gunners/.test(await phone.text("#log")));

  await rule("critical", { ship: "Marigold", location: "fuel", severity: 1 });
  await pressUntil(() => phone.has(".instrument .schematic"));
  assert.ok(await phone.has('.instrument .hurt[data-system="fuel"]'));
  await phone.press('.instrument [data-system="fuel"]');
  assert.equal(await phone.text('[data-instrument="engineering"] .give'), "Repair the Fuel");
  await phone.press('.instrument [data-system="turret-2"]');
  await phone.tap(".give", "Take turret 2 offline");
  await pressUntil(async () => /Okoro.*offline/.test(await phone.text("#log")));
});

test("a phone that is waited for says so, and buzzes only if asked to", async (t) => {
  const { phones, referee, pressUntil } = await atShortRange(t, ["Ines"], ["Tam"]);
  const [ines, tam] = phones;
  await tam.page.evaluate(() => Object.assign(navigator, { buzzes: 0, vibrate: () => navigator.buzzes++ }));
  const buzzes = () => tam.page.evaluate(() => navigator.buzzes);
  await pressUntil(() => ines.has('[data-post="helm"]'));
  assert.equal(await tam.text("#idle .crew-orders li"), "Inesis choosing");
  assert.equal(await tam.has(".pill.go"), false);
  await pressUntil(() => tam.has(".pill.go"));
  assert.match(await tam.page.title(), /^Your go/);
  assert.equal(await buzzes(), 0);

  await referee({ do: "undo" });
  await tam.turnTo("settings");
  await tam.press("[data-buzz]");
  const before = await buzzes();
  await referee({ do: "redo" });
  assert.equal(await buzzes(), before + 1);
  await tam.press(".pill.go");
  await tam.sees(GUNS);
});
