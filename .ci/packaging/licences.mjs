// Prints the licences of the crates that are compiled into a build. Its arguments are those of `cargo tree`.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 28 });

const tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", ...process.argv.slice(2));
const used = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--all-features"));
const crates = packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));

console.log("Hardpoint holds Rust's standard library (MIT OR Apache-2.0), SQLite (public domain) and these crates.\n");
const cratesByText = new Map();
for (const { name, version, license, repository, manifest_path: manifest } of crates) {
  console.log(`${name} ${version}: ${license} ${repository ?? ""}`);
  for (const file of readdirSync(dirname(manifest), { withFileTypes: true })) {
    if (!file.isFile() || !/^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file.name)) continue;
    const text = readFileSync(join(dirname(manifest), file.name), "utf8").trim();
    cratesByText.set(text, [...(cratesByText.get(text) ?? []), name]);
  }
}
for (const [text, names] of cratesByText) console.log(`\n${"=".repeat(80)}\n${names.join(", ")}\n\n${text}`);
