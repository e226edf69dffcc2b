// Usage: node package.mjs BUILD_WEB VERSION
//
// Makes BUILD_WEB/site and BUILD_WEB/mazebook.html from the studio's page and BUILD_WEB/engine.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { pageOptions } from "../../cmake/bundle-page.mjs";

/** @typedef {Map<string, Uint8Array>} Files */

const [out, version] = [path.resolve(process.argv[2]), process.argv[3]];
const here = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));
const page = (/** @type {string} */ name) => here(`../../src/studio/web/${name}`);
const engineFile = (/** @type {string} */ name) => fs.readFileSync(`${out}/engine/${name}`);
const hashOf = (/** @type {Uint8Array | string} */ bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
const engineNames = fs.readdirSync(`${out}/engine/files`).sort();

/** @param {import("esbuild").BuildOptions} options @returns {Files} */
function bundle(options) {
  const define = { ENGINE_FILES: JSON.stringify(engineNames), ...options.define };
  const { outputFiles = [] } = buildSync({ ...pageOptions, outdir: out, write: false, ...options, define });
  return new Map(outputFiles.map((file) => [path.basename(file.path), file.contents]));
}

/** @param {string} entry @param {import("esbuild").BuildOptions} [options] */
const bundleAsOne = (entry, options) => Buffer.from([...bundle({ entryPoints: [entry], splitting: false, ...options }).values()][0]);

/** The first screen's pictures, which show before the engine has come. @returns {Promise<[string, Uint8Array][]>} */
async function drawSamples() {
  const { samples } = await import(`data:text/javascript;base64,${bundleAsOne(page("samples.js")).toString("base64")}`);
  const { startEngine } = await import(pathToFileURL(`${out}/engine/engine.js`).href);
  const engine = await startEngine({ wasm: engineFile("engine.wasm"), read: (/** @type {string} */ name) => engineFile(`files/${name}`) });
  return Object.entries(samples).map(([name, { route, body, parameters }]) => {
    const texts = Object.fromEntries(Object.entries(parameters).map(([key, value]) => [key, String(value)]));
    const { status, bytes } = engine.dispatch({ route, parameters: texts, body: JSON.stringify(body) });
    if (status !== 200) throw new Error(`the sample ${name} failed: ${Buffer.from(bytes)}`);
    return [`${name}.webp`, execFileSync("cwebp", ["-quiet", "-q", "60", "-m", "6", "-o", "-", "--", "-"], { input: bytes })];
  });
}

/** Gzipped here, since a plain host compresses neither fonts nor WebAssembly. @returns {Promise<Files>} */
async function gatherFiles() {
  const worker = bundleAsOne(here("worker.js"), { format: "iife", alias: { engine: `${out}/engine/engine.js` }, define: { "import.meta": "{}" } });
  /** @type {[string, Uint8Array][]} */
  const plain = [["engine.wasm", engineFile("engine.wasm")], ["worker.js", worker]];
  for (const name of engineNames) plain.push([name, engineFile(`files/${name}`)]);
  return new Map([...plain.map(([name, bytes]) => /** @type {const} */ ([name, gzipSync(bytes, { level: 9 })])), ...(await drawSamples())]);
}

/** No source names a host, so nothing can be asked of another origin. @param {string} policy @param {string} head */
const htmlOf = (policy, head) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; ${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="mazebook ${version}">
<title>mazebook</title>
${head}
</head>
<body><noscript>mazebook needs JavaScript.</noscript></body>
</html>
`;

/** @param {string} folder Of the icons. */
const appManifestOf = (folder) => ({
  name: "mazebook",
  description: "Makes printable maze books, on your own device",
  start_url: "./",
  display: "standalone",
  background_color: "#ffffff",
  theme_color: "#17565c",
  icons: [192, 512].map((side) => ({ src: `${folder}/icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
});

/** @param {Files} files */
function writeSite(files) {
  const app = bundle({ entryPoints: [here("site.js"), { in: page("styles/main.css"), out: "main" }], splitting: true });
  for (const side of [192, 512]) app.set(`icon-${side}.png`, execFileSync("rsvg-convert", ["--width", `${side}`, page("logo.svg")]));
  for (const [name, bytes] of files) app.set(`files/${name}.bin`, bytes);
  const stamp = createHash("sha256").update([...app].map(([name, bytes]) => name + hashOf(bytes)).join()).digest("hex");
  const folder = `${version}-${stamp.slice(0, 10)}`;

  const policy =
    "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self'; img-src 'self' blob: data:; " +
    "connect-src 'self' blob:; frame-src blob:; manifest-src 'self'";
  const head = `<link rel="icon" href="${folder}/icon-192.png">
<link rel="apple-touch-icon" href="${folder}/icon-192.png">
<link rel="manifest" href="app.webmanifest">
<link rel="stylesheet" href="${folder}/main.css">
<script type="module" src="${folder}/site.js"></script>`;
  /** @type {Map<string, Uint8Array | string>} */
  const site = new Map([...app].map(([name, bytes]) => [`${folder}/${name}`, bytes]));
  site.set("index.html", htmlOf(policy, head));
  site.set("app.webmanifest", JSON.stringify(appManifestOf(folder)));
  site.set("licences/NOTICES.txt", engineFile("licences/NOTICES.txt"));
  // Some hosts redirect index.html to its folder, and a redirected answer cannot be given to a navigation.
  const hashes = Object.fromEntries([...site].map(([name, bytes]) => [name === "index.html" ? "./" : name, hashOf(bytes)]));
  const SITE = JSON.stringify({ version: hashOf(JSON.stringify(hashes)), hashes });
  site.set("service-worker.js", bundleAsOne(here("service-worker.js"), { format: "iife", define: { SITE } }));

  fs.rmSync(`${out}/site`, { recursive: true, force: true });
  fs.cpSync(`${out}/engine/licences`, `${out}/site/licences`, { recursive: true });
  for (const [name, bytes] of site) {
    fs.mkdirSync(path.dirname(`${out}/site/${name}`), { recursive: true });
    fs.writeFileSync(`${out}/site/${name}`, bytes);
  }
}

/** @param {Files} files */
function writeSingleFile(files) {
  const [script, style] = [here("single-file.js"), page("styles/main.css")].map((entry) => bundleAsOne(entry).toString());
  const policy =
    `script-src '${hashOf(script)}' 'wasm-unsafe-eval'; worker-src blob:; style-src '${hashOf(style)}'; ` +
    "img-src blob: data:; connect-src blob: data:; frame-src blob:";
  const held = [...files, /** @type {const} */ (["NOTICES.txt", engineFile("licences/NOTICES.txt")])].map(
    ([name, bytes]) => `<script type="text/plain" id="file:${name}">${Buffer.from(bytes).toString("base64")}</script>`,
  );
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${fs.readFileSync(page("logo.svg"), "base64")}">`;
  const head = [icon, `<style>${style}</style>`, `<script type="module">${script}</script>`, ...held];
  fs.writeFileSync(`${out}/mazebook.html`, htmlOf(policy, head.join("\n")));
}

const files = await gatherFiles();
writeSite(files);
writeSingleFile(files);
