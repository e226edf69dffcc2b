import { cardFields, refreshCards, startCards } from "./cards.js";
import { button, byId, element, fill, notify } from "./dom.js";
import * as entries from "./entries.js";
import { grid, makeField } from "./field.js";
import { editPreset, fit, isPresetUntouched } from "./fitting.js";
import { coverProblems, onProblems, problems } from "./plan.js";
import { showCover, showPage } from "./preview.js";
import { asRead, formatOf } from "./schema.js";
import { followOn } from "./sections.js";
import { edit, endStep, names, onChange, put, setNames, spec, valueAt } from "./store.js";
import { showProblems, startTrouble } from "./trouble.js";
import { learnLabels } from "./wording.js";

/** @typedef {import("./field.js").Field} Field @typedef {import("./store.js").Spec} Spec */

/** @type {Field[]} */
const bookFields = [];

/** Format 2 makes its mazes for the trim. @param {string} trim The one that the book has just left. */
function offerToKeepMazes(trim) {
  if (formatOf(spec) !== 2 || spec.made_for !== undefined) return;
  const keep = () => {
    edit((draft) => put(draft, "made_for", trim));
    notify(`The mazes stay as they were made for ${trim}.`);
  };
  notify("Another page size gets other mazes, made to fill it. ", button("Keep my mazes", keep));
}

/** The trim at the start of a run of typing in its field. @type {string | undefined} */
let earlierTrim;

/** @type {import("./field.js").Binding["set"]} */
function setBookKey(key, value, author) {
  if (key === "$names") return setNames(String(value ?? ""));
  const change = (/** @type {Spec} */ draft) => {
    put(draft, key, value);
    if (key === "theme") followOn(draft);
  };
  const trim = key === "trim" && (earlierTrim ??= asRead("trim", spec.trim) ?? "letter");
  const afterward = () => trim && offerToKeepMazes(trim);
  if (isPresetUntouched() && ["trim", "theme", "template"].includes(key)) return editPreset(change, afterward);
  edit(change, author);
  afterward();
  if (key.startsWith("cover.")) showCover();
  if (entries.words.some((entry) => entry.key === key)) showPage(1);
}

/** @type {import("./field.js").Binding} */
const bookBinding = {
  place: (key) => key,
  get: (key, from) => (key === "$names" ? names || undefined : valueAt(from, key)),
  set: setBookKey,
};

/** @param {import("./field.js").Entry[]} plan */
function fieldsOfBook(plan) {
  const fields = plan.map((entry) => makeField(entry, bookBinding));
  bookFields.push(...fields);
  return fields;
}

/** @param {string} title @param {boolean} open @param {...HTMLElement} parts */
const group = (title, open, ...parts) =>
  element("details", { className: "group", open }, element("summary", {}, title), ...parts);

/** @param {() => void} openBook */
export function startForm(openBook) {
  const fitButton = element("button", { className: "half", onclick: () => fit() }, "Fit the sections");
  const aboutPupils =
    "Each pupil gets mazes of their own. Type {name} in a title, a caption or an outline's letters to print their name.";
  /** What follows a group's last field. @type {Record<string, HTMLElement[]>} */
  const endings = { total_pages: [fitButton], $names: [element("small", {}, aboutPupils)] };
  const closed = entries.closedGroups();
  learnLabels([...entries.words, ...entries.basics, ...Object.values(closed).flat(), ...entries.allOfSection()]);
  learnLabels([
    { key: "labels", label: "Printed words" },
    { key: "reuse", label: "Mazes from another book" },
  ]);
  fill(
    byId("form"),
    group("Book", true, grid(fieldsOfBook([...entries.words, ...entries.basics]))),
    group("Sections", true, ...startCards()),
    ...Object.entries(closed).map(([title, plan]) =>
      group(title, false, grid(fieldsOfBook(plan), ...(endings[plan[plan.length - 1].key] ?? []))),
    ),
  );

  // A control reports "change" once the user has finished with it.
  byId("form").addEventListener("change", () => {
    earlierTrim = undefined;
    endStep();
  });
  byId("form").addEventListener("click", (event) => event.target instanceof HTMLButtonElement && endStep());
  onChange(() => {
    refreshCards();
    for (const field of bookFields) field.refresh();
    fitButton.disabled = spec.total_pages === undefined;
  });
  startTrouble(() => [...bookFields, ...cardFields([...problems, ...coverProblems].map(({ key }) => key))], openBook);
  onProblems(showProblems);
}
