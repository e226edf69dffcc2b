// A section takes some keys that it lacks from the top of the spec, and a spec without "sections" is one section.
// These functions hide both. Sections are numbered from 1.

import { each, freshSeed, hasSections, isObject, put, valueAt } from "./spec.js";

/** @typedef {import("./spec.js").Spec} Spec @typedef {import("./schema.js").Keys} Keys */

/** The key from which a section's value comes. @param {Keys} keys @param {Spec} spec @param {number} number @param {string} key */
export function sourceOf(keys, spec, number, key) {
  const name = key.split(".")[0];
  const own = valueAt(spec, `sections.${number}.${name}`) !== undefined;
  const inherited = !own && keys.inherited.includes(name) && (name in spec || !hasSections(spec));
  return inherited ? key : `sections.${number}.${key}`;
}

/** @type {(...place: Parameters<typeof sourceOf>) => any} */
export const sectionValue = (keys, spec, number, key) => valueAt(spec, sourceOf(keys, spec, number, key));

/** Moves a default into the sections that use it. @param {Spec} spec @param {string} name */
function handDown(spec, name) {
  if (!(name in spec)) return;
  for (const section of spec.sections.filter(isObject)) section[name] ??= structuredClone(spec[name]);
  delete spec[name];
}

/** Gives the spec a list of sections, with the same mazes. @param {Spec} spec @returns {Spec[]} */
function listSections(spec) {
  if (hasSections(spec)) return spec.sections;
  spec.sections = [{}];
  for (const name of ["pages", "reroll", "changes"]) handDown(spec, name);
  return spec.sections;
}

/**
 * Changes one section and no other.
 * @param {Keys} keys @param {Spec} spec @param {number} number @param {string} key @param {unknown} value
 */
export function setSectionValue(keys, spec, number, key, value) {
  const name = key.split(".")[0];
  const inherited = keys.inherited.includes(name);
  if (inherited && !hasSections(spec)) return put(spec, key, value);
  const others = listSections(spec).filter((section, i) => i + 1 !== number);
  // The default stays where it is while this section can override it, and another still takes it.
  const stays = name === key && value !== undefined && others.some((section) => section?.[name] === undefined);
  if (inherited && !stays) handDown(spec, name);
  put(spec, `sections.${number}.${key}`, value);
}

/**
 * Writes down what each section has from its position, so that it keeps its mazes wherever it goes.
 * @param {Spec} spec @param {(import("./planning.js").Section | undefined)[]} resolved
 */
export function pin(spec, resolved) {
  for (const [i, section] of listSections(spec).entries()) {
    if (!isObject(section)) continue;
    const { seed, first_scene: scene } = resolved[i] ?? {};
    if (seed) section.seed ??= seed;
    if (scene && scene > 1) section.first_scene ??= scene;
  }
}

/** Like the last one, but with mazes of its own. Returns its number. @type {(...book: Parameters<typeof pin>) => number} */
export function addSection(spec, resolved) {
  pin(spec, resolved);
  const section = { ...structuredClone(spec.sections.at(-1)), pages: 10, seed: freshSeed() };
  for (const name of ["title", "reroll", "changes", "reuse"]) delete section[name];
  put(section, "first_scene", resolved.at(-1)?.next_scene ?? undefined);
  return spec.sections.push(section);
}

/** For when a section has shrunk, and no longer has a maze that was replaced. @param {Keys} keys @param {Spec} spec */
export function forgetLostRerolls(keys, spec) {
  for (let number = 1; number <= (hasSections(spec) ? spec.sections.length : 1); ++number) {
    const read = (/** @type {string} */ key) => keys.asRead(key, sectionValue(keys, spec, number, key));
    const places = each(read("reroll"));
    const kept = places.filter((place) => !(place > read("pages") * (read("per_page") ?? 1)));
    if (kept.length < places.length) setSectionValue(keys, spec, number, "reroll", kept.length > 0 ? kept : undefined);
  }
}
