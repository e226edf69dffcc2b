// The control that suits a key's schema, so that a key has a field from the day that it is in the engine's table.

import { choice, line, menu, number, paragraph, text } from "./controls.js";
import { commaList, listOf, several } from "./lists.js";
import { alternativesIn } from "./schema.js";

const longestLine = 500;

/** @param {string} unset */
export const yesOrNo = (unset) =>
  menu([
    [undefined, unset],
    [true, "Yes"],
    [false, "No"],
  ]);

/** @param {import("./schema.js").Schema} schema @returns {import("./controls.js").Control} */
export function controlFor(schema) {
  const alternatives = alternativesIn(schema);
  const single = alternatives.find(({ type }) => type !== "array") ?? {};
  const isNumber = ["integer", "number"].includes(single.type);
  if (alternatives.some(({ type }) => type === "array")) {
    if (single.enum) return several;
    return isNumber ? commaList("") : listOf(controlFor(single));
  }
  if (single.enum) return choice({}, schema.default === undefined ? "Not set" : undefined);
  if (single.type === "boolean") return yesOrNo("Not set");
  if (isNumber) return number();
  if (single.maxLength === undefined) return text();
  return single.maxLength > longestLine ? paragraph : line();
}
