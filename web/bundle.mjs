// Usage: node bundle.mjs BUILD_WEB
//
// Gathers what CMake built into BUILD_WEB/engine, for a Worker, and BUILD_WEB/bin, for Node.js.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const out = process.argv[2];
const here = fileURLToPath(new URL(".", import.meta.url));
const resvg = `${here}node_modules/@resvg/resvg-wasm`;

rmSync(`${out}/engine/files`, { recursive: true, force: true });
cpSync(`${out}/cmake/files`, `${out}/engine/files`, { recursive: true });
cpSync(`${out}/cmake/module.wasm`, `${out}/engine/engine.wasm`);

/** @type {(path: string, name: string) => string} Its name among the engine's files, as JSON. */
const addFile = (path, name) => {
  const bytes = readFileSync(path);
  const hashed = `${createHash("sha256").update(bytes).digest("hex").slice(0, 10)}-${name}`;
  writeFileSync(`${out}/engine/files/${hashed}`, bytes);
  return JSON.stringify(hashed);
};

// See engine/built.d.ts. resvg's own start is asynchronous, so one that is not goes on the end of its module.
const built = `${readFileSync(`${resvg}/index.mjs`, "utf8")}
export function startResvg(bytes) {
  const module = new WebAssembly.Module(bytes);
  __wbg_finalize_init(new WebAssembly.Instance(module, __wbg_get_imports()), module);
  initialized = true;
}
export const resvgFile = ${addFile(`${resvg}/index_bg.wasm`, "resvg.wasm")};
export const pdfiumFile = ${addFile(`${here}node_modules/@embedpdf/pdfium/dist/pdfium.wasm`, "pdfium.wasm")};
export { default as createModule } from "./module.cjs";
`;
writeFileSync(`${out}/cmake/built.js`, built);

/** @type {import("esbuild").BuildOptions} */
const options = { bundle: true, format: "esm", alias: { built: `${out}/cmake/built.js` }, logLevel: "warning" };
await build({ ...options, entryPoints: [`${here}engine/engine.js`], outdir: `${out}/engine`, minify: true });
await build({
  ...options,
  entryPoints: [`${here}node/mazebook.js`, `${here}node/engine-thread.js`],
  outdir: `${out}/bin`,
  platform: "node",
  banner: { js: "#!/usr/bin/env node" },
  minifyWhitespace: true,
});
