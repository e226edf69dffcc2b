// The four things that people come to make, and how their few choices are written in a spec.

import { hasSections, isEqual, put } from "./spec.js";

/** @typedef {import("./spec.js").Spec} Spec @typedef {import("./history.js").Sequel} Sequel */

const format = 3;

export const ages = ["3-5", "6-8", "9-12", "adult", "senior"];

/** The section of the mazes, after any maze of the child's name. @param {Spec} spec @returns {Spec} */
const mainSection = (spec) => (hasSections(spec) ? (spec.sections.at(-1) ?? {}) : spec);

/** @param {Spec} spec @returns {number} */
export const lengthOf = (spec) => mainSection(spec).pages;

/** @param {Spec} spec @param {number} pages */
export function setLength(spec, pages) {
  mainSection(spec).pages = pages;
}

/** One sheet is a worksheet of one page. */
const oneSheet = { template: "worksheet", sections: [{ pages: 1 }] };

/** @type {Record<string, {spec: Spec, lengths: number[]}>} */
export const jobs = {
  sheet: {
    spec: { theme: "dinosaurs", line_art: false, show_levels: false, labels: { maze: "", page: "" }, ...oneSheet },
    lengths: [],
  },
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
export const specFor = (job, keys) => structuredClone({ format, age: "6-8", ...jobs[job].spec, ...keys });

/** The job whose few questions describe a stored spec, if there is one. @param {Spec} spec */
export function jobOf(spec) {
  const isPlain = spec.format === format && hasSections(spec) && spec.sections.length <= 2 && ages.includes(spec.age);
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
  else if (mask) spec.sections.unshift({ pages: 1, seed: "name", mask });
}
