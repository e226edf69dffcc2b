// The controls that can take one of the user's pictures.

import { explain, post } from "./api.js";
import { labelled, menu, row, text } from "./controls.js";
import { element } from "./dom.js";
import { isObject } from "./store.js";

/** @typedef {import("./controls.js").Control} Control */

/** A button that copies a picture into the spec's folder. @param {(name: string) => void} use */
function pictureButton(use) {
  const input = element("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg", hidden: true });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      use((await (await post("picture", file, { name: file.name })).json()).name);
    } catch (error) {
      await explain("That picture cannot be used", error);
    }
    input.value = "";
  };
  return [element("button", { onclick: () => input.click() }, "Choose a picture…"), input];
}

/** @type {Control} */
export function pictureFile(setting) {
  const { node, show } = text("None")(setting);
  const use = (/** @type {string} */ name) => {
    setting.set(name);
    show(name);
  };
  return { node: row(node, ...pictureButton(use)), show };
}

/** A built-in outline, letters or a picture. @type {Control} */
export function mask(setting) {
  const someLetters = { text: "ABC" };
  const show = (/** @type {any} */ value) => {
    letters.node.hidden = !isObject(value);
    letters.show(value?.text);
    outline.show(isObject(value) ? someLetters : value);
  };
  const use = (/** @type {unknown} */ value) => {
    setting.set(value);
    show(value);
  };
  const letters = text("A name or an age")({ ...setting, set: (value) => setting.set({ text: value ?? "" }) });
  letters.node.ariaLabel = "Letters";
  const outline = menu([[undefined, "None"], [someLetters, "Letters…"], ...labelled(setting.schema)])({
    ...setting,
    set: use,
  });
  return { node: row(outline.node, letters.node, ...pictureButton(use)), show };
}
