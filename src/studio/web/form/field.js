import { useComputed } from "@preact/signals";
import { html } from "htm/preact";

import { isError } from "../engine.js";
import { useHeld, useStudio } from "../parts/hooks.js";
import { Actions, Messages } from "../parts/message.js";
import { idOf, valueIn } from "../state/places.js";
import { isEqual } from "../state/spec.js";
import { language } from "../words.js";

/** @typedef {import("./entries.js").Entry} Entry */

/**
 * A labelled control, with room under it for the engine's messages and the buttons that mend them.
 * @param {object} props
 * @param {Entry} props.entry
 * @param {string} props.id
 * @param {unknown} props.value As the spec has it.
 * @param {(value: unknown) => void} props.set
 * @param {import("../engine.js").Problem[]} [props.problems]
 * @param {import("../state/talk.js").Action[]} [props.actions]
 * @param {number} [props.section]
 */
export function Field({ entry, id, value, set, problems = [], actions = [], section }) {
  const keys = useStudio().keys.value;
  const { key, label, Control, half, help } = entry;
  const schema = keys.schemaAt(key);
  const [{ shown, untouched }, hold] = useHeld(value, (given) => ({
    shown: keys.asRead(key, given),
    untouched: given,
  }));
  const choose = (/** @type {unknown} */ chosen, isUsual = false) => {
    // Back at what it showed, it has what it had: a key that was left out, or the user's own spelling.
    const isBack = untouched === undefined ? isUsual : isEqual([chosen].flat(), [keys.asRead(key, untouched)].flat());
    hold({ shown: chosen, untouched }, isBack ? untouched : chosen);
    set(isBack ? untouched : chosen);
  };
  const input = { id, "aria-describedby": `${id}-messages`, "aria-invalid": problems.some(isError) };
  return html`
    <div class="field ${half ? "half" : ""}" data-key=${key}>
      <label for=${id} title=${language() === "en" ? schema.description : undefined}>${label}</label>
      <${Control}
        name=${key}
        label=${label}
        schema=${schema}
        value=${shown}
        set=${choose}
        input=${input}
        section=${section}
      />
      ${
        help &&
        html`
          <small>${help}</small>
        `
      }
      <div id="${id}-messages" class="messages"><${Messages} problems=${problems} /></div>
      <div class="mends"><${Actions} actions=${actions} /></div>
    </div>
  `;
}

/** The field of a key of the book, or of one of its sections. @param {{entry: Entry, section?: number}} props */
export function BookField({ entry, section }) {
  const { keys, history, remedies, editing } = useStudio();
  const { key } = entry;
  const id = idOf({ key, section });
  const valueOf = (/** @type {string} */ other) => valueIn(keys.value, history.book.value, { key: other, section });
  // Of hundreds of fields, only those whose values or mistakes change are drawn again.
  const text = useComputed(() => JSON.stringify(valueOf(key))).value;
  const matters = useComputed(() => entry.matters?.((other) => keys.value.asRead(other, valueOf(other))) ?? true).value;
  const mistakes = useComputed(() => {
    const own = remedies.mistakes.value.filter(({ places }) => places.some((place) => idOf(place) === id));
    return own.length > 0 ? own : undefined;
  }).value;
  if (!matters && text === undefined && !mistakes && document.activeElement?.id !== id)
    return html`
      <div data-key=${key} hidden />
    `;
  const set = (/** @type {unknown} */ value) =>
    section === undefined ? editing.setBookKey(key, value, id) : editing.setSectionKey(section, key, value, id);
  const actions = mistakes?.flatMap((mistake) => mistake.actions);
  return html`
    <${Field}
      entry=${entry}
      id=${id}
      section=${section}
      value=${text && JSON.parse(text)}
      set=${set}
      problems=${mistakes?.map(({ problem }) => problem)}
      actions=${actions?.filter((one, i) => actions.findIndex(({ label }) => label === one.label) === i)}
    />
  `;
}

/** @param {{entries: Entry[], section?: number, children?: unknown}} props */
export const Fields = ({ entries, section, children }) => html`
  <div class="fields">
    ${entries.map(
      (entry) => html`
        <${BookField} key=${entry.key} entry=${entry} section=${section} />
      `,
    )}${children}
  </div>
`;
