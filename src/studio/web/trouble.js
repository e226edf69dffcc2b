// Each mistake shows at its field. An error, and a warning whose field is out of sight, show over the pages too.

import { describe, isError } from "./api.js";
import { button, byId, fill } from "./dom.js";
import { coverProblems, problems } from "./plan.js";
import { remediesFor } from "./remedies.js";
import { each, spec } from "./store.js";

/** @typedef {import("./api.js").Problem} Problem @typedef {import("./field.js").Field} Field */

/** @type {() => Field[]} */
let allFields = () => [];
let openBook = () => {};

/** A default at the top is in the field of each section that takes it. @param {Problem} problem */
function fieldsOf({ key, file }) {
  const fields = allFields();
  const names = (/** @type {Field} */ field) =>
    each(field.valueIn(spec)).some((name) => name === file || file?.endsWith(`/${name}`));
  if (key === "") return file ? fields.filter(names) : [];
  const own = fields.filter((field) => field.covers(key));
  if (own.length > 0) return own;
  const group = fields.filter((field) => field.belongsTo(key));
  const given = group.filter((field) => field.valueIn(spec) !== undefined);
  return (given.length > 0 ? given : group).slice(-1);
}

/** @param {Field} field */
const isFoldedAway = (field) => field.node.closest("details:not([open])") !== null;

/** @param {Field} field */
function goTo(field) {
  openBook();
  for (let node = field.node.closest("details"); node; node = node.parentElement?.closest("details") ?? null) {
    node.open = true;
  }
  field.focus();
}

/** The message, for a place away from its field. @param {Problem} problem */
export function describeAfar(problem) {
  const fields = fieldsOf(problem);
  const inSight = byId("book").hidden ? undefined : fields.find((field) => !isFoldedAway(field));
  const field = inSight ?? fields.at(0);
  const mends = inSight ? [] : remediesFor(problem, field);
  return describe(problem, ...mends, field && button(`Go to “${field.label}”`, () => goTo(field)));
}

let shownAfar = "";

export function showProblems() {
  const placed = [...problems, ...coverProblems].map((problem) => ({ problem, fields: fieldsOf(problem) }));
  for (const field of allFields()) {
    const own = placed.filter(({ fields }) => fields.includes(field)).map(({ problem }) => problem);
    field.complain(
      own,
      own.flatMap((problem) => remediesFor(problem, field)),
    );
  }
  const pressing = placed.filter(
    ({ problem, fields }) => (isError(problem) && problems.includes(problem)) || fields.every(isFoldedAway),
  );
  const messages = pressing.map(({ problem }) => describeAfar(problem));
  // A button that is replaced would lose the focus, and a click under way.
  const now = JSON.stringify([pressing.map(({ problem }) => problem), messages.map((message) => message.textContent)]);
  if (now !== shownAfar) fill(byId("trouble"), ...messages);
  shownAfar = now;
}

/** @param {() => Field[]} fields @param {() => void} showForm */
export function startTrouble(fields, showForm) {
  [allFields, openBook] = [fields, showForm];
  byId("form").addEventListener("toggle", showProblems, true);
}
