// The controls that can take a picture, or another of the user's files.

import { explain, postFor } from "./api.js";
import { helped, labelled, line, menu } from "./controls.js";
import { element, iconButton } from "./dom.js";
import { pictureSearch } from "./gallery.js";
import { formatOf } from "./schema.js";
import { isObject, spec } from "./store.js";

/** @typedef {import("./controls.js").Control} Control */

/**
 * A button that copies a file into the spec's folder.
 * @param {string} route @param {string} label @param {string} accept
 * @returns {(use: (name: string) => void) => HTMLElement}
 */
const upload = (route, label, accept) => (use) => {
  const input = element("input", { type: "file", accept, hidden: true });
  const opener = iconButton("file", label, () => input.click());
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    opener.ariaBusy = "true";
    try {
      use((await postFor(route, file, { name: file.name })).name);
    } catch (error) {
      explain("That file cannot be used", error);
    }
    [input.value, opener.ariaBusy] = ["", "false"];
  };
  return element("span", {}, opener, input);
};

export const pictureUpload = upload("picture", "Choose a picture…", ".png,.jpg,.jpeg,.webp,.svg");
export const pdfUpload = upload("document", "Choose a PDF…", ".pdf");
export const tableUpload = upload("document", "Choose a table…", ".csv,.tsv,.txt");
export const jsonUpload = upload("document", "Choose a file…", ".json");

/** @type {Control} */
function nameOrLetters(setting) {
  const someLetters = { text: "ABC" };
  /** @type {Record<string, unknown>} */
  let lettering = someLetters;
  const letter = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    setting.set((lettering = { ...lettering, [key]: key === "text" ? (value ?? "") : value }));
  const letters = line("A name or an age")({ ...setting, set: letter("text") });
  letters.node.ariaLabel = "Letters";
  const styles = menu([
    [undefined, "As suits them"],
    ["plaque", "On a plaque in the maze"],
    ["letters", "With the maze inside them"],
  ]);
  const style = styles({ ...setting, set: letter("style") });
  style.node.ariaLabel = "Style of the letters";

  const show = (/** @type {any} */ value) => {
    if (isObject(value)) lettering = value;
    letters.node.hidden = !isObject(value);
    style.node.hidden = !isObject(value) || (formatOf(spec) === 1 && !value.style);
    letters.show(lettering.text);
    style.show(lettering.style);
    names.show(isObject(value) ? someLetters : value);
  };
  const choose = (/** @type {unknown} */ chosen) => {
    const value = chosen === someLetters ? lettering : chosen;
    show(value);
    setting.set(value);
  };
  const names = menu([[undefined, "None"], [someLetters, "Letters…"], ...labelled(setting.schema)])({
    ...setting,
    set: choose,
  });
  return { node: element("div", { className: "list" }, names.node, letters.node, style.node), show };
}

/** A built-in picture, letters or the user's own picture. */
export const outline = helped(nameOrLetters, pictureSearch, pictureUpload);
