// Controls for values that have several parts.

import { html } from "htm/preact";

import { nameOf } from "../names.js";
import { Tool } from "../parts/basics.js";
import { useHeld, useStudio } from "../parts/hooks.js";
import { choicesIn } from "../state/schema.js";
import { each, isEqual, isObject, shortest } from "../state/spec.js";
import { t } from "../words.js";
import { named, text } from "./controls.js";

/** @typedef {import("./controls.js").Control} Control @typedef {import("./controls.js").Input} Input */

/** Any number of the schema's choices. They take turns, so one that is ticked again has its old turns. @type {Control} */
export function Several({ name, label, schema, value, set, input }) {
  const [{ turns, ticked }, hold] = useHeld(value, (given) => ({
    turns: each(given ?? schema.default),
    ticked: each(given ?? schema.default),
  }));
  const toggle = (/** @type {unknown} */ one) => {
    const all = turns.includes(one) ? turns : [...turns, one];
    const next = all.filter((other) => ticked.includes(other) !== (other === one));
    hold({ turns: all, ticked: next }, shortest(next));
    set(shortest(next), isEqual(shortest(next), schema.default));
  };
  return html`
    <div class="chips" role="group" aria-label=${label} id=${input.id} aria-describedby=${input["aria-describedby"]}>
      ${choicesIn(schema).map(
        (one) => html`
          <label class="chip">
            <input type="checkbox" checked=${ticked.includes(one)} onChange=${() => toggle(one)} />
            ${nameOf(name, one)}
          </label>
        `,
      )}
    </div>
  `;
}

/** Text in which commas make a list. @param {string} placeholder */
export const commaList = (placeholder) =>
  text(placeholder, (typed) =>
    shortest(
      typed
        .split(",")
        .map((item) => item.trim())
        .filter(Boolean),
    ),
  );

/** A line for each item of a list. One that is emptied is left out. @param {Control} Item @returns {Control} */
export const listOf = (Item) => (setting) => {
  const { view } = useStudio();
  const { label: name, input } = setting;
  const [items, hold] = useHeld(setting.value, (value) => (each(value).length > 0 ? each(value) : [undefined]));
  const report = (/** @type {unknown[]} */ next) => {
    const value = shortest(next.filter((item) => item !== undefined));
    hold(next, value);
    setting.set(value);
  };
  const add = () => {
    hold([...items, undefined], setting.value);
    view.focus.value = `${input.id}-${items.length}`;
  };
  // The first line stays, since the field's label is for it.
  const lines = items.map(
    (item, i) => html`
      <div class="row top">
        <${Item}
          ...${setting}
          input=${i === 0 ? input : { id: `${input.id}-${i}`, "aria-label": `${name}, ${i + 1}` }}
          value=${item}
          set=${(/** @type {unknown} */ value) => report(items.map((other, j) => (j === i ? value : other)))}
        />
        ${
          i === 0
            ? html`
                <${Tool} icon="add" label=${t("Add to {name}", { name })} onClick=${add} />
              `
            : html`
                <${Tool}
                  icon="remove"
                  label=${t("Remove from {name}", { name })}
                  onClick=${() => report(items.filter((other, j) => j !== i))}
                />
              `
        }
      </div>
    `,
  );
  return html`
    <div class="list">${lines}</div>
  `;
};

/** A list that may also be empty, which is not the same as leaving it out. @param {Control} List @param {string} none @returns {Control} */
export const orNone = (List, none) => (setting) => {
  const isNone = isEqual(setting.value, []);
  const [before, hold] = useHeld(setting.value, (value) => (isNone ? undefined : value));
  const toggle = () => {
    hold(before, isNone ? before : []);
    setting.set(isNone ? before : []);
  };
  return html`
    <div class="list">
      ${
        !isNone &&
        html`
          <${List} ...${setting} />
        `
      }
      <label class="check">
        <input type="checkbox" id=${isNone ? setting.input.id : undefined} checked=${isNone} onChange=${toggle} />
        ${none}
      </label>
    </div>
  `;
};

/** One value, or with a second, a ramp. @param {Control} First @param {Control} Last @returns {Control} */
export const ramp = (First, Last) => (setting) => {
  const { from, to } = isObject(setting.value) ? setting.value : { from: setting.value, to: undefined };
  const report = (/** @type {{from: unknown, to: unknown}} */ ends) =>
    setting.set(ends.to === undefined ? ends.from : ends);
  return html`
    <div class="row">
      <${First} ...${setting} value=${from} set=${(/** @type {unknown} */ value) => report({ from: value, to })} />
      <span>${t("to")}</span>
      <${Last}
        ...${named(setting, t("{name} at the end", { name: setting.label }))}
        value=${to}
        set=${(/** @type {unknown} */ value) => report({ from, to: value })}
      />
    </div>
  `;
};
