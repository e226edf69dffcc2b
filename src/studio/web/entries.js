// Which keys have fields, in what order and under what names. Choices, limits and defaults come from the schema.

import * as controls from "./controls.js";
import { mask, pictureFile } from "./pictures.js";

/** @typedef {import("./field.js").Entry} Entry */

const { choice, flag, menu, paragraph, ramp, slider, text, whole } = controls;

/** @type {Record<string, string>} */
const printerNames = { home: "Home or school", kdp: "Amazon KDP", ingram: "IngramSpark", lulu: "Lulu" };

/** @type {Record<string, string>} */
const paperNames = { colour: "White, colour ink", "standard-colour": "White, standard colour" };

/** @type {import("./controls.js").Choice[]} */
const trims = [
  ["letter", "Letter"],
  ["a4", "A4"],
  ["a5", "A5"],
  ...["5.5x8.5", "6x9", "7x10", "8x10", "8.5x8.5", "8.5x11"].map(
    (size) => /** @type {[string, string]} */ ([size, `${size.replace("x", " × ")} in`]),
  ),
];

/** @param {string} unset @returns {import("./controls.js").Control} */
const level = (unset) => (setting) => {
  const names = controls.choicesIn(setting.schema);
  const numbers = Array.from({ length: 2 * names.length }, (_, i) => i + 1);
  const labels = Object.fromEntries(numbers.map((number) => [number, `Level ${number}`]));
  return choice(labels, unset)({ ...setting, schema: { enum: [...names, ...numbers] } });
};

const answers = menu([
  [true, "As many as fit"],
  ...[1, 2, 4, 6, 9].map((count) => /** @type {[object, string]} */ ([{ per_page: count }, `${count} on a page`])),
  [false, "None"],
]);

const titlePage = menu([
  [undefined, "As the template says"],
  [true, "Yes"],
  [false, "No"],
]);

/** @type {Entry[]} */
export const words = [
  { key: "title", label: "Title", control: text() },
  { key: "subtitle", label: "Subtitle", control: text(), half: true },
  { key: "author", label: "Author", control: text(), half: true },
];

/** @type {Entry[]} */
export const printing = [
  { key: "printer", label: "Printer", control: choice(printerNames), half: true },
  { key: "trim", label: "Trim size", control: controls.menuOrText(trims, "170x240mm"), half: true },
  { key: "template", label: "Template", control: choice(), half: true },
  { key: "solutions", label: "Answers", control: answers, half: true },
];

/** @type {Entry[]} */
export const section = [
  { key: "title", label: "Heading", control: text() },
  { key: "pages", label: "Pages", control: whole(), half: true },
  { key: "per_page", label: "Mazes on a page", control: choice(), half: true },
  { key: "difficulty", label: "Difficulty", control: ramp(level("Not set"), level("The same")) },
  { key: "size", label: "Size", control: ramp(controls.list("From difficulty"), text("The same")) },
  { key: "mask", label: "Outline", control: mask, help: "A mask: in a picture, the dark part is the maze" },
];

/** @type {Entry[]} */
export const sectionExtras = [
  { key: "algorithm", label: "Algorithms", control: controls.several, help: "How mazes are carved. They take turns" },
  { key: "shape", label: "Cells", control: choice({ hex: "Hexagon" }), half: true },
  { key: "openings", label: "Start and finish", control: choice(), half: true },
  { key: "twistiness", label: "Twistiness", control: slider, half: true },
  { key: "pathfinder.preset", label: "Pathfinder style", control: choice({}, "Not set"), half: true },
  { key: "weave", label: "Bridges", control: slider, half: true },
  { key: "braid", label: "Loops", control: slider, half: true },
  { key: "aspect", label: "Width to height", control: text(), half: true },
  { key: "reroll", label: "Replaced", control: controls.rerolls, half: true, help: "Mazes that you have replaced" },
  { key: "seed", label: "Own seed", control: text("None: its mazes change if it moves") },
  { key: "captions", label: "Captions", control: controls.lines },
];

/** @type {Entry[]} */
export const cover = [
  { key: "cover.design", label: "Design", control: choice({}, "To suit the book"), half: true },
  { key: "cover.title_at", label: "Place of the title", control: choice({}, "As the design has it"), half: true },
  { key: "cover.blurb", label: "Words on the back", control: paragraph },
  { key: "cover.picture", label: "Picture", control: pictureFile },
  { key: "cover.colour", label: "Colour", control: controls.colour, half: true },
  { key: "cover.spine", label: "Spine width", control: text("From the pages"), half: true },
];

/** @type {Entry[]} */
export const frontMatter = [
  { key: "front_matter.title_page", label: "Title page", control: titlePage, half: true },
  { key: "front_matter.isbn", label: "ISBN", control: text(), half: true },
  { key: "front_matter.copyright", label: "Copyright page", control: flag, half: true },
  { key: "front_matter.belongs_to", label: "Owner's name page", control: flag, half: true },
  { key: "front_matter.how_to_play", label: "How to play", control: flag, half: true },
  { key: "front_matter.contents", label: "Contents", control: flag, half: true },
  { key: "front_matter.dividers", label: "A page before each section", control: flag },
  { key: "front_matter.dedication", label: "Dedication", control: paragraph },
];

/** @type {Entry[]} */
export const more = [
  { key: "seed", label: "Seed", control: controls.seed },
  { key: "paper", label: "Paper", control: choice(paperNames), half: true },
  { key: "binding", label: "Binding", control: choice({}, "Paperback, by default"), half: true },
  { key: "first_number", label: "First maze's number", control: whole(), half: true },
  { key: "bleed", label: "Bleed", control: flag, half: true },
  { key: "one_sided", label: "One-sided", control: flag, half: true },
  { key: "total_pages", label: "Exact page count", control: whole("Any"), half: true },
];

/** @type {Entry[]} */
export const trial = [
  { key: "algorithm", label: "Algorithm", control: choice(), half: true },
  { key: "shape", label: "Cells", control: choice({ hex: "Hexagon" }), half: true },
  { key: "size", label: "Size", control: text("Columns x rows") },
  { key: "seed", label: "Seed", control: controls.seed },
  { key: "twistiness", label: "Twistiness", control: slider },
];
