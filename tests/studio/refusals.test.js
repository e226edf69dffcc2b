// What stops a book that would be wrong, through the routes: each refusal is at a key, and its remedy gives the file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

import { makeFolder, startStudio } from "./harness.js";

const book = { format: 3, seed: "stops", printer: "lulu", trim: "6x9", pages: 30, size: 4, solutions: false };
const lato = (weight) => `/usr/share/fonts/truetype/lato/Lato-${weight}.ttf`;

function withSetting(spec, { key, value }) {
  const changed = structuredClone(spec);
  const names = key.split(".");
  const owner = names.slice(0, -1).reduce((object, name) => (object[name] ??= {}), changed);
  owner[names.at(-1)] = value ?? undefined;
  return changed;
}

async function assertRemedied(api, route, spec, words) {
  const refusal = await api(route, spec);
  assert.equal(refusal.status, 422, String(words));
  const problem = refusal.json().problems.find(({ severity }) => severity === "error");
  assert.match(problem.message, words);
  const mended = await api(route, withSetting(spec, problem.remedies[0]));
  assert.equal(mended.status, 200, mended.bytes.toString("utf8", 0, 500));
}

test("what a printer or a licence bars is refused, with a remedy that works", async (t) => {
  const folder = makeFolder(t, { "barred.json": { fonts: { body: "barred.ttf" } } });
  const font = fs.readFileSync(lato("Regular"));
  font.writeUInt16BE(2, font.readUInt32BE(font.indexOf("OS/2") + 8) + 8);
  fs.writeFileSync(folder.at("barred.ttf"), font);
  execFileSync("convert", ["-size", "210x320", "xc:red", folder.at("coarse.png")]);
  const { api } = await startStudio(t, folder);
  await assertRemedied(api, "pdf?part=cover", { ...book, cover: { spine: "0.5in" } }, /Lulu makes it/);
  await assertRemedied(api, "pdf?part=cover", { ...book, cover: { picture: "coarse.png" } }, /34 dpi/);
  await assertRemedied(api, "pdf?part=book", { ...book, format: 1, trim: "6.5x9" }, /does not print/);
  await assertRemedied(api, "pdf?part=book", { ...book, template: "barred.json" }, /barred.ttf forbids/);
  const bare = { ...book, title: "Rex 🦖", front_matter: { copyright: false } };
  await assertRemedied(api, "pdf?part=book", bare, /no copyright page/);
});

test("a manifest whose font has changed goes on only as a new book", async (t) => {
  const folder = makeFolder(t, {
    "look.json": { fonts: { body: "own.ttf" } },
    "book.json": { seed: "changed", pages: 1, size: 4, template: "look.json" },
  });
  fs.copyFileSync(lato("Regular"), folder.at("own.ttf"));
  folder.run("build", "book.json");
  fs.copyFileSync(lato("Black"), folder.at("own.ttf"));
  const { api } = await startStudio(t, folder, ["book.manifest.json", "--no-open"]);
  const { spec } = (await api("open")).json();
  for (const route of ["plan", "pdf?part=book"]) await assertRemedied(api, route, spec, /own.ttf has changed/);
});

test("a class's covers promise no answers, and its listing names no pupil", async (t) => {
  const folder = makeFolder(t);
  const { api } = await startStudio(t, folder);
  const order = { ...book, pages: 1, binding: "coil", solutions: true, title: "For {name}", $names: "Zebedee\nMia\n" };
  const covers = execFileSync("pdftotext", ["-", "-"], { input: (await api("pdf?part=cover", order)).bytes });
  assert.match(String(covers), /Zebedee/);
  assert.doesNotMatch(String(covers), /solution/i);
  const { files } = (await api("listing", order)).json();
  assert.match(atob(files.find(({ name }) => name === "description.txt").base64), /^For Name\n/);
});
