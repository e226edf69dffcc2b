// A job's few questions, and the one button that ends it.

import { html } from "htm/preact";

import { nameOf } from "../names.js";
import { Button } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { ages, jobs, lengthOf, setLength } from "../state/jobs.js";
import { choicesIn } from "../state/schema.js";
import { put } from "../state/spec.js";
import { Download } from "../views/download.js";
import { t } from "../words.js";
import { labelled } from "./controls.js";
import { Fields } from "./field.js";
import { Shelf, swatchOf } from "./gallery.js";

/** @typedef {import("../state/spec.js").Spec} Spec @typedef {import("./controls.js").Choice} Choice */

/** The keys whose own fields a job shows. @type {Record<string, string[]>} */
export const jobKeys = { sheet: [], booklet: [], class: ["$names"], sell: ["title", "author", "printer"] };

export const jobWords = () =>
  /** @type {Record<string, {title: string, purpose: string}>} */ ({
    sheet: { title: t("One sheet"), purpose: t("A maze to print right now") },
    booklet: { title: t("A booklet for a child"), purpose: t("With their name, to fold and staple") },
    class: { title: t("Sheets for a class"), purpose: t("A different maze for each pupil") },
    sell: { title: t("A book to sell"), purpose: t("Interior, cover and shop listing") },
  });

/** @param {{label: string, choices: Choice[], value: unknown, write: (draft: Spec, value: any) => void}} props */
function OneOf({ label, choices, value, write }) {
  const { editing } = useStudio();
  const options = choices.map(
    ([one, words]) => html`
      <label>
        <input
          type="radio"
          name=${label}
          checked=${one === value}
          onChange=${() => editing.choose((draft) => write(draft, one))}
        />
        ${words}
      </label>
    `,
  );
  return html`
    <fieldset>
      <legend>${label}</legend>
      <div class="options">${options}</div>
    </fieldset>
  `;
}

/** @param {{spec: Spec}} props */
function Themes({ spec }) {
  const { keys, editing } = useStudio();
  const names = keys.value ? choicesIn(keys.value.schemaAt("theme")) : [];
  const choose = (/** @type {unknown} */ theme) =>
    editing.choose((draft) => put(draft, "theme", theme === "none" ? undefined : theme));
  /** @type {import("./gallery.js").Drawing} */
  const drawing = (studio, theme, signal) =>
    theme === "none"
      ? swatchOf("kinds", 200)(studio, "classic", signal)
      : swatchOf("themes", 200)(studio, theme, signal);
  return html`
    <fieldset>
      <legend>${t("Theme")}</legend>
      <${Shelf}
        class="themes"
        choices=${labelled("theme", names)}
        chosen=${spec.theme ?? "none"}
        drawing=${drawing}
        choose=${choose}
      />
    </fieldset>
  `;
}

/** @param {{job: string}} props */
export function JobForm({ job }) {
  const { history, keys, form, editing } = useStudio();
  const spec = history.spec.value;
  const ageChoices = labelled("age", ages);
  const lengths = jobs[job].lengths.map((count) => [count, String(count)]);
  const typeName = (/** @type {import("./controls.js").Input} */ event) => editing.setChild(event.currentTarget.value);
  /** @type {(key: string) => (draft: Spec, value: unknown) => void} */
  const writing = (key) => (draft, value) => put(draft, key, value);
  const inks =
    job === "sell"
      ? [
          [undefined, t("Black")],
          ["colour", t("Colour")],
        ]
      : [
          [job === "booklet" ? undefined : false, t("Colour")],
          [true, t("Black")],
        ];
  const inkKey = job === "sell" ? "paper" : "line_art";
  const sizes = (job === "sell" ? ["8.5x11", "6x9"] : ["letter", "a4"]).map((trim) => [trim, nameOf("trim", trim)]);
  return html`
    <div class="job">
      ${
        keys.value &&
        html`
          <${Fields} entries=${form.value.ofBook.filter(({ key }) => jobKeys[job].includes(key))} />
        `
      }
      ${
        jobKeys[job].length === 0 &&
        html`
          <div class="field">
            <label for="child">${t("Child's name")}</label>
            <input
              id="child"
              autocomplete="off"
              placeholder=${t("If you like")}
              value=${spec.hero?.name ?? ""}
              onInput=${typeName}
            />
          </div>
        `
      }
      <${OneOf} label=${t("Age")} choices=${ageChoices} value=${spec.age} write=${writing("age")} />
      ${
        lengths.length > 0 &&
        html`
          <${OneOf}
            label=${job === "class" ? t("Mazes for each pupil") : t("Number of mazes")}
            choices=${lengths}
            value=${lengthOf(spec)}
            write=${setLength}
          />
        `
      }
      <${Themes} spec=${spec} />
      <div class="pair">
        <${OneOf} label=${t("Page size")} choices=${sizes} value=${spec.trim} write=${writing("trim")} />
        <${OneOf} label=${t("Ink")} choices=${inks} value=${spec[inkKey]} write=${writing(inkKey)} />
      </div>
    </div>
  `;
}

/** @param {{job: string}} props */
export function JobEnding({ job }) {
  const { view } = useStudio();
  if (job === "sell")
    return html`
      <${Button} class="primary" onClick=${() => (view.tab.value = "finish")}>${t("Get the files for the printer")}<//>
    `;
  const folds = job === "booklet";
  return html`
    <${Download}
      parameters=${{ part: "book", edition: folds ? "booklet" : undefined }}
      label=${t("Download to print")}
    />
    <small>
      ${folds ? t("Print on both sides, flip on the short edge, and fold.") : t("The answers are under Finish.")}
    </small>
  `;
}
