// The pins of tests/digests, under WebAssembly. tests/released runs against this edition as it is.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import { bytesOf, startModule, textOf } from "../../web/engine/module.js";
import { built, repository } from "./editions.js";

/** @param {string} lines */
async function printDigests(lines) {
  const input = bytesOf(lines).values();
  /** @type {number[]} */
  const output = [];
  const program = `${built}/cmake/print_digests`;
  const module = await startModule(createRequire(import.meta.url)(`${program}.cjs`), readFileSync(`${program}.wasm`), ({ FS }) => {
    FS.init(
      () => input.next().value ?? null,
      (/** @type {number} */ byte) => output.push(byte),
    );
    return { file: (name) => readFileSync(`${built}/engine/files/${textOf(name)}`) };
  });
  assert.equal(module.callMain([]), 0);
  return textOf(Uint8Array.from(output));
}

const folder = `${repository}/tests/digests`;
for (const name of readdirSync(folder).filter((file) => file.endsWith(".txt"))) {
  test(`every digest of ${name} holds`, async () => {
    const pins = readFileSync(`${folder}/${name}`, "utf8").trim().split("\n");
    const specs = pins.map((pin) => pin.slice(pin.indexOf("{")));
    assert.deepEqual((await printDigests(specs.join("\n"))).trim().split("\n"), pins);
  });
}
