// A photograph, and the part of it to use, which is chosen by dragging.

import { html } from "htm/preact";
import { useState } from "preact/hooks";

import { Tool } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { Picture } from "../parts/picture.js";
import { isObject } from "../state/spec.js";
import { t } from "../words.js";
import { named, text } from "./controls.js";
import { PhotoUpload } from "./files.js";

/** @typedef {number[]} Place @typedef {PointerEvent & {currentTarget: HTMLElement}} Pointing */

/** Of the picture's side. A shorter drag is a slip. */
const leastShare = 0.05;

const FileName = text();
const Numbers = text("0, 0, 1, 1", (typed) => (typed.trim() === "" ? undefined : typed.split(",").map(Number)));

/** In hundredths of the picture. @param {Pointing} event @returns {Place} */
function placeOf({ currentTarget, clientX, clientY }) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const shares = [(clientX - left) / width, (clientY - top) / height];
  return shares.map((share) => Math.round(100 * Math.min(Math.max(share, 0), 1)));
}

/** @type {(from: Place, to: Place) => number[]} */
const cropBetween = ([x, y], [u, v]) =>
  [Math.min(x, u), Math.min(y, v), Math.abs(x - u), Math.abs(y - v)].map((count) => count / 100);

/** @param {{blob: Blob, crop: unknown, set: (crop: number[]) => void}} props */
function Cropper({ blob, crop, set }) {
  const [drag, setDrag] = useState(/** @type {{from: Place, to: Place} | undefined} */ (undefined));
  const begin = (/** @type {Pointing} */ event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ from: placeOf(event), to: placeOf(event) });
  };
  const end = (/** @type {Pointing} */ event) => {
    const dragged = drag && cropBetween(drag.from, placeOf(event));
    if (dragged && Math.min(dragged[2], dragged[3]) >= leastShare) set(dragged);
    setDrag(undefined);
  };
  const shown = drag ? cropBetween(drag.from, drag.to) : Array.isArray(crop) ? crop : [0, 0, 1, 1];
  const [left, top, width, height] = shown.map((share) => `${100 * share}%`);
  return html`
    <div
      class="cropper"
      onPointerDown=${begin}
      onPointerMove=${(/** @type {Pointing} */ event) => drag && setDrag({ ...drag, to: placeOf(event) })}
      onPointerUp=${end}
      onPointerCancel=${() => setDrag(undefined)}
    >
      <${Picture} blob=${blob} />
      <span style=${{ left, top, width, height }} />
    </div>
    <small>${t("Drag over the part to use. A face works best close up.")}</small>
  `;
}

/** @type {import("./controls.js").Control} */
export function Photo(setting) {
  const { engine } = useStudio();
  const { value, set } = setting;
  const { file, crop } = isObject(value) ? value : { file: value, crop: undefined };
  // If it cannot be shown, the plan says why.
  const { value: blob } = useAnswer(
    async (signal) => file && engine.blob("photo", {}, { name: file }, { signal }),
    [file],
  );
  const setCrop = (/** @type {unknown} */ next) => set(next === undefined ? file : { file, crop: next });
  return html`
    <div class="list photo">
      <div class="row top">
        <${FileName} ...${setting} value=${file} />
        <${PhotoUpload} set=${set} />
      </div>
      ${
        blob &&
        html`
          <${Cropper} blob=${blob} crop=${crop} set=${setCrop} />
          <div class="row">
            <${Numbers} ...${named(setting, t("Crop: left, top, width, height"))} value=${crop} set=${setCrop} />
            <${Tool} icon="again" label=${t("Use the whole photo")} onClick=${() => setCrop(undefined)} />
          </div>
        `
      }
    </div>
  `;
}
