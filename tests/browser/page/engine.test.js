// The engine as WebAssembly: it gives the program's results, and its long work holds nothing up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { commandsIn, serve } from "../support/server.js";
import { PAGE, begin, fightOut, logOf, openBrowser, quitBrowser } from "./support/page.js";

after(quitBrowser);

test("the page is at most 3 MB gzipped", () => {
  const { length } = gzipSync(readFileSync(PAGE));
  assert.ok(length <= 3e6, `${length} bytes`);
});

test("every example's battle gives the same log as in the program", async (t) => {
  // A seed that does not fit in 32 bits.
  const seed = 987_654_321_012;
  const { routes } = await (await openBrowser(t)).open(`?seed=${seed}`);
  const program = await serve(t, { seed });
  const examples = commandsIn(await program.get(`${program.referee}/prepare`)).filter((command) => command.do === "example");
  assert.ok(examples.length >= 10);
  for (const { name } of examples) {
    const play = async (table) => {
      await begin(table, name);
      await fightOut(table);
      return logOf(table);
    };
    const [ours, theirs] = await Promise.all([routes, program].map(play));
    assert.match(ours, /Round 1/, name);
    assert.equal(ours, theirs, name);
  }
});

test("is it fair? has the program's figures, and its suggestions can be taken", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open("?seed=5");
  const program = await serve(t);
  await referee.routes.must("/t/referee/prepare", { do: "example", name: "broadside", as_new: true });
  await referee.tap("#simulate");
  const shown = await referee.text("#fair");
  const runs = /([\d,]+) battles/.exec(shown)[1].replace(",", "");
  const printed = execFileSync(program.binary, ["sim", "broadside", "--seed", "5", "--runs", runs], { encoding: "utf8" });
  const shares = shown.match(/\d+\.\d% ±\d\.\d/g);
  assert.deepEqual(shares.filter((share) => !printed.includes(share)), []);

  const written = () => referee.routes.get("/t/referee/scenario.toml");
  const before = await written();
  await referee.fill('#fair [name="chance"]', "75");
  await referee.tap("#balance");
  await referee.tap("#suggestions button");
  assert.notEqual(await written(), before);
});

test("the table plays on during a simulation, and stopping that loses nothing", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  const prepare = (command) => referee.routes.must("/t/referee/prepare", command);
  await begin(referee.routes, "raid");
  await prepare({ do: "example", name: "fleets", as_new: true });
  // A worker that is told to simulate never hears of it, and so works for as long as the test needs.
  await referee.outer.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.method === "simulate") window.simulating = this;
      else postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () {
      window.isEnded = this === window.simulating;
      terminate.call(this);
    };
  });
  await referee.press("#simulate");
  await referee.isTold("simulating", /Stop/);
  assert.match((await referee.routes.request("POST", "/t/referee/fair", "{}")).text, /running already/);
  await referee.routes.rule("say", { text: "Meanwhile" });
  await referee.outer.waitForFunction(() => window.simulating);
  await referee.outer.click('[data-action="stop"]');
  await referee.reads(/was stopped/, "#toast");
  assert.deepEqual([await referee.notice("simulating"), await referee.outer.evaluate(() => window.isEnded)], ["", true]);
  assert.match(await logOf(referee.routes), /Meanwhile/);
  await prepare({ do: "undo" });
});

test("after a fault the engine starts again from what is stored", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  await begin(referee.routes, "raid");
  await referee.routes.rule("say", { text: "Before" });
  await referee.outer.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, message.values[0] === "POST" ? { ...message, method: "missing" } : message);
      if (message.values[0] === "POST") Worker.prototype.postMessage = postMessage;
    };
  });
  assert.match((await referee.routes.request("POST", "/t/referee/do", '{"do": "next"}')).text, /nothing was changed/);
  assert.equal(table.errors.splice(0).length, 1);
  await referee.routes.rule("say", { text: "After" });
  assert.match(await logOf(referee.routes), /Before[^]*After/);
});

test("what a request has written is stored, even if it is refused in the end", async (t) => {
  const table = await openBrowser(t);
  const referee = await table.open();
  await begin(referee.routes, "raid");
  await referee.outer.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const { onmessage } = this;
      if (message.values[0] === "POST") {
        Worker.prototype.postMessage = postMessage;
        const refusal = { ok: false, error: "Refused late" };
        const answer = { status: 200, headers: {}, body: new TextEncoder().encode(JSON.stringify(refusal)), isChanged: false };
        this.onmessage = ({ data }) => onmessage({ data: { ...data, answer } });
      }
      postMessage.call(this, message);
    };
  });
  const { text } = await referee.routes.request("POST", "/t/referee/do", '{"do": "ruling", "verb": "say", "keys": {"text": "Written"}}');
  assert.match(text, /Refused late/);
  await referee.reload();
  assert.match(await logOf(referee.routes), /Written/);
});
