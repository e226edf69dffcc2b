// The files to take away.

import { describe, isError, latestOnly, post, problemsOf } from "./api.js";
import { byId, counted, element, fill, icon, inputById, offer, picture } from "./dom.js";
import { startListing } from "./listing.js";
import { coverProblems, hasErrors, onPlan, onProblems, plan, problems } from "./plan.js";
import { file } from "./saving.js";
import { spec, withNames } from "./store.js";
import { describeAfar } from "./trouble.js";

/** @typedef {{part: string, reprint: number[] | null, edition: string | null}} Manifest */

/**
 * @param {string} id Of its article in the page.
 * @param {string} suffix Of its file's name, as the command line has it.
 * @param {() => Record<string, unknown>} parameters
 */
function makeDownload(id, suffix, parameters) {
  const messages = element("div", { role: "alert" });
  const button = element("button", { className: "primary" });
  const name = () =>
    `${file.replace(/\.[^.]*$/, "")}${plan && plan.pupils > 1 && id !== "cover" ? "-all" : ""}${suffix}.pdf`;
  button.onclick = async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    fill(messages);
    try {
      const response = await post("pdf", withNames(spec), { part: "book", ...parameters() });
      offer(await response.blob(), name());
      /** @type {import("./api.js").Problem[]} */
      const warnings = JSON.parse(decodeURIComponent(response.headers.get("Mazebook-Warnings") ?? "[]"));
      const unsaid = warnings.filter(({ message }) => !problems.some((said) => said.message === message));
      fill(messages, ...unsaid.map((warning) => describe(warning)));
    } catch (error) {
      fill(messages, ...problemsOf(error).map((problem) => describe(problem)));
    }
    button.ariaBusy = "false";
  };
  byId(id).append(button, messages);
  /** @type {unknown} */
  let seen;
  return () => {
    if (seen !== spec) fill(messages);
    seen = spec;
    const label = `Download ${name()}`;
    if (button.ariaLabel !== label) fill(button, icon("download"), element("span", {}, name()));
    button.ariaLabel = label;
    button.disabled = hasErrors() || (id === "cover" && coverProblems.some(isError));
  };
}

/** @param {string} id @param {string} route @param {number} page @param {AbortSignal} signal */
async function drawThumbnail(id, route, page, signal) {
  const frame = /** @type {HTMLElement} */ (byId(id).querySelector(".frame"));
  try {
    fill(
      frame,
      await picture(await (await post(route, withNames(plan?.spec ?? spec), { page, height: 520 }, signal)).blob(), ""),
    );
  } catch (error) {
    if (!signal.aborted) fill(frame, ...problemsOf(error).map((problem) => describe(problem)));
  }
}

/** What a printer's upload form asks. @param {import("./plan.js").Plan} current */
function describeOrder({ report, pupils }) {
  const size = `${counted(report.pages, "page")} of ${report.trim.name}${pupils > 1 ? `, for each of ${pupils} pupils` : ""}`;
  if (report.printer === "home") return `${size}. Print at actual size, and not “fit to page”.`;
  const paper = report.paper.endsWith("colour")
    ? `${report.paper.replace("-", " ")} ink`
    : `black ink on ${report.paper} paper`;
  const bleed = report.bleed ? "with bleed" : "no bleed";
  const next =
    report.spine_inches === null
      ? "For the cover, type the spine's width from their template under Book, Cover, Spine width."
      : "Order a proof copy before you publish.";
  return `Tell the printer: ${report.binding}, ${size}, ${paper}, ${bleed}. ${next}`;
}

/** The first download is whatever the manifest's PDF held. @param {Manifest} manifest */
function describeManifest({ part, reprint, edition }) {
  const held = [
    edition && `the ${edition} edition`,
    part !== "book" && `the ${part} alone`,
    reprint && `a reprint of ${counted(reprint.length, "maze")}`,
  ];
  if (!held.some(Boolean)) return;
  fill(byId("interior-title"), "As the manifest records it");
  fill(byId("interior-purpose"), `This is ${held.filter(Boolean).join(", ")}.`);
  byId("whole").hidden = false;
}

/** Returns what to call when it comes into view. @param {Manifest | null} manifest */
export function startFinish(manifest) {
  if (manifest) describeManifest(manifest);
  const typed = (/** @type {string} */ id) => inputById(id).value || undefined;
  const poster = () => ({ maze: typed("poster-maze") ?? plan?.mazes.at(-1)?.number, tiles: typed("poster-tiles") });
  const downloads = [
    makeDownload("interior", "", () => ({})),
    makeDownload("cover", "-cover", () => ({ part: "cover" })),
    makeDownload("key", "-key", () => ({ part: "key" })),
    makeDownload("whole", "-whole", () => ({ edition: "ordinary" })),
    makeDownload("booklet", "-booklet", () => ({ edition: "booklet", sheet: typed("booklet-sheet") })),
    makeDownload("poster", "-poster", () => ({ edition: "poster", sheet: typed("poster-sheet"), ...poster() })),
    makeDownload("tablet", "-tablet", () => ({ edition: "tablet" })),
    startListing(),
  ];

  const refresh = () => {
    if (byId("finish").hidden) return;
    fill(byId("finish-problems"), ...[...problems, ...coverProblems].map(describeAfar));
    for (const refreshDownload of downloads) refreshDownload();
  };
  const redraw = latestOnly(
    byId("finish"),
    async (signal) => {
      refresh();
      if (!plan?.carved || plan.spec !== spec) return;
      fill(byId("order"), describeOrder(plan));
      inputById("poster-maze").placeholder = String(plan.mazes.at(-1)?.number);
      await Promise.all([
        drawThumbnail("interior", "page", plan.mazes[0].page, signal),
        drawThumbnail("cover", "cover", 1, signal),
        drawThumbnail("key", "key", 1, signal),
      ]);
    },
    (found) => fill(byId("finish-problems"), ...found.map((problem) => describe(problem))),
  );
  onProblems(refresh);
  onPlan(() => byId("finish").hidden || redraw());
  return redraw;
}
