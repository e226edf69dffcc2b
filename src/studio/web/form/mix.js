// The control for a section's mix: sorts of maze that take turns, each with fields of its own.

import { html } from "htm/preact";
import { useState } from "preact/hooks";

import { nameOf } from "../names.js";
import { Button, Tool } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { changed, each, isObject, put, valueAt } from "../state/spec.js";
import { t } from "../words.js";
import { Field } from "./field.js";

/** @typedef {import("../state/spec.js").Spec} Spec */

/** @param {import("./entries.js").Entry[]} entries @param {Spec} sort */
function describeSort(entries, sort) {
  const given = entries.filter(({ key }) => !key.includes(".") && sort[key] !== undefined);
  const words = given.map(({ key, label }) => (typeof sort[key] === "number" ? label : nameOf(key, sort[key])));
  return words.join(" · ") || t("As the section");
}

/** @type {import("./controls.js").Control} */
export function Mix({ label, value, set, input }) {
  const { form, keys } = useStudio();
  const entries = form.value.mix;
  const sorts = each(value).map((sort) => (isObject(sort) ? sort : {}));
  const [open, setOpen] = useState(-1);
  const report = (/** @type {Spec[]} */ next) => set(next.length > 0 ? next : undefined);
  const add = () => {
    // The section's own sort goes on having a turn.
    const next = sorts.length === 0 ? [{}, {}] : [...sorts, {}];
    setOpen(next.length - 1);
    report(next);
  };
  /** @param {Spec} sort @param {number} i */
  const fieldsOf = (sort, i) =>
    entries
      .filter(
        ({ key, matters }) =>
          valueAt(sort, key) !== undefined || (matters?.((other) => keys.value.asRead(other, sort[other])) ?? true),
      )
      .map((entry) => {
        const change = (/** @type {unknown} */ own) =>
          report(sorts.map((one) => (one === sort ? changed(one, (draft) => put(draft, entry.key, own)) : one)));
        return html`
          <${Field}
            key=${entry.key}
            entry=${entry}
            id="${input.id}-${i}-${entry.key}"
            value=${valueAt(sort, entry.key)}
            set=${change}
          />
        `;
      });
  const turns = sorts.map(
    (sort, i) => html`
      <div class="turn">
        <${Button} class="fold" aria-expanded=${open === i} onClick=${() => setOpen(open === i ? -1 : i)}>
          <span>${describeSort(entries, sort)}</span>
        <//>
        <${Tool}
          icon="remove"
          label=${t("Remove this turn")}
          onClick=${() => (setOpen(-1), report(sorts.filter((one) => one !== sort)))}
        />
        ${
          open === i &&
          html`
            <div class="fields">${fieldsOf(sort, i)}</div>
          `
        }
      </div>
    `,
  );
  return html`
    <div role="group" aria-label=${label} id=${input.id}>
      ${turns}
      <${Button} class="add" icon="add" onClick=${add}>${t("Add a turn")}<//>
    </div>
  `;
}
