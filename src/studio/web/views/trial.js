// "Try one": a single maze, and every algorithm on its seed.

import { html } from "htm/preact";
import { useState } from "preact/hooks";

import { isError, problemsOf } from "../engine.js";
import { Field } from "../form/field.js";
import { sectionName } from "../form/whole-form.js";
import { nameOf } from "../names.js";
import { Button } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { Messages } from "../parts/message.js";
import { Picture } from "../parts/picture.js";
import { choicesIn } from "../state/schema.js";
import { addSection, setSectionValue } from "../state/sections.js";
import { changed, plainKey, put } from "../state/spec.js";
import { figure, t } from "../words.js";

/** @typedef {import("../state/spec.js").Spec} Spec @typedef {import("../state/studio.js").Studio} Studio */

/** For a maze whose size the user has left alone. A circle's is its rings. @param {Spec} settings */
const usualSize = ({ shape }) => (shape === "circle" ? 10 : "16x20");

/** @param {Studio} studio @param {Spec} settings @param {boolean} answer @param {AbortSignal} signal */
async function carve({ engine, keys, history }, settings, answer, signal) {
  const format = history.exists.value ? keys.value.formatOf(history.spec.value) : keys.value.newestFormat;
  const maze = await engine.json(
    "maze",
    { size: usualSize(settings), ...settings, format, pages: 1 },
    { answer },
    { signal },
  );
  return { ...maze, picture: new Blob([maze.svg], { type: "image/svg+xml" }) };
}

/**
 * Returns the section's number. A size is copied only if the user gave one, since it would make the levels relative.
 * @param {Studio} studio @param {Spec} book @param {number} target 0 for a new section. @param {Spec} tried @param {number} level
 */
function copyInto({ keys, planning }, book, target, { seed, ...tried }, level) {
  const number = target || addSection(book, planning.sections.value);
  const set = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    setSectionValue(keys.value, book, number, key, value);
  if (target === 0) {
    // A new section starts as a copy of the last, whose sort of maze was no part of the trial.
    for (const key of ["mix", ...keys.value.ofMix]) set(key.split(".")[0], undefined);
    set("difficulty", tried.size === undefined ? level : undefined);
  }
  for (const [key, value] of Object.entries(tried)) set(key, value);
  // Two sections with one seed would compete for the same mazes.
  const taken = book.sections?.some(
    (/** @type {Spec} */ other, /** @type {number} */ i) =>
      i + 1 !== number && String(other?.seed ?? i + 1) === String(seed),
  );
  if (!taken) set("seed", seed);
  return number;
}

/** @param {Studio} studio @param {number} target @param {Spec} tried @param {number} level */
async function copyToBook(studio, target, tried, level) {
  const { engine, history, keys, talk, editing, view } = studio;
  if (!history.exists.value) {
    const { seed, ...sort } = tried;
    const section = { pages: 24, ...(sort.size === undefined && { difficulty: level }), ...sort };
    history.start(JSON.parse(JSON.stringify({ format: keys.value.newestFormat, seed, sections: [section] })));
    return view.openBook(true);
  }
  let number = target;
  if (target > 0) {
    const book = changed(history.spec.value, (draft) => copyInto(studio, draft, target, tried, level));
    const found = await engine.json("plan", book, { quick: true, again: true }).then(() => [], problemsOf);
    const isOwn = (/** @type {string} */ key) =>
      key.startsWith("sections.")
        ? key.startsWith(`sections.${target}.`)
        : keys.value.ofSection.includes(plainKey(key));
    const clash = found.find((problem) => isError(problem) && isOwn(problem.key));
    const title = t("“{name}” cannot have these settings", {
      name: sectionName(studio, history.ids.value[target - 1]),
    });
    const answers = { cancel: t("Cancel"), add: t("Use a new section") };
    if (clash && (await talk.ask({ title, problems: [clash], answers })) === "cancel") return undefined;
    if (clash) number = 0;
  }
  history.edit((draft) => (number = copyInto(studio, draft, number, tried, level)));
  editing.openSection(number);
  return talk.notify(
    t("Copied the settings to “{name}”.", { name: sectionName(studio, history.ids.value[number - 1]) }),
  );
}

/** @param {{settings: Spec, algorithm: string, answer: boolean, choose: () => void}} props */
function Tile({ settings, algorithm, answer, choose }) {
  const studio = useStudio();
  const own = { ...settings, algorithm };
  const { value, problems, busy } = useAnswer(
    (signal) => studio.engine.inTurn(() => carve(studio, own, answer, signal)),
    [JSON.stringify(own), answer],
  );
  return html`
    <${Button}
      class="tile"
      aria-pressed=${algorithm === settings.algorithm}
      aria-busy=${busy}
      disabled=${problems.length > 0}
      onClick=${choose}
    >
      <span class="frame">
        ${
          value &&
          html`
            <${Picture} blob=${value.picture} />
          `
        }
      </span>
      <b>${nameOf("algorithm", algorithm)}</b>
      <small>
        ${value ? `${t("Level {level}", value)}\n${t("{share} dead ends", { share: figure(value.dead_ends, { style: "percent" }) })}` : problems.length > 0 && t("Not with these settings")}
      </small>
    <//>
  `;
}

export function TrialView() {
  const studio = useStudio();
  const { view, form, keys, history } = studio;
  const settings = view.trial.value;
  const [answer, setAnswer] = useState(true);
  const [target, setTarget] = useState(0);
  const [copying, setCopying] = useState(false);
  const {
    value: maze,
    problems: errors,
    busy,
  } = useAnswer((signal) => carve(studio, settings, answer, signal), [settings, answer]);
  const problems = /** @type {typeof errors} */ (maze?.problems ?? errors);
  const set = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    (view.trial.value = changed(settings, (draft) => {
      if (key === "shape" && (value === "circle" || draft.shape === "circle")) delete draft.size;
      put(draft, key, value);
    }));
  const use = async () => {
    setCopying(true);
    await copyToBook(
      studio,
      target,
      { ...settings, twistiness: maze.uses_twistiness ? settings.twistiness : undefined },
      maze.level,
    );
    setCopying(false);
  };
  const fields = form.value.trial.map((entry) => {
    const own = problems.filter(({ key }) => key === entry.key);
    return html`
      <${Field}
        entry=${entry}
        id="try-${entry.key}"
        value=${settings[entry.key]}
        problems=${own}
        set=${(/** @type {unknown} */ value) => set(entry.key, value)}
      />
    `;
  });
  const tiles = choicesIn(keys.value.schemaAt("algorithm")).map(
    (algorithm) => html`
      <${Tile}
        settings=${settings}
        algorithm=${algorithm}
        answer=${answer}
        choose=${() => set("algorithm", algorithm)}
      />
    `,
  );
  return html`
    <div class="side padded" data-own-undo>
      <h2>${t("Try one maze")}</h2>
      <div class="fields">
        ${fields}
        <label class="check">
          <input type="checkbox" checked=${answer} onChange=${() => setAnswer(!answer)} />
          ${t("Show the answer")}
        </label>
      </div>
      <div class="fields ruled">
        <div class="field">
          <label for="try-target">${t("Copy these settings to")}</label>
          <select
            id="try-target"
            value=${target}
            onInput=${(/** @type {import("../form/controls.js").Input} */ event) => setTarget(event.currentTarget.selectedIndex)}
          >
            <option value="0">${history.exists.value ? t("A new section") : t("A new book")}</option>
            ${history.ids.value.map(
              (id, i) => html`
                <option value=${i + 1}>${sectionName(studio, id)}</option>
              `,
            )}
          </select>
        </div>
        <${Button} class="primary" disabled=${!maze} unable=${copying} aria-busy=${copying} onClick=${use}>
          ${t("Use in book")}
        <//>
      </div>
    </div>
    <div id="bench" class="stage" aria-busy=${busy}>
      <figure id="specimen">
        ${
          maze
            ? html`
                <${Picture} blob=${maze.picture} alt=${t("Maze")} />
                <figcaption>${t("Level {level} · a route of {route} cells", maze)}</figcaption>
              `
            : html`
                <${Messages} problems=${errors} />
              `
        }
      </figure>
      <div
        id="algorithms"
        class=${errors.length > 0 && "dimmed"}
        role="group"
        aria-label=${t("Every algorithm on this seed")}
      >
        ${tiles}
      </div>
    </div>
  `;
}
