// Tokens, addresses and bounds.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, commandsIn, serve, until } from "./support/server.js";

const UPGRADE = { Connection: "Upgrade", Upgrade: "websocket", "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==" };
const ALL = "referee seat join display";
const ROUTES = [
  ["GET", "", ALL],
  ["GET", "/live", ALL],
  ["GET", "/live?page=join", "seat join"],
  ...["prepare", "campaign", "seats"].flatMap((page) => [
    ["GET", `/live?page=${page}`, "referee"],
    ["GET", `/${page}`, "referee"],
    ["POST", `/${page}`, "referee"],
  ]),
  ["POST", "/do", "referee seat"],
  ["GET", "/after-action", "referee seat display"],
  ["GET", "/after-action.html", "referee seat display"],
  ["GET", "/join", "seat join"],
  ["POST", "/join", "seat join"],
  ["GET", "/sheet/0", "referee seat"],
  ["GET", "/log.md", "referee seat"],
  ["POST", "/fair", "referee"],
  ["GET", "/scenario.toml", "referee"],
  ["POST", "/upload", "referee"],
  ["GET", "/campaign-file", "referee"],
  ["POST", "/campaign-file", "referee"],
  ["POST", "/campaigns", "referee"],
];

test("the list of routes here is the router's", () => {
  const routed = Array.from(readFileSync(join(ROOT, "src/ui/routes.rs"), "utf8").matchAll(/"\/t\/\{token\}([^"]*)"/g), ([, path]) => path.replace("{ship}", "0"));
  assert.deepEqual(new Set(routed), new Set(ROUTES.map(([, path]) => path.split("?")[0])));
});

test("every route refuses each wrong kind of token", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const { referee, display } = server;
  const [seat, revoked] = [await server.sit("Marigold", "Ines"), await server.sit("Marigold", "Tam")];
  await server.must(`${referee}/seats`, { do: "revoke", token: revoked.slice(3) });
  const wrong = { revoked, short: referee.slice(0, -1), long: `${referee}0`, near: referee.replace(/.$/, "x"), unreadable: "/t/%ff" };
  for (const [kind, base] of Object.entries({ referee, seat, join: server.join, display, ...wrong })) {
    for (const [method, path, allowed] of ROUTES) {
      const isLive = path.startsWith("/live");
      const { status } = await server.request(method, base + path, method === "POST" ? "?" : undefined, isLive ? UPGRADE : {});
      assert.equal(status, !allowed.split(" ").includes(kind) ? 403 : isLive ? 101 : 200, `${kind}: ${method} ${path}`);
    }
  }
});

test("a seat acts only for its own station", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const [ines, tam] = [await server.sit("Marigold", "Ines"), await server.sit("Marigold", "Tam")];
  await server.must(`${ines}/do`, { do: "dice", ship: "Marigold", person: "Ines", real: true });
  const order = commandsIn(await server.get(ines)).find((command) => command.option === "yes");
  assert.equal((await server.post(`${tam}/do`, order)).ok, false);
  assert.equal((await server.post(`${ines}/do`, { ...order, overrule: true })).ok, false);
  await server.must(`${ines}/do`, order);
  await server.post(`${server.referee}/do`, { do: "next" });
  const before = await server.get(server.referee);
  const refused = [
    (await server.offered()).find((command) => command.do === "roll"),
    ...["undo", "redo", "reroll", "next", "skip"].map((verb) => ({ do: verb })),
    { do: "withdraw", post: order.post },
    { do: "advice", post: order.post },
    { do: "table", conceal: false },
    { do: "ruling", verb: "end" },
    { do: "dice", ship: "Marigold", real: true },
    { do: "control", ship: "Marigold", person: "Ines", tactic: true },
    { do: "control", ship: "Gannet", person: "Pilot", tactic: false },
    { do: "standing", ship: "Marigold", person: "Zoë", reaction: "sand", order: "never" },
  ];
  assert.ok(refused[0], "Ines is asked for dice");
  for (const command of refused) assert.equal((await server.post(`${tam}/do`, command)).ok, false, JSON.stringify(command));
  for (const seats of [[["Marigold", "Ines"]], [["Gannet", "Pilot"]], []]) assert.equal((await server.post(`${tam}/join`, { seats })).ok, false);
  assert.equal((await server.request("GET", `${tam}/sheet/kept-0`)).status, 404);
  assert.equal(await server.get(server.referee), before);
});

test("a replaced link stops at once, and stays dead after a restart", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  for (const kind of ["display", "join", "referee"]) {
    const [old, socket] = [server[kind], await server.follow(server[kind])];
    await server.must(`${server.referee}/seats`, { do: "revoke", token: old.slice(3) });
    await until("the socket closes", () => socket.readyState === socket.CLOSED);
    assert.deepEqual(JSON.parse(socket.heard.at(-1)), { revoked: true });
    await server.kill();
    await server.launch();
    assert.match(server[kind], /^\/t\/[0-9a-f]{32}$/);
    assert.equal((await server.request("GET", old)).status, 403);
  }
});

// The names below are only the text of headers; every connection is to the test's own server.
test("a foreign Host or Origin is refused, even with the referee's token", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const hosts = ["other.example", `127.0.0.1.other.example:${server.port}`, "localhost.other.example"];
  const origins = ["null", "http://other.example", "http://127.0.0.1", `${server.origin}.other.example`];
  for (const headers of [...hosts.map((Host) => ({ Host, Origin: `http://${Host}` })), ...hosts.map((Host) => ({ Host })), ...origins.map((Origin) => ({ Origin }))]) {
    assert.equal((await server.request("GET", server.referee, undefined, headers)).status, 403);
    assert.equal((await server.request("POST", `${server.referee}/do`, '{"do":"status"}', headers)).status, 403);
    assert.equal((await server.request("GET", `${server.referee}/live`, undefined, { ...UPGRADE, ...headers })).status, 403);
  }
  for (const path of ["/", "/table.js", "/nothing", "/t/wrong", server.referee]) {
    const { headers } = await server.request("GET", path);
    assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self'; style-src 'self';/, path);
    assert.equal(headers["referrer-policy"], "same-origin");
  }
  assert.doesNotMatch(await server.get(`${server.referee}/seats`), /class="qr"/);
});

test("--public-url names the address of the code, and lets a proxy in", async (t) => {
  // A browser leaves a scheme's usual port out of Origin.
  const server = await serve(t, { scenario: "ambush", flags: ["--public-url", "https://table.example:443"] });
  const seats = await server.get(`${server.referee}/seats`);
  assert.ok(seats.includes('class="qr"') && seats.includes(`https://table.example${server.join}`));
  const status = async (headers) => (await server.request("GET", `${server.display}/live`, undefined, { ...UPGRADE, ...headers })).status;
  assert.equal(await status({ Host: "table.example", Origin: "https://table.example" }), 101);
  assert.equal(await status({ Origin: "https://table.example" }), 101);
  assert.equal(await status({ Host: "table.example", Origin: "https://other.example" }), 403);
});

test("a proxy's ping does not end the live updates", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const socket = await server.follow(server.display);
  socket.ping();
  await Promise.race([once(socket, "pong"), once(socket, "close")]);
  await server.rule("say", { text: "still listening" });
  await until("an update or the end", () => socket.heard.join().includes("still listening") || socket.readyState === socket.CLOSED);
  assert.equal(socket.readyState, socket.OPEN);
});

test("oversize and malformed bodies are refused, and change nothing", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const before = await server.get(server.referee);
  for (const path of [...["do", "prepare", "fair", "campaign", "seats"].map((route) => `${server.referee}/${route}`), `${server.join}/join`]) {
    assert.match((await server.post(path, "{}".padEnd(64 * 1024 + 1))).error, /limit of 64 KiB/, path);
    for (const body of ["", "null", "[".repeat(60_000), '{"do": 1, "chance": 1e999}']) assert.equal((await server.post(path, body)).ok, false, path);
  }
  assert.match((await server.post(`${server.referee}/upload`, " ".repeat(16 * 2 ** 20 + 1))).error, /limit of 16 MiB/);
  assert.equal(await server.get(server.referee), before);
});

test("stalled clients and a full house hold nobody up", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const stalled = connect(server.port, "127.0.0.1").on("error", () => stalled.destroy());
  t.after(() => stalled.destroy());
  stalled.write(`POST ${server.referee}/do HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 100\r\n\r\n{`);
  for (let count = 0; count < 200; count++) (await server.follow(server.display)).pause();
  assert.equal((await server.request("GET", `${server.display}/live`, undefined, UPGRADE)).status, 503);
  const referee = await server.follow(server.referee);
  await server.rule("say", { text: "the table goes on" });
  await until("the referee hears it", () => referee.heard.join().includes("the table goes on"));
});

test("one simulation runs at a time, and the battle goes on beside it", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const asked = [0, 1].map(() => server.post(`${server.referee}/fair`, { chance: "60" }));
  assert.match((await Promise.race(asked)).error, /running already/);
  await server.rule("say", { text: "the table goes on" });
  assert.doesNotMatch(await server.get(`${server.referee}/prepare`), /id="suggestions"/);
  assert.equal((await Promise.all(asked)).filter((reply) => reply.ok).length, 1);
  assert.match(await server.get(`${server.referee}/prepare`), /id="suggestions"/);
});
