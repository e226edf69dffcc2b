// Bringing the user's own files into the book.

import { html } from "htm/preact";
import { useRef, useState } from "preact/hooks";

import { failure } from "../engine.js";
import { FileButton } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { t } from "../words.js";

/** @typedef {import("./controls.js").Control} Control */

/** The engine reads these itself, and the browser redraws any other picture as a PNG. @param {File} file */
async function asEnginesPicture(file) {
  if (/\.(png|jpe?g|webp|svg)$/i.test(file.name)) return file;
  const bitmap = await createImageBitmap(file).catch(() => {
    throw failure(t("This browser cannot show {file}", { file: file.name }), t("Export it as a JPEG or a PNG first."));
  });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return new File([await canvas.convertToBlob()], file.name.replace(/(\.[^.]*)?$/, ".png"));
}

/** @param {unknown} cell */
function csvCell(cell) {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A spreadsheet's first sheet, or a text file, as text. @param {File} file @returns {Promise<string>} */
export async function tableText(file) {
  const unreadable = () =>
    failure(
      t("{file} cannot be read as a list", { file: file.name }),
      t("Save it as .xlsx or as CSV UTF-8, or copy its cells and paste them."),
    );
  if (/\.xlsx$/i.test(file.name)) {
    const { readSheet } = await import("read-excel-file/universal");
    const rows = await readSheet(file).catch(() => Promise.reject(unreadable()));
    return rows.map((row) => row.map(csvCell).join(",")).join("\n");
  }
  // Unlike `file.text()`, a FileReader obeys a byte-order mark.
  const reader = new FileReader();
  await new Promise((resolve) => ((reader.onloadend = resolve), reader.readAsText(file)));
  if (typeof reader.result !== "string" || /[\uFFFD\0]/.test(reader.result)) throw unreadable();
  return reader.result;
}

/** @param {File} file */
const asEnginesTable = async (file) => new File([await tableText(file)], file.name.replace(/(\.[^.]*)?$/, ".csv"));

/**
 * A button that copies a file into the project.
 * @param {string} route @param {string} accept @param {() => string} label @param {(file: File) => Promise<File>} [prepare]
 * @returns {(props: {set: (name: string) => void, worded?: boolean, icon?: string}) => import("preact").ComponentChildren}
 */
const upload =
  (route, accept, label, prepare = async (file) => file) =>
  ({ set, worded, icon = "file" }) => {
    const { engine, talk } = useStudio();
    const [busy, setBusy] = useState(false);
    const latest = useRef(set);
    latest.current = set;
    const use = async (/** @type {File} */ chosen) => {
      setBusy(true);
      try {
        const file = await prepare(chosen);
        const { name } = await engine.json(route, file, { name: file.name });
        latest.current(name);
      } catch (error) {
        talk.explain(t("That file cannot be used"), error);
      }
      setBusy(false);
    };
    return html`
      <${FileButton}
        class=${!worded && "quiet"}
        icon=${icon}
        label=${label()}
        accept=${accept}
        aria-busy=${busy}
        use=${use}
      >
        ${worded && label()}
      <//>
    `;
  };

export const PictureUpload = upload("picture", "image/*", () => t("Choose a picture…"), asEnginesPicture);
export const PhotoUpload = upload("picture", "image/*", () => t("Choose a photo…"), asEnginesPicture);
export const DrawingUpload = upload("picture", ".svg", () => t("Choose an SVG drawing…"));
export const PdfUpload = upload("document", ".pdf", () => t("Choose a PDF…"));
export const TableUpload = upload("document", ".csv,.tsv,.txt,.xlsx", () => t("Choose a table…"), asEnginesTable);
const AnyFont = upload("document", ".ttf,.otf", () => t("Add a font that the template names…"));

/** The template has its name already, so nothing in the spec changes. @type {Control} */
export const FontUpload = () => html`
  <${AnyFont} icon="type" set=${useStudio().planning.lookAgain} />
`;
export const JsonUpload = upload("document", ".json", () => t("Choose a file…"));
