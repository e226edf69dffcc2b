// What the engine says of specs: the keys of its table, and how it reads the values that the file spells otherwise.

import { isObject, plainKey } from "./store.js";

/** @typedef {Record<string, any>} Schema */

/** @type {Schema} */
let book = {};
/** @type {Map<string, unknown>} */
const spellings = new Map();

/** @param {string} key @param {unknown} typed */
const spellingOf = (key, typed) => `${plainKey(key)} ${JSON.stringify(typed)}`;

/** @param {{schema: Schema, spellings: [key: string, typed: unknown, clean: unknown][]}} opened */
export function learn(opened) {
  book = opened.schema;
  for (const [key, typed, clean] of opened.spellings) spellings.set(spellingOf(key, typed), clean);
}

/** The value as the engine reads it: "Prim's" is "prim", and "no" is false. @param {string} key @param {any} typed @returns {any} */
export function asRead(key, typed) {
  if (Array.isArray(typed)) return typed.map((item) => asRead(key, item));
  if (!isObject(typed)) return spellings.get(spellingOf(key, typed)) ?? typed;
  return Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, asRead(`${key}.${name}`, value)]));
}

/** @param {import("./store.js").Spec} spec @returns {number} */
export const formatOf = (spec) => asRead("format", spec.format) ?? 1;

const section = () => book.properties.sections.items;

/** A section's key has its default at the top. @param {string} key @returns {Schema} */
export function schemaAt(key) {
  const top = key.split(".")[0] in book.properties ? book : section();
  return key.split(".").reduce((outer, name) => outer.properties[name], top);
}

/** @param {Schema} schema @returns {Schema[]} */
export const alternativesIn = (schema) => schema.anyOf ?? [schema];

/** @param {Schema} schema @returns {any[]} */
export const choicesIn = (schema) => alternativesIn(schema).flatMap((one) => one.enum ?? []);

/** @param {Schema} schema @returns {string[]} */
const keysIn = (schema) =>
  Object.entries(schema.properties).flatMap(([name, inner]) =>
    inner.properties ? keysIn(inner).map((key) => `${name}.${key}`) : [name],
  );

/** Each of these has a field. */
export const sectionKeys = () => keysIn(section());
export const mixKeys = () => keysIn(book.properties.mix.items);
export const bookKeys = () => keysIn(book).filter((key) => !["$schema", "sections", ...sectionKeys()].includes(key));
