// Usage: node bundle-page.mjs FOLDER
// Writes the studio's page there: its script with Preact in it, its styles, and a script for each language.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

/** What any bundle of the page needs. @type {import("esbuild").BuildOptions} */
export const pageOptions = {
  loader: { ".html": "copy", ".svg": "copy", ".txt": "text" },
  bundle: true,
  chunkNames: "[name]-[hash]",
  format: "esm",
  charset: "utf8",
  minify: true,
  logLevel: "warning",
};

if (fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const outdir = path.resolve(process.argv[2]);
  fs.rmSync(outdir, { recursive: true, force: true });
  buildSync({
    ...pageOptions,
    absWorkingDir: fileURLToPath(new URL("../src/studio/web", import.meta.url)),
    entryPoints: ["main.js", "index.html", "logo.svg", { in: "styles/main.css", out: "main" }],
    splitting: true,
    outdir,
  });
}
