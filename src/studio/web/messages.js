// Words the engine's messages, from their ids and typed arguments. messages/README.md describes the catalogues.

import { signal } from "@preact/signals";

/**
 * @typedef {{type: "number" | "length", value: number} | {type: "text" | "file" | "key" | "choice" | "json", value: string}
 *   | {type: "list", value: Argument[]} | {type: "message", value: Message}} Argument
 * @typedef {{id: string, arguments: Record<string, Argument>}} Message
 * @typedef {{key?: string, message: string, hint?: string, id?: string, arguments?: Message["arguments"],
 *   hint_id?: string, hint_arguments?: Message["arguments"]}} Problem
 * @typedef {(name: string, near: string) => string | undefined} Namer `near` is the key of the problem's own field.
 * @typedef {{labelOf: Namer, choiceOf?: Namer, metric?: boolean, near: string}} Context
 */

/** Each is fetched only when it is asked for. */
const languages = {
  en: { quotes: "“”", load: () => import("./messages-english.js") },
  es: { quotes: "«»", load: () => import("../../../messages/es.txt") },
  de: { quotes: "„“", load: () => import("../../../messages/de.txt") },
  fr: { quotes: ["«\u00a0", "\u00a0»"], load: () => import("../../../messages/fr.txt") },
  pt: { quotes: "“”", load: () => import("../../../messages/pt.txt") },
};

const longestQuote = 60;
const slots = /\{([@a-z][^}]*)\}/g;

/** A signal, so that a problem which is shown before its catalogue arrives is worded again. */
const current = signal({ language: /** @type {keyof typeof languages} */ ("en"), patterns: patternsIn("") });
let lastAsked = "";

/** By id, in the studio's words. @param {string} catalogue */
export function patternsIn(catalogue) {
  /** @type {Map<string, string>} */
  const patterns = new Map();
  for (const [, id, forStudio, words] of catalogue.matchAll(/^([\w.]+)(@studio)? = ?(.*)$/gm))
    if (forStudio || !patterns.has(id)) patterns.set(id, words);
  return patterns;
}

/** @param {keyof typeof languages} language @param {string} catalogue */
export function useMessages(language, catalogue) {
  current.value = { language, patterns: patternsIn(catalogue) };
}

/** Of two that overlap, the later call wins. @param {string} tag One of en, es, de, fr and pt; any other is English. */
export async function loadMessages(tag) {
  const language = /** @type {keyof typeof languages} */ (Object.hasOwn(languages, tag) ? tag : "en");
  lastAsked = language;
  const catalogue = await languages[language].load();
  if (lastAsked === language) useMessages(language, catalogue.default);
}

/** @param {string} text */
function quoted(text) {
  const [open, close] = languages[current.value.language].quotes;
  return open + text + close;
}

/** @param {string} text */
function shortened(text) {
  const characters = [...text];
  return characters.length > longestQuote ? `${characters.slice(0, longestQuote).join("")}…` : text;
}

/** @param {string[]} styles @param {number} most Decimals, where no style says. @returns {Intl.NumberFormatOptions} */
function digitsOf(styles, most) {
  const [, count, kind] = styles[0]?.match(/^\.(\d)([fg])$/) ?? [];
  if (kind === "f") return { minimumFractionDigits: Number(count), maximumFractionDigits: Number(count) };
  return kind === "g" ? { maximumSignificantDigits: Number(count) } : { maximumFractionDigits: most };
}

/** With nothing between thousands, as the form's fields take it. @param {number} number @param {Intl.NumberFormatOptions} options */
const wordNumber = (number, options) =>
  number.toLocaleString(current.value.language, { ...options, useGrouping: false });

/** @param {number} points @param {string[]} styles @param {boolean} metric */
function wordLength(points, styles, metric) {
  /** @type {Intl.NumberFormatOptions} */
  const unit = styles.includes("bare") ? {} : { style: "unit", unit: metric ? "millimeter" : "inch" };
  if (metric) return wordNumber((points / 72) * 25.4, { ...unit, maximumFractionDigits: 1 });
  return wordNumber(points / 72, { ...unit, ...digitsOf(styles, 3) });
}

/** @param {string[]} words @param {string[]} styles */
function wordList(words, styles) {
  const type = styles.includes("or") ? "disjunction" : styles.includes("and") && "conjunction";
  if (type) return new Intl.ListFormat(current.value.language, { type }).format(words);
  return words.join(styles.includes("semicolons") ? "; " : ", ");
}

/** @param {Argument} argument @param {string[]} styles @param {Context} context @returns {string} */
function wordArgument({ type, value }, styles, context) {
  switch (type) {
    case "number":
      if (styles.includes("hex")) return value.toString(16).toUpperCase().padStart(4, "0");
      return wordNumber(value, digitsOf(styles, 4));
    case "length":
      return wordLength(value, styles, styles.includes("mm") || Boolean(context.metric));
    case "key": {
      const label = context.labelOf(value, context.near) ?? value;
      return styles.includes("bare") ? label : quoted(label);
    }
    case "message":
      return wordMessage(value, context);
    case "list":
      return wordList(
        value.map((item) => wordArgument(item, styles, context)),
        styles,
      );
    default: {
      const text = (type === "choice" && context.choiceOf?.(value, context.near)) || value;
      return styles.includes("quoted") ? quoted(shortened(text)) : text;
    }
  }
}

/** @param {string} slot What stands between the braces. @param {Message} message @param {Context} context */
function fill(slot, message, context) {
  if (slot.startsWith("@")) return wordArgument({ type: "key", value: slot.slice(1) }, [], context);
  const [head, one, other] = slot.split("|");
  const [name, styles = ""] = head.split(":");
  const argument = message.arguments[name];
  if (other === undefined) return wordArgument(argument, styles.split(","), context);
  const count = argument.type === "list" ? argument.value.length : Number(argument.value);
  return new Intl.PluralRules(current.value.language).select(count) === "one" ? one : other;
}

/** @param {Message} message @param {Context} context */
function wordMessage(message, context) {
  const pattern = current.value.patterns.get(message.id) ?? "";
  return pattern.replace(slots, (_, slot) => fill(slot, message, context)).trim();
}

/** A capital is ours to give only to our own words, and not to a file's name. @param {Message} message @returns {boolean} */
function startsWithOurWords(message) {
  const name = current.value.patterns.get(message.id)?.match(/^\{(\w+)[:}]/)?.[1];
  if (name === undefined) return true;
  const first = message.arguments[name];
  return first.type === "message" && startsWithOurWords(first.value);
}

/** @param {Argument} argument @returns {boolean} */
function isKnown({ type, value }) {
  if (type === "list") return value.every(isKnown);
  if (type !== "message" || value.id === "") return true;
  return current.value.patterns.has(value.id) && Object.values(value.arguments).every(isKnown);
}

/**
 * As sentences, in the language that was last loaded. What the catalogue lacks, such as a problem of the page's own,
 * stays as it came.
 * @param {Problem} problem
 * @param {Namer} labelOf The label of a key's field.
 * @param {{choiceOf?: Namer, metric?: boolean}} [options] What a menu calls a value, and whether lengths are in millimetres.
 */
export function word(problem, labelOf, options = {}) {
  const context = { ...options, labelOf, near: problem.key ?? "" };
  /** @type {(english?: string, id?: string, given?: Message["arguments"]) => string} */
  const say = (english = "", id = "", given = {}) => {
    const value = { id, arguments: given };
    if (!id || !isKnown({ type: "message", value })) return english;
    const words = wordMessage(value, context);
    return startsWithOurWords(value) ? words.replace(/^./u, (first) => first.toUpperCase()) : words;
  };
  return {
    message: say(problem.message, problem.id, problem.arguments),
    hint: say(problem.hint, problem.hint_id, problem.hint_arguments),
  };
}
