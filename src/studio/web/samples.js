// The first screen's pictures, as what to ask the engine for. A host may have them ready made.

import { specFor } from "./state/jobs.js";

const height = 560;
const seed = "sample";

/** @param {object} body @param {number} [page] */
const pageOf = (body, page = 1) => ({ route: "page", body, parameters: { page, height, quick: true } });
/** @param {object} body */
const frontOf = (body) => ({ route: "cover", body, parameters: { front: true, height } });

const bare = { seed, solutions: false, front_matter: { title_page: false } };

/** @type {Record<string, {route: string, body: object, parameters: Record<string, unknown>}>} */
export const samples = {
  sheet: pageOf(specFor("sheet", { seed })),
  booklet: pageOf(specFor("booklet", { ...bare, sections: [{ pages: 1, mask: { text: "Mia" } }] })),
  class: pageOf(specFor("class", { seed })),
  sell: frontOf(specFor("sell", { seed, printer: "home", sections: [{ pages: 6 }] })),
};

/** A book of one page from a third of the way into a preset, which is quick to make. @param {Record<string, any>} preset */
export function sampleOfPreset(preset) {
  const sections = [{ ...preset.sections?.[Math.floor(preset.sections.length / 3)], pages: 1 }];
  const whole = { printer: undefined, total_pages: undefined, back_matter: undefined, pages: undefined };
  return { route: "page", body: { ...preset, ...bare, ...whole, sections }, parameters: { page: 1, height: 360 } };
}
