// Runs groups of benchmarks in a temporary folder. A group is a file NAME.bench.mjs whose default export measures and
// reports. `bench/run` builds the programs and then runs this.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { ROUNDS, SHORT_ROUNDS } from "./measure.mjs";

const ENDING = ".bench.mjs";
const groups = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));

const asked = process.argv.length > 2 ? process.argv.slice(2) : groups;
if (!asked.every((name) => groups.includes(name))) throw new Error(`The groups are: ${groups.join(", ")}`);
const folder = mkdtempSync(join(tmpdir(), "mazebook-bench-"));
process.chdir(folder);
try {
  console.log(`${cpus().length} × ${cpus()[0].model}; medians of ${ROUNDS} runs, and of ${SHORT_ROUNDS} for start-up\n`);
  console.log("| Work | Result | Target |\n|---|---|---|");
  for (const name of asked) await (await import(`./${name}${ENDING}`)).default();
} finally {
  rmSync(folder, { recursive: true });
}
