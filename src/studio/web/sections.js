// A section takes the keys that it lacks from the top of the spec, and a spec without "sections" is one section.
// These functions hide both. Sections are numbered from 1.

import { each, freshSeed, isObject, put, valueAt } from "./store.js";

/** @typedef {import("./store.js").Spec} Spec */

/** At the top these are the book's own, and no section's default. */
const bookKeys = ["title", "seed"];

/** @param {Spec} spec */
const hasSections = (spec) => Array.isArray(spec.sections) && spec.sections.length > 0;

/** @param {Spec} spec @returns {number} */
export const sectionCount = (spec) => (hasSections(spec) ? spec.sections.length : 1);

/** The key from which a section's value comes. @param {Spec} spec @param {number} number @param {string} key */
export function sourceOf(spec, number, key) {
  const name = key.split(".")[0];
  const own = valueAt(spec, `sections.${number}.${name}`) !== undefined;
  const inherited = !own && !bookKeys.includes(name) && (name in spec || !hasSections(spec));
  return inherited ? key : `sections.${number}.${key}`;
}

/** @param {Spec} spec @param {number} number @param {string} key */
export const sectionValue = (spec, number, key) => valueAt(spec, sourceOf(spec, number, key));

/** @param {Spec} spec @param {number} number */
export const sectionName = (spec, number) => String(sectionValue(spec, number, "title") ?? `Section ${number}`);

/** Gives the spec a list of sections, with the same mazes. @param {Spec} spec @returns {Spec[]} */
function listSections(spec) {
  if (hasSections(spec)) return spec.sections;
  spec.sections = [{}];
  for (const name of ["pages", "reroll"]) handDown(spec, name);
  return spec.sections;
}

/** Moves a default into the sections that use it. @param {Spec} spec @param {string} name */
function handDown(spec, name) {
  if (!(name in spec)) return;
  for (const section of spec.sections.filter(isObject)) section[name] ??= structuredClone(spec[name]);
  delete spec[name];
}

/**
 * Changes one section and no other.
 * @param {Spec} spec @param {number} number @param {string} key @param {unknown} value
 */
export function setSectionValue(spec, number, key, value) {
  const name = key.split(".")[0];
  const bookHasItsOwn = bookKeys.includes(name) || name === "template";
  if (!bookHasItsOwn && !hasSections(spec)) return put(spec, key, value);
  listSections(spec);
  if (!bookHasItsOwn) handDown(spec, name);
  put(spec, `sections.${number}.${key}`, value);
}

/**
 * In format 2 a section's position serves as its seed. Written down, it keeps the mazes wherever the section goes.
 * @param {Spec} spec
 */
export function pinSeeds(spec) {
  if (Number(spec.format) !== 2 || !hasSections(spec)) return;
  for (const [i, section] of spec.sections.entries()) if (isObject(section)) section.seed ??= String(i + 1);
}

/** Like the last one, but with mazes of its own. Returns its number. @param {Spec} spec */
export function addSection(spec) {
  const sections = listSections(spec);
  pinSeeds(spec);
  const section = { ...structuredClone(sections.at(-1)), pages: 10, seed: freshSeed() };
  for (const name of ["title", "reroll", "reuse"]) put(section, name, undefined);
  return sections.push(section);
}

/** @param {Spec} spec @param {number} from @param {number} to */
export function moveSection(spec, from, to) {
  pinSeeds(spec);
  spec.sections.splice(to - 1, 0, ...spec.sections.splice(from - 1, 1));
}

/** @param {Spec} spec @param {number} number */
export function removeSection(spec, number) {
  pinSeeds(spec);
  spec.sections.splice(number - 1, 1);
}

/** @param {Spec} spec @param {number} number @param {number} place The maze's place in its section. */
export function reroll(spec, number, place) {
  setSectionValue(spec, number, "reroll", [...each(sectionValue(spec, number, "reroll")), place]);
}

/** For when a section has shrunk, and no longer has a maze that was replaced. @param {Spec} spec */
export function forgetLostRerolls(spec) {
  for (let number = 1; number <= sectionCount(spec); ++number) {
    const mazes = sectionValue(spec, number, "pages") * (sectionValue(spec, number, "per_page") ?? 1);
    const kept = each(sectionValue(spec, number, "reroll")).filter((place) => !(place > mazes));
    setSectionValue(spec, number, "reroll", kept.length > 0 ? kept : undefined);
  }
}

/** Sets every section's pages, but for reused ones. @param {Spec} spec @param {(number | null)[]} pages */
export function resize(spec, pages) {
  pages.forEach((count, i) => count !== null && setSectionValue(spec, i + 1, "pages", count));
  forgetLostRerolls(spec);
}
