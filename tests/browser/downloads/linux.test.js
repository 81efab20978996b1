// The Linux archive, in an empty home folder.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertPapers, download, opened, start, tableAt } from "./support.js";

const scratch = mkdtempSync(join(tmpdir(), "hardpoint Jürgen's "));
after(() => rmSync(scratch, { recursive: true }));
execFileSync("tar", ["-xzf", download("hardpoint-linux-x86_64.tar.gz"), "-C", scratch]);
const folder = join(scratch, "hardpoint-linux-x86_64");
const program = join(folder, "hardpoint");

/** A desktop whose browser and terminal only write down what they were given. */
function newUser() {
  const home = mkdtempSync(join(scratch, "home "));
  const programs = mkdtempSync(join(tmpdir(), "hardpoint-"));
  after(() => rmSync(programs, { recursive: true }));
  const script = (name, text) => writeFileSync(join(programs, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  script("browser", 'echo "$1" >>"$HOME/opened"');
  script("xdg-terminal-exec", 'echo window >>"$HOME/windows"; exec "$@"');
  const env = { HOME: home, PATH: `${programs}:/usr/bin:/bin`, BROWSER: join(programs, "browser"), WAYLAND_DISPLAY: "none", LANGUAGE: "en" };
  const doubleClick = (test) => start(test, join(folder, "start-hardpoint.sh"), [], { env, cwd: home });
  return { home, env, doubleClick, data: join(home, ".local/share/hardpoint"), links: join(home, "opened") };
}

test("the program needs no library, fights both games and comes with its papers", () => {
  assertPapers(folder, "start-hardpoint.sh");
  const { stdout, stderr } = spawnSync("ldd", [program], { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  assert.match(stdout + stderr, /statically linked|not a dynamic executable/);
  const options = { env: newUser().env, encoding: "utf8" };
  for (const example of ["ambush", "raid"]) assert.match(execFileSync(program, ["run", example, "--seed", "1"], options), /Round 2/);
  const bare = spawnSync(program, [], options);
  assert.equal(bare.status, 2);
  assert.match(bare.stderr, /Usage/);
});

test("a double click serves in a window, a second shows the same table, and the next start finds the last campaign", async (t) => {
  const { home, data, links, doubleClick } = newUser();
  const first = doubleClick(t);
  await first.shows(/To stop, close it/);
  assert.equal(readFileSync(join(home, "windows"), "utf8"), "window\n");
  const [link] = await opened(links, 1);
  const table = tableAt(link);
  assert.match(await table.get("/table.js"), /morph/);

  const second = doubleClick(t);
  assert.deepEqual(await opened(links, 2), [link, link]);
  assert.equal(await second.ended, 0);
  assert.match(second.shown, /running already/);

  const { go } = await table.must(`${table.referee}/campaigns`, { do: "new", name: "Größere Beute" });
  assert.ok(existsSync(join(data, "Größere Beute.campaign")));
  await first.end("SIGHUP");
  await doubleClick(t).shows(/Größere Beute\.campaign/);
  assert.equal(`${(await opened(links, 3))[2]}/campaign`, new URL(go, link).href);
});

test("a failure stays on screen until Enter is pressed", async (t) => {
  const { data, doubleClick } = newUser();
  mkdirSync(data, { recursive: true });
  writeFileSync(join(data, "default.campaign"), "a shopping list");
  const window = doubleClick(t);
  await window.shows(/default\.campaign is not a Hardpoint campaign[^]*move its file[^]*Press Enter/);
  assert.equal(window.exitCode, null);
  window.stdin.write("\n");
  assert.equal(await window.ended, 1);
});
