// The web table's benchmark: node tests/browser/bench.js target/release/hardpoint [INPUTS]
// Clients follow a battle of two fleets while it is played. An input is timed from before its POST until the last client has
// its update. The clients share this process and the server's machine, so their own work is in the figure.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { fleets } from "./support/referee.js";
import { Server, jsonIn, leftToTactic } from "./support/server.js";

const [binary, inputs = "500"] = process.argv.slice(2);
if (!binary) {
  console.error("usage: node tests/browser/bench.js BINARY [INPUTS]");
  process.exit(2);
}

/** A station's page, all that it links to, and its first live update, which repeats the page: the bytes that a browser is sent. */
async function firstLoad(server, seat) {
  const [paths, socket] = [new Set([seat]), await server.follow(seat)];
  let bytes = Buffer.byteLength(socket.heard[0]);
  socket.terminate();
  for (const path of paths) {
    const { body, headers } = await server.request("GET", path, undefined, { "Accept-Encoding": "gzip" });
    bytes += body.length + JSON.stringify(headers).length;
    for (const [, asset] of (await server.get(path)).matchAll(/(?:href=|src=|from |import )"\.?(\/[\w-]+\.(?:css|js|svg))"/g)) paths.add(asset);
  }
  return bytes;
}

/** The peak on Linux, and elsewhere the present figure. */
function residentBytes(pid) {
  const status = `/proc/${pid}/status`;
  const kib = existsSync(status) ? readFileSync(status, "utf8").match(/VmHWM:\s*(\d+)/)[1] : execFileSync("ps", ["-o", "rss=", "-p", String(pid)]);
  return 1024 * Number(kib);
}

function percentile(values, share) {
  return [...values].sort((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

/** The referee gives one input. A battle that has ended is followed by another. */
async function nextInput(server) {
  const offered = await server.offered();
  const command = leftToTactic(offered) ?? offered.find((other) => other.do === "next");
  return command ? ["do", command] : ["prepare", { do: "start" }];
}

async function measure({ ships, players, clients }) {
  const server = await Server.start({ binary, ...fleets(ships, { players: true }) });
  try {
    const seats = [];
    for (const [ship, person] of jsonIn(await server.get(server.join), "data-item").slice(0, players)) seats.push(await server.sit(ship, person));
    const screens = [server.referee, server.display, ...seats];
    const sockets = await Promise.all(Array.from({ length: clients }, (_, index) => server.follow(screens[index % screens.length], "?edits=true")));
    const taken = { times: [], referee: [], seat: [], load: [] };
    while (taken.times.length < Number(inputs)) {
      const [route, command] = await nextInput(server);
      sockets.forEach((socket) => (socket.heard.length = 0));
      const shown = Promise.all(sockets.map((socket) => once(socket, "message")));
      const start = performance.now();
      await server.must(`${server.referee}/${route}`, command);
      await shown;
      taken.times.push(performance.now() - start);
      const bytes = sockets.slice(0, screens.length).map((socket) => Buffer.byteLength(socket.heard.join("")));
      taken.referee.push(bytes[0]);
      taken.seat.push(Math.max(...bytes.slice(2)));
      if (taken.times.length % 10 === 1) for (const seat of seats.slice(0, 8)) taken.load.push(await firstLoad(server, seat));
    }
    console.log(`${ships} ships, ${clients} clients on ${screens.length} different screens`);
    return { ...taken, memory: residentBytes(server.process.pid) };
  } finally {
    await server.stop();
  }
}

console.log(`${inputs} inputs each; ${cpus().length} x ${cpus()[0]?.model}`);
for (const table of [
  { ships: 4, players: 6, clients: 50, limitMs: 100, limitMb: 100 },
  { ships: 40, players: 6, clients: 50, limitMs: 100 },
  { ships: 40, players: 48, clients: 50, limitMs: 100 },
  { ships: 200, players: 6, clients: 8 },
]) {
  const { times, referee, seat, load, memory } = await measure(table);
  for (const [label, value, unit, limit] of [
    ["Sent to the seat that got most, median", percentile(seat, 0.5) / 1e3, "KB", 10],
    ["  90th percentile", percentile(seat, 0.9) / 1e3, "KB"],
    ["Sent to the referee, median", percentile(referee, 0.5) / 1e3, "KB", 20],
    ["  90th percentile", percentile(referee, 0.9) / 1e3, "KB"],
    ["Input shown on all clients, median", percentile(times, 0.5), "ms"],
    ["  99th percentile", percentile(times, 0.99), "ms", table.limitMs],
    ["A station's first load, the largest seen", Math.max(...load) / 1e3, "KB", 200],
    ["Server's resident memory", memory / 1e6, "MB", table.limitMb],
  ]) {
    console.log(`  ${label.padEnd(45)}${value.toFixed(1).padStart(7)} ${unit}${limit ? `  (${value < limit ? "under" : "OVER"} ${limit})` : ""}`);
    if (value >= limit) process.exitCode = 1;
  }
}
