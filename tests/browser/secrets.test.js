// Plays whole battles with secrets planted in them, and reads all that the players are sent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shipText } from "./support/referee.js";
import { commandsIn, serve } from "./support/server.js";

const SEED = 918273645546;
const lurker = (stock) => `
[[ship]]
name = "Xanthic Lurker"
side = "Xanthic League"
class = "${stock}"
hidden = true
[[ship]]
name = "Xanthic Latecomer"
side = "Enemy"
class = "${stock}"
arrives = 900
`;
const GAMES = {
  Traveller: {
    stock: "scout-courier",
    numbers: [7919, 6841, 5303, 4409, 9973],
    scenario: `rules = "traveller"
range = "medium"
round_limit = 4
[[ship]]
name = "Ours"
side = "Players"
class = "patrol-corvette"
players = true
[[ship]]
name = "Theirs"
side = "Enemy"
tl = 12
hull = 7919
power = 6841
fuel = 5303
cargo = 4409
tons = 9973
thrust = 2
turrets = [["pulse", "missile"]]
crew_skill = 1
`,
  },
  SpacePirates: {
    stock: "corsair",
    numbers: [7919],
    scenario: `rules = "spacepirates"
round_limit = 4
[[ship]]
name = "Ours"
side = "Players"
class = "corsair"
players = true
at = [0, 0]
[[ship]]
name = "Theirs"
side = "Enemy"
class = "freighter"
shields = 7919
at = [3, 0]
`,
  },
};

/** What a curious player might try; the refusals must give nothing away. */
const prying = (post) => [
  { do: "status", ship: "Xanthi" },
  { do: "same", ship: "Xanthi Lurker" },
  { do: "control", ship: "Xanthi Lurker", person: "x", tactic: true },
  { do: "dice", ship: "Theirs", person: "x", real: true },
  { do: "order", post, option: "x" },
  { do: "order", post: post.replace(/^(\d+-\d+)-\d+/, "$1-2"), option: "x" },
  ...["fire", "lock", "shoot"].map((verb) => ({ do: "order", post, option: `${verb}-xanthi-lurker` })),
];

for (const [game, { stock, numbers, scenario }] of Object.entries(GAMES)) {
  for (const conceal of [false, true]) {
    test(`${game}: no secret reaches a player${conceal ? ", nor a concealed number" : ""}`, async (t) => {
      const server = await serve(t, { scenario: "planted.toml", seed: SEED, files: { "planted.toml": scenario + lurker(stock) } });
      await server.must(`${server.referee}/do`, { do: "table", conceal });
      await server.rule("note", { text: "the xanthic cargo is stolen" });
      await server.rule("add", { class: stock, name: "Xanthic Reserve", side: "Xanthic League", hidden: true });
      await server.rule("modifier", { ship: "Xanthic Lurker", value: 2, label: "xanthic cloak" });
      if (conceal) await server.rule("modifier", { ship: "Theirs", value: 1, label: "xanthic gunnery" });
      await server.rule("modifier", { ship: "Xanthic Lurker", value: 1, label: "xanthic haze" });
      await server.rule("lift", { label: "xanthic haze" });
      await server.rule("set", { ship: "Xanthic Lurker", key: "tactic", value: "flee" });
      await server.rule("add", { class: stock, name: "Xanthic Straggler", side: "Enemy", keys: "arrives = 900" });
      for (const ship of ["Xanthic Reserve", "Xanthic Straggler"]) await server.post(`${server.referee}/do`, { do: "ruling", verb: "remove", keys: { ship } });

      const people = Array.from((await server.get(server.join)).matchAll(/data-item="\[&quot;Ours&quot;,&quot;(.*?)&quot;/g), ([, name]) => name);
      const seat = await server.sit("Ours", ...people);
      const sockets = await Promise.all([seat, server.display, server.join].map((path) => server.follow(path, "?ship=Xanthic+Lurker")));
      const [sent, asked, concealed] = [[], new Set(), new Set(numbers)];
      const ask = async (command) => sent.push(JSON.stringify(await server.post(`${seat}/do`, command)));
      let refereeSaw = "";
      for (let inputs = 0; !refereeSaw.includes("The battle is over"); inputs++) {
        assert.ok(inputs < 300, "the battle ends");
        for (const path of [server.display, server.join, `${seat}/log.md`, ...[0, 1, 2, 3, 4].map((ship) => `${seat}/sheet/${ship}`)]) sent.push(await server.get(path));
        sent.push(await server.get(`${seat}?ship=Xanthic+Lurker`));
        const offered = commandsIn(sent.at(-1));
        const order = offered.find((command) => command.option === "auto" && !offered.some((other) => other.do === "withdraw" && other.post === command.post));
        const kind = order?.post.replace(/[\d-]|q\w{8}/g, "");
        if (order && !asked.has(kind)) {
          asked.add(kind);
          for (const command of [{ do: "advice", post: order.post }, ...prying(order.post)]) await ask(command);
        }
        await (order ? ask(order) : server.post(`${server.referee}/do`, { do: "next" }));
        refereeSaw = await server.get(`${server.referee}?open=ships`);
        for (const [left] of (await shipText(server, "Theirs")).matchAll(/\b7\d\d\d\b/g)) concealed.add(Number(left));
      }

      const tokens = [server.referee, server.display, server.join].map((path) => path.slice(3));
      const own = new RegExp([seat.slice(3), ...tokens.slice(1), "q[0-9a-f]{8}"].join("|"), "g");
      const everything = [...sent, ...sockets.flatMap((socket) => socket.heard)].join("\n").replace(own, "");
      const find = (pattern) => everything.match(new RegExp(`.{0,80}(?:${pattern}).{0,80}`, "i"))?.[0];
      const has = (pattern) => new RegExp(pattern, "i").test(everything);
      const number = `(?<![\\d./])(${[...concealed].join("|")})(?!\\d)`;
      for (const pattern of ["xanthic", String(SEED), tokens[0], ...(conceal ? [number, "Estimated chance", "mean damage"] : [])]) {
        if (has(pattern)) assert.fail(`a player was sent: ${find(pattern)}`);
      }
      // The scan would have found them: the referee sees the secrets, and players see open numbers, odds and advice.
      assert.match(refereeSaw, /Xanthic Lurker/);
      assert.ok(concealed.size > numbers.length, "the enemy was damaged");
      assert.ok(sockets[0].heard.length > 5 && has('"error"'));
      if (!conceal) assert.ok(has(number) && has("Estimated chance") && has('class="figure"'));
    });
  }
}
