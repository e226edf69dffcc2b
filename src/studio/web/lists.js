// Controls for values that have several parts.

import { text } from "./controls.js";
import { element, fill, iconButton, row, wordsFor } from "./dom.js";
import { choicesIn } from "./schema.js";
import { each, isObject } from "./store.js";

/** @typedef {import("./controls.js").Control} Control */

/** Nothing, one value, or a list. @param {unknown[]} items */
const shortest = (items) => (items.length > 1 ? items : items[0]);

/** Any number of the schema's choices. They take turns, so one that is ticked again has its old turns. @type {Control} */
export function several({ schema, set }) {
  /** @type {any[]} */
  let turns = [];
  const choices = choicesIn(schema);
  const boxes = choices.map((value) => element("input", { type: "checkbox", value }));
  for (const box of boxes) {
    box.oninput = () => {
      if (!turns.includes(box.value)) turns.push(box.value);
      set(shortest(turns.filter((name) => boxes[choices.indexOf(name)]?.checked ?? true)));
    };
  }
  const show = (/** @type {any} */ value) => {
    turns = each(value ?? schema.default);
    for (const box of boxes) box.checked = turns.includes(box.value);
  };
  const chips = boxes.map((box) => element("label", { className: "chip" }, box, wordsFor(box.value)));
  return { node: element("div", { className: "chips", role: "group" }, ...chips), usual: schema.default, show };
}

/** Text in which commas make a list. @param {string} placeholder @returns {Control} */
export const commaList = (placeholder) => (setting) => {
  const set = (/** @type {any} */ typed) =>
    setting.set(
      shortest(
        (typed ?? "")
          .split(",")
          .map((/** @type {string} */ item) => item.trim())
          .filter(Boolean),
      ),
    );
  return text(placeholder)({ ...setting, set });
};

/** A line for each item of a list. One that is emptied is left out. @param {Control} control @returns {Control} */
export const listOf = (control) => (setting) => {
  /** @typedef {{value: unknown, node: HTMLElement, widget: import("./controls.js").Widget}} Item */
  /** @type {Item[]} */
  let items = [];
  const report = () => setting.set(shortest(items.map(({ value }) => value).filter((value) => value !== undefined)));
  const makeItem = (/** @type {HTMLElement} */ action) => {
    const set = (/** @type {unknown} */ value) => {
      item.value = value;
      report();
    };
    const widget = control({ ...setting, set });
    /** @type {Item} */
    const item = { value: undefined, node: row(widget.node, action), widget };
    return item;
  };
  const append = (/** @type {unknown} */ value) => {
    const remove = iconButton("remove", `Remove from ${setting.label}`, () => {
      items = items.filter((other) => other !== item);
      item.node.remove();
      report();
    });
    const item = Object.assign(makeItem(remove), { value });
    const input = /** @type {HTMLElement} */ (item.node.querySelector("input, select, textarea"));
    input.ariaLabel = `${setting.label}, ${items.push(item)}`;
    item.widget.show(value);
    node.append(item.node);
    return input;
  };
  // The first line stays, since the field's label is for it.
  const first = makeItem(iconButton("add", `Add to ${setting.label}`, () => append(undefined).focus()));
  const node = element("div", { className: "list" });
  const show = (/** @type {any} */ value) => {
    const [head, ...rest] = each(value);
    for (const item of items.slice(1)) item.node.remove();
    items = [Object.assign(first, { value: head })];
    first.widget.show(head);
    rest.forEach(append);
  };
  fill(node, first.node);
  return { node, show };
};

/** One value, or with a second, a ramp. @param {Control} first @param {Control} last @returns {Control} */
export const ramp = (first, last) => (setting) => {
  /** @type {Record<string, unknown>} */
  let ends = {};
  const [from, to] = Object.entries({ from: first, to: last }).map(([end, control]) => {
    const set = (/** @type {unknown} */ value) => {
      ends = { ...ends, [end]: value };
      setting.set(ends.to === undefined ? ends.from : ends);
    };
    const widget = control({ ...setting, set });
    widget.node.ariaLabel = end === "from" ? setting.label : `${setting.label} at the end`;
    return widget;
  });
  const show = (/** @type {any} */ value) => {
    ends = isObject(value) ? { from: value.from, to: value.to } : { from: value };
    from.show(ends.from);
    to.show(ends.to);
  };
  return { node: row(from.node, element("span", {}, "to"), to.node), show };
};
