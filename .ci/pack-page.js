// `node .ci/pack-page.js FOLDER PAGE` packs the one page, from the engine and the bundled scripts that `.ci/web` has
// left in FOLDER.

const { createHash } = require("node:crypto");
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { runInThisContext } = require("node:vm");

const [folder, page] = process.argv.slice(2);
const built = (name) => readFileSync(join(folder, name));
const source = (name) => readFileSync(join(__dirname, "..", name), "utf8");
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** A script's text, which must not end its element early. */
function inline(script) {
  if (/<\/script|<!--/i.test(script)) throw new Error("a script cannot stand in HTML");
  return script;
}

const bindings = `${built("hardpoint.js")}\nglobalThis.wasm_bindgen = wasm_bindgen;\n`;
runInThisContext(bindings);
globalThis.wasm_bindgen.initSync({ module: built("hardpoint_bg.wasm") });

const script = inline(String(built("main.js")));
const style = source("src/ui/assets/table.css") + source("src/browser/assets/page.css");
// The screens' frames inherit it. It names no host, so nothing in the page can make a request.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} blob: 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)} blob:`,
  "img-src blob: data:",
  "worker-src blob:",
  "form-action 'none'",
  "base-uri 'none'",
];

writeFileSync(
  page,
  `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Hardpoint</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source("src/ui/assets/icon.svg").trim())}">
<!--
${source("NOTICE")}
${source("LICENSE-MIT")}-->
<style>${style}</style>
</head>
<body>
${globalThis.wasm_bindgen.frontPage()}
<script type="text/plain" id="worker">${inline(bindings + built("worker.js"))}</script>
<script type="text/plain" id="module">${built("hardpoint_bg.wasm.xz").toString("base64")}</script>
<script>${script}</script>
</body>
</html>
`,
);
