// A class list: pasted or dropped, and shown as the engine has read it.

import { html } from "htm/preact";

import { dropping, FileButton } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { columnOf, forgetColumns, setColumn } from "../state/columns.js";
import { put } from "../state/spec.js";
import { t } from "../words.js";
import { line, Menu } from "./controls.js";
import { tableText } from "./files.js";

/**
 * @typedef {object} Roster
 * @property {{heading: string, choice: string, sample: string}[]} columns
 * @property {number | null} name_column
 * @property {{name: string}[]} pupils
 * @property {{text: string}[]} left_out
 */

const Lines = line("", 4);

/** What else each pupil may take from the list. @param {{headings: string[]}} props */
function OwnSettings({ headings }) {
  const { history, keys } = useStudio();
  const choices = [[undefined, t("No column")], ...headings.map((heading) => [heading, heading])];
  const menus = [
    ["difficulty", t("Levels are in")],
    ["age", t("Ages are in")],
    ["theme", t("Themes are in")],
    ["spelling.words", t("Spelling lists are in")],
    ["word.words", t("Secret words are in")],
  ].filter(([key]) => Object.keys(keys.value?.schemaAt(key) ?? {}).length > 0);
  return menus.map(
    ([key, label]) => html`
      <label class="check">
        ${label}
        <${Menu}
          choices=${choices}
          schema=${{}}
          value=${columnOf(history.spec.value, key)}
          set=${(/** @type {string | undefined} */ heading) => history.edit((draft) => setColumn(draft, key, heading))}
        />
      </label>
    `,
  );
}

/** @param {{roster: Roster}} props */
function AsRead({ roster: { columns, name_column: chosen, pupils, left_out: leftOut } }) {
  const { history } = useStudio();
  const choose = (/** @type {string | undefined} */ choice) =>
    history.edit((draft) => put(draft, "$name_column", choice));
  const choices = [
    ...(chosen === null ? [[undefined, t("Choose…")]] : []),
    ...columns.map(({ heading, choice, sample }, i) => [
      choice,
      `${heading || t("Column {number}", { number: i + 1 })} (${sample})`,
    ]),
  ];
  const others = columns.filter(({ heading }, i) => heading && i !== chosen).map(({ heading }) => heading);
  return html`
    <div class="roster">
      <b role="status">${t("{count} pupil|{count} pupils", { count: pupils.length })}</b>
      ${
        columns.length > 1 &&
        html`
          <label class="check">
            ${t("Names are in")}
            <${Menu} choices=${choices} schema=${{}} value=${columns[chosen ?? -1]?.choice} set=${choose} />
          </label>
        `
      }
      ${
        others.length > 0 &&
        html`
          <${OwnSettings} headings=${others} />
        `
      }
      <ul tabindex="0" aria-label=${t("The list as it was read")}>
        ${pupils.map(
          ({ name }) => html`
            <li>${name}</li>
          `,
        )}
      </ul>
      ${
        leftOut.length > 0 &&
        html`
          <small>${t("Left out: {names}", { names: leftOut.map(({ text }) => text).join("; ") })}</small>
        `
      }
      ${
        columns.length > 1 &&
        html`
          <small>${t("Columns that the book does not print are not kept in its file.")}</small>
        `
      }
    </div>
  `;
}

/** @type {import("./controls.js").Control} */
export function ClassList(setting) {
  const { engine, history, talk } = useStudio();
  const spec = history.spec.value;
  const { value: roster, busy } = useAnswer(
    async (signal) => spec.$names && engine.json("roster", spec, {}, { signal }),
    [spec],
  );
  /** A column that was chosen goes with its list. @param {string | undefined} list @param {boolean} isAnother */
  const set = (list, isAnother) =>
    history.edit(
      (draft) => {
        put(draft, "$names", list);
        if (isAnother) delete draft.$name_column;
        if (!list) forgetColumns(draft);
      },
      { author: isAnother ? undefined : "list" },
    );
  const type = (list = "") =>
    set(list || undefined, spec.$name_column !== undefined && list.split("\n")[0] !== spec.$names?.split("\n")[0]);
  const take = (/** @type {File} */ file) =>
    tableText(file).then(
      (list) => set(list, true),
      (error) => talk.explain(t("That file cannot be used"), error),
    );
  const input = {
    ...setting.input,
    spellcheck: false,
    placeholder: t("Paste names, one to a line, or drop a spreadsheet here"),
  };
  return html`
    <div class="list" aria-busy=${busy} ...${dropping(take)}>
      <${Lines} value=${setting.value} set=${type} input=${input} />
      <div>
        <${FileButton} icon="file" accept=".csv,.tsv,.txt,.xlsx" use=${take}>${t("Open a CSV or Excel file…")}<//>
      </div>
      ${
        roster?.columns &&
        html`
          <${AsRead} roster=${roster} />
        `
      }
    </div>
  `;
}
