// The spec that is being edited, and its history. It is the JSON as it was typed, so what is not edited stays as it is.

/**
 * @typedef {Record<string, any>} Spec
 * @typedef {{text: string, ids: number[]}} Step
 */

const mostUndoSteps = 500;

/** @type {Spec} */
export let spec = {};
/** A number for each section that stays with it wherever it moves. @type {number[]} */
export let sectionIds = [];
/** The class list, as it was pasted. It is no part of the spec. */
export let names = "";
let lastId = 0;
/** @type {Step[]} */
const past = [];
/** @type {Step[]} */
let future = [];
/** @type {unknown} */
let lastAuthor;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
export const hasBook = () => Object.keys(spec).length > 0;

/** @param {Spec} of */
export const hasSections = (of) => Array.isArray(of.sections) && of.sections.length > 0;
/** @param {Spec} of @returns {unknown[]} */
const sectionsIn = (of) => (hasSections(of) ? of.sections : [of]);

/** What the server is sent. @param {Spec} of */
export const withNames = (of) => (names.trim() ? { ...of, $names: names } : of);

/** @param {Spec} next @param {number[]} ids @param {unknown} [author] */
function become(next, ids, author) {
  [spec, sectionIds, lastAuthor] = [next, ids, author];
  for (const listener of listeners) listener();
}

/** @param {Spec} next @param {number[]} ids @param {unknown} [author] */
function step(next, ids, author) {
  const text = JSON.stringify(spec);
  if (JSON.stringify(next) === text) return;
  if (hasBook() && (author === undefined || author !== lastAuthor)) past.push({ text, ids: sectionIds });
  if (past.length > mostUndoSteps) past.shift();
  future = [];
  become(next, ids, author);
}

/** Starts on another book. @param {Spec} next */
export const replace = (next) =>
  step(
    next,
    sectionsIn(next).map(() => ++lastId),
  );

/**
 * @param {(draft: Spec) => void} change
 * @param {unknown} [author] A run of changes by one author, such as typing in a field, is undone as one.
 */
export function edit(change, author) {
  const draft = structuredClone(spec);
  const known = new Map(
    sectionsIn(draft).map((section, i) => [section, isObject(section) ? sectionIds[i] : undefined]),
  );
  change(draft);
  // A spec that has just got a list of sections was its own first one.
  const ids = sectionsIn(draft).map((section, i) => known.get(section) ?? ((i === 0 && known.get(draft)) || ++lastId));
  step(draft, ids, author);
}

/** @param {string} list */
export function setNames(list) {
  names = list;
  become({ ...spec }, sectionIds);
}

/** The next change starts a step of its own. */
export const endStep = () => void (lastAuthor = undefined);

/** @param {Step[]} from @param {Step[]} to */
function travel(from, to) {
  const other = from.pop();
  if (other === undefined) return;
  to.push({ text: JSON.stringify(spec), ids: sectionIds });
  become(JSON.parse(other.text), other.ids);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** @param {unknown} value @returns {value is Spec} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** One value or a list, as a list. @param {any} value @returns {any[]} */
export const each = (value) => [value ?? []].flat();

// A key is written as in the server's messages: "sections.2.size", counting from 1.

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

/** Short enough to read out, and too long to meet twice. */
export const freshSeed = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("-");
