// The web table's benchmark: node tests/browser/bench.js target/release/hardpoint
// Fifty clients follow the ambush while it is played. An input is timed from before its POST until the last client has
// its update. The clients share this process and the server's machine, so their own work is in the figure.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Server, commandsIn } from "./support/server.js";

const [binary, inputs = "1000"] = process.argv.slice(2);
const CLIENTS = 50;
if (!binary) {
  console.error("usage: node tests/browser/bench.js BINARY [INPUTS]");
  process.exit(2);
}

/** A station's page, all that it links to, and its first live update, which repeats the page. Nothing is compressed. */
async function firstLoad(server, seat) {
  const [paths, socket] = [new Set([seat]), await server.follow(seat)];
  let bytes = Buffer.byteLength(socket.heard[0]);
  socket.terminate();
  for (const path of paths) {
    const { text, headers } = await server.request("GET", path);
    bytes += Buffer.byteLength(text) + JSON.stringify(headers).length;
    for (const [, asset] of text.matchAll(/"\.?(\/\w+\.(?:css|js|svg))"/g)) paths.add(asset);
  }
  return bytes;
}

/** The peak on Linux, and elsewhere the present figure. */
function residentBytes(pid) {
  const status = `/proc/${pid}/status`;
  const kib = existsSync(status) ? readFileSync(status, "utf8").match(/VmHWM:\s*(\d+)/)[1] : execFileSync("ps", ["-o", "rss=", "-p", String(pid)]);
  return 1024 * Number(kib);
}

const server = await Server.start({ binary, scenario: "ambush" });
try {
  const seats = [];
  for (const person of ["Ines", "Okoro", "Tam", "Zoë"]) seats.push(await server.sit("Marigold", person));
  const screens = [server.referee, server.display, ...seats];
  const clients = await Promise.all(Array.from({ length: CLIENTS }, (_, index) => server.follow(screens[index % screens.length])));
  const times = [];
  let [load, depth] = [0, 0];
  while (times.length < Number(inputs)) {
    const offered = commandsIn(await server.get(server.referee));
    const next = offered.find((command) => command.do === "next");
    const orders = offered.filter((command) => command.option === "auto" && !offered.some((other) => other.do === "withdraw" && other.post === command.post));
    // A battle that has ended is followed by another.
    const [route, command] = (next ?? orders[0]) ? ["do", next ?? orders[0]] : ["prepare", { do: "start" }];
    const shown = Promise.all(clients.map((client) => once(client, "message")));
    const start = performance.now();
    await server.must(`${server.referee}/${route}`, command);
    await shown;
    times.push(performance.now() - start);
    clients.forEach((client) => (client.heard.length = 0));
    if (depth++ % 5 === 0) for (const seat of seats) load = Math.max(load, await firstLoad(server, seat));
  }
  times.sort((one, other) => one - other);
  const percentile = (share) => times[Math.ceil(share * times.length) - 1];
  const figures = [
    ["Input shown on all clients, median", percentile(0.5), "ms"],
    ["Input shown on all clients, 99th percentile", percentile(0.99), "ms", 100],
    ["Server's resident memory", residentBytes(server.process.pid) / 1e6, "MB", 100],
    ["A station's first load, the largest seen", load / 1e3, "KB", 150],
  ];
  console.log(`${CLIENTS} clients on ${screens.length} different screens, ${times.length} inputs; ${cpus().length} x ${cpus()[0]?.model}`);
  for (const [label, value, unit, limit] of figures) {
    console.log(`${label.padEnd(45)}${value.toFixed(1).padStart(7)} ${unit}${limit ? `  (${value < limit ? "under" : "OVER"} ${limit})` : ""}`);
    if (value >= limit) process.exitCode = 1;
  }
} finally {
  await server.stop();
}
