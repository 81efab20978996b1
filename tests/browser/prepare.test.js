// Preparing an encounter in the forms, and the campaign's ship from one battle to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTable } from "./support/browser.js";
import { gaugeOf, shipText } from "./support/referee.js";
import { serve, until } from "./support/server.js";

test("a suggested change is applied to the encounter, and gives the chance that it promised", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(server.referee);
  const written = () => server.get(`${server.referee}/scenario.toml`);
  const percent = async (selector) => Number(/(\d+(\.\d)?)%/.exec(await referee.text(selector))[1]);
  await referee.tap("button", "Duel");
  const before = await written();
  await referee.fill('#fair [name="chance"]', "85");
  await referee.tap("#balance");
  const promised = await percent("#suggestions small");
  const isInSight = (button) => button.getBoundingClientRect().bottom <= button.closest("#fair").getBoundingClientRect().bottom;
  assert.ok(await referee.page.$eval("#suggestions > :last-child button", isInSight));
  assert.ok(Math.abs((await percent("#fair .verdict")) - promised) > 15, await referee.text("#fair"));
  await referee.press("#suggestions button", "Apply");
  await until("it is simulated again", async () => !(await referee.has("#suggestions, .stale")));
  assert.notEqual(await written(), before);
  assert.ok(Math.abs((await percent("#fair .verdict")) - promised) < 10, await referee.text("#fair"));
});

test("Traveller's edition is chosen in plain sight", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.sending(() => referee.fill('#scenario .heading [data-key="edition"] select', "2022"));
  assert.match(await table.server.get(`${table.server.referee}/scenario.toml`), /edition = "?2022/);
});

test("an example that replaces an encounter can be undone, and a ship can change its class", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  const written = () => table.server.get(`${table.server.referee}/scenario.toml`);
  await referee.edit('#scenario [data-key="title"] input', "Trouble at the belt");
  await referee.unfold('[data-ship="Gannet"]');
  await referee.sending(() => referee.fill('[data-ship="Gannet"] [name="class"]', "patrol-corvette"));
  const mine = await written();
  assert.match(mine, /Trouble at the belt[^]*name = "Gannet"\nside = "Pirates"\ntactic = "board"\nwithdraw_at = 50\nclass = "patrol-corvette"\n/);
  await referee.tap("button", "Duel");
  await referee.tap("#undo");
  assert.equal(await written(), mine);
});

for (const [game, health, wear, value, left] of [
  [1, "Hull", "hull_left", "50", 50],
  [2, "Structure", "damage.drive", "2", 10],
]) {
  test(`a new encounter's ship keeps its ${health} from one battle to the next`, async (t) => {
    const table = await openTable(t);
    const referee = await table.open(table.server.referee);
    const afresh = () => referee.tap(`.sources:nth-of-type(${game}) button`, "New encounter");
    await afresh();
    assert.equal(await referee.has("#warnings"), false);
    await referee.tap("#simulate");
    await referee.reads(/wrecked|surrendered/, "#fair");
    await referee.leave("#start");
    const phone = await table.open(table.server.join, PHONE);
    await phone.press(".seat b");
    await phone.press('[name="real_dice"]');
    await phone.leave("button", "Sit down");
    assert.match(await phone.text('[data-settings] [aria-pressed="true"]'), /Real dice/);
    const whole = await gaugeOf(table.server, "Our ship", health);
    await referee.rule("end", {});
    await referee.leave("a", "Between battles");
    await table.server.must(`${table.server.referee}/campaign`, { do: "set", ship: "Our ship", key: wear, value });
    await referee.reads(new RegExp(`${left}/${whole}`), `[data-gauge="${health}"]`);
    assert.match(await table.server.get(`${table.server.referee}/log.md?battle=1`), /the battle ends here/);

    await referee.leave("nav a", "Prepare");
    await referee.unfold("#table-0");
    await referee.sending(() => referee.fill('#table-0 [name="class"]', game === 1 ? "scout-courier" : "cutter"));
    await referee.reads(/its own Our ship/, ".copied");
    await referee.tap(".copied button");
    assert.equal(await referee.has(".copied"), false);
    await afresh();
    await referee.tap('[name="conceal"]');
    await referee.leave("#start");
    const described = (ship) => phone.text(`[data-plot-ship="${ship}"] > title`).catch(() => "");
    await until("the phone is at the new battle", async () => (await described("Our ship")).includes(`${health} ${left} of`) && described("Their ship"));
    assert.doesNotMatch(await described("Their ship"), /\d+ of \d+/);
    assert.equal(await gaugeOf(table.server, "Our ship", health), left);
  });
}

test("nothing said in the forms overrides what later happens to the campaign's ships", async (t) => {
  const server = await serve(t);
  const prepare = (edit) => server.must(`${server.referee}/prepare`, edit);
  const written = () => server.get(`${server.referee}/scenario.toml`);
  const hullOf = (ship) => gaugeOf(server, ship, "Hull");
  await prepare({ do: "blank", rules: "traveller" });
  await prepare({ do: "set", ship: 0, path: ["count"], value: 2 });
  // Ships that stand still are simulated so quickly that the search never meets its time limit.
  for (const ship of [0, 1]) await prepare({ do: "set", ship, path: ["tactic"], value: "stand" });
  await prepare({ do: "start" });
  await server.rule("end", {});
  await prepare({ do: "set", ship: 0, path: ["hull_left"], value: 50 });
  await server.must(`${server.referee}/fair`, { chance: "40" });
  await server.must(`${server.referee}/campaign`, { do: "set", ship: "Our ship 2", key: "hull_left", value: 70 });
  assert.match(await server.get(`${server.referee}/prepare`), /has changed since these figures/);
  assert.equal((await server.post(`${server.referee}/prepare`, { do: "accept", suggestion: 0 })).ok, false);
  await server.must(`${server.referee}/campaign`, { do: "undo" });
  await prepare({ do: "accept", suggestion: 0 });
  assert.match(await written(), /from_campaign = "Our ship 2"\nplayers = true\nside = "Players"\ntactic = "stand"\n\n\[ship.stand_in\]/);
  assert.match(await server.get(`${server.referee}/campaign`), /50<\/b>\/80/);
  await prepare({ do: "set", ship: 0, path: ["crew", 0, "name"], value: "Sen" });
  await server.must(`${server.referee}/campaign`, { do: "chore", verb: "yard", keys: { ship: "Our ship 1" } });
  await prepare({ do: "start" });
  assert.equal(await hullOf("Our ship 1"), 80);
  assert.match(await shipText(server, "Our ship 1"), /\bSen\b/);
  await server.rule("set", { ship: "Our ship 1", key: "hull_left", value: "10" });
  await server.rule("end", {});
  await prepare({ do: "start" });
  assert.equal(await hullOf("Our ship 1"), 10);
});

test("a glitch in the group's own words has its effects spelt out", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.tap(".sources:nth-of-type(2) button", "New encounter");
  await referee.unfold("#table-0");
  const add = '#table-0 [data-key="glitches"] > select.add';
  const own = await referee.page.$eval(add, (select) => select.options[1].value);
  await referee.sending(() => referee.fill(add, own));
  assert.match(await referee.text('#table-0 [data-key="effect"] option:checked'), /-1 die on the crew's checks/);
});

const field = (ship, key) => `[data-ship="${ship}"] > .fields > [data-key="${key}"]`;
const crewOf = (tab, ship) => tab.page.$$eval(`[data-ship="${ship}"] [data-key="crew"] [data-key="name"] input`, (inputs) => inputs.map((input) => input.value));

test("a double tap removes one person", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.unfold('[data-ship="Marigold"]');
  await referee.doubleTap('[data-ship="Marigold"] [data-key="crew"] > .item:nth-of-type(2) > button');
  await referee.goto(`${table.server.referee}/prepare`);
  assert.deepEqual(await crewOf(referee, "Marigold"), ["Ines", "Tam", "Zoë"]);
});

test("a field is refused beside itself, and nothing starts until it is put right", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(server.referee);
  const thrust = field("Gannet", "thrust");
  await referee.unfold('[data-ship="Gannet"]');
  for (const typed of ["four", "9-5", "2,5", "1o"]) {
    await referee.fill(`${thrust} input`, typed);
    await referee.page.keyboard.press("Tab");
    await referee.reads(new RegExp(`Thrust must be a whole number, not "${typed}"`), `${thrust} .refusal`);
  }
  await referee.fill(`${thrust} input`, "-1");
  await referee.press("#start");
  await referee.reads(/Thrust cannot be less than 0/, `${thrust} .refusal`);
  await referee.tap('[data-ship="Gannet"] [data-key="turrets"] > .item > button');
  await referee.press("#start");
  await referee.reads(/Thrust cannot/, "#toast");
  assert.equal((await server.request("GET", server.referee)).status, 303);
  await referee.fill(`${thrust} input`, "5");
  await referee.leave("#start");
  assert.match(await server.get(`${server.referee}/scenario.toml`), /thrust = 5/);
});

test("the tick to conceal outlasts the page, and stock crew replace named people only after a question", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.tap('[name="conceal"]');
  await referee.leave("nav a", "Seats");
  await referee.leave("nav a", "Prepare");
  assert.equal(await referee.value('[name="conceal"]'), true);

  const skill = `${field("Marigold", "crew_skill")} input`;
  await referee.unfold('[data-ship="Marigold"]');
  await referee.edit(skill, "2");
  await referee.reads(/Ines, Okoro, Tam and Zoë/, "dialog[open]");
  await referee.sending(() => referee.page.keyboard.press("Escape"));
  assert.equal(await referee.value(skill), "");
  await referee.edit(skill, "2");
  await referee.tap("dialog .primary");
  assert.equal((await crewOf(referee, "Marigold"))[0], "Captain");
});

test("on a phone every ship's form fits, and no key is shown", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, PHONE);
  for (const example of ["Ambush", "Raid"]) {
    await referee.tap(".sources button", example);
    await referee.unfold("#table-0");
    const spilt = await referee.page.$$eval("#table-0 :is(select, input, button)", (controls) =>
      controls.filter((control) => control.checkVisibility() && control.getBoundingClientRect().right > innerWidth).map((control) => control.outerHTML),
    );
    assert.deepEqual(spilt, []);
    assert.doesNotMatch(await referee.text(), /`|\w_\w|TOML|\[\[/);
  }
});

test("a captain's nerve and a ship's stealth are set in plain words, and kept with the encounter", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  const referee = await table.open(server.referee);
  const control = (key, ship = "Gannet") => `[data-ship="${ship}"] [data-key="${key}"] :is(input, select)`;
  await referee.unfold('[data-ship="Gannet"]');
  assert.deepEqual([await referee.value(control("quarter")), await referee.value(control("transponder"))], [true, true]);
  assert.equal(await referee.page.$(control("quarter", "Dart")), null);
  await referee.edit(control("morale"), "fanatic");
  await referee.edit(control("surrender_at"), "20");
  await referee.tap(control("quarter"));
  await referee.unfold('[data-ship="Gannet"] [data-key="contact"]');
  await referee.tap(control("undetected"));
  await referee.edit(control("stealth"), "improved");
  await table.restart();
  assert.match(await referee.text(`${control("morale")} :checked`), /^Fanatic: never runs/);
  assert.equal(await referee.value(control("transponder")), false);
  assert.match(await server.get(`${server.referee}/scenario.toml`), /morale = "fanatic"\nsurrender_at = 20\nquarter = false\nundetected = true\nstealth = "improved"/);
});

test("the verdict names the likeliest bad ending and the bill, and the Start panel never covers it", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, { width: 1366, height: 768 });
  await referee.tap("button", "Duel");
  await referee.tap("#simulate");
  assert.match(await referee.text("#fair"), /Even odds for Red.*The likeliest bad ending: Red is wrecked.*mean bill .* is Cr\d/);
  await referee.unfold('[data-ship="Red"]');
  for (const top of [0, 60, 200, 2000]) {
    const [launch, heading] = await referee.page.evaluate((top) => {
      scrollTo(0, top);
      return ["#launch", "#fair h2"].map((selector) => document.querySelector(selector).getBoundingClientRect().toJSON());
    }, top);
    assert.ok(launch.top >= 0 && launch.bottom <= heading.top && heading.bottom <= 768, `scrolled by ${top}`);
  }
});

test("on a phone the referee's navigation is one row, in either language", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee, PHONE);
  for (const language of ["en", "de"]) {
    if (language !== "en") await referee.leave(`[data-language="${language}"]`);
    const boxes = await referee.page.$$eval(".top :is(a, button)", (controls) => controls.map((control) => control.getBoundingClientRect().toJSON()));
    boxes.forEach((box, place) => assert.ok(box.bottom <= 52 && box.width >= 44 && box.right <= (boxes[place + 1]?.left ?? PHONE.width) + 1, `${language}: control ${place}`));
  }
});

test("a SpacePirates encounter is carried over to the current edition, and begins as a scene", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.tap("button", "Raid");
  await referee.sending(() => referee.fill('#scenario [name="edition"]', "6"));
  await referee.reads(/Plodder leaves out: Speed/, "dialog[open]");
  await referee.tap("dialog .primary");
  assert.match(await referee.text('#scenario [name="edition"] :checked'), /narrated scene/);
  await referee.unfold('[data-ship="Plodder"]');
  assert.doesNotMatch(await referee.text(), /`|\w_\w|Speed/);
  await referee.tap("#simulate");
  await referee.reads(/The likeliest bad ending/, "#fair");
  await referee.leave("#start");
  assert.equal(await gaugeOf(table.server, "Plodder", "Damage points"), 24);
});

test("a fresh table opens on an example in its reader's language, and keeps the one that is changed", async (t) => {
  const server = await serve(t);
  const german = { "accept-language": "de" };
  const written = async (headers) => (await server.request("GET", `${server.referee}/scenario.toml`, "", headers)).text;
  assert.match(await written({}), /rules = "traveller"/);
  assert.match(await written(german), /rules = "spacepirates/);
  await server.request("POST", `${server.referee}/prepare`, JSON.stringify({ do: "set", path: ["title"], value: "Freitag" }), german);
  assert.match(await written({}), /rules = "spacepirates[^]*Freitag/);
});

test("the encounter, its ships and its verdict are in sight together, and the plot follows an edit", async (t) => {
  const table = await openTable(t);
  const referee = await table.open(table.server.referee);
  await referee.tap("#simulate");
  const reached = Number(/\d+/.exec(await referee.text(".chance b")));
  assert.ok(Math.abs((await referee.page.$$(".hundred .mark:not(.foe, .open)")).length - reached) <= 1);
  const lowest = await referee.page.$$eval(".preview, .entrant, #add-ship, #start, #balance", (parts) => Math.max(...parts.map((part) => part.getBoundingClientRect().bottom + scrollY)));
  assert.ok(lowest <= 900, `${lowest} px`);
  await referee.unfold('[data-ship="Gannet"]');
  await referee.edit('[data-ship="Gannet"] > .fields > [data-key="name"] input', "Skua");
  assert.ok(await referee.has('.preview [data-plot-ship="Skua"]'));
});
