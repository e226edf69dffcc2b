// A card for each section. It stays with its section wherever that moves, so a slow upload lands where it was meant to.

import { counted, element, fill, icon, iconButton, notify } from "./dom.js";
import { sectionExtras, sectionMain } from "./entries.js";
import { grid, makeField } from "./field.js";
import { showSection } from "./preview.js";
import { asRead } from "./schema.js";
import * as sections from "./sections.js";
import { edit, sectionIds, spec } from "./store.js";

/** By the ids of their sections. @type {Map<number, ReturnType<typeof makeCard>>} */
const cards = new Map();
const cardList = element("div", { className: "cards" });

/** @param {number} number */
const cardAt = (number) => cards.get(sectionIds[number - 1]);

/** Opens that section's card alone. @param {number} number */
export function openSection(number) {
  for (const card of cards.values()) card.details.open = card === cardAt(number);
  cardAt(number)?.furnish();
  cardAt(number)?.summary.focus();
  showSection(number);
}

/** @param {() => number} numberNow It is 0 once the section has gone. @returns {import("./field.js").Binding} */
const sectionBinding = (numberNow) => ({
  place: (key) => sections.sourceOf(spec, numberNow(), key),
  get: (key, from) => sections.sectionValue(from, numberNow(), key),
  set(key, value, author) {
    const number = numberNow();
    if (number === 0) return;
    edit((draft) => sections.setSectionValue(draft, number, key, value), author);
    showSection(number);
  },
});

/** @param {number} id */
function makeCard(id) {
  const number = () => sectionIds.indexOf(id) + 1;
  const name = element("b");
  const length = element("small");
  const summary = element("summary", {}, name, length);
  const details = element("details", { name: "section" }, summary);
  /** @type {import("./field.js").Field[]} */
  const fields = [];
  // A book may have hundreds of sections, so fields are made when they are first needed.
  const furnish = () => {
    if (fields.length > 0) return;
    const [main, extras] = [sectionMain(), sectionExtras()].map((plan) =>
      plan.map((entry) => makeField(entry, sectionBinding(number))),
    );
    details.append(
      grid(main),
      element("details", { className: "more" }, element("summary", {}, "More settings"), grid(extras)),
    );
    fields.push(...main, ...extras);
    for (const field of fields) field.refresh();
  };
  details.ontoggle = furnish;
  summary.onclick = () => {
    furnish();
    if (!details.open) showSection(number());
  };

  // The second half of a double click would land on the card that has taken this one's place.
  /** @type {(picture: string, act: (from: number) => number) => HTMLButtonElement} */
  const tool = (picture, act) => iconButton(picture, "", (event) => event.detail > 1 || openSection(act(number())));
  const move = (/** @type {number} */ step) => (/** @type {number} */ from) => {
    edit((draft) => sections.moveSection(draft, from, from + step));
    return from + step;
  };
  const [up, down] = [tool("up", move(-1)), tool("down", move(1))];
  const remove = tool("remove", (from) => {
    notify(`Removed “${sections.sectionName(spec, from)}”. Undo brings it back.`);
    edit((draft) => sections.removeSection(draft, from));
    return Math.min(from, cards.size);
  });
  const node = element(
    "div",
    { className: "card", role: "group" },
    element("div", { className: "tools" }, up, down, remove),
    details,
  );

  const refresh = () => {
    const own = number();
    node.ariaLabel = `Section ${own}`;
    fill(name, sections.sectionName(spec, own));
    const pages = asRead("pages", sections.sectionValue(spec, own, "pages"));
    fill(length, sections.sectionValue(spec, own, "reuse") ? "kept mazes" : counted(Number(pages ?? 0), "page"));
    /** @type {(button: HTMLButtonElement, label: string, disabled: boolean) => void} */
    const describeTool = (button, label, disabled) =>
      void Object.assign(button, { ariaLabel: label, title: label, disabled });
    describeTool(up, `Move section ${own} up`, own === 1);
    describeTool(down, `Move section ${own} down`, own === sectionIds.length);
    describeTool(remove, `Remove section ${own}`, sectionIds.length === 1);
    for (const field of fields) field.refresh();
  };
  return { node, details, summary, fields, furnish, refresh };
}

export function refreshCards() {
  for (const [id, card] of cards) {
    if (sectionIds.includes(id)) continue;
    card.node.remove();
    cards.delete(id);
  }
  const isNewBook = cards.size === 0;
  for (const [i, id] of sectionIds.entries()) {
    const card = cards.get(id) ?? makeCard(id);
    cards.set(id, card);
    if (cardList.children[i] !== card.node) cardList.insertBefore(card.node, cardList.children[i] ?? null);
    card.refresh();
  }
  const first = cardAt(1);
  if (!isNewBook || !first) return;
  first.details.open = true;
  first.furnish();
}

/** Every section's fields so far, and those of any section that one of the `keys` is in. @param {string[]} keys */
export function cardFields(keys) {
  for (const key of keys) cardAt(Number(key.match(/^sections\.(\d+)/)?.[1] ?? 1))?.furnish();
  return [...cards.values()].flatMap((card) => card.fields);
}

export function startCards() {
  const add = () => {
    edit(sections.addSection);
    openSection(cards.size);
  };
  return [cardList, element("button", { className: "add", onclick: add }, icon("add"), "Add a section")];
}
