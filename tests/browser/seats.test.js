// Seats follow people.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTable } from "./support/browser.js";
import { serve } from "./support/server.js";

const heading = async (server, seat) => {
  const page = await server.get(seat);
  return `${/data-own="(.*?)"/.exec(page)?.[1]} · ${/<h1><b>(.*?)</.exec(page)?.[1]}`;
};
const rollsReal = async (server, seat) => /aria-pressed="true"[^>]*>Real dice/.test(await server.get(seat));

test("a seat follows a rename by ruling, its undoing, a restart and the next battle", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const seat = await server.sit("Marigold", "Tam");
  await server.rule("set", { ship: "Marigold", key: "name", value: "Daisy" });
  assert.equal(await heading(server, seat), "Daisy · Tam");
  assert.match(await server.get(`${server.referee}/seats`), /Tam \(Daisy\)/);
  await server.must(`${server.referee}/do`, { do: "undo" });
  assert.equal(await heading(server, seat), "Marigold · Tam");
  await server.must(`${server.referee}/do`, { do: "redo" });
  await server.rule("set", { ship: "Daisy", key: "crew.Tam.name", value: "Tamsin" });
  await server.kill();
  await server.launch();
  assert.equal(await heading(server, seat), "Daisy · Tamsin");
  await server.must(`${server.referee}/prepare`, { do: "take_originals" });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  assert.match(await heading(server, seat), /· Tamsin/);
  await server.must(`${server.referee}/prepare`, { do: "example", name: "ambush" });
  await server.must(`${server.referee}/prepare`, { do: "set", ship: 0, path: ["name"], value: "Aster" });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  assert.equal(await heading(server, seat), "Aster · Tam");
  await server.must(`${server.referee}/campaign`, { do: "resume", battle: 2 });
  assert.match(await heading(server, seat), /· Tamsin/);
});

test("real dice chosen between battles hold in the next, through a rename in Prepare", async (t) => {
  const server = await serve(t);
  await server.must(`${server.referee}/prepare`, { do: "start" });
  await server.rule("end", {});
  await server.must(`${server.referee}/campaign`, { do: "set", ship: "Marigold", key: "armour", value: 9 });
  const { go: seat } = await server.must(`${server.join}/join`, { seats: [["Marigold", "Tam"]], real_dice: true });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  assert.ok(await rollsReal(server, seat));
  await server.must(`${server.referee}/prepare`, { do: "set", ship: 0, path: ["name"], value: "Daisy" });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  assert.equal(await heading(server, seat), "Daisy · Tam");
  assert.ok(await rollsReal(server, seat));
});

test("real dice go with a player who changes seats", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const phone = await table.phone("Zoë");
  await phone.choose("Zoë", "Dice", "Real dice");
  await phone.goto(server.join);
  await phone.sees("#return");
  for (const person of ["Zoë", "Tam"]) await phone.press(".seat b", person);
  await phone.leave("button", "Sit down");
  assert.equal(await phone.text("h1 b"), "Tam");
  assert.equal(await rollsReal(server, phone.path), true);
  assert.equal(await rollsReal(server, await server.sit("Marigold", "Zoë")), false);
});

test("a phone that scans again adds to its seats, and the box shows their dice", async (t) => {
  const table = await openTable(t, { scenario: "ambush" });
  const { server } = table;
  const phone = await table.phone("Ines", "Tam");
  await phone.goto(server.join);
  await phone.press(".seat b", "Zoë");
  await phone.press("#real-dice");
  await phone.leave("button", "Sit down");
  assert.equal(new URL(phone.page.url()).pathname, phone.path);
  assert.equal(await phone.text("h1 b"), "Ines, Tam and Zoë");
  const changeSeats = () => phone.turnTo("settings").then(() => phone.leave("a", "Change seats"));
  const onRealDice = async () => (await phone.text('[data-settings] [aria-pressed="true"]')).match(/Real dice/g)?.length ?? 0;
  assert.equal(await onRealDice(), 3);

  await phone.choose("Tam", "Dice", "The table's");
  await changeSeats();
  await phone.leave("button", "Sit down");
  assert.equal(await onRealDice(), 2, "a mixed choice is left alone");
  await changeSeats();
  await phone.press(".seat b", "Tam");
  assert.equal(await phone.value("#real-dice"), true);
  await phone.press("#real-dice");
  await phone.leave("button", "Sit down");
  assert.equal(await onRealDice(), 0);

  const referee = await table.open(`${server.referee}/seats`);
  const pathOf = (selector) => referee.page.$eval(selector, (link) => link.pathname + link.hash);
  const second = await table.open(await pathOf(".seat-link"), PHONE);
  assert.equal(await second.text("h1 b"), "Ines and Zoë");
  const apart = await table.open(await pathOf("#join-link"), PHONE, phone);
  assert.equal(await apart.has("#return"), false, "a new tab on the referee's computer is a new player");

  table.excused = /403/;
  await server.must(`${server.referee}/seats`, { do: "revoke", token: phone.path.slice(3) });
  await phone.reads(/does not open/, "h1");
  await phone.goto(server.join);
  assert.equal(await phone.has(".seat :disabled"), false);
});

test("a phone with seats on two ships shows both", async (t) => {
  const table = await openTable(t);
  const { server } = table;
  await server.must(`${server.referee}/prepare`, { do: "set", ship: 1, path: ["players"], value: true });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  const phone = await table.phone("Tam", "Gunner 1");
  assert.deepEqual([await phone.text(".own:has(.meter) .name"), await phone.text("h1 b")], ["Marigold\nGannet", "Tam and Gunner 1"]);
});
