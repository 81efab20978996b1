// What the screens are sent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./support/server.js";

test("the ids and markup of a player's page are the same whatever the referee has done in secret", async (t) => {
  const pages = [];
  for (const hasSecrets of [false, true]) {
    const server = await serve(t, { scenario: "ambush" });
    const seat = await server.sit("Marigold", "Ines");
    await server.playOne();
    if (hasSecrets) {
      await server.rule("add", { class: "light-fighter", name: "Wasp", side: "Lurkers", hidden: true });
      await server.rule("check", { ship: "Wasp", person: "Pilot", skill: "pilot" });
      await server.must(`${server.referee}/do`, { do: "reroll" });
    }
    await server.rule("add", { class: "scout-courier", name: "Passer-by", side: "Navy" });
    const sent = (await server.get(seat)).replaceAll(seat, "") + (await server.get(server.display)).replaceAll(server.display, "");
    assert.doesNotMatch(sent, /Wasp|Lurkers|afresh/);
    // The text is left out, since the newcomer's dice differ.
    pages.push(sent.match(/<[^>]*>/g));
  }
  assert.deepEqual(pages[1], pages[0]);
});

test("a crew of a thousand makes a small page", async (t) => {
  const server = await serve(t);
  const crew = [{ name: "Ines", duty: "pilot" }, ...Array.from({ length: 999 }, (_, place) => ({ name: `Marine ${place}`, duty: "marine" }))];
  await server.must(`${server.referee}/prepare`, { do: "set", ship: 0, path: ["crew"], value: crew });
  await server.must(`${server.referee}/prepare`, { do: "start" });
  for (let [inputs, page] = [0, ""]; !page.includes("<h1>Actions"); inputs++) {
    assert.ok(inputs < 20);
    await server.playOne();
    page = await server.get(server.referee);
    assert.ok(page.length < 200_000, `${page.length} bytes`);
  }
  assert.ok((await server.get(`${server.referee}?open=ship&ship=Marigold`)).length < 200_000);
});
