// What the engine says of specs: the keys of its table, and how it reads the values that the file spells otherwise.

import { isObject, plainKey } from "./spec.js";

/** @typedef {Record<string, any>} Schema @typedef {ReturnType<typeof keysOf>} Keys */

/** @param {Schema} schema @returns {Schema[]} */
export const alternativesIn = (schema) => schema.anyOf ?? [schema];

/** @param {Schema} schema @returns {any[]} */
export const choicesIn = (schema) => alternativesIn(schema).flatMap((one) => one.enum ?? []);

/** @param {Schema} schema @returns {string[]} */
const keysIn = (schema) =>
  Object.entries(schema.properties).flatMap(([name, inner]) =>
    inner.properties ? keysIn(inner).map((key) => `${name}.${key}`) : [name],
  );

/** @param {string} key @param {unknown} typed */
const spellingOf = (key, typed) => `${plainKey(key)} ${JSON.stringify(typed)}`;

/** @param {{schema: Schema, inherited: string[], spellings: [key: string, typed: unknown, clean: unknown][]}} opened */
export function keysOf({ schema, inherited, spellings }) {
  const section = schema.properties.sections.items;
  const clean = new Map(spellings.map(([key, typed, value]) => [spellingOf(key, typed), value]));
  const ofSection = keysIn(section);

  /** The value as the engine reads it: "Prim's" is "prim". @param {string} key @param {any} typed @returns {any} */
  function asRead(key, typed) {
    if (Array.isArray(typed)) return typed.map((item) => asRead(key, item));
    if (!isObject(typed)) return clean.get(spellingOf(key, typed)) ?? typed;
    return Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, asRead(`${key}.${name}`, value)]));
  }

  return {
    asRead,
    /** The section keys for which the top of the spec has defaults. */
    inherited,
    ofSection,
    ofMix: keysIn(schema.properties.mix.items),
    ofBook: keysIn(schema).filter((key) => !["$schema", "sections", ...ofSection].includes(key)),
    newestFormat: Math.max(...choicesIn(schema.properties.format)),
    /** @param {import("./spec.js").Spec} spec @returns {number} */
    formatOf: (spec) => asRead("format", spec.format) ?? schema.properties.format.default,
    /** @param {string} key @returns {Schema} */
    schemaAt(key) {
      const top = key.split(".")[0] in schema.properties ? schema : section;
      return key.split(".").reduce((outer, name) => outer?.properties?.[name], top) ?? {};
    },
  };
}
