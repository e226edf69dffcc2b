// The pictures, sample pages and facts for a shop's page.

import { describe, postFor, problemsOf } from "./api.js";
import { button, byId, element, fill, inputById, offer, picture } from "./dom.js";
import { hasErrors } from "./plan.js";
import { spec, withNames } from "./store.js";

/** @param {{name: string, base64: string}} sent */
async function makeFile({ name, base64 }) {
  const blob = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  const isPicture = /\.(png|jpg)$/.test(name);
  const face = isPicture
    ? await picture(blob, "")
    : element("b", {}, name.endsWith(".pdf") ? "Sample pages" : "The book's facts");
  const take = () => offer(blob, name);
  const frame = element("span", { className: "frame" }, face);
  return {
    take,
    node: element("button", { className: "swatch", ariaLabel: `Download ${name}`, onclick: take }, frame, name),
  };
}

/** Returns what to call when the book has changed. */
export function startListing() {
  const [make, shelf, actions] = [inputById("make-listing"), byId("listing-files"), byId("listing-actions")];
  /** @type {unknown} */
  let listed;
  make.onclick = async () => {
    if (make.ariaBusy === "true") return;
    make.ariaBusy = "true";
    listed = spec;
    try {
      const listing = await postFor("listing", withNames(spec));
      /** @type {Awaited<ReturnType<typeof makeFile>>[]} */
      const files = await Promise.all(listing.files.map(makeFile));
      // A browser drops downloads that come too close together.
      const takeAll = () => files.forEach(({ take }, i) => setTimeout(take, 250 * i));
      fill(shelf, ...files.map(({ node }) => node));
      fill(
        actions,
        button(`Download all ${files.length}`, takeAll),
        ...listing.problems.map((/** @type {any} */ one) => describe(one)),
      );
      shelf.scrollIntoView({ block: "nearest" });
    } catch (error) {
      fill(actions, ...problemsOf(error).map((problem) => describe(problem)));
    }
    make.ariaBusy = "false";
    refresh();
  };
  const refresh = () => {
    make.disabled = hasErrors();
    if (listed !== spec) for (const part of [shelf, actions]) fill(part);
  };
  return refresh;
}
