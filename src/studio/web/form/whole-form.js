// The whole form: the book's groups of fields, and a card for each section.

import { useComputed } from "@preact/signals";
import { html } from "htm/preact";

import { levelsName } from "../names.js";
import { Button, Tool } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { valueIn } from "../state/places.js";
import { t } from "../words.js";
import { Fields } from "./field.js";

/** @typedef {import("../state/studio.js").Studio} Studio */

/** @param {Studio} studio */
function openCard({ view, history }) {
  const ids = history.ids.value;
  return view.card.value === 0 || ids.includes(view.card.value ?? 0) ? view.card.value : ids[0];
}

/** Whether a field of the whole form is unfolded. @param {Studio} studio @param {import("../state/places.js").Place} place */
export function isUnfolded(studio, { group, section }) {
  const unfolded = studio.view.unfolded.value;
  return unfolded.has(group) && (section === undefined || (unfolded.has("sections") && openCard(studio) === section));
}

/** The page, and not the browser, opens it, so the two never disagree. @param {() => unknown} toggle */
const toggling = (toggle) => (/** @type {Event} */ event) => {
  event.preventDefault();
  toggle();
};

/** @param {{name: string, title: string, class?: string, children: unknown}} props */
function Group({ name, title, children, ...rest }) {
  const { view } = useStudio();
  const open = view.unfolded.value.has(name);
  return html`
    <details class=${rest.class ?? "group"} open=${open}>
      <summary onClick=${toggling(() => view.unfold(name, !open))}>${title}</summary>
      ${children}
    </details>
  `;
}

/** A section's heading, or else its number. @param {Studio} studio @param {number} id */
export function sectionName({ keys, history, planning }, id) {
  const number = history.ids.value.indexOf(id) + 1;
  const typed = valueIn(keys.value, history.book.value, { key: "title", section: id });
  return String(typed ?? (planning.sections.value[number - 1]?.heading || t("Section {number}", { number })));
}

/** @param {{id: number}} props */
function CardSummary({ id }) {
  const studio = useStudio();
  const { keys, history, planning } = studio;
  const read = (/** @type {string} */ key) =>
    keys.value.asRead(key, valueIn(keys.value, history.book.value, { key, section: id }));
  const levels = planning.sections.value[history.ids.value.indexOf(id)]?.levels;
  const length = read("reuse")
    ? t("kept mazes")
    : t("{count} page|{count} pages", { count: Number(read("pages") ?? 0) });
  return html`
    <span>
      <b>${sectionName(studio, id)}</b>
      <small>${length}${levels && ` · ${levelsName(levels)}`}</small>
    </span>
  `;
}

/** @param {{id: number, number: number, count: number}} props */
function Card({ id, number, count }) {
  const studio = useStudio();
  const { form, view, editing, talk, remedies } = studio;
  const open = openCard(studio) === id;
  const troubled = useComputed(() => remedies.mistakes.value.some(({ places }) => places[0]?.section === id)).value;
  const toggle = () => {
    view.card.value = open ? 0 : id;
    if (!open) view.showSection(number);
  };
  const remove = () => {
    talk.notify(t("Removed “{name}”. Undo brings it back.", { name: sectionName(studio, id) }));
    editing.moveSection(number);
  };
  // A book may have hundreds of sections, so a card has fields only while they are needed.
  return html`
    <div class="card" role="group" aria-label=${t("Section {number}", { number })}>
      <details open=${open}>
        <summary id="card-${id}" onClick=${toggling(toggle)}><${CardSummary} id=${id} /></summary>
        ${
          (open || troubled) &&
          html`
            <${Fields} entries=${form.value.section} section=${id} />
            <${Group} class="more" name="more-${id}" title=${t("More settings")}>
              <${Fields} entries=${form.value.sectionMore} section=${id} />
            <//>
          `
        }
      </details>
      <div class="tools">
        <${Tool}
          icon="up"
          label=${t("Move section {number} up", { number })}
          disabled=${number === 1}
          onClick=${() => editing.moveSection(number, number - 1)}
        />
        <${Tool}
          icon="down"
          label=${t("Move section {number} down", { number })}
          disabled=${number === count}
          onClick=${() => editing.moveSection(number, number + 1)}
        />
        <${Tool}
          icon="remove"
          label=${t("Remove section {number}", { number })}
          disabled=${count === 1}
          onClick=${remove}
        />
      </div>
    </div>
  `;
}

function Cards() {
  const { history, editing } = useStudio();
  const ids = history.ids.value;
  return html`
    ${ids.map(
      (id, i) => html`
        <${Card} key=${id} id=${id} number=${i + 1} count=${ids.length} />
      `,
    )}
    <${Button} class="add" icon="add" onClick=${editing.addSection}>${t("Add a section")}<//>
  `;
}

function FitButton() {
  const { history, fitting } = useStudio();
  return html`
    <${Button} class="half" disabled=${history.spec.value.total_pages === undefined} onClick=${fitting.fit}>
      ${t("Fit the sections")}
    <//>
  `;
}

export function WholeForm() {
  const { form } = useStudio();
  const [first, ...rest] = form.value.groups.map(
    ({ name, title, entries }) => html`
      <${Group} name=${name} title=${title}>
        <${Fields} entries=${entries}>
          ${
            name === "printing" &&
            html`
              <${FitButton} />
            `
          }
        <//>
      <//>
    `,
  );
  return html`
    ${first}
    <${Group} name="sections" title=${t("Sections")}><${Cards} /><//>
    ${rest}
  `;
}
