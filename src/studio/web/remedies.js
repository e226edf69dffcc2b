// The buttons that mend a mistake.

import { isError } from "./api.js";
import { asText } from "./controls.js";
import { button, wordsFor } from "./dom.js";
import { fit } from "./fitting.js";
import { moveToFormat2 } from "./formats.js";
import { soundSpec } from "./plan.js";
import { forgetLostRerolls } from "./sections.js";
import { canUndo, each, edit, freshSeed, plainKey, put, spec, undo, valueAt } from "./store.js";
import { labelOf } from "./wording.js";

/** @typedef {import("./api.js").Problem} Problem @typedef {import("./field.js").Field} Field */

const usualPages = 24;

/** @type {(key: string, change: (value: any) => unknown) => () => void} */
const changing = (key, change) => () => edit((draft) => put(draft, key, change(valueAt(draft, key))));

/** @param {string} key @param {unknown} value */
function wordsForSetting(key, value) {
  const label = labelOf(plainKey(key)) ?? labelOf(plainKey(key).split(".")[0]);
  return value === true ? `Turn on “${label}”` : `Set “${label}” to ${asText(value)}`;
}

/** @param {import("./api.js").Remedy} remedy @param {Problem} problem */
function offered({ action, key, value }, problem) {
  if (action === "change_format") return button("Move to format 2…", moveToFormat2);
  if (action === "fit_pages") return button("Fit the sections", () => fit(value));
  if (action === "add")
    return button(
      `Use ${wordsFor(value)} type`,
      changing(key, (list) => [...each(list), value]),
    );
  if (action === "remove_text") {
    const without = (/** @type {unknown} */ words) =>
      String(words).normalize().replaceAll(value, "").trim() || undefined;
    return problem.key !== "" && button(`Remove “${value}”`, changing(problem.key, without));
  }
  // Other sections may be out of reach too, and other levels change the page count.
  if (plainKey(key) === "difficulty") return button("Use levels that the page can give", () => fit());
  return button(
    wordsForSetting(key, value),
    changing(key, () => value),
  );
}

/** For a mistake that the engine has no remedy for. @param {Problem} problem @param {Field} field */
function waysBack(problem, field) {
  const key = plainKey(problem.key);
  const value = field.valueIn(spec);
  if (key === "reroll" && isError(problem))
    return [button("Forget replacements past the end", () => edit(forgetLostRerolls))];
  if (key === "seed" && value === undefined) return [button("Make a seed", () => field.put(freshSeed()))];
  const earlier = soundSpec && field.valueIn(soundSpec);
  const hasChanged = isError(problem) && soundSpec && JSON.stringify(earlier) !== JSON.stringify(value);
  if (hasChanged) return [button(`Put back “${field.label}”`, () => field.put(soundSpec && field.valueIn(soundSpec)))];
  if (key === "pages") return isError(problem) ? [button(`Use ${usualPages} pages`, () => field.put(usualPages))] : [];
  return value === undefined ? [] : [button(`Clear “${field.label}”`, () => field.put(undefined))];
}

/** @param {Problem} problem @param {Field} [field] @returns {HTMLElement[]} */
export function remediesFor(problem, field) {
  const { key, remedies = [] } = problem;
  const buttons = remedies.map((remedy) => offered(remedy, problem)).filter((one) => one !== false);
  const isStray = !field && valueAt(spec, key) !== undefined && !/^sections(\.\d+)?$/.test(key);
  if (isStray)
    buttons.push(
      button(
        `Remove “${key.split(".").at(-1)}”`,
        changing(key, () => undefined),
      ),
    );
  if (field && (buttons.length === 0 || isError(problem))) buttons.push(...waysBack(problem, field));
  return buttons.length === 0 && isError(problem) && key !== "cover.spine" && canUndo()
    ? [button("Undo the last change", undo)]
    : buttons;
}
