// The real program finds the mistakes, and the page's module words them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";

import { useMessages, word } from "../../src/studio/web/messages.js";

const catalogues = new URL("../../messages/", import.meta.url);

/** @param {"en" | "es" | "de" | "fr" | "pt"} language */
function speak(language) {
  const english = fs.readdirSync(new URL("en", catalogues)).map((name) => `en/${name}`);
  const files = language === "en" ? english : [`${language}.txt`];
  useMessages(language, files.map((name) => fs.readFileSync(new URL(name, catalogues), "utf8")).join("\n"));
}

/** The first error in a small book with these keys. @param {object} keys */
function mistakeIn(keys) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mazebook-"));
  fs.writeFileSync(path.join(folder, "book.json"), JSON.stringify({ format: 3, seed: "a", pages: 1, ...keys }));
  const program = path.resolve(process.env.MAZEBOOK ?? "build/mazebook");
  const { stdout } = spawnSync(program, ["build", "book.json", "--json"], { cwd: folder, encoding: "utf8" });
  fs.rmSync(folder, { recursive: true });
  const { diagnostics } = JSON.parse(stdout).books[0];
  return diagnostics.find((/** @type {{severity: string}} */ one) => one.severity === "error");
}

/** @param {string} key */
const labelOf = (key) => ({ weave: "Bridges", per_page: "Mazes on a page" })[key];

test("a file's name is never altered, not even by a capital", () => {
  const problem = mistakeIn({ mask: "mask.png" });
  speak("en");
  assert.equal(word(problem, labelOf).message, "Cannot read mask.png: there is no such file");
  speak("de");
  assert.equal(word(problem, labelOf).message, "mask.png lässt sich nicht lesen: Die Datei gibt es nicht");
});

test("a user's text stays as typed, though it is a key's name or looks like a slot", () => {
  speak("en");
  for (const typed of ["weave", "{text}", "$& spec"])
    assert.equal(word(mistakeIn({ size: typed }), labelOf).message, `“${typed}” is not a size`);
});

test("a key is shown by its label, and a number as the language writes it", () => {
  const problem = mistakeIn({ weave: 1.5 });
  assert.equal(problem.message, '"weave" must be from 0 to 1, not 1.5');
  speak("en");
  assert.equal(word(problem, labelOf).message, "“Bridges” must be from 0 to 1, not 1.5");
  speak("es");
  assert.equal(word(problem, () => "Puentes").message, "«Puentes» debe estar entre 0 y 1, y es 1,5");
});

test("the studio's words replace the command line's, and a choice has its menu's name", () => {
  const problem = mistakeIn({ shape: "hex", weave: 0.5 });
  assert.equal(problem.message, "weave does not work on the shape hex");
  speak("en");
  const { message } = word(problem, labelOf, { choiceOf: () => "Hexagons" });
  assert.equal(message, "Bridges do not work on the shape Hexagons");
});

test("a length is in inches or millimetres", () => {
  const problem = mistakeIn({ trim: "2x5" });
  speak("en");
  assert.match(word(problem, labelOf).message, / 2 × 5 in$/);
  speak("fr");
  assert.match(word(problem, labelOf, { metric: true }).message, / 50,8 × 127\smm$/);
});

test("plurals and lists follow the language", () => {
  speak("pt");
  assert.equal(word(mistakeIn({ kind: "trail", trail: { letters: "a" } }), labelOf).message, "“a” tem 1 letra");
  assert.equal(word(mistakeIn({ kind: "trail", trail: { letters: "ab" } }), labelOf).message, "“ab” tem 2 letras");
  assert.match(word(mistakeIn({ mask: "nosuchthing" }), labelOf).hint, /\.png, \.jpg, \.webp ou \.svg\.$/);
});

test("what the catalogue lacks stays as it came", () => {
  speak("de");
  const own = { message: "the worker stopped", hint: "reload." };
  assert.deepEqual(word(own, labelOf), own);
  assert.deepEqual(word({ ...own, id: "later.release", arguments: {} }, labelOf), own);
});
