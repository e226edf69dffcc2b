// Each control edits one value of a spec. It judges nothing: the engine says what is wrong.

import { html } from "htm/preact";

import { nameOf } from "../names.js";
import { Button, Tool } from "../parts/basics.js";
import { useHeld, useStudio } from "../parts/hooks.js";
import { choicesIn } from "../state/schema.js";
import { asText, each, freshSeed, isEqual } from "../state/spec.js";
import { t } from "../words.js";

/**
 * @typedef {object} Setting
 * @property {string} name Its key.
 * @property {string} label
 * @property {import("../state/schema.js").Schema} schema
 * @property {any} value
 * @property {(value: any, isUsual?: boolean) => void} set `isUsual` says that it shows the same for no value.
 * @property {Record<string, unknown>} input Attributes for its main element.
 * @property {number} [section] The id of its section.
 *
 * @typedef {(setting: Setting) => import("preact").ComponentChildren} Control
 * @typedef {[value: any, label: string, disabled?: boolean]} Choice
 * @typedef {{currentTarget: HTMLInputElement & HTMLSelectElement}} Input
 */

/** A setting for a second element of a control. @param {Setting} setting @param {string} label */
export const named = (setting, label) => ({ ...setting, input: { "aria-label": label } });

/** @param {string} [placeholder] @param {(typed: string) => unknown} [read] @returns {Control} */
export const text =
  (placeholder, read = (typed) => typed || undefined) =>
  ({ schema, value, set, input }) => {
    const [typed, hold] = useHeld(value, asText);
    const type = (/** @type {Input} */ { currentTarget }) => {
      hold(currentTarget.value, read(currentTarget.value));
      set(read(currentTarget.value));
    };
    return html`
      <input placeholder=${placeholder ?? asText(schema.default)} value=${typed} onInput=${type} ...${input} />
    `;
  };

/** @param {string} [placeholder] @returns {Control} */
export function number(placeholder) {
  const Typed = text(placeholder, (typed) => (typed === "" ? undefined : Number(typed)));
  return (setting) => {
    const { minimum: min, maximum: max, type } = setting.schema;
    return html`
      <${Typed}
        ...${setting}
        input=${{ type: "number", min, max, step: type === "integer" ? 1 : "any", ...setting.input }}
      />
    `;
  };
}

/** Words to print, with their line breaks, which an input would drop. @returns {Control} */
export const line =
  (placeholder = "", leastRows = 1) =>
  ({ value, set, input }) => html`
    <textarea
      class=${leastRows > 1 && "tall"}
      placeholder=${placeholder}
      rows=${Math.min(Math.max(asText(value).split("\n").length, leastRows), 8)}
      value=${asText(value)}
      onInput=${(/** @type {Input} */ { currentTarget }) => set(currentTarget.value || undefined)}
      onKeyUp=${(/** @type {Input & KeyboardEvent} */ event) => event.key === "Tab" && leastRows === 1 && event.currentTarget.select()}
      ...${input}
    />
  `;

const Line = line();

/** Words that the engine chooses until the user types their own. @type {Control} */
export function Derived(setting) {
  const { planning, history } = useStudio();
  const ofSection = setting.section && planning.sections.value[history.ids.value.indexOf(setting.section)]?.heading;
  const placeholder = setting.section ? ofSection : planning.plan.value?.derived[setting.name];
  return html`
    <${Line} ...${setting} input=${{ ...setting.input, placeholder }} />
  `;
}

/** @type {Control} */
export function Flag({ schema, value, set, input }) {
  const usual = schema.default ?? false;
  const tick = (/** @type {Input} */ { currentTarget: { checked } }) => set(checked, checked === usual);
  return html`
    <input type="checkbox" checked=${(value ?? usual) === true} onChange=${tick} ...${input} />
  `;
}

/** A page that has the standard words, or the user's own, which outlast unticking it. @type {Control} */
export function PageOfWords(setting) {
  const [words, hold] = useHeld(setting.value, (value, before) =>
    typeof value === "string" ? value : value ? "" : (before ?? ""),
  );
  const report = (/** @type {boolean} */ ticked, /** @type {string} */ own) => {
    hold(own, ticked && (own || true));
    setting.set(ticked && (own || true), !ticked);
  };
  const input = {
    "aria-label": t("{name}: your own words", { name: setting.label }),
    placeholder: t("The standard words, unless you type your own"),
  };
  return html`
    <${Flag}
      ...${setting}
      value=${Boolean(setting.value)}
      set=${(/** @type {boolean} */ ticked) => report(ticked, words)}
    />
    ${
      setting.value &&
      html`
        <${Line} value=${words} input=${input} set=${(own = "") => report(true, own)} />
      `
    }
  `;
}

const Figure = number();

/** @type {Control} */
export function Slider(setting) {
  const { schema, value, input } = setting;
  const set = (/** @type {unknown} */ chosen) => setting.set(chosen, chosen === schema.default);
  const slide = (/** @type {Input} */ { currentTarget }) => set(Number(currentTarget.value));
  return html`
    <div class="row">
      <input
        type="range"
        min=${schema.minimum}
        max=${schema.maximum}
        step="0.05"
        value=${value ?? schema.default}
        onInput=${slide}
        ...${input}
      />
      <span class="figure">
        <${Figure} ...${named(setting, t("{name}, exactly", { name: setting.label }))} set=${set} />
      </span>
    </div>
  `;
}

/** `Main`, with buttons beside it that choose its value in another way. @param {Control} Main @param {...Control} helpers @returns {Control} */
export const helped =
  (Main, ...helpers) =>
  (setting) => html`
    <div class="row top">
      <${Main} ...${setting} />
      ${helpers.map(
        (Helper) => html`
          <${Helper} ...${setting} />
        `,
      )}
    </div>
  `;

export const Seed = helped(
  text(""),
  ({ set }) => html`
    <${Tool} icon="again" label=${t("New seed")} repeats onClick=${() => set(freshSeed())} />
  `,
);

/** A swatch takes only six digits, and the browser knows those of "navy". @param {unknown} colour */
function digitsOf(colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.fillStyle = "#808080";
  pen.fillStyle = String(colour);
  return pen.fillStyle;
}

/** @type {Control} */
export const Swatch = ({ value, set }) => html`
  <input
    type="color"
    aria-label=${t("Pick a colour")}
    value=${digitsOf(value)}
    onInput=${(/** @type {Input} */ event) => set(event.currentTarget.value)}
  />
`;

/** A value that is none of the `choices`, as from a spec written by hand, is added to them. @param {Setting & {choices: Choice[]}} props */
export function Menu({ choices, schema, value, set, input }) {
  const usual = choices.some(([one]) => one === undefined) ? undefined : schema.default;
  const isShown = (/** @type {Choice} */ [one]) => isEqual(one, value ?? usual);
  const [extra, hold] = useHeld(
    value,
    () => /** @type {Choice[]} */ (choices.some(isShown) ? [] : [[value, asText(value)]]),
  );
  const offered = [...choices, ...extra];
  const choose = (/** @type {Input} */ { currentTarget }) => {
    const [chosen] = offered[currentTarget.selectedIndex];
    hold(extra, chosen);
    set(chosen, isEqual(chosen, usual));
  };
  return html`
    <select value=${offered.find(isShown)?.[1]} onInput=${choose} ...${input}>
      ${offered.map(
        ([, label, disabled]) => html`
          <option value=${label} disabled=${disabled}>${label}</option>
        `,
      )}
    </select>
  `;
}

/** @param {Choice[]} choices @returns {Control} */
export const menu = (choices) => (setting) => html`
  <${Menu} ...${setting} choices=${choices} />
`;

/** @param {string} key @param {unknown[]} values @param {string} [unset] The label for no value, if that is a choice too. @returns {Choice[]} */
export function labelled(key, values, unset) {
  /** @type {Choice[]} */
  const choices = values.map((value) => [value, nameOf(key, value)]);
  return unset === undefined ? choices : [[undefined, unset], ...choices.filter(([, label]) => label !== unset)];
}

/** A menu of what the schema allows. @param {string} [unset] @returns {Control} */
export const choice = (unset) => (setting) => html`
  <${Menu} ...${setting} choices=${labelled(setting.name, choicesIn(setting.schema), unset)} />
`;

/** @param {string} unset */
export const yesOrNo = (unset) =>
  menu([
    [undefined, unset],
    [true, t("Yes")],
    [false, t("No")],
  ]);

/** A menu with a last item that opens a text box. @param {Choice[]} choices @param {string} example @returns {Control} */
export function menuOrText(choices, example) {
  const other = { other: true };
  const Typed = text(example);
  return (setting) => {
    const { value, set } = setting;
    const [{ open, own }, hold] = useHeld(value, (given) => {
      const isOwn = given !== undefined && !choices.some(([one]) => one === given);
      return { open: isOwn, own: isOwn ? given : undefined };
    });
    const choose = (/** @type {unknown} */ chosen, /** @type {boolean} */ isUsual) => {
      const next = chosen === other ? (own ?? value) : chosen;
      hold({ open: chosen === other, own }, next);
      set(next, isUsual);
    };
    const type = (/** @type {unknown} */ typed) => {
      hold({ open, own: typed }, typed);
      set(typed);
    };
    return html`
      <div class="list">
        <${Menu}
          ...${setting}
          choices=${[...choices, [other, t("Other…")]]}
          value=${open ? other : value}
          set=${choose}
        />
        ${
          open &&
          html`
            <${Typed} ...${named(setting, t("{name}, typed", { name: setting.label }))} value=${own} set=${type} />
          `
        }
      </div>
    `;
  };
}

/** How many mazes were replaced, and a way back. @type {Control} */
export const Rerolls = ({ value, set, label, input }) => html`
  <div class="row" role="group" aria-label=${label} id=${input.id}>
    ${t("{count} maze|{count} mazes", { count: new Set(each(value)).size })}
    <${Tool}
      icon="undo"
      label=${t("Bring back the first mazes")}
      unable=${value === undefined}
      onClick=${() => set(undefined)}
    />
  </div>
`;

/** @type {Control} */
export function Format({ label, input }) {
  const { keys, history, editing } = useStudio();
  const format = keys.value.formatOf(history.spec.value);
  return html`
    <div class="row" role="group" aria-label=${label} id=${input.id}>
      ${t("Format {number}", { number: format })}
      ${
        format !== keys.value.newestFormat &&
        html`
          <${Button} onClick=${editing.upgrade}>${t("Move to the newest format…")}<//>
        `
      }
    </div>
  `;
}
