// format2/pins holds, for each job in format2/jobs.json, what release 2.0.0 made of it: each maze's digest and place, and a
// hash of each page's pixels. A hash takes one line where a picture takes a file, so these pins can be wide.
// A failure is never cured by recording again, unless the pinned result was plainly wrong: see docs/development.md.
//
//   MAZEBOOK=PROGRAM [JOBS=REGEX] [KEEP=FOLDER] [RECORD=1] node --test tests/released/wide.test.js
//
// KEEP keeps the PDFs. RECORD writes the pins that are missing.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

const { MAZEBOOK = "build/mazebook", MAZEBOOK_WITH_ADDITIONS, JOBS = "", KEEP, RECORD, PINS_WITHOUT_PIXELS } = process.env;
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
const jobs = readJson(here("format2/jobs.json"));
const pinOf = (name) => here(`format2/pins/${name}.txt`);

function mazeLines(manifest) {
  const places = (maze) => [maze.page, maze.box, maze.key_page, maze.key_box].map((part) => part ?? "-").join(" ");
  return readJson(manifest).mazes.map((maze) => `maze ${maze.number} ${maze.digest} ${places(maze)}`);
}

function pageLines(pdf) {
  const { stderr } = spawnSync("mutool", ["draw", "-r", "72", "-c", "rgb", "-s", "5", pdf], { encoding: "utf8" });
  return [...stderr.matchAll(/ (\d+) ([0-9a-f]{32})$/gm)].map(([, page, hash]) => `page ${page} ${hash.slice(0, 16)}`);
}

/** The lines of a job's pin. `plant` may change its spec, or the files in its folder. */
function linesOf(name, { program = MAZEBOOK, plant } = {}) {
  const { command = "build", flags = [], spec } = structuredClone(jobs[name]);
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "mazebook-"));
  try {
    fs.cpSync(here("specs/files"), path.join(cwd, "files"), { recursive: true });
    fs.mkdirSync(path.join(cwd, "made"));
    plant?.(spec, cwd);
    fs.writeFileSync(path.join(cwd, "book.json"), JSON.stringify(spec));
    const output = flags.includes("--for-each") ? "made" : "made/book.pdf";
    execFileSync(path.resolve(program), [command, "book.json", "-o", output, ...flags], { cwd, stdio: "pipe" });
    if (KEEP) fs.cpSync(path.join(cwd, "made"), path.join(KEEP, name), { recursive: true });
    const files = fs.readdirSync(path.join(cwd, "made")).sort();
    return files.flatMap((file) => [file, ...(file.endsWith(".pdf") ? pageLines : mazeLines)(path.join(cwd, "made", file))]);
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

/** The pinned lines that no longer hold, and those that are new. */
function differences(name, options) {
  const compared = (line) => (PINS_WITHOUT_PIXELS ? line.replace(/^(page \d+) .*/, "$1") : line);
  const made = linesOf(name, options).map(compared);
  const pinned = fs.readFileSync(pinOf(name), "utf8").trimEnd().split("\n").map(compared);
  const count = Math.max(made.length, pinned.length);
  return Array.from({ length: count }, (_, i) => i).flatMap((i) => (made[i] === pinned[i] ? [] : `${pinned[i]} is now ${made[i]}`));
}

const chosen = (name, body, options = {}) => new RegExp(JOBS).test(name) && test(name, options, body);

for (const name of Object.keys(jobs)) {
  chosen(name, () => {
    if (RECORD && !fs.existsSync(pinOf(name))) fs.writeFileSync(pinOf(name), `${linesOf(name).join("\n")}\n`);
    else assert.deepEqual(differences(name), []);
  });
}

/** Gives "spec cover.text" for each key, and "spec printer=kdp" for each value, wherever the key stands. */
function usesIn(value, kind, key = "") {
  const own = `${kind} ${key.replace(/^(sections\.)?(mix\.)?/, "")}`;
  if (Array.isArray(value)) return [own, ...value.flatMap((item) => usesIn(item, kind, key))];
  if (typeof value !== "object") return [own, `${own}=${value}`];
  return [own, ...Object.entries(value).flatMap(([name, item]) => usesIn(item, kind, key ? `${key}.${name}` : name))];
}

chosen("the jobs use every key of format 2", () => {
  const usesInFile = (spec, kind) => (spec[kind]?.endsWith(".json") ? usesIn(readJson(here(`specs/${spec[kind]}`)), kind) : []);
  const uses = new Set(
    Object.values(jobs).flatMap(({ spec }) => [...usesIn(spec, "spec"), ...usesInFile(spec, "template"), ...usesInFile(spec, "theme")]),
  );
  const keys = fs.readFileSync(here("format2/keys.txt"), "utf8").trimEnd().split("\n").slice(1);
  assert.ok(keys.length > 300);
  assert.deepEqual(keys.filter((key) => !uses.has(key)), []);
});

const replacing = (file, old, planted) => (_, folder) => {
  const copy = path.join(folder, "files", file);
  fs.writeFileSync(copy, fs.readFileSync(copy, "utf8").replace(old, planted));
};
const plants = [
  ["a sky that is one step bluer", "theme-own", replacing("park.json", "#aee3fa", "#aee3fb"), /^page/],
  ["a full stop", "template-classic", (spec) => (spec.captions += "."), /^page/],
  ["a maze that has moved", "template-every-key", replacing("every-key.json", "0.9in", "0.91in"), /^maze/],
  ["another maze", "algorithms", (spec) => (spec.reroll = [3]), /^maze 43 /],
];
for (const [change, name, plant, expected] of plants) {
  const caught = () => assert.ok(differences(name, { plant }).some((line) => expected.test(line)));
  chosen(`the pins catch ${change}`, caught, { skip: Boolean(PINS_WITHOUT_PIXELS) && expected.test("page") });
}

chosen(
  "a new theme and new drawings change no released book",
  () => {
    const program = MAZEBOOK_WITH_ADDITIONS;
    assert.match(execFileSync(program, ["list", "themes"], { encoding: "utf8" }), /pirates/);
    assert.match(execFileSync(program, ["list", "pictures", "treasure"], { encoding: "utf8" }), /^treasure\s/m);
    for (const name of ["cover-title-unnamed", "classic-names", "template-every-key"])
      assert.deepEqual(differences(name, { program }), []);
  },
  { skip: !MAZEBOOK_WITH_ADDITIONS },
);
