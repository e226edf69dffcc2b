// The small parts that every view is made of.

import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../words.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @type {Record<string, string>} */
const iconPaths = {
  undo: "M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H7.5a4 4 0 0 0 0 8H11",
  left: "m12 4-6 6 6 6",
  right: "m8 4 6 6-6 6",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12m-5-5 5 5 5-5",
  remove: "M4 6h12M8 6V3h4v3M5.5 6l1 11h7l1-11",
  add: "M10 4v12M4 10h12",
  less: "M4 10h12",
  close: "m5 5 10 10M15 5 5 15",
  answer: "M2 10q8-11 16 0-8 11-16 0m6 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  again: "M16 11a6 6 0 1 1-1-4.5M16 3v4.5h-4.5",
  search: "M3 8.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0m9.5 4L17 17",
  file: "M3 16V5h5l2 2h7v9z",
  tiles: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  lock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3",
  menu: "M3 5h14M3 10h14M3 15h14",
  sliders: "M3 6h7m4 0h3M3 14h3m4 0h7M10 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M6 14a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  pencil: "m3 17 1-4 9.5-9.5 3 3L7 16zM11.5 5.5l3 3",
  type: "M4 6V4h12v2M10 4v12m-2.5 0h5",
  home: "m3 9 7-6 7 6v8h-5v-5H8v5H3z",
  book: "M10 5Q6 3 2 4v12q4-1 8 1 4-2 8-1V4q-4-1-8 1v12",
  maze: "M7 3h10v14M13 17H3V3M3 8h9M17 12.5H8",
};

/** @param {{name: string}} props */
export const Icon = ({ name }) => html`
  <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${iconPaths[name]} /></svg>
`;

/**
 * A double click counts once, unless the button `repeats`. With a `label`, that is its name and its tip.
 * One that is `unable` keeps the focus, which a disabled one would lose.
 * @param {{icon?: string, label?: string, repeats?: boolean, unable?: boolean, onClick: () => unknown, children?: Children}} props
 */
export function Button({ icon, label, repeats, unable, onClick, children, ...rest }) {
  const click = (/** @type {MouseEvent} */ event) => unable || (event.detail > 1 && !repeats) || onClick();
  return html`
    <button type="button" aria-label=${label} title=${label} aria-disabled=${unable} onClick=${click} ...${rest}>
      ${
        icon &&
        html`
          <${Icon} name=${icon} />
        `
      }${children}
    </button>
  `;
}

/** @param {Parameters<typeof Button>[0]} props */
export const Tool = (props) => html`
  <${Button} class="quiet" ...${props} />
`;

/** A button that asks for a file. @param {{accept: string, use: (file: File) => unknown} & Record<string, any>} props */
export function FileButton({ accept, use, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const take = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) use(file);
  };
  return html`
    <${Button} ...${rest} onClick=${() => input.current?.click()} />
    <input ref=${input} type="file" accept=${accept} hidden onChange=${take} />
  `;
}

/** The handlers of a place where a file may be dropped. @param {(file: File) => unknown} use */
export const dropping = (use) => ({
  onDragOver: (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  onDrop(/** @type {DragEvent} */ event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    use(file);
  },
});

/**
 * It is open for as long as it is rendered, and then gives the focus back.
 * @param {{title: string, close: () => void, wide?: boolean, closable?: boolean, children: Children}} props
 */
export function Dialog({ title, close, wide, closable = wide, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (ref.current);
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return html`
    <dialog
      ref=${ref}
      class=${wide && "wide"}
      aria-label=${title}
      onCancel=${(/** @type {Event} */ event) => event.target === ref.current && close()}
    >
      <div class="heading">
        <h2>${title}</h2>
        ${
          closable &&
          html`
            <${Tool} icon="close" label=${t("Close")} onClick=${close} />
          `
        }
      </div>
      ${children}
    </dialog>
  `;
}

/** Hands the browser a file to download. @param {Blob} blob @param {string} name */
export function offer(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  // The browser may still be reading it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
