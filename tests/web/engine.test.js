// The module as a Worker uses it, with no disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { built, repository } from "./editions.js";

/** @type {import("../../web/engine/engine.js")} */
const { startEngine } = await import(`${built}/engine/engine.js`);
const wasm = readFileSync(`${built}/engine/engine.wasm`);
/** @param {string} name */
const fileNamed = (name) => readFileSync(`${built}/engine/files/${name}`);
const body = JSON.stringify({ format: 2, seed: "zoo", pages: 6, theme: "ocean" });
const parameters = { part: "book" };

test("a preset's first page needs at most 5 MB compressed", async () => {
  for (const preset of ["starter", "kids", "toddler"]) {
    const needed = [wasm, readFileSync(`${built}/engine/engine.js`)];
    const engine = await startEngine({ wasm, read: (name) => needed[needed.push(fileNamed(name)) - 1] });
    const spec = readFileSync(`${repository}/configs/${preset}.json`);
    assert.equal(engine.dispatch({ route: "page", parameters: { page: "5", quick: "true", height: "800" }, body: spec }).type, "image/png");
    const size = needed.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
    assert.ok(size <= 5e6, `${preset} needs ${size} bytes`);
  }
});

test("a file that cannot be fetched fails the request, and is asked for again", async () => {
  let online = false;
  /** @param {string} name */
  const read = (name) => (online || !name.endsWith(".ttf") ? fileNamed(name) : assert.fail("no network"));
  const engine = await startEngine({ wasm, read });
  assert.match(Buffer.from(engine.dispatch({ route: "pdf", parameters, body }).bytes).toString(), /no network/);
  online = true;
  assert.equal(engine.dispatch({ route: "pdf", parameters, body }).type, "application/pdf");
});

test("a download shows its progress, and can be cancelled", async () => {
  const engine = await startEngine({ wasm, read: fileNamed });
  assert.equal(engine.dispatch({ route: "pdf", parameters, body, cancelled: () => true }).status, 503);
  /** @type {number[]} */
  const shares = [];
  const reply = engine.dispatch({ route: "pdf", parameters, body, progress: (share) => shares.push(share) });
  assert.match(reply.headers["Mazebook-Name"], /\.pdf$/);
  assert.ok(new Set(shares).size > 3 && shares.every((share, i) => share >= (shares[i - 1] ?? 0) && share <= 1));
});
