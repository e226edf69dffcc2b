// A section takes the keys that it lacks from the top of the spec, and a spec without "sections" is one section.
// These functions hide both. Sections are numbered from 1.

import { asRead, formatOf, mixKeys } from "./schema.js";
import { each, freshSeed, hasSections, isObject, put, valueAt } from "./store.js";

/** @typedef {import("./store.js").Spec} Spec */

/** At the top these are the book's own, if they can stand there at all. A section that lacks one leaves it to the book. */
const ownKeys = ["title", "seed", "template", "theme", "solutions", "first_scene", "reuse"];

/** @param {Spec} spec @returns {number} */
export const sectionCount = (spec) => (hasSections(spec) ? spec.sections.length : 1);

/** The key from which a section's value comes. @param {Spec} spec @param {number} number @param {string} key */
export function sourceOf(spec, number, key) {
  const name = key.split(".")[0];
  const own = valueAt(spec, `sections.${number}.${name}`) !== undefined;
  const inherited = !own && !ownKeys.includes(name) && (name in spec || !hasSections(spec));
  return inherited ? key : `sections.${number}.${key}`;
}

/** @param {Spec} spec @param {number} number @param {string} key */
export const sectionValue = (spec, number, key) => valueAt(spec, sourceOf(spec, number, key));

/** @param {Spec} spec @param {number} number @param {string} key */
const readValue = (spec, number, key) => asRead(key, sectionValue(spec, number, key));

/** @param {Spec} spec @param {number} number @returns {number} */
const mazeCount = (spec, number) =>
  (readValue(spec, number, "pages") ?? 0) * (readValue(spec, number, "per_page") ?? 1);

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
  const inherited = !ownKeys.includes(name);
  if (inherited && !hasSections(spec)) return put(spec, key, value);
  const others = listSections(spec).filter((section, i) => i + 1 !== number);
  // The default stays where it is while this section can override it, and another still takes it.
  const stays = name === key && value !== undefined && others.some((section) => section?.[name] === undefined);
  if (inherited && !stays) handDown(spec, name);
  put(spec, `sections.${number}.${key}`, value);
}

/** Where each section starts among its theme's scenes, and where one more would. @param {Spec} spec */
function firstScenes(spec) {
  /** @type {Map<string, number>} */
  const next = new Map();
  return spec.sections.map((/** @type {Spec} */ section, /** @type {number} */ i) => {
    const theme = asRead("theme", section?.theme ?? spec.theme) ?? "none";
    if (theme === "none") return { own: 1, after: 1 };
    const own = readValue(spec, i + 1, "first_scene") ?? (section?.seed === undefined ? (next.get(theme) ?? 1) : 1);
    next.set(theme, own + mazeCount(spec, i + 1));
    return { own, after: next.get(theme) };
  });
}

/**
 * In format 2 a section's position serves as its seed, and says which scenes it shows. Written down, they keep the mazes
 * wherever the section goes.
 * @param {Spec} spec
 */
export function pinSeeds(spec) {
  if (formatOf(spec) !== 2 || !hasSections(spec)) return;
  const scenes = firstScenes(spec);
  for (const [i, section] of spec.sections.entries()) {
    if (!isObject(section)) continue;
    section.seed ??= String(i + 1);
    if (scenes[i].own > 1) section.first_scene ??= scenes[i].own;
  }
}

/** Lets seeded sections follow on through a theme that they have just been given. @param {Spec} spec */
export function followOn(spec) {
  if (formatOf(spec) !== 2 || !hasSections(spec)) return;
  const unseeded = { ...spec, sections: spec.sections.map((/** @type {Spec} */ one) => ({ ...one, seed: undefined })) };
  for (const [i, { own }] of firstScenes(unseeded).entries()) {
    if (own > 1 && spec.sections[i]?.seed !== undefined) spec.sections[i].first_scene ??= own;
  }
}

/** Like the last one, but with mazes of its own. Returns its number. @param {Spec} spec */
export function addSection(spec) {
  const sections = listSections(spec);
  pinSeeds(spec);
  const section = { ...structuredClone(sections.at(-1)), pages: 10, seed: freshSeed() };
  for (const name of ["title", "reroll", "reuse", "first_scene"]) put(section, name, undefined);
  const { after } = firstScenes(spec).at(-1);
  if (after > 1) put(section, "first_scene", after);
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
    const places = each(sectionValue(spec, number, "reroll"));
    const kept = places.filter((place) => !(place > mazeCount(spec, number)));
    if (kept.length < places.length) setSectionValue(spec, number, "reroll", kept.length > 0 ? kept : undefined);
  }
}

/** Sets every section's pages, but for reused ones. @param {Spec} spec @param {(number | null)[]} pages */
export function resize(spec, pages) {
  pages.forEach((count, i) => count !== null && setSectionValue(spec, i + 1, "pages", count));
  forgetLostRerolls(spec);
}

/**
 * Makes each section take its mazes from a manifest, in place of the keys that chose them.
 * @param {Spec} spec @param {string} manifest @param {{number: number, section: number}[]} mazes
 */
export function reuseMazes(spec, manifest, mazes) {
  const choosing = ["pages", "difficulty", "mix", "reroll", ...mixKeys().map((key) => key.split(".")[0])];
  listSections(spec);
  for (const name of choosing) handDown(spec, name);
  for (const [i, section] of spec.sections.entries()) {
    const own = mazes.filter((maze) => maze.section === i + 1);
    if (own.length === 0) continue;
    for (const name of choosing) delete section[name];
    section.reuse = { manifest, mazes: `${own[0].number}-${own[own.length - 1].number}` };
  }
}
