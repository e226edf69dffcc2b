import { describe, isError } from "./api.js";
import { controlFor } from "./automatic.js";
import { element, fill } from "./dom.js";
import { asRead, schemaAt } from "./schema.js";
import { spec } from "./store.js";

/**
 * @typedef {import("./store.js").Spec} Spec
 * @typedef {import("./api.js").Problem} Problem
 *
 * @typedef {object} Entry One line of the form's plan.
 * @property {string} key
 * @property {string} label
 * @property {import("./controls.js").Control} [control] By default, the one that suits the key's schema.
 * @property {boolean} [half] Two such share a line.
 * @property {string} [help] In place of the schema's description.
 * @property {(valueOf: (key: string) => any) => boolean} [matters] If not, the field is hidden while it is empty.
 *
 * @typedef {object} Binding Where the fields of the book, or of one part of it, keep their values.
 * @property {(key: string) => string} place The key as the server's messages have it.
 * @property {(key: string, from: Spec) => unknown} get
 * @property {(key: string, value: unknown, author?: unknown) => void} set
 *
 * @typedef {ReturnType<typeof makeField>} Field
 */

let fieldCount = 0;

/** One value is the same as a list of one. @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify([one].flat()) === JSON.stringify([other].flat());

/**
 * A labelled control, with room under it for the server's messages and the buttons that mend them.
 * @param {Entry} entry @param {Binding} binding
 */
export function makeField(entry, binding) {
  const { key } = entry;
  const id = `field-${++fieldCount}`;
  const schema = key === "$names" ? {} : schemaAt(key);
  /** What the control holds. Showing it again would move the caret, or tidy what is half typed. @type {unknown} */
  let shown = null;
  /** What the spec had before the control was touched. @type {unknown} */
  let untouched;
  const set = (/** @type {unknown} */ chosen) => {
    // Back at what it showed, it has what it had: a key that was left out, or the user's own spelling.
    const value = isSame(chosen, asRead(key, untouched) ?? widget.usual) ? untouched : chosen;
    shown = JSON.stringify(value);
    binding.set(key, value, id);
  };
  const widget = (entry.control ?? controlFor(schema))({ label: entry.label, schema, set });

  const label = element("label", { htmlFor: id, title: entry.help ?? schema.description }, entry.label);
  const messages = element("div", { id: `${id}-messages`, className: "messages" });
  const mends = element("div", { className: "mends" });
  const node = element("div", { className: entry.half ? "field half" : "field" }, label, widget.node, messages, mends);
  node.dataset.key = key;
  const isGroup = widget.node.role === "group";
  const input = (isGroup ? null : widget.node.querySelector("input, select, textarea")) ?? widget.node;
  input.id = id;
  input.setAttribute("aria-describedby", messages.id);
  if (isGroup) input.ariaLabel = entry.label;
  let complaints = "";

  return {
    node,
    label: entry.label,
    /** @param {string} other */
    covers: (other) => `${other}.`.startsWith(`${binding.place(key)}.`),
    /** Whether it is one of the fields of a group of keys, such as "trail". @param {string} group */
    belongsTo: (group) => !/^(sections(\.\d+)?)?$/.test(group) && binding.place(key).startsWith(`${group}.`),
    /** @param {Spec} from */
    valueIn: (from) => binding.get(key, from),
    /** @param {unknown} value */
    put: (value) => binding.set(key, value),
    focus: () => /** @type {HTMLElement} */ (input.querySelector("input, button") ?? input).focus(),
    refresh() {
      const value = binding.get(key, spec);
      const matters = entry.matters?.((other) => asRead(other, binding.get(other, spec))) ?? true;
      node.hidden = !matters && value === undefined && !node.contains(document.activeElement);
      if (JSON.stringify(value) === shown) return;
      [shown, untouched] = [JSON.stringify(value), value];
      widget.show(asRead(key, value));
    },
    /** @param {Problem[]} problems @param {HTMLElement[]} [buttons] */
    complain(problems, buttons = []) {
      // A button that is replaced would lose the focus, and a click under way.
      const now = JSON.stringify([problems, buttons.map((one) => one.textContent)]);
      if (now === complaints) return;
      complaints = now;
      fill(messages, ...problems.map((problem) => describe(problem)));
      fill(mends, ...buttons);
      input.ariaInvalid = String(problems.some(isError));
    },
  };
}

/** @param {Field[]} fields @param {...HTMLElement} others */
export const grid = (fields, ...others) =>
  element("div", { className: "fields" }, ...fields.map((field) => field.node), ...others);
