// The page's own words. The source has them in English, and each file of words/ maps those to another language.

import { signal } from "@preact/signals";

/** By their tags, in their own words. */
export const languages = { en: "English", es: "Español", de: "Deutsch", fr: "Français", pt: "Português" };

/** @type {Record<string, () => Promise<{default: Record<string, string>}>>} */
const files = {
  en: async () => ({ default: {} }),
  es: () => import("./words/es.json"),
  de: () => import("./words/de.json"),
  fr: () => import("./words/fr.json"),
  pt: () => import("./words/pt.json"),
};

/** The one value that is the whole page's, as the document's own `lang` is. */
const spoken = signal({ tag: "en", words: /** @type {Record<string, string>} */ ({}) });

export const language = () => spoken.value.tag;

const storageKey = "mazebook-language";

/** A browser may forbid storage, and then nothing is remembered. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} tag */
export const rememberLanguage = (tag) => withStorage((storage) => storage.setItem(storageKey, tag));

/** The one that the user chose, or else the first of the browser's that the page has. */
export const preferredLanguage = () =>
  [withStorage((storage) => storage.getItem(storageKey)) ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((tag) => tag in languages) ?? "en";

/** @param {string} tag */
export async function speak(tag) {
  spoken.value = { tag, words: (await files[tag]()).default };
  document.documentElement.lang = tag;
}

/**
 * Translates, and fills in each {name} that has a value. In "one|many", `count` chooses.
 * @param {string} english @param {Record<string, unknown>} [values]
 */
export function t(english, values = {}) {
  const { tag, words } = spoken.value;
  const [one, many] = (words[english] ?? english).split("|");
  const form = many && new Intl.PluralRules(tag).select(Number(values.count)) !== "one" ? many : one;
  return form.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const figure = (number, options) => number.toLocaleString(language(), options);

/** Turns "hunt-and-kill" into "Hunt and kill". @param {string} name */
export const wordsFor = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
