// Each control edits one value of a spec. It judges nothing: the server says what is wrong.

import { counted, element, fill, iconButton, row, wordsFor } from "./dom.js";
import { choicesIn } from "./schema.js";
import { each, freshSeed } from "./store.js";

/**
 * @typedef {import("./schema.js").Schema} Schema
 * @typedef {{label: string, schema: Schema, set: (value: unknown) => void}} Setting
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {(value: any) => void} show
 * @property {unknown} [usual] What it shows for no value, if the user can also choose that.
 * @typedef {(setting: Setting) => Widget} Control
 * @typedef {[value: any, label: string]} Choice
 */

/** @param {any} value */
export const asText = (value) =>
  each(value)
    .map((item) => (typeof item === "object" ? (item?.text ?? Object.values(item ?? {}).join(" to ")) : item))
    .join(", ");

/** @param {string} [placeholder] @returns {Control} */
export const text =
  (placeholder) =>
  ({ schema, set }) => {
    const node = element("input", { placeholder: placeholder ?? asText(schema.default) });
    node.oninput = () => set(node.value || undefined);
    return { node, show: (value) => (node.value = asText(value)) };
  };

/** @param {string} [placeholder] @returns {Control} */
export const number =
  (placeholder) =>
  ({ schema, set }) => {
    const step = schema.type === "integer" ? "1" : "any";
    const node = element("input", { type: "number", min: schema.minimum, max: schema.maximum, step });
    node.placeholder = placeholder ?? asText(schema.default);
    node.oninput = () => set(node.value === "" ? undefined : Number(node.value));
    return { node, show: (value) => (node.value = asText(value)) };
  };

/** Words to print, with their line breaks, which an input would drop. @returns {Control} */
export const line =
  (placeholder = "", leastRows = 1) =>
  ({ set }) => {
    const node = element("textarea", { placeholder });
    const grow = () => (node.rows = Math.min(Math.max(node.value.split("\n").length, leastRows), 8));
    node.oninput = () => {
      grow();
      set(node.value || undefined);
    };
    // As in an input, typing after Tab replaces a short text.
    node.onkeyup = (event) => void (event.key === "Tab" && leastRows === 1 && node.select());
    const show = (/** @type {any} */ value) => {
      node.value = asText(value);
      grow();
    };
    return { node, show };
  };

export const paragraph = line("", 3);

/** @type {Control} */
export function flag({ schema, set }) {
  const node = element("input", { type: "checkbox" });
  const usual = schema.default ?? false;
  node.oninput = () => set(node.checked);
  return { node, usual, show: (value) => (node.checked = (value ?? usual) === true) };
}

/** A page that has the standard words, or the user's own, which outlast unticking it. @type {Control} */
export function pageOfWords(setting) {
  const box = element("input", { type: "checkbox" });
  const report = () => {
    words.node.hidden = !box.checked;
    const { value } = /** @type {HTMLTextAreaElement} */ (words.node);
    setting.set(box.checked && (value || true));
  };
  const words = line("The standard words, unless you type your own")({ ...setting, set: report });
  words.node.ariaLabel = `${setting.label}: your own words`;
  box.oninput = report;
  const show = (/** @type {any} */ value) => {
    box.checked = Boolean(value);
    words.node.hidden = !value;
    words.show(typeof value === "string" ? value : "");
  };
  return { node: element("div", { className: "ticked" }, box, words.node), usual: false, show };
}

/** @type {Control} */
export function slider(setting) {
  const { schema } = setting;
  const input = element("input", { type: "range", min: schema.minimum, max: schema.maximum, step: "0.05" });
  const slide = (/** @type {any} */ value) => (input.value = asText(value ?? schema.default));
  const type = (/** @type {unknown} */ value) => {
    slide(value);
    setting.set(value);
  };
  const figure = number()({ ...setting, set: type });
  Object.assign(figure.node, { className: "figure", ariaLabel: `${setting.label}, exactly` });
  input.oninput = () => {
    figure.show(input.value);
    setting.set(Number(input.value));
  };
  const show = (/** @type {any} */ value) => {
    slide(value);
    figure.show(value);
  };
  return { node: row(input, figure.node), usual: schema.default, show };
}

/**
 * `control`, with buttons beside it that choose its value in another way.
 * @param {Control} control @param {...(use: (value: unknown) => void, setting: Setting) => HTMLElement} helpers
 * @returns {Control}
 */
export const helped =
  (control, ...helpers) =>
  (setting) => {
    const widget = control(setting);
    const use = (/** @type {unknown} */ value) => {
      widget.show(value);
      setting.set(value);
    };
    return { ...widget, node: row(widget.node, ...helpers.map((helper) => helper(use, setting))) };
  };

export const seed = helped(text(""), (use) => iconButton("again", "New seed", () => use(freshSeed())));

/** @type {Control} */
export function colour(setting) {
  const swatch = element("input", { type: "color", ariaLabel: "Pick a colour" });
  const paint = (/** @type {any} */ value) => {
    swatch.value = /^#[0-9a-f]{6}$/i.test(value) ? value : "#808080";
  };
  const set = (/** @type {unknown} */ value) => {
    setting.set(value);
    paint(value);
  };
  const typed = text("The design's")({ ...setting, set });
  const show = (/** @type {any} */ value) => {
    typed.show(value);
    paint(value);
  };
  swatch.oninput = () => {
    setting.set(swatch.value);
    typed.show(swatch.value);
  };
  return { node: row(typed.node, swatch), show };
}

/**
 * A menu of `choices`. A value that is none of them, as from a spec written by hand, is added to it.
 * @param {Choice[]} choices @returns {Control}
 */
export const menu =
  (choices) =>
  ({ schema, set }) => {
    const usual = choices.some(([value]) => value === undefined) ? undefined : schema.default;
    const offered = [...choices];
    const node = element("select");
    node.oninput = () => set(offered[node.selectedIndex][0]);
    const show = (/** @type {any} */ given) => {
      const value = given ?? usual;
      const isIt = (/** @type {Choice} */ [one]) => JSON.stringify(one) === JSON.stringify(value);
      if (!offered.some(isIt)) offered.push([value, asText(value)]);
      fill(node, ...offered.map(([, label]) => element("option", {}, label)));
      node.selectedIndex = offered.findIndex(isIt);
    };
    return { node, usual, show };
  };

/** @param {Schema} schema @param {Record<string, string>} [labels] @returns {Choice[]} */
export const labelled = (schema, labels = {}) =>
  choicesIn(schema).map((value) => [value, labels[value] ?? wordsFor(String(value))]);

/**
 * A menu of what the schema allows.
 * @param {Record<string, string>} [labels] @param {string} [unset] The label for no value, if that is a choice too.
 * @returns {Control}
 */
export const choice = (labels, unset) => (setting) => {
  const choices = labelled(setting.schema, labels).filter(([, label]) => label !== unset);
  return menu(unset === undefined ? choices : [[undefined, unset], ...choices])(setting);
};

/** A menu with a last item that opens a text box. @param {Choice[]} choices @param {string} example @returns {Control} */
export const menuOrText = (choices, example) => (setting) => {
  const other = {};
  const typed = text(example)(setting);
  typed.node.ariaLabel = `Other ${setting.label.toLowerCase()}`;
  const choose = (/** @type {unknown} */ value) => {
    typed.node.hidden = value !== other;
    const own = /** @type {HTMLInputElement} */ (typed.node).value;
    if (value !== other || own !== "") setting.set(value === other ? own : value);
  };
  const chosen = menu([...choices, [other, "Other…"]])({ ...setting, set: choose });
  const show = (/** @type {any} */ given) => {
    const value = given ?? chosen.usual;
    typed.node.hidden = choices.some(([one]) => one === value);
    chosen.show(typed.node.hidden ? value : other);
    typed.show(typed.node.hidden ? undefined : value);
  };
  return { node: row(chosen.node, typed.node), usual: chosen.usual, show };
};

/** How many mazes were replaced, and a way back. @type {Control} */
export function rerolls({ set }) {
  const count = element("span");
  const show = (/** @type {any} */ value) => {
    fill(count, counted(new Set(each(value)).size, "maze"));
    restore.disabled = each(value).length === 0;
  };
  const restore = iconButton("undo", "Bring back the first mazes", () => {
    set(undefined);
    show(undefined);
  });
  return { node: element("div", { className: "row", role: "group" }, count, restore), show };
}
