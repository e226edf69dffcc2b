// The order of the form's fields, with the common things first, and their names. Every key of the engine's table has a
// field: one that is not listed here comes last, under its own name.

import { yesOrNo } from "./automatic.js";
import * as controls from "./controls.js";
import { wordsFor } from "./dom.js";
import { formatControl } from "./formats.js";
import { designGallery, kindGallery, themeGallery } from "./gallery.js";
import { commaList, listOf, ramp } from "./lists.js";
import { mix } from "./mix.js";
import { jsonUpload, outline, pdfUpload, pictureUpload, tableUpload } from "./pictures.js";
import { bookKeys, choicesIn, mixKeys, schemaAt, sectionKeys } from "./schema.js";
import { each } from "./store.js";

/**
 * @typedef {import("./field.js").Entry} Entry
 * @typedef {import("./controls.js").Control} Control
 * @typedef {import("./controls.js").Choice} Choice
 */

const { choice, flag, helped, line, menu, number, pageOfWords, slider, text } = controls;

/** @type {(key: string, label: string, control?: Control, help?: string) => Entry} */
const wide = (key, label, control, help) => ({ key, label, control, help });
/** @type {typeof wide} */
const half = (...parts) => ({ ...wide(...parts), half: true });

const printers = { home: "Home or school", kdp: "Amazon KDP", ingram: "IngramSpark", lulu: "Lulu" };
const papers = { colour: "White, colour ink", "standard-colour": "White, standard colour" };
const markets = { uk: "United Kingdom", us: "United States", eu: "Europe", ca: "Canada", au: "Australia" };
const cells = { hex: "Hexagon" };

/** @type {Choice[]} */
const trims = [
  ["letter", "Letter"],
  ["a4", "A4"],
  ["a5", "A5"],
  ...["5.5x8.5", "6x9", "7x10", "8x10", "8.5x8.5", "8.5x11"].map(
    (size) => /** @type {Choice} */ ([size, `${size.replace("x", " × ")} in`]),
  ),
];

/** @param {string} unset @returns {Control} */
const level = (unset) => (setting) => {
  const names = choicesIn(setting.schema);
  const numbers = Array.from({ length: 2 * names.length }, (_, i) => i + 1);
  const labels = Object.fromEntries(numbers.map((one) => [one, `Level ${one}`]));
  return choice(labels, unset)({ ...setting, schema: { enum: [...names, ...numbers] } });
};

/** @type {Control} */
function language(setting) {
  const inEnglish = new Intl.DisplayNames("en", { type: "language" });
  /** @type {Choice[]} */
  const others = setting.schema.examples
    .filter((/** @type {string} */ tag) => tag !== "en")
    .map((/** @type {string} */ tag) => [tag, inEnglish.of(tag)]);
  others.sort(([, one], [, other]) => one.localeCompare(other));
  return controls.menuOrText([["en", "English"], ...others], "pt-BR")({ ...setting, schema: { default: "en" } });
}

/** @type {Choice[]} */
const answers = [
  [true, "As many as fit"],
  ...[1, 2, 4, 6, 9].map((count) => /** @type {Choice} */ ([{ per_page: count }, `${count} on a page`])),
  [false, "None"],
];

const pdfs = listOf(helped(text("None"), pdfUpload));
const outlines = listOf(outline);

/** @type {Entry[]} */
export const words = [wide("title", "Title"), half("subtitle", "Subtitle"), half("author", "Author")];

/** @type {Entry[]} */
export const basics = [
  half("printer", "Printer", choice(printers)),
  half("trim", "Trim size", controls.menuOrText(trims, "170x240mm")),
  wide("theme", "Theme", helped(choice({}, "None"), themeGallery, jsonUpload)),
  half("language", "Language", language),
  half("solutions", "Answers", menu(answers)),
];

/** @type {Entry[]} */
const cover = [
  wide("cover.design", "Design", helped(choice({}, "To suit the book"), designGallery)),
  half("cover.palette", "Palette", number("By the seed")),
  half("cover.colour", "Colour", controls.colour),
  wide("cover.blurb", "Words on the back"),
  wide("cover.badges", "Badges", listOf(line("Facts about the book"))),
  wide("cover.picture", "Picture", helped(text("None"), pictureUpload)),
  half(
    "cover.picture_place",
    "Place of the picture",
    choice({ wrap: "Round the book", inset: "Beside the title" }, "By its shape"),
  ),
  half("cover.picture_focus", "Part to keep"),
  half("cover.title_at", "Place of the title", choice({}, "As the design has it")),
  half("cover.text", "Title on the front", yesOrNo("As usual")),
  half("cover.mazes", "Mazes to show", commaList("As in 3, 20, 41")),
  half("cover.numbered", "Volume number", yesOrNo("If it has one")),
  half("cover.spine", "Spine width", text("From the pages")),
];

/** @type {Entry[]} */
const printing = [
  half("paper", "Paper", choice(papers)),
  half("binding", "Binding", choice({}, "Paperback")),
  half("price", "Price", number("For the royalty")),
  half("market", "Market", choice(markets, markets.us)),
  half("bleed", "Bleed", flag),
  half("one_sided", "One-sided", flag),
  wide("line_art", "Pictures as outlines to colour", flag),
  wide("template", "Template", helped(choice({}, "To suit the book"), jsonUpload)),
  half("total_pages", "Exact page count", number("Any")),
];

/** @type {Entry[]} */
const frontMatter = [
  half("front_matter.title_page", "Title page", yesOrNo("As the template says")),
  half("front_matter.isbn", "ISBN"),
  wide("front_matter.copyright", "Copyright page", pageOfWords),
  wide("front_matter.belongs_to", "Owner's name page", pageOfWords),
  wide("front_matter.how_to_play", "How to play", pageOfWords),
  wide("front_matter.contents", "Contents", flag),
  wide("front_matter.dividers", "A page before each section", flag),
  wide("front_matter.dedication", "Dedication"),
  wide("front_matter.pdf", "Your own pages, before the mazes", pdfs),
];

/** @type {Entry[]} */
const backMatter = [
  wide("back_matter.certificate", "Certificate", pageOfWords),
  wide("back_matter.title", "Heading of the last page"),
  wide("back_matter.text", "Words of the last page"),
  wide("back_matter.pdf", "Your own pages, at the end", pdfs),
];

/** @type {Entry} */
const classList = wide(
  "$names",
  "Class list",
  line("Paste names, or rows from a spreadsheet", 4),
  "One pupil to a line",
);

/** @type {Entry[]} */
const series = [
  wide("seed", "Seed", controls.seed),
  half("first_number", "First maze's number"),
  half("volume", "Volume"),
  wide("avoid", "Books whose mazes to avoid", listOf(helped(text("A book's manifest"), jsonUpload))),
  half("made_for", "Mazes made for", controls.menuOrText([[undefined, "The trim size"], ...trims], "170x240mm")),
  wide("format", "Format", formatControl),
];

/** @type {Entry[]} */
const section = [
  wide("title", "Heading"),
  half("pages", "Pages"),
  half("per_page", "Mazes on a page"),
  wide("difficulty", "Difficulty", ramp(level("Not set"), level("The same"))),
  wide("size", "Size", ramp(commaList("From difficulty"), text("The same"))),
  wide("mask", "Outline", outlines, "A picture or letters that the maze fills. Several take turns"),
  wide("kind", "Kind of puzzle", helped(choice({}, "Classic"), kindGallery)),
  wide("reveal.picture", "Hidden picture", outlines, "Several take turns"),
  wide("word.words", "Secret words", commaList("As in STAR, MOON")),
  half("choice.count", "Starts"),
  half("trail.count_by", "Count by"),
  half("trail.letters", "Letters in order"),
  half("trail.only", "One letter"),
  half("trail.decoys", "Decoy letters"),
  half("sums.operations", "Operations"),
  half("sums.up_to", "Numbers up to"),
  wide("sums.questions", "Your own questions", helped(text("None"), tableUpload)),
  half("keys.count", "Keys"),
  half("floors.count", "Floors"),
  half("floors.across", "Floors in a row"),
];

/** @type {Entry[]} */
const sectionMore = [
  half("shape", "Cells", choice(cells, "Square, or the theme's")),
  half("openings", "Start and finish"),
  wide(
    "mix",
    "Sorts that take turns",
    mix(() => allOfSection().filter(({ key }) => mixKeys().includes(key))),
  ),
  wide("algorithm", "Algorithms", undefined, "How mazes are carved. They take turns"),
  half("pathfinder.preset", "Pathfinder style"),
  half("pathfinder.target", "Routes head for"),
  half("pathfinder.loops", "Routes may cross"),
  half("pathfinder.roughness", "Roughness"),
  half("pathfinder.wall_factor", "Weight of walls"),
  half("pathfinder.path_factor", "Weight of paths"),
  half("twistiness", "Twistiness", slider),
  half("aspect", "Width to height"),
  half("weave", "Bridges", slider),
  half("braid", "Loops", slider),
  wide("captions", "Captions", listOf(line("Several take turns"))),
  wide("theme", "Own theme", helped(choice({}, "As the book"), themeGallery, jsonUpload)),
  wide("template", "Own template", helped(choice({}, "As the book"), jsonUpload)),
  half("solutions", "Own answers", menu([[undefined, "As the book"], ...answers])),
  half("first_scene", "First scene"),
  half("seed", "Own seed", text("Its position")),
  half("reroll", "Replaced", controls.rerolls, "Mazes that you have replaced"),
  wide("reuse.manifest", "Mazes from another book", helped(text("That book's manifest"), jsonUpload)),
  {
    ...wide("reuse.mazes", "Their numbers there", text("All")),
    matters: (valueOf) => valueOf("reuse.manifest") !== undefined,
  },
];

/** @param {string[]} keys @param {Entry[]} listed @returns {Entry[]} */
const unlisted = (keys, listed) =>
  keys
    .filter((key) => !listed.some((entry) => entry.key === key))
    .map((key) => wide(key, wordsFor(key.replaceAll(".", ": "))));

/** The settings of a kind or an algorithm stand under its name, and matter only once it is chosen. @param {Entry} entry */
function whenChosen(entry) {
  const [name] = entry.key.split(".");
  const chooser = ["kind", "algorithm"].find((key) => choicesIn(schemaAt(key)).includes(name));
  /** @type {Entry["matters"]} */
  const matters = (valueOf) => each(valueOf(String(chooser))).includes(name);
  return chooser ? { ...entry, matters } : entry;
}

export const sectionMain = () => section.map(whenChosen);
export const sectionExtras = () =>
  [...sectionMore, ...unlisted(sectionKeys(), [...section, ...sectionMore])].map(whenChosen);
/** @returns {Entry[]} */
export const allOfSection = () => [...sectionMain(), ...sectionExtras()];

/** @returns {Entry[]} */
const labels = () => [
  wide("scripts", "Other alphabets"),
  ...Object.entries(schemaAt("labels").properties).map(([name, { description }]) =>
    wide(`labels.${name}`, `Wording: ${name.replaceAll("_", " ")}`, line(description)),
  ),
];

/** The groups that start closed, by their titles. @returns {Record<string, Entry[]>} */
export function closedGroups() {
  const groups = {
    Cover: cover,
    "Paper, price and page count": printing,
    "Opening pages": frontMatter,
    "Last pages": backMatter,
    "A book for each pupil": [classList],
    "Seed and series": series,
    "Printed words": labels(),
  };
  const others = unlisted(bookKeys(), [...words, ...basics, ...Object.values(groups).flat()]);
  return others.length > 0 ? { ...groups, "Everything else": others } : groups;
}

/** @type {Entry[]} */
export const trial = [
  half("algorithm", "Algorithm", choice()),
  half("shape", "Cells", choice(cells)),
  wide("size", "Size", text("Columns x rows")),
  wide("seed", "Seed", controls.seed),
  wide("twistiness", "Twistiness", slider),
];
