// The control that suits a key's schema, so that a key has a field from the day that it is in the engine's table.

import { alternativesIn } from "../state/schema.js";
import { t } from "../words.js";
import { choice, line, number, text, yesOrNo } from "./controls.js";
import { commaList, listOf, Several } from "./lists.js";

const longestLine = 500;

/** @param {import("../state/schema.js").Schema} schema @returns {import("./controls.js").Control} */
export function controlFor(schema) {
  const alternatives = alternativesIn(schema);
  const single = alternatives.find(({ type }) => type !== "array") ?? {};
  const isNumber = ["integer", "number"].includes(single.type);
  if (alternatives.some(({ type }) => type === "array")) {
    if (single.enum) return Several;
    return isNumber ? commaList("") : listOf(controlFor(single));
  }
  if (single.enum) return choice(schema.default === undefined ? t("Not set") : undefined);
  if (single.type === "boolean") return yesOrNo(t("Not set"));
  if (isNumber) return number();
  if (single.maxLength === undefined) return text();
  return line("", single.maxLength > longestLine ? 3 : 1);
}
