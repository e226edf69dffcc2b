import { describe, explain, post } from "./api.js";
import { byId, counted, element, fill, icon, iconButton, notify } from "./dom.js";
import * as entries from "./entries.js";
import { makeField } from "./field.js";
import { onPlan, problems } from "./plan.js";
import { showCover, showPage, showSection } from "./preview.js";
import * as sections from "./sections.js";
import { edit, endStep, onChange, put, spec, valueAt } from "./store.js";

/** @typedef {import("./field.js").Field} Field @typedef {import("./field.js").Entry} Entry */

/** @type {import("./controls.js").Schema} */
let schema;
/** @type {Field[]} */
const bookFields = [];
/** @type {ReturnType<typeof makeCard>[]} */
const cards = [];
const cardList = element("div", { className: "cards" });

const allFields = () => [...bookFields, ...cards.flatMap((card) => card.fields)];

/** @param {Field[]} fields @param {...HTMLElement} others */
const grid = (fields, ...others) =>
  element("div", { className: "fields" }, ...fields.map((field) => field.node), ...others);

/** Call it before the trim changes: format 2 makes its mazes for that. */
function offerToKeepMazes() {
  if (Number(spec.format) !== 2 || spec.made_for !== undefined) return;
  const trim = spec.trim ?? "letter";
  const keep = () => {
    edit((draft) => put(draft, "made_for", trim));
    notify(`The mazes stay as they were made for ${trim}.`);
  };
  notify("Another page size gets other mazes, made to fill it. ", element("button", { onclick: keep }, "Keep my mazes"));
}

/** @param {Entry[]} plan @param {() => void} [reveal] Brings into view what the fields change. */
function fieldsOfBook(plan, reveal) {
  const fields = plan.map((entry) =>
    makeField(entry, schema, {
      key: () => entry.key,
      get: () => valueAt(spec, entry.key),
      set(value, author) {
        if (entry.key === "trim") offerToKeepMazes();
        edit((draft) => put(draft, entry.key, value), author);
        reveal?.();
      },
    }),
  );
  bookFields.push(...fields);
  return fields;
}

/** @param {Entry[]} plan @param {number} number */
const fieldsOfSection = (plan, number) =>
  plan.map((entry) =>
    makeField(entry, schema, {
      key: () => sections.sourceOf(spec, number, entry.key),
      get: () => sections.sectionValue(spec, number, entry.key),
      set(value, author) {
        edit((draft) => sections.setSectionValue(draft, number, entry.key, value), author);
        showSection(number);
      },
    }),
  );

/** Opens that section's card alone. @param {number} number */
export function openSection(number) {
  for (const card of cards) card.details.open = card === cards[number - 1];
  cards[number - 1].summary.focus();
  showSection(number);
}

/** A card belongs to a position, and shows whichever section is there. @param {number} number */
function makeCard(number) {
  const main = fieldsOfSection(entries.section, number);
  const extras = fieldsOfSection(entries.sectionExtras, number);
  const name = element("b");
  const length = element("small");
  const summary = element("summary", { onclick: () => details.open || showSection(number) }, name, length);
  const more = element("details", { className: "more" }, element("summary", {}, "More settings"), grid(extras));
  /** @type {HTMLDetailsElement} */
  const details = element("details", { name: "section", open: number === 1 }, summary, grid(main), more);

  const move = (/** @type {number} */ to) => {
    edit((draft) => sections.moveSection(draft, number, to));
    openSection(to);
  };
  const up = iconButton("up", `Move section ${number} up`, () => move(number - 1));
  const down = iconButton("down", `Move section ${number} down`, () => move(number + 1));
  const remove = iconButton("remove", `Remove section ${number}`, () => {
    notify(`Removed “${sections.sectionName(spec, number)}”. Undo brings it back.`);
    edit((draft) => sections.removeSection(draft, number));
    openSection(Math.min(number, cards.length));
  });
  const tools = element("div", { className: "tools" }, up, down, remove);

  return {
    node: element("div", { className: "card", role: "group", ariaLabel: `Section ${number}` }, tools, details),
    details,
    summary,
    fields: [...main, ...extras],
    refresh() {
      fill(name, sections.sectionName(spec, number));
      fill(length, counted(Number(sections.sectionValue(spec, number, "pages") ?? 0), "page"));
      up.disabled = number === 1;
      down.disabled = number === cards.length;
      remove.disabled = cards.length === 1;
    },
  };
}

function refresh() {
  const count = sections.sectionCount(spec);
  while (cards.length > count) cards.pop()?.node.remove();
  while (cards.length < count) {
    cards.push(makeCard(cards.length + 1));
    cardList.append(cards[cards.length - 1].node);
  }
  for (const part of [...cards, ...allFields()]) part.refresh();
}

/** @param {Field} field */
function goTo(field) {
  for (let node = field.node.closest("details"); node; node = node.parentElement?.closest("details") ?? null) {
    node.open = true;
  }
  field.focus();
}

async function fitPages() {
  try {
    const before = spec;
    const { total_pages: total, ...loose } = spec;
    const { pages } = await (await post("fit", loose, { total })).json();
    if (spec === before) edit((draft) => sections.resize(draft, pages));
  } catch (error) {
    await explain("The sections cannot be fitted", error);
  }
}

/** What can be done about a problem from the preview. @param {string} key */
function remedies(key) {
  const field = allFields().find((one) => one.covers(key));
  const removable = !field && valueAt(spec, key) !== undefined && !/^sections(\.\d+)?$/.test(key);
  const remove = () => edit((draft) => put(draft, key, undefined));
  const forget = () => edit(sections.forgetLostRerolls);
  return [
    /\breroll\b/.test(key) && element("button", { onclick: forget }, "Forget replacements past the end"),
    key === "total_pages" && element("button", { onclick: fitPages }, "Fit the sections"),
    field && element("button", { onclick: () => goTo(field) }, "Go to the field"),
    removable && element("button", { onclick: remove }, `Remove “${key}”`),
  ];
}

function showProblems() {
  const fields = allFields();
  for (const field of fields) field.complain(problems.filter(({ key }) => field.covers(key)));
  // An error stops the preview, so it is said there too. So is a warning that has no field.
  const pressing = problems.filter(({ severity, key }) => severity === "error" || !fields.some((one) => one.covers(key)));
  fill(byId("trouble"), ...pressing.map((problem) => describe(problem, ...remedies(problem.key))));
}

/** @param {string} title @param {boolean} open @param {...HTMLElement} parts */
const group = (title, open, ...parts) =>
  element("details", { className: "group", open }, element("summary", {}, title), ...parts);

/** @param {import("./controls.js").Schema} specSchema */
export function startForm(specSchema) {
  schema = specSchema;
  const add = () => {
    edit(sections.addSection);
    openSection(cards.length);
  };
  const addButton = element("button", { className: "add", onclick: add }, icon("add"), "Add a section");
  const fitButton = element("button", { className: "half", onclick: fitPages }, "Fit the sections");
  const showFront = () => showPage(1);
  fill(
    byId("form"),
    group("Book", true, grid([...fieldsOfBook(entries.words, showFront), ...fieldsOfBook(entries.printing)])),
    group("Sections", true, cardList, addButton),
    group("Cover", false, grid(fieldsOfBook(entries.cover, showCover))),
    group("Opening pages", false, grid(fieldsOfBook(entries.frontMatter))),
    group("Seed, paper and page count", false, grid(fieldsOfBook(entries.more), fitButton)),
  );
  // A control reports "change" once the user has finished with it.
  byId("form").addEventListener("change", endStep);
  byId("form").addEventListener("click", (event) => event.target instanceof HTMLButtonElement && endStep());
  onChange(refresh);
  onChange(() => (fitButton.disabled = spec.total_pages === undefined));
  onPlan(showProblems);
}
