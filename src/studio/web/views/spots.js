// The things on a page that can be changed where they lie.

import { html } from "htm/preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { DrawingUpload } from "../form/files.js";
import { PictureSearch } from "../form/gallery.js";
import { Button, Tool } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { plainKey, put, valueAt } from "../state/spec.js";
import { t } from "../words.js";

/**
 * @typedef {object} Spot
 * @property {"maze" | "title" | "story" | "hero" | "goal" | "text"} role
 * @property {number[]} box In shares of the page.
 * @property {string | null} value
 * @property {number} [maze]
 * @property {string} [key] Of a text that is the book's, and no one maze's.
 *
 * @typedef {{spot: Spot, name: string, close: () => void}} Editing
 */

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/** @param {Spot} spot @param {import("../form/entries.js").Form} form */
function nameOfSpot({ role, maze: number, key = "" }, form) {
  const names = {
    maze: () => t("Change maze {number}", { number }),
    title: () => t("Change the title of maze {number}", { number }),
    story: () => t("Change the story of maze {number}", { number }),
    hero: () => t("Change the hero of maze {number}", { number }),
    goal: () => t("Change the goal of maze {number}", { number }),
    text: () =>
      t("Change “{name}”", {
        name: /^sections\.\d+\.title$/.test(key) ? t("Heading") : (form.labelOf(plainKey(key)) ?? key),
      }),
  };
  return names[role]();
}

/** A small panel by its spot, which Escape or a press elsewhere closes. @param {Editing & {children: unknown}} props */
function Bubble({ spot, name, close, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const first = /** @type {HTMLElement} */ (ref.current?.querySelector("textarea, button"));
    first.focus();
    if (first instanceof HTMLTextAreaElement) first.select();
  }, []);
  const [, y, , height] = spot.box;
  // It stands under its spot, but no lower than the foot of the page.
  const style = { top: `min(${percent(y + height)}, 100% - 96px)` };
  const escape = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close();
  const leave = (/** @type {FocusEvent} */ { relatedTarget }) =>
    relatedTarget instanceof Node && !ref.current?.contains(relatedTarget) && close();
  const veiled = (/** @type {Event} */ event) => (event.preventDefault(), close());
  return html`
    <div class="veil" onPointerDown=${veiled} />
    <div
      ref=${ref}
      class="bubble"
      role="dialog"
      aria-label=${name}
      style=${style}
      onKeyDown=${escape}
      onFocusOut=${leave}
    >
      ${children}
    </div>
  `;
}

/** Words that are left as they were stay the engine's, and go on following the theme and the language. @param {Editing} props */
function WordsEditor({ spot, name, close }) {
  const { history, editing } = useStudio();
  const { key, maze, role } = spot;
  const [before] = useState(String((key && valueAt(history.spec.peek(), key)) ?? spot.value ?? ""));
  const [typed, setTyped] = useState(before);
  const write = (/** @type {string} */ words) => {
    close();
    if (words === before) return;
    if (key) history.edit((draft) => put(draft, key, words || undefined));
    else editing.changeMaze(Number(maze), { [role]: words });
  };
  const enter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    write(typed);
  };
  const type = (/** @type {import("../form/controls.js").Input} */ event) => setTyped(event.currentTarget.value);
  // What is typed is kept unless Escape drops it.
  return html`
    <${Bubble} spot=${spot} name=${name} close=${() => write(typed)}>
      <textarea
        data-own-undo
        rows="2"
        aria-label=${name}
        value=${typed}
        onInput=${type}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => (event.key === "Escape" ? (event.stopPropagation(), close()) : enter(event))}
      />
      <div class="row spaced">
        <${Tool} onClick=${() => write("")}>${t("Use the standard words")}<//>
        <${Button} class="primary" onClick=${() => write(typed)}>${t("Done")}<//>
      </div>
    <//>
  `;
}

/** @param {Editing} props */
function PictureEditor({ spot, name, close }) {
  const { editing } = useStudio();
  const choose = (/** @type {string} */ picture) => editing.changeMaze(Number(spot.maze), { [spot.role]: picture });
  const chooseAndClose = (/** @type {string} */ picture) => (close(), choose(picture));
  return html`
    <${PictureSearch} title=${name} chosen=${spot.value} choose=${choose} close=${close}>
      <${DrawingUpload} worded set=${chooseAndClose} />
      <${Button} icon="undo" onClick=${() => chooseAndClose("")}>${t("Use the theme's own")}<//>
    <//>
  `;
}

/** @param {Editing} props */
function MazeEditor({ spot, name, close }) {
  const { planning, editing } = useStudio();
  const maze = planning.plan.value?.mazes.find(({ number }) => number === spot.maze);
  if (!maze) return undefined;
  const change = (/** @type {Record<string, unknown>} */ what) => () => editing.changeMaze(maze.number, what);
  const fixed = maze.reused && !maze.kept;
  return html`
    <${Bubble} spot=${spot} name=${name} close=${close}>
      <div class="actions">
        <${Button} icon="again" repeats unable=${fixed} onClick=${change({ replace: true })}>${t("Replace")}<//>
        <${Button} icon="less" repeats unable=${fixed} onClick=${change({ step: -1 })}>${t("Easier")}<//>
        <${Button} icon="add" repeats unable=${fixed} onClick=${change({ step: 1 })}>${t("Harder")}<//>
        <${Button}
          icon="lock"
          unable=${fixed}
          aria-pressed=${maze.kept}
          title=${t("Keep this maze, whatever else changes")}
          onClick=${change({ keep: !maze.kept })}
        >
          ${t("Keep")}
        <//>
      </div>
      <div class="row spaced">
        <small role="status">${maze.level !== undefined && t("Level {level}", { level: maze.level })}</small>
        ${
          (maze.changed || maze.kept) &&
          html`
            <${Tool} onClick=${change({ reset: true })}>${t("Forget my changes")}<//>
          `
        }
        <${Tool} icon="close" label=${t("Close")} onClick=${close} />
      </div>
    <//>
  `;
}

const editors = {
  maze: MazeEditor,
  title: WordsEditor,
  story: WordsEditor,
  text: WordsEditor,
  hero: PictureEditor,
  goal: PictureEditor,
};

/** @param {{plan: import("../state/planning.js").Plan, page?: number}} props With no page, they are the front cover's. */
export function Spots({ plan, page }) {
  const { engine, form, keys, view } = useStudio();
  const { value, busy } = useAnswer(
    (signal) =>
      engine.json("spots", plan.spec, { page, cover: page ? undefined : true, quick: !plan.carved }, { signal }),
    [plan, page],
  );
  const [open, setOpen] = useState(/** @type {{spot: Spot, id: string} | undefined} */ (undefined));
  if (!keys.value) return undefined;
  const buttons = (value?.spots ?? []).map((/** @type {Spot} */ spot) => {
    const [left, top, width, height] = spot.box.map(percent);
    const id = `spot-${page}-${spot.role}-${spot.maze ?? spot.key}`;
    const label = nameOfSpot(spot, form.value);
    return html`
      <${Button}
        key=${id}
        id=${id}
        class="spot ${spot.role}"
        label=${label}
        aria-haspopup="dialog"
        style=${{ left, top, width, height }}
        onClick=${() => setOpen({ spot, id })}
      />
    `;
  });
  const close = () => {
    view.focus.value = open?.id ?? "";
    setOpen(undefined);
  };
  return html`
    <div class="spots" aria-busy=${busy}>${buttons}</div>
    ${
      open &&
      html`
        <${editors[open.spot.role]}
          key=${open.id}
          spot=${open.spot}
          name=${nameOfSpot(open.spot, form.value)}
          close=${close}
        />
      `
    }
  `;
}
