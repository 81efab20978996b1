// Updates where WebSockets are blocked, and updates as edits.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";
import { applied } from "../../src/ui/assets/http.js";
import { openTable } from "./support/browser.js";
import { serve, until } from "./support/server.js";

/** Passes requests on to the table, as a firewall does that lets no socket through. */
async function withoutSockets(t, server, onUpgrade) {
  const proxy = http.createServer((request, response) => {
    const headers = { ...request.headers, host: `127.0.0.1:${server.port}`, origin: server.origin };
    const passed = http.request({ host: "127.0.0.1", port: server.port, method: request.method, path: request.url, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(passed).on("error", () => response.writeHead(502).end("Bad gateway"));
  });
  proxy.on("upgrade", (_, socket) => onUpgrade(socket.on("error", () => socket.destroy()).unref()));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

for (const [how, onUpgrade] of [["refused", (socket) => socket.destroy()], ["left unanswered", () => {}]]) {
  test(`a page whose socket is ${how} polls, through a restart and until its link is replaced`, async (t) => {
    const table = await openTable(t, { scenario: "ambush" });
    const { server } = table;
    table.excused = /WebSocket|502|403/;
    const display = await table.open(server.display);
    await display.page.goto((await withoutSockets(t, server, onUpgrade)) + server.display);
    await server.rule("say", { text: "Zoë hears a knock" });
    await display.reads(/Zoë hears a knock/);
    await server.kill();
    await display.sees("#offline");
    await server.launch();
    await server.rule("say", { text: "and a second one" });
    await display.reads(/and a second one/);
    assert.equal(await display.has("#offline"), false);
    await server.must(`${server.referee}/seats`, { do: "revoke", token: server.display.split("/").at(-1) });
    await until("the page says so", async () => !(await display.has("body[data-live]").catch(() => true)));
  });
}

test("edits give the same HTML as whole regions, in fewer bytes", async (t) => {
  const server = await serve(t, { scenario: "ambush" });
  const [whole, edited] = [await server.follow(server.referee), await server.follow(server.referee, "?edits=true")];
  const screen = ({ heard }) => heard.reduce((held, update) => (applied(held, JSON.parse(update)), held), {});
  for (let inputs = 1; inputs <= 20; inputs++) {
    await server.playOne();
    await until("both have it", () => whole.heard.length > inputs && edited.heard.length > inputs);
  }
  await until("both show the same", () => JSON.stringify(screen(edited)) === JSON.stringify(screen(whole)));
  assert.ok(edited.heard.join().length < whole.heard.join().length);
  assert.ok(whole.heard.every((update) => !JSON.parse(update).edits));
});
