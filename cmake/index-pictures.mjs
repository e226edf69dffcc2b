// Usage: node index-pictures.mjs PACKAGE FOLDER
//
// Turns Iconify's package of Fluent Emoji into files that the program can use without parsing JSON: shelves, each with
// some SVGs end to end, and `index`, with a line of name, emoji, group, shelf, start and length for each.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const [source, folder] = process.argv.slice(2);
/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(`${source}/${name}.json`, "utf8"));

/** @type {{icons: Record<string, {body: string, hidden?: boolean}>, aliases: Record<string, {parent: string, hFlip?: boolean}>}} */
const { icons, aliases } = read("icons");
/** @type {Record<string, string[]>} */
const groups = read("metadata").categories;
/** @type {Map<string, string>} */
const emoji = new Map();
for (const [codes, name] of Object.entries(read("chars"))) {
  const points = codes.split("-").map((code) => parseInt(code, 16));
  emoji.set(name, String.fromCodePoint(...points.filter((point) => point !== 0xfe0f)));
}

// The package takes this picture for a mirror image of another, and gives it no emoji.
emoji.set("backhand-index-pointing-right", "👉");
for (const [name, { parent, hFlip }] of Object.entries(aliases)) {
  if (hFlip) icons[name] = { body: `<g transform="matrix(-1 0 0 1 32 0)">${icons[parent].body}</g>` };
}

const themes = new URL("../templates/themes/", import.meta.url);
const themeTexts = readdirSync(themes).sort().map((file) => [file.replace(".json", ""), readFileSync(new URL(file, themes), "utf8")]);

/** A theme reads all its pictures at once, so they stand together. @param {string} name @param {string} group */
function caseOf(name, group) {
  const users = themeTexts.filter(([, text]) => text.includes(`"${name}"`));
  if (users.length === 0) return group.split(" ")[0].toLowerCase();
  return users.length === 1 ? `theme-${users[0][0]}` : "themes";
}

/** @type {Record<string, string>} */
const files = { index: "" };
// A browser downloads a whole shelf for one picture.
const shelfBytes = 64_000;
/** @type {Record<string, number>} */
const caseBytes = {};
for (const [name, { body, hidden }] of Object.entries(icons)) {
  const isSkinTone = `${name.replace(/(-medium)?-(light|medium|dark)$/, "")}-dark` in icons && /-(light|medium|dark)$/.test(name);
  if (hidden || isSkinTone) continue;
  const svg = `<svg viewBox="0 0 32 32">${body}</svg>`;
  const group = Object.keys(groups).find((key) => groups[key].includes(name)) ?? "People & Body";
  const bookcase = caseOf(name, group);
  caseBytes[bookcase] = (caseBytes[bookcase] ?? 0) + svg.length;
  const file = `${bookcase}-${Math.floor(caseBytes[bookcase] / shelfBytes)}.shelf`;
  files[file] ??= "";
  const place = [file, Buffer.byteLength(files[file]), Buffer.byteLength(svg)];
  files.index += `${[name, emoji.get(name) ?? "", group, ...place].join("\t")}\n`;
  files[file] += svg;
}
mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder)) if (!(name in files)) rmSync(`${folder}/${name}`);
for (const [name, text] of Object.entries(files)) {
  // A file that keeps its date starts no rebuild.
  const path = `${folder}/${name}`;
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
