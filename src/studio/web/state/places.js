// Which fields a mistake belongs to.

import { sourceOf } from "./sections.js";
import { each, valueAt } from "./spec.js";

/**
 * @typedef {import("./history.js").Book} Book
 * @typedef {import("./schema.js").Keys} Keys
 *
 * @typedef {object} Place One field of the form.
 * @property {string} key
 * @property {string} label
 * @property {string} group The group of the form that it is in.
 * @property {number} [section] The id of its section, if it has one.
 */

/** The id of its control. @param {{key: string, section?: number}} place */
export const idOf = ({ key, section }) => `field-${section ?? "book"}-${key}`;

/** Its key as the engine's messages have it, or undefined if the book lacks its section.
 * @param {Keys} keys @param {Book} book @param {{key: string, section?: number}} place */
export function keyAt(keys, { spec, ids }, { key, section }) {
  if (section === undefined) return key;
  return ids.includes(section) ? sourceOf(keys, spec, ids.indexOf(section) + 1, key) : undefined;
}

/** @type {(...place: Parameters<typeof keyAt>) => any} */
export function valueIn(keys, book, place) {
  const key = keyAt(keys, book, place);
  return key && valueAt(book.spec, key);
}

/**
 * A default at the top is in the field of each section that takes it.
 * @param {Keys} keys @param {Book} book @param {import("../form/entries.js").Form} form
 * @param {import("../engine.js").Problem} problem @returns {Place[]}
 */
export function placesOf(keys, book, form, { key, file }) {
  const number = key.match(/^sections\.(\d+)/)?.[1];
  const ids = number ? book.ids.slice(Number(number) - 1, Number(number)) : book.ids;
  /** @type {Place[]} */
  const all = [
    ...form.groups.flatMap(({ name, entries }) => entries.map((entry) => ({ ...entry, group: name }))),
    ...ids.flatMap((section) => [
      ...form.section.map((entry) => ({ ...entry, group: "sections", section })),
      ...form.sectionMore.map((entry) => ({ ...entry, group: `more-${section}`, section })),
    ]),
  ];
  const names = (/** @type {Place} */ place) =>
    each(valueIn(keys, book, place)).some((name) => name === file || file?.endsWith(`/${name}`));
  if (key === "") return file ? all.filter(names) : [];
  const own = all.filter((place) => `${key}.`.startsWith(`${keyAt(keys, book, place)}.`));
  if (own.length > 0 || /^sections(\.\d+)?$/.test(key)) return own;
  // It is of a group of keys, such as "trail".
  const group = all.filter((place) => keyAt(keys, book, place)?.startsWith(`${key}.`));
  const given = group.filter((place) => valueIn(keys, book, place) !== undefined);
  return (given.length > 0 ? given : group).slice(-1);
}
