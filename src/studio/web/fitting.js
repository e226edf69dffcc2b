// Fitting a book to its page: levels that the page can give, and sections that fill an exact page count.

import { explain, latestOnly, postFor } from "./api.js";
import { byId, fill, notify } from "./dom.js";
import { asRead } from "./schema.js";
import { resize } from "./sections.js";
import { edit, put, spec, withNames } from "./store.js";

/** @typedef {import("./store.js").Spec} Spec */

/**
 * Resolves to the change that fits the book.
 * @param {Spec} book @param {unknown} total @param {AbortSignal} [signal] @returns {Promise<(draft: Spec) => void>}
 */
async function askForFit(book, total, signal) {
  const { pages, settings } = await postFor("fit", withNames(book), { levels: true, total }, signal);
  return (draft) => {
    for (const { key, value } of settings) put(draft, key, value);
    resize(draft, pages);
  };
}

/** @param {Spec} book */
const totalOf = (book) => asRead("total_pages", book.total_pages);

/** @param {number} [total] By default, the book's own exact page count, if it has one. */
export async function fit(total) {
  const progress = byId("progress");
  if (progress.ariaBusy === "true") return;
  progress.ariaBusy = "true";
  fill(progress, "Fitting the book to its pages…");
  try {
    // The user may type meanwhile, and the fit must be for the book as it then is.
    for (let asked; asked !== spec;) {
      asked = spec;
      const change = await askForFit(asked, total ?? totalOf(asked));
      if (asked !== spec) continue;
      edit(change);
      asked = spec;
    }
  } catch (error) {
    explain("The sections cannot be fitted", error);
  }
  progress.ariaBusy = "false";
  fill(progress);
}

// Until the user changes a preset's sections they are ours, and follow its page by themselves.

/** @param {Spec} book @returns {Spec} */
const layoutOf = ({ sections, pages, difficulty, solutions }) => ({ sections, pages, difficulty, solutions });

/** @type {Spec} */
let presetLayout = {};
let fittedLayout = "";
/** @type {((draft: Spec) => void)[]} */
let waiting = [];
let whenUnchanged = () => {};

export function startFromPreset() {
  presetLayout = layoutOf(spec);
  fittedLayout = JSON.stringify(presetLayout);
}

export const isPresetUntouched = () => JSON.stringify(layoutOf(spec)) === fittedLayout;

/** @param {(draft: Spec) => void} [refit] */
function applyWaiting(refit) {
  const changes = waiting.splice(0);
  const before = fittedLayout;
  const follows = refit && isPresetUntouched();
  edit((draft) => {
    if (follows) for (const [key, value] of Object.entries(structuredClone(presetLayout))) put(draft, key, value);
    for (const change of changes) change(draft);
    if (follows) refit(draft);
  });
  if (follows) fittedLayout = JSON.stringify(layoutOf(spec));
  if (fittedLayout === before) whenUnchanged();
  else notify("The preset's sections have been adjusted to suit.");
}

const refitPreset = latestOnly(
  byId("form"),
  async (signal) => {
    const book = JSON.parse(JSON.stringify({ ...spec, ...presetLayout }));
    for (const change of waiting) change(book);
    applyWaiting(await askForFit(book, totalOf(book), signal));
  },
  // The plan will say what is wrong, at its field.
  () => applyWaiting(),
);

/** Makes a change to the page and fits the preset to it, as one step. @param {(draft: Spec) => void} change @param {() => void} ifFitsAlready */
export function editPreset(change, ifFitsAlready) {
  waiting = [...waiting, change];
  whenUnchanged = ifFitsAlready;
  refitPreset();
}
