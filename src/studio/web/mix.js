// The control for a section's mix: sorts of maze that take turns, each with fields of its own.

import { asText } from "./controls.js";
import { element, fill, icon, iconButton, wordsFor } from "./dom.js";
import { grid, makeField } from "./field.js";
import { each, isObject, put, valueAt } from "./store.js";

/** @typedef {import("./store.js").Spec} Spec */

/** @param {import("./field.js").Entry[]} entries @param {Spec} sort */
function describeSort(entries, sort) {
  const given = entries.filter(({ key }) => !key.includes(".") && sort[key] !== undefined);
  const words = given.map(({ key, label }) => (typeof sort[key] === "number" ? label : wordsFor(asText(sort[key]))));
  return words.join(" · ") || "As the section";
}

/** @param {() => import("./field.js").Entry[]} entries @returns {import("./controls.js").Control} */
export const mix = (entries) => (setting) => {
  /** @type {Spec[]} */
  let sorts = [];
  const list = element("div");
  const report = () => setting.set(sorts.length > 0 ? structuredClone(sorts) : undefined);

  const append = (/** @type {Spec} */ sort) => {
    /** @type {import("./field.js").Field[]} */
    let fields = [];
    const summary = element("summary");
    const refresh = () => {
      fill(summary, element("span", {}, describeSort(entries(), sort)));
      for (const field of fields) field.refresh();
    };
    const set = (/** @type {string} */ key, /** @type {unknown} */ value) => {
      put(sort, key, value);
      report();
      refresh();
    };
    const details = element("details", {}, summary);
    details.ontoggle = () => {
      if (fields.length > 0) return;
      fields = entries().map((entry) =>
        makeField(entry, { place: (key) => key, get: (key) => valueAt(sort, key), set }),
      );
      details.append(grid(fields));
      refresh();
    };
    const remove = iconButton("remove", "Remove this turn", (event) => {
      if (event.detail > 1) return;
      sorts = sorts.filter((other) => other !== sort);
      node.remove();
      report();
    });
    const node = element("div", { className: "turn" }, details, remove);
    refresh();
    sorts.push(sort);
    list.append(node);
    return details;
  };

  const add = () => {
    // The section's own sort goes on having a turn.
    if (sorts.length === 0) append({});
    append({}).open = true;
    report();
  };
  const show = (/** @type {any} */ value) => {
    sorts = [];
    fill(list);
    for (const sort of each(value)) append(isObject(sort) ? sort : {});
  };
  const addButton = element("button", { className: "add", onclick: add }, icon("add"), "Add a turn");
  return { node: element("div", { role: "group" }, list, addButton), show };
};
