// Choosing by eye: dialogues of pictures that the engine draws.

import { html } from "htm/preact";
import { useState } from "preact/hooks";

import { nameOf } from "../names.js";
import { Button, Dialog, Tool } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { Messages } from "../parts/message.js";
import { Thumbnail } from "../parts/picture.js";
import { choicesIn } from "../state/schema.js";
import { changed, isObject, put } from "../state/spec.js";
import { language, t, wordsFor } from "../words.js";
import { helped, labelled, line, Menu, named } from "./controls.js";
import { PictureUpload } from "./files.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {import("./controls.js").Setting} Setting
 * @typedef {import("./controls.js").Choice} Choice
 * @typedef {(studio: import("../state/studio.js").Studio, value: any, signal: AbortSignal) => Promise<Blob>} Drawing
 */

/** @param {string} topic @param {number} height @returns {Drawing} */
export const swatchOf =
  (topic, height) =>
  ({ engine }, name, signal) =>
    engine.blob("swatch", {}, { topic, name, height, language: language() }, { signal });

/** The user's own cover, with that value of a key. @param {string} key @returns {Drawing} */
const coverWith =
  (key) =>
  ({ engine, planning, history }, value, signal) => {
    const spec = changed(planning.plan.value?.spec ?? history.spec.value, (draft) => put(draft, key, value));
    return engine.blob("cover", spec, { front: true, height: 480 }, { signal });
  };

/** @param {{choices: Choice[], chosen?: unknown, drawing: Drawing, choose: (value: any) => void, class?: string}} props */
export function Shelf({ choices, chosen, drawing, choose, ...rest }) {
  const studio = useStudio();
  const tiles = choices.map(
    ([value, label, disabled]) => html`
      <${Button}
        key=${value}
        class="swatch"
        aria-pressed=${value === chosen}
        disabled=${disabled}
        onClick=${() => choose(value)}
      >
        <${Thumbnail} draw=${(/** @type {AbortSignal} */ signal) => drawing(studio, value, signal)} />
        ${label}
      <//>
    `,
  );
  return html`
    <div class="shelf ${rest.class ?? ""}">${tiles}</div>
  `;
}

/** A menu, and a button that shows its choices. @param {Setting & {choices: Choice[], title: string, drawing: Drawing, onOpen?: () => void}} props */
function MenuAndGallery({ title, drawing, onOpen, ...menu }) {
  const [open, setOpen] = useState(false);
  const choose = (/** @type {unknown} */ value) => (setOpen(false), menu.set(value, value === menu.schema.default));
  const shown = menu.choices.filter(([value]) => value !== undefined && value !== "none" && value !== "walls");
  return html`
    <div class="row">
      <${Menu} ...${menu} input=${{ ...menu.input, onFocus: onOpen, onPointerEnter: onOpen }} />
      <${Tool} icon="tiles" label=${title} onClick=${() => (onOpen?.(), setOpen(true))} />
      ${
        open &&
        html`
          <${Dialog} wide title=${menu.label} close=${() => setOpen(false)}>
            <${Shelf} choices=${shown} chosen=${menu.value} drawing=${drawing} choose=${choose} />
          <//>
        `
      }
    </div>
  `;
}

/** @param {string} unset @param {string} title @param {Drawing} drawing @returns {Control} */
const byEye = (unset, title, drawing) => (setting) => {
  const { minimum, maximum } = setting.schema;
  const values = maximum
    ? Array.from({ length: maximum - minimum + 1 }, (_, i) => minimum + i)
    : choicesIn(setting.schema);
  return html`
    <${MenuAndGallery}
      ...${setting}
      choices=${labelled(setting.name, values, unset)}
      title=${title}
      drawing=${drawing}
    />
  `;
};

/** @param {string} unset */
export const themes = (unset) => byEye(unset, t("See the themes"), swatchOf("themes", 400));
export const terrains = () => byEye(t("As the theme"), t("See the terrains"), swatchOf("terrains", 400));
export const designs = () => byEye(t("To suit the book"), t("See the cover designs"), coverWith("cover.design"));
export const palettes = () => byEye(t("Any"), t("See the palettes"), coverWith("cover.palette"));

/** A kind that the section's page has no room for cannot be chosen. @type {Control} */
export function Kinds(setting) {
  const { history, planning, editing } = useStudio();
  const [askedOf, ask] = useState(/** @type {import("../state/planning.js").Plan | undefined} */ (undefined));
  const { value: verdicts, busy } = useAnswer(
    (signal) =>
      askedOf && setting.section
        ? editing.choicesFor(askedOf.spec, askedOf.ids.indexOf(setting.section) + 1, "kind", undefined, signal)
        : undefined,
    [askedOf?.spec],
  );
  const fails = (/** @type {unknown} */ kind) =>
    askedOf?.spec === history.spec.peek() && verdicts?.some(({ value, works }) => value === kind && !works);
  const kinds = choicesIn(setting.schema);
  const choices = kinds.map((kind) => [kind, nameOf("kind", kind), fails(kind)]);
  return html`
    <div aria-busy=${busy}>
      <${MenuAndGallery}
        ...${setting}
        schema=${{ default: kinds[0] }}
        choices=${choices}
        title=${t("See the kinds")}
        drawing=${swatchOf("kinds", 400)}
        onOpen=${() => ask(planning.plan.value)}
      />
    </div>
  `;
}

const shelves = () => ({
  Animals: t("Animals"),
  Food: t("Food"),
  Travel: t("Travel"),
  Activities: t("Activities"),
  Objects: t("Objects"),
  Smileys: t("Smileys"),
  Symbols: t("Symbols"),
  Drawings: t("Drawings"),
});

/** @param {{title: string, chosen?: unknown, choose: (name: string) => void, close: () => void, children?: unknown}} props */
export function PictureSearch({ title, chosen, choose, close, children }) {
  const { engine } = useStudio();
  const [typed, setTyped] = useState("");
  const [shelf, setShelf] = useState("Animals");
  const word = typed.trim() || shelf;
  const {
    value: found,
    problems,
    busy,
  } = useAnswer(
    (signal) => engine.json("list", {}, { topic: "pictures", word, language: language() }, { signal }),
    [word],
  );
  const choices = (found ?? []).map((/** @type {{name: string, label: string}} */ { name, label }) => [
    name,
    wordsFor(label ?? name),
  ]);
  const chips = Object.entries(shelves()).map(
    ([name, label]) => html`
      <${Button} class="chip" aria-pressed=${word === name} onClick=${() => (setTyped(""), setShelf(name))}>${label}<//>
    `,
  );
  const type = (/** @type {import("./controls.js").Input} */ event) => setTyped(event.currentTarget.value);
  return html`
    <${Dialog} wide title=${title} close=${close}>
      <div class="row wraps">
        <input
          type="search"
          autofocus
          aria-label=${t("Search")}
          placeholder=${t("Search the pictures")}
          value=${typed}
          onInput=${type}
        />
        ${children}
      </div>
      <div class="chips">${chips}</div>
      <div class="results" aria-busy=${busy}>
        <small role="status">${found && t("{count} picture|{count} pictures", { count: found.length })}</small>
        <${Messages} problems=${problems} />
        <${Shelf}
          class="pictures"
          choices=${choices}
          chosen=${chosen}
          drawing=${swatchOf("pictures", 128)}
          choose=${(/** @type {string} */ name) => (close(), choose(name))}
        />
      </div>
    <//>
  `;
}

/** @type {Control} */
export function SearchButton({ label, value, set }) {
  const [open, setOpen] = useState(false);
  return html`
    <${Tool} icon="search" label=${t("Search the pictures")} onClick=${() => setOpen(true)} />
    ${
      open &&
      html`
        <${PictureSearch} title=${label} chosen=${value} choose=${set} close=${() => setOpen(false)} />
      `
    }
  `;
}

const Letters = line();
const someLetters = { text: "ABC" };

/** @type {Control} */
function NameOrLetters(setting) {
  const { value, set } = setting;
  const lettering = isObject(value) ? value : undefined;
  const [last, remember] = useState(/** @type {object} */ (someLetters));
  const choices = [
    [undefined, t("None")],
    [someLetters, t("Letters…")],
    ...labelled(setting.name, choicesIn(setting.schema)),
  ];
  const styles = [
    [undefined, t("As suits them")],
    ["plaque", t("On a plaque in the maze")],
    ["formal", t("In italic, for a celebration")],
    ["letters", t("With the maze inside them")],
  ];
  const choose = (/** @type {unknown} */ chosen) => {
    if (lettering) remember(lettering);
    set(chosen === someLetters ? last : chosen);
  };
  return html`
    <div class="list">
      <${Menu} ...${setting} choices=${choices} value=${lettering ? someLetters : value} set=${choose} />
      ${
        lettering &&
        html`
          <${Letters}
            ...${named(setting, t("Letters"))}
            value=${lettering.text}
            set=${(text = "") => set({ ...lettering, text })}
          />
          <${Menu}
            ...${named(setting, t("Style of the letters"))}
            choices=${styles}
            value=${lettering.style}
            set=${(/** @type {unknown} */ style) => set({ ...lettering, style })}
          />
        `
      }
    </div>
  `;
}

/** A built-in picture, letters or the user's own picture. */
export const Outline = helped(NameOrLetters, SearchButton, PictureUpload);
