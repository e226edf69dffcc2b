// A spec is the JSON as it was typed, so what is not edited stays as it is.
// A key is written as in the engine's messages: "sections.2.size", counting from 1.

/** @typedef {Record<string, any>} Spec */

/** @param {unknown} value @returns {value is Spec} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} one @param {unknown} other */
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** One value or a list, as a list. @param {any} value @returns {any[]} */
export const each = (value) => [value ?? []].flat();

/** Nothing, one value, or a list. @param {unknown[]} items */
export const shortest = (items) => (items.length > 1 ? items : items[0]);

/** @param {any} value */
export const asText = (value) =>
  each(value)
    .map((item) => (typeof item === "object" ? (item?.text ?? Object.values(item ?? {}).join("–")) : item))
    .join(", ");

/** @param {Spec} spec */
export const hasSections = (spec) => Array.isArray(spec.sections) && spec.sections.length > 0;

/** The key without its section and its places in lists. @param {string} key */
export const plainKey = (key) => key.replace(/^sections\.\d+\.|\.\d+(?=\.|$)/g, "").replace(/^mix\./, "");

/** @param {any} holder @param {string} name */
const slotIn = (holder, name) => (Array.isArray(holder) ? Number(name) - 1 : name);

/** @param {Spec} from @param {string} key @returns {any} */
export const valueAt = (from, key) =>
  key.split(".").reduce((holder, name) => holder?.[slotIn(holder, name)] ?? undefined, from);

/**
 * Undefined removes the key, and a group of keys such as "cover" if that leaves it empty.
 * @param {any} holder @param {string} key @param {unknown} value
 */
export function put(holder, key, value) {
  const [name, ...rest] = key.split(".");
  const slot = slotIn(holder, name);
  if (rest.length > 0) {
    if (typeof holder[slot] !== "object" || holder[slot] === null) holder[slot] = {};
    put(holder[slot], rest.join("."), value);
    if (isObject(holder) && Object.keys(holder[slot]).length === 0) delete holder[slot];
  } else if (value !== undefined) {
    holder[slot] = value;
  } else if (Array.isArray(holder)) {
    holder.splice(Number(slot), 1);
  } else {
    delete holder[slot];
  }
}

/** A copy, with a change made to it. @param {Spec} spec @param {(draft: Spec) => unknown} change */
export function changed(spec, change) {
  const draft = structuredClone(spec);
  change(draft);
  return draft;
}

/** Short enough to read out, and too long to meet twice. */
export const freshSeed = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("-");
