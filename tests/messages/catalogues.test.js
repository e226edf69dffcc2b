// Holds the source, the English catalogue and its translations to each other.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import { patternsIn } from "../../src/studio/web/messages.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
/** @param {string} name */
const read = (name) => fs.readFileSync(path.join(root, name), "utf8");

const layers = fs.readdirSync(path.join(root, "messages/en")).map((name) => path.basename(name, ".txt"));
const translations = ["es", "de", "fr", "pt"];
const commandLineOnly = ["check", "cli", "terminal"];
const studioLayers = layers.filter((layer) => !commandLineOnly.includes(layer));
/** @param {string[]} names */
const englishOf = (names) => names.map((layer) => read(`messages/en/${layer}.txt`)).join("\n");

const english = patternsIn(englishOf(layers).replace(/^\S+@studio .*$/gm, ""));
const studio = patternsIn(englishOf(studioLayers));

const groups = new Set([...english.keys()].map((id) => id.split(".")[0]));

/** The arguments that a pattern uses. @param {string} pattern */
const namesIn = (pattern) => [...new Set([...pattern.matchAll(/\{([a-z]\w*)/g)].map((slot) => slot[1]))].sort();

/** With their styles and the keys, but not plurals, which languages need in different places. @param {string} pattern */
const slotsIn = (pattern) => [...new Set(pattern.match(/\{[@a-z][^}|]*\}/g))].sort();

/** Strings, brackets and words: enough of C++ to find a call's arguments. @param {string} source */
function tokensOf(source) {
  const token = /\/\/.*|R"(\w*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])+'|\d[\d']*|\w+|[(){},]/g;
  return source.match(token) ?? [];
}

/** The id that a token spells, if it is a string that looks like one. @param {string} token */
function idIn(token) {
  const [, layer, name] = token.match(/^"([a-z]+)\.(\w+)"$/) ?? [];
  return groups.has(layer) && !/^(html|json|pdf|png|csv|txt|mazebook)$/.test(name) ? [`${layer}.${name}`] : [];
}

/** The ids among which a call of `phrase` chooses, and its arguments' names. @param {string[]} tokens From its bracket. */
function callAt(tokens) {
  const ids = [];
  const names = [];
  let open = "";
  for (const [i, token] of tokens.entries()) {
    if (token === "(" || token === "{") open += token;
    else if (token === ")" || token === "}") open = open.slice(0, -1);
    else if (open === "(") ids.push(...idIn(token));
    else if (open === "({{" && tokens[i - 1] === "{") names.push(token.slice(1, -1));
    if (open === "") break;
  }
  return { ids, names: names.sort() };
}

const sources = fs
  .readdirSync(path.join(root, "src"), { recursive: true, encoding: "utf8" })
  .filter((name) => /\.[ch]pp$/.test(name))
  .map((name) => tokensOf(read(`src/${name}`)));

test("the source uses exactly the ids of the English catalogue", () => {
  const used = new Set(sources.flat().flatMap(idIn));
  const missing = [...used].filter((id) => !english.has(id));
  const unused = [...english.keys()].filter((id) => !used.has(id));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
});

test("each call gives exactly the arguments that its message uses", () => {
  const calls = sources.flatMap((tokens) =>
    tokens.flatMap((token, i) => (token === "phrase" && tokens[i + 1] === "(" ? [callAt(tokens.slice(i + 1))] : [])),
  );
  assert.ok(calls.length > english.size / 2);
  const wrong = calls.flatMap(({ ids, names }) =>
    ids.filter((id) => String(namesIn(english.get(id) ?? "")) !== String(names)).map((id) => `${id} is given ${names}`),
  );
  assert.deepEqual(wrong, []);
});

test("no id has two lines", () => {
  for (const catalogue of [englishOf(layers), ...translations.map((language) => read(`messages/${language}.txt`))]) {
    const ids = [...catalogue.matchAll(/^[^#\s]+/gm)].map((found) => found[0]);
    assert.deepEqual(
      ids.filter((id, i) => ids.indexOf(id) !== i),
      [],
    );
  }
});

test("the studio's words use only arguments that are given", () => {
  const isSound = (/** @type {string} */ id, /** @type {string} */ pattern) =>
    english.has(id) && namesIn(pattern).every((name) => namesIn(english.get(id) ?? "").includes(name));
  assert.deepEqual(
    [...studio].filter(([id, pattern]) => !isSound(id, pattern)),
    [],
  );
});

test("the studio's words hold no JSON, flag, command or word of the command line", () => {
  const jargon = /\b(spec|mask|weave|braid|reroll)(s|ed)?\b|": |[{[]"|`|(^| )--?[a-z]/;
  assert.deepEqual(
    [...studio].filter(([, pattern]) => jargon.test(pattern.replace(/\{[@a-z][^}]*\}/g, "x"))),
    [],
  );
});

test("the page loads the English of every layer that reaches it", () => {
  const imported = [...read("src/studio/web/messages-english.js").matchAll(/en\/(\w+)\.txt/g)].map((found) => found[1]);
  assert.deepEqual(imported, studioLayers);
});

for (const language of translations) {
  test(`${language} has each of the studio's messages, with the same arguments`, () => {
    const translated = patternsIn(read(`messages/${language}.txt`));
    const missing = [...studio.keys()].filter((id) => !translated.has(id));
    const differing = [...translated].filter(([id, pattern]) => {
      const original = studio.get(id);
      if (original === undefined || (original === "") !== (pattern === "")) return true;
      return String([slotsIn(original), namesIn(original)]) !== String([slotsIn(pattern), namesIn(pattern)]);
    });
    assert.deepEqual({ missing, differing }, { missing: [], differing: [] });
  });
}
