// Fitting a book to its page: levels that the page can give, and sections that fill an exact page count.

import { t } from "../words.js";
import { forgetLostRerolls, setSectionValue } from "./sections.js";
import { changed, isEqual, put } from "./spec.js";

/**
 * @typedef {import("./spec.js").Spec} Spec
 * @typedef {import("./history.js").Sequel} Sequel
 * @typedef {import("./studio.js").Core} Core
 */

/** @param {Spec} draft @param {import("../engine.js").Remedy[]} settings As the engine gives them. */
export function apply(draft, settings) {
  for (const { key, value } of settings) put(draft, key, value ?? undefined);
}

/** @param {Spec} spec @returns {Spec} */
const layoutOf = ({ sections, pages, difficulty, solutions }) => ({ sections, pages, difficulty, solutions });

/** Until the user changes these sections they are ours, and follow the page by themselves. @param {Spec} spec */
export const asPreset = (spec) => ({ layout: layoutOf(spec), fitted: layoutOf(spec) });

/** @param {import("./history.js").Book} book */
export const isStillPreset = ({ spec, preset }) => isEqual(layoutOf(spec), preset?.fitted);

/** @param {Core} core */
export function createFitting({ engine, history, talk, keys }) {
  /** @param {Spec} spec @param {AbortSignal} signal @param {number} [total] By default, the book's exact page count. */
  async function fitted(spec, signal, total = keys.value.asRead("total_pages", spec.total_pages)) {
    const { pages, settings } = await engine.json("fit", spec, { levels: true, total }, { signal });
    return changed(spec, (draft) => {
      apply(draft, settings);
      for (const [i, count] of pages.entries())
        if (count !== null) setSectionValue(keys.value, draft, i + 1, "pages", count);
      forgetLostRerolls(keys.value, draft);
    });
  }

  /** @type {Sequel} */
  async function followPage(book, signal) {
    if (!book.preset || !isStillPreset(book)) return book;
    const { layout } = book.preset;
    const original = changed(book.spec, (draft) =>
      Object.entries(layout).map(([key, value]) => put(draft, key, value)),
    );
    // The engine keeps the plan, so asking for it costs nothing if the preset fits as it is.
    const fits =
      original.total_pages === undefined &&
      (await engine.json("plan", original, { quick: true, unproofed: true }, { signal }).catch(() => false));
    const spec = fits ? original : await fitted(original, signal);
    if (!isEqual(layoutOf(spec), book.preset.fitted)) talk.notify(t("The sections have been adjusted to suit."));
    return { ...book, spec, preset: { layout, fitted: layoutOf(spec) } };
  }

  /** @type {Sequel} */
  async function fitAloud(book, signal) {
    try {
      const work = talk.watch(t("Fitting the book to its pages…"), (watch) => fitted(book.spec, watch.signal), signal);
      return { ...book, spec: (await work) ?? book.spec };
    } catch (error) {
      if (!signal.aborted) talk.explain(t("The sections cannot be fitted"), error);
      return book;
    }
  }

  return {
    fitted,
    followPage,
    /** Takes the sections as they now are for ours, and then fits them. @type {Sequel} */
    settle: (book, signal) => followPage({ ...book, preset: asPreset(book.spec) }, signal),
    fit: () => history.edit(() => {}, { sequels: [fitAloud] }),
  };
}
