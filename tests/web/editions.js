// The two programs that these tests compare, and a folder to run them in. scripts/web and scripts/run build them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const built = join(repository, "build-web");
export const web = join(built, "mazebook");
export const native = process.env.MAZEBOOK ?? join(repository, "build/mazebook");

/**
 * A folder that goes when the test ends.
 * @param {import("node:test").TestContext} context
 */
export function workspace(context) {
  const folder = mkdtempSync(join(tmpdir(), "mazebook wéb-"));
  context.after(() => rmSync(folder, { recursive: true }));
  /** @type {(program: string, ...words: string[]) => Buffer} */
  const run = (program, ...words) => execFileSync(program, words, { cwd: folder, stdio: "pipe", maxBuffer: 1e9 });
  return {
    folder,
    run,
    /** @type {(name: string, content: string | object) => void} */
    write: (name, content) => writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content)),
    /** @param {string} name */
    json: (name) => JSON.parse(readFileSync(join(folder, name), "utf8")),
    /** The share of the pages' colour values that plainly differ. */
    unlikeness(/** @type {string[]} */ ...pdfs) {
      const [one, other] = pdfs.map((pdf) => run("mutool", "draw", "-q", "-r", "60", "-F", "ppm", "-o", "-", pdf));
      if (one.length !== other.length) return 1;
      return one.reduce((count, value, i) => count + Number(Math.abs(value - other[i]) > 48), 0) / one.length;
    },
  };
}
