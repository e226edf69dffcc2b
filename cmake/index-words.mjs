// Usage: node index-words.mjs NODE_MODULES FOLDER
//
// Writes the words by which people name things, a file for each use, so that none is read until it is needed.
// `keywords-LANGUAGE` has a line of emoji, name and keywords for each emoji of Unicode's CLDR annotations, parted by tabs.
// `colours` has a line of name and code for each of CSS's named colours.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const [modules, folder] = process.argv.slice(2);
const load = createRequire(`${modules}/`);

/** @type {Record<string, string>} */
const files = {};
for (const language of ["en", "es", "de", "fr", "pt"]) {
  /** @type {Record<string, {default?: string[], tts?: string[]}>} */
  const annotations = load(`./cldr-annotations-full/annotations/${language}/annotations.json`).annotations.annotations;
  files[`keywords-${language}`] = Object.entries(annotations)
    .filter(([emoji]) => /\p{Emoji}/u.test(emoji))
    .map(([emoji, words]) => `${emoji}\t${words.tts?.[0] ?? ""}\t${[...new Set(words.default)].join(" ")}\n`)
    .join("");
}

/** @type {Record<string, number[]>} */
const colours = load("./color-name");
files.colours = Object.entries(colours)
  .map(([name, channels]) => `${name}\t#${Buffer.from(channels).toString("hex")}\n`)
  .join("");

mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) {
  // A file that keeps its date starts no rebuild.
  const path = `${folder}/${name}`;
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
