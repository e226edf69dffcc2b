import { post, postFor } from "./api.js";
import { byId, element, fill, inputById, notify, picture, wordsFor } from "./dom.js";
import { startFromPreset } from "./fitting.js";
import { drawTiles, makeTile, swatchOf } from "./gallery.js";
import { forgetView } from "./preview.js";
import { pinSeeds } from "./sections.js";
import { freshSeed, hasBook, replace } from "./store.js";

/** @typedef {import("./store.js").Spec} Spec */

/** In the order of the gallery. @type {Record<string, [name: string, purpose: string]>} */
const descriptions = {
  "kdp-108": ["KDP, 108 pages", "The most pages at the flat printing cost"],
  starter: ["Starter", "A hundred mazes, from easy to expert"],
  toddler: ["Toddler", "Wide paths for first pencils"],
  kids: ["Kids", "Pictures and a gentle climb"],
  classroom: ["Classroom", "Worksheets with a separate key"],
  adult: ["Adult", "Dense mazes for long evenings"],
  activity: ["Activity", "Hidden pictures, words, keys and more"],
  maths: ["Maths", "Counting and sums, year by year"],
  brain: ["Brain", "Jumps, locks and floors for adults"],
  "large-print": ["Large print", "Bold walls and big type"],
  showcase: ["Showcase", "Shapes, outlines and bridges"],
  "kdp-110": ["KDP, 110 pages", "Two more pages, for a few cents more"],
};

/** A book of just one page from a third of the way into the preset, which is quick to make. @param {Spec} preset */
function sampleOf(preset) {
  const sample = structuredClone(preset);
  for (const key of ["printer", "total_pages", "back_matter", "pages"]) delete sample[key];
  const sections = [{ ...preset.sections?.[Math.floor(preset.sections.length / 3)], pages: 1 }];
  return { ...sample, sections, solutions: false, front_matter: { title_page: false } };
}

/** @param {Spec} preset @param {() => void} openBook */
function startBook(preset, openBook) {
  if (hasBook()) notify("Started again from a preset. Undo brings your book back.");
  forgetView();
  const book = { ...structuredClone(preset), seed: freshSeed() };
  pinSeeds(book);
  replace(book);
  startFromPreset();
  openBook();
}

/** Of the scripts that an outline's letters have. */
const drawableName = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}\d '’.,!?&+♥-]{1,40}$/u;

/** A short book for a young child. With a name, that is in its title and its first maze. @param {import("./gallery.js").Swatch} theme */
function childsBook({ name: theme, description }) {
  /** @type {Spec} */
  const book = {
    format: 2,
    theme,
    back_matter: { certificate: true },
    sections: [{ pages: 15, difficulty: { from: 1, to: 4 } }],
  };
  const child = inputById("child").value.trim();
  if (child === "") return { ...book, front_matter: { belongs_to: true } };
  if (drawableName.test(child)) book.sections.unshift({ pages: 1, difficulty: 1, mask: { text: child } });
  return { title: `${child}’s ${description.split(":")[0]}`, ...book };
}

/** @param {() => void} openBook */
async function showThemes(openBook) {
  /** @type {import("./gallery.js").Swatch[]} */
  const themes = await postFor("list", {}, { topic: "themes" });
  const tiles = themes.map((theme) =>
    makeTile(theme, swatchOf("themes", 260), () => startBook(childsBook(theme), openBook)),
  );
  fill(byId("themes"), ...tiles.map((tile) => tile.node));
  await drawTiles(tiles, new AbortController().signal);
}

/** @param {string} name @param {Spec} preset @param {() => void} openBook */
function presetCard(name, preset, openBook) {
  const [title, purpose] = descriptions[name] ?? [wordsFor(name), preset.title];
  const choose = () => startBook(preset, openBook);
  const frame = element("span", { className: "frame" });
  const words = element("span", {}, element("b", {}, title), element("small", {}, purpose));
  const draw = async () => {
    const response = await post("page", sampleOf(preset), { page: 1, height: 440 });
    fill(frame, await picture(await response.blob(), ""));
  };
  return { node: element("button", { className: "preset", onclick: choose }, frame, words), draw };
}

/**
 * Returns what to call when the gallery comes into view.
 * @param {Record<string, Spec>} presets @param {() => void} openBook
 */
export function startPresets(presets, openBook) {
  const names = new Set([...Object.keys(descriptions).filter((name) => name in presets), ...Object.keys(presets)]);
  const cards = [...names].map((name) => presetCard(name, presets[name], openBook));
  fill(byId("gallery"), ...cards.map((card) => card.node));
  return async () => {
    if (cards.length === 0) return;
    byId("gallery").ariaBusy = "true";
    await Promise.allSettled([showThemes(openBook), ...cards.splice(0).map((card) => card.draw())]);
    byId("gallery").ariaBusy = "false";
  };
}
