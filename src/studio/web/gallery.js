// Choosing by eye: a dialogue of pictures that the server draws.

import { describe, latestOnly, post, postFor } from "./api.js";
import { button, byId, element, fill, iconButton, picture, row, wordsFor } from "./dom.js";
import { plan } from "./plan.js";
import { withNames } from "./store.js";

/**
 * @typedef {{name: string, description: string}} Swatch
 * @typedef {(name: string, signal?: AbortSignal) => Promise<Response>} Drawing
 */

const mostTiles = 60;
const suggestions = ["Animals", "Food", "Travel", "Activities", "Objects", "Smileys", "Symbols", "Drawings"];

/** @param {string} topic @param {number} height @returns {Drawing} */
export const swatchOf = (topic, height) => (name, signal) => post("swatch", {}, { topic, name, height }, signal);

/** The user's own book, in that design. @type {Drawing} */
function coverIn(design, signal) {
  if (!plan) return swatchOf("designs", 480)(design, signal);
  const book = { ...plan.spec, cover: { ...plan.spec.cover, design } };
  return post("cover", withNames(book), { front: true, height: 480 }, signal);
}

/** @param {Swatch} swatch @param {Drawing} drawing @param {() => void} choose */
export function makeTile({ name, description }, drawing, choose) {
  const frame = element("span", { className: "frame" });
  const node = element("button", { className: "swatch", title: description, onclick: choose }, frame, wordsFor(name));
  const draw = async (/** @type {AbortSignal} */ signal) =>
    fill(frame, await picture(await (await drawing(name, signal)).blob(), ""));
  return { node, draw };
}

/** A few at a time, so that the first come soon. @param {ReturnType<typeof makeTile>[]} tiles @param {AbortSignal} signal */
export async function drawTiles(tiles, signal) {
  const waiting = [...tiles];
  const work = async () => {
    // One that cannot be drawn can still be chosen, and the form then says what is wrong.
    while (waiting.length > 0 && !signal.aborted)
      await waiting
        .shift()
        ?.draw(signal)
        .catch(() => {});
  };
  await Promise.all([work(), work(), work()]);
}

/** @param {string} topic @param {string} title @param {Drawing} drawing @param {(name: string) => void} use */
function openGallery(topic, title, drawing, use) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));
  const search = element("input", { type: "search", ariaLabel: "Search", placeholder: "Search 1,600 pictures" });
  const shelf = element("div", { className: `shelf ${topic}` });
  const count = element("small", { role: "status" });
  const choose = (/** @type {string} */ name) => {
    dialog.close();
    use(name);
  };
  const searches = topic === "pictures";
  const redraw = latestOnly(
    shelf,
    async (signal) => {
      if (!dialog.open) return;
      const word = search.value.trim().toLowerCase();
      /** @type {Swatch[]} */
      const found = await postFor("list", {}, { topic, word: word || (searches ? suggestions[0] : "") }, signal);
      const isWord = (/** @type {Swatch} */ { name }) => Number(name.split("-").includes(word)) + Number(name === word);
      found.sort((one, other) => isWord(other) - isWord(one));
      const tiles = found.slice(0, mostTiles).map((swatch) => makeTile(swatch, drawing, () => choose(swatch.name)));
      fill(shelf, ...tiles.map((tile) => tile.node));
      fill(
        count,
        found.length === 0 && "Nothing has that name.",
        found.length > mostTiles && `The first ${mostTiles} of ${found.length}.`,
      );
      await drawTiles(tiles, signal);
    },
    (problems) => fill(shelf, ...problems.map((problem) => describe(problem))),
  );
  const suggest = (/** @type {string} */ word) => button(word, () => ((search.value = word), redraw()));
  search.oninput = dialog.onclose = redraw;
  fill(
    dialog,
    row(
      element("h2", { id: "picker-title" }, title),
      searches && search,
      button("Close", () => dialog.close()),
    ),
    searches && element("div", { className: "chips" }, ...suggestions.map(suggest)),
    shelf,
    count,
  );
  dialog.showModal();
  redraw();
}

/** @type {(topic: string, title: string, drawing: Drawing) => (use: (name: string) => void) => HTMLElement} */
const opener = (topic, title, drawing) => (use) =>
  iconButton(topic === "pictures" ? "search" : "tiles", title, () => openGallery(topic, title, drawing, use));

// Buttons to stand beside a control.
export const themeGallery = opener("themes", "See the themes", swatchOf("themes", 400));
export const kindGallery = opener("kinds", "See the kinds", swatchOf("kinds", 400));
export const designGallery = opener("designs", "See the cover designs", coverIn);
export const pictureSearch = opener("pictures", "Search the pictures", swatchOf("pictures", 128));
