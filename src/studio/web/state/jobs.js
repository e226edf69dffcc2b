// The four things that people come to make, and how their few choices are written in a spec.

import { changed, hasSections, isEqual, put } from "./spec.js";

/** @typedef {import("./spec.js").Spec} Spec @typedef {import("./history.js").Sequel} Sequel */

const format = 3;

/** The levels that each age stands for. Only `ageOf` and `setAge` know that an age is written as levels. */
export const ages = { "3-5": [1, 2], "6-8": [3, 4], "9-12": [5, 6], adult: [7, 10] };

/** The section of the mazes, after any maze of the child's name. @param {Spec} spec @returns {Spec} */
const mainSection = (spec) => (hasSections(spec) ? (spec.sections.at(-1) ?? {}) : spec);

/** @param {Spec} spec */
export function ageOf(spec) {
  const { difficulty } = mainSection(spec);
  const first = difficulty?.from ?? difficulty;
  return Object.entries(ages).find(([, [, highest]]) => first <= highest)?.[0];
}

/** @param {Spec} spec @param {string} age */
export function setAge(spec, age) {
  const [from, to] = ages[/** @type {keyof ages} */ (age)];
  for (const section of hasSections(spec) ? spec.sections : [spec]) section.difficulty = from;
  if (mainSection(spec).pages > 1) mainSection(spec).difficulty = { from, to };
}

/** @param {Spec} spec @returns {number} */
export const lengthOf = (spec) => mainSection(spec).pages;

/** @param {Spec} spec @param {number} pages */
export function setLength(spec, pages) {
  const age = ageOf(spec);
  mainSection(spec).pages = pages;
  if (age) setAge(spec, age);
}

/** One sheet is a worksheet of one page. */
const oneSheet = { template: "worksheet", sections: [{ pages: 1 }] };

/** @type {Record<string, {spec: Spec, lengths: number[]}>} */
export const jobs = {
  sheet: { spec: { theme: "dinosaurs", ...oneSheet }, lengths: [] },
  booklet: {
    spec: { theme: "ocean", back_matter: { certificate: true }, sections: [{ pages: 12 }] },
    lengths: [6, 12, 20],
  },
  class: {
    spec: { theme: "farm", line_art: true, template: "worksheet", sections: [{ pages: 1 }] },
    lengths: [1, 2, 5, 10],
  },
  sell: {
    spec: {
      printer: "kdp",
      trim: "8.5x11",
      theme: "space",
      front_matter: { copyright: true, belongs_to: true, how_to_play: true },
      sections: [{ pages: 50 }],
    },
    lengths: [30, 50, 80, 100],
  },
};

/** A job's book before any choice is made. @param {string} job @param {Spec} [keys] */
export const specFor = (job, keys) => changed({ format, ...jobs[job].spec, ...keys }, (draft) => setAge(draft, "6-8"));

/** The job whose few questions describe a stored spec, if there is one. @param {Spec} spec */
export function jobOf(spec) {
  const isPlain = spec.format === format && hasSections(spec) && spec.sections.length <= 2 && ageOf(spec);
  if (!isPlain) return undefined;
  if (spec.printer !== undefined && spec.printer !== "home") return "sell";
  if (spec.template !== oneSheet.template) return "booklet";
  return spec.$names || spec.line_art || lengthOf(spec) > 1 ? "class" : "sheet";
}

/** Gives the child a maze of their name: the sheet itself, or a first page. @param {Spec} spec @param {string} job @param {string} letters */
export function setNameMaze(spec, job, letters) {
  const mask = letters === "" ? undefined : { text: letters };
  if (job === "sheet") return put(mainSection(spec), "mask", mask);
  if (!hasSections(spec)) return;
  const [first] = spec.sections;
  const hasOne = spec.sections.length > 1 && isEqual(first.pages, 1) && first.mask?.text !== undefined;
  if (hasOne && mask) first.mask = mask;
  else if (hasOne) spec.sections.shift();
  else if (mask)
    spec.sections.unshift({ pages: 1, seed: "name", difficulty: first.difficulty?.from ?? first.difficulty, mask });
}
