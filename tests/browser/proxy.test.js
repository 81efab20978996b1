// Playing behind a TLS proxy: nginx on loopback, with the manual's configuration and with the usual mistakes in it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { OPEN, openTable } from "./support/browser.js";
import { ROOT, serve, until } from "./support/server.js";

const [RECIPE] = /^server \{$[^]*?^\}$/m.exec(readFileSync(join(ROOT, "docs/online.md"), "utf8"));

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

function replaced(text, pattern, replacement) {
  assert.match(text, pattern);
  return text.replace(pattern, replacement);
}

/** Serves each configuration at its port. Only what names a place is changed: the ports, the host and the certificate. */
async function startProxy(test, tablePort, sites) {
  const folder = mkdtempSync(join(tmpdir(), "hardpoint-proxy-"));
  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=table.test -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const placed = ([port, site]) =>
    replaced(site, /listen 443/, `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/table.example.org", folder)
      .replaceAll("table.example.org", "table.test")
      .replaceAll(":7447", `:${tablePort}`);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ");
  const whole = `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch}\n${sites.map(placed).join("\n")} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: ["ignore", "ignore", "pipe"] });
  let complaints = "";
  nginx.stderr.on("data", (text) => (complaints += text));
  const ended = once(nginx, "close");
  test.after(async () => {
    nginx.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true });
  });
  await until("nginx listens", async () => {
    assert.equal(nginx.exitCode, null, complaints);
    const socket = connect(sites[0][0], "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy(),
      () => false,
    );
  });
}

/** A tab on this computer, in a browser that takes the proxy's home-made certificate. */
async function refereeOf(table) {
  const referee = await table.open(table.server.referee);
  const session = await referee.page.browser().target().createCDPSession();
  await session.send("Security.setIgnoreCertificateErrors", { ignore: true });
  return referee;
}

test("the manual's recipe carries a player's orders, live updates and a large upload", async (t) => {
  const port = await freePort();
  const origin = `https://table.test:${port}`;
  const table = await openTable(t, { scenario: "ambush", flags: ["--public-url", origin] });
  await startProxy(t, table.server.port, [[port, RECIPE]]);
  await refereeOf(table);
  assert.ok((await table.server.get(`${table.server.referee}/seats`)).includes(origin + table.server.join));

  table.server.origin = origin;
  const phone = await table.phone("Ines");
  assert.equal(new URL(phone.page.url()).origin, origin);
  assert.equal(await phone.has("#unstyled"), false);
  await phone.tap(`${OPEN} button[data-option]`);
  await table.server.rule("say", { text: "heard through the proxy" });
  await phone.reads(/heard through the proxy/, "main");
  const overSocket = (path) => new Promise((done) => Object.assign(new WebSocket(`wss://${location.host}${path}/live`), { onmessage: () => done(true), onerror: () => done(false) }));
  assert.ok(await phone.page.evaluate(overSocket, phone.path));
  const upload = async (path) => (await fetch(`${path}/campaign-file`, { method: "POST", body: " ".repeat(3 << 20) })).json();
  assert.match((await phone.page.evaluate(upload, table.server.referee)).error, /not a Hardpoint campaign/);
});

test("each mistake in a proxy's set-up is named on the page, or when a button is pressed", async (t) => {
  const mistakes = {
    hostNotPassed: replaced(RECIPE, /proxy_set_header Host .*/, ""),
    prefixKept: replaced(RECIPE, /location \//, "location /game/"),
    prefixStripped: replaced(replaced(RECIPE, /location \//, "location /game/"), /:7447;/, ":7447/;"),
    noSockets: replaced(replaced(RECIPE, /proxy_set_header (Upgrade|Connection) .*/g, ""), /client_max_body_size .*/, ""),
  };
  const ports = {};
  for (const name of Object.keys(mistakes)) ports[name] = await freePort();
  const at = (name) => `https://table.test:${ports[name]}`;
  const table = await openTable(t, { scenario: "ambush", flags: ["--public-url", at("noSockets")] });
  const { server } = table;
  await startProxy(t, server.port, Object.entries(mistakes).map(([name, site]) => [ports[name], site]));
  const tab = await refereeOf(table);
  table.excused = /Failed to load|WebSocket connection|Refused to apply style/;

  await tab.page.goto(`${at("prefixKept")}/game${server.referee}`);
  await tab.reads(/puts this table under \/game,/, "body");
  await tab.page.goto(`${at("prefixStripped")}/game${server.referee}`);
  await tab.sees("#unstyled");

  server.origin = at("hostNotPassed");
  await tab.goto(`${server.referee}/campaign`);
  await tab.fill("#new-campaign input", "Friday");
  await tab.press("#new-campaign button");
  await tab.reads(new RegExp(`start the table with --public-url ${server.origin}`), "#toast");

  server.origin = at("noSockets");
  await tab.goto(`${server.referee}/campaign`);
  writeFileSync(join(server.folder, "large"), " ".repeat(2 << 20));
  await (await tab.page.$("#campaign-open")).uploadFile(join(server.folder, "large"));
  await tab.reads(/Raise its limit on uploads/, "#toast");
});

// The names below are only the text of headers; every connection is to the test's own server.
test("a refusal names its cause and its cure", async (t) => {
  const [untold, told] = [await serve(t), await serve(t, { flags: ["--public-url", "http://table.example"] })];
  for (const [server, headers, wanted] of [
    [untold, { Host: "table.example" }, /not been told of.*--public-url https:\/\/table\.example$/],
    [untold, { Host: "table.example", "X-Forwarded-Proto": "http" }, /--public-url http:\/\/table\.example$/],
    [untold, { Host: `attic.example:${untold.port}` }, /--public-url http:\/\/attic\.example:\d+$/],
    [untold, { Origin: "https://table.example" }, /not been told of a proxy.*--public-url https:\/\/table\.example$/],
    [untold, { Origin: "null" }, /pass the Origin header on/],
    [untold, { "X-Forwarded-Prefix": "/game" }, /under \/game, but it works only at the root/],
    [untold, { Host: "table.example", "Accept-Language": "de" }, /starte ihn mit --public-url/],
    [told, { Host: "backend", "X-Forwarded-Host": "table.example" }, /gives backend as the Host.*pass the Host header on/],
    [told, { Host: "new.example" }, /^(?!.*table\.example).*--public-url https:\/\/new\.example instead/],
    [told, { Host: "table.example", Origin: "https://table.example" }, /one has http and the other https/],
    [told, { Origin: "http://table.example:8080" }, /expects http:\/\/table\.example, and takes orders from no other/],
  ]) {
    assert.match((await server.request("GET", server.referee, undefined, headers)).text, wanted);
    const { status, text } = await server.request("POST", `${server.referee}/do`, '{"do":"status"}', headers);
    assert.ok([403, 404].includes(status));
    assert.match(JSON.parse(text).error, wanted);
  }
});
