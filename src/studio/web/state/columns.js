// Keys that each pupil takes from a column of the class list, as in "difficulty": "{Level}".

import { hasSections, put, valueAt } from "./spec.js";

/** @typedef {import("./spec.js").Spec} Spec */

/** Those that the form offers. A key with a dot is a setting of the kind that it names. */
const columnKeys = ["difficulty", "age", "theme", "spelling.words", "word.words"];

/** @param {Spec} spec @returns {Spec[]} */
const sectionsOf = (spec) => (hasSections(spec) ? spec.sections : []);

/** The heading of the column that gives the key, if one does. @param {Spec} spec @param {string} key */
export function columnOf(spec, key) {
  const value = valueAt(spec, key);
  return typeof value === "string" ? value.match(/^\{([^{}]+)\}$/)?.[1] : undefined;
}

/** @param {Spec} spec @param {string} key @param {string | undefined} heading */
export function setColumn(spec, key, heading) {
  const [kind, setting] = key.split(".");
  put(spec, key, heading && `{${heading}}`);
  if (setting && spec.kind === kind && !heading) delete spec.kind;
  if (!heading) return;
  // What is stated would win over the column.
  const rivals = key === "age" ? ["difficulty"] : [];
  for (const rival of rivals) if (!columnOf(spec, rival)) delete spec[rival];
  for (const section of sectionsOf(spec)) {
    for (const name of [kind, ...rivals, ...(setting ? ["kind"] : [])]) delete section[name];
  }
  if (!setting) return;
  if (spec.kind !== kind && columnOf(spec, `${spec.kind}.words`)) delete spec[spec.kind];
  spec.kind = kind;
}

/** For when the list goes. @param {Spec} spec */
export function forgetColumns(spec) {
  for (const key of columnKeys) if (columnOf(spec, key)) setColumn(spec, key, undefined);
}
