// The facing pages in view, or the cover. The server draws them from the layout that it prints.

import { describe, latestOnly, post, problemsOf } from "./api.js";
import { byId, element, fill, iconButton, inputById, notify, picture } from "./dom.js";
import { hasErrors, onPlan, plan } from "./plan.js";
import { reroll } from "./sections.js";
import { edit, spec, withNames } from "./store.js";

/** @typedef {import("./plan.js").Plan} Plan @typedef {import("./plan.js").Maze} Maze */

const stripHeight = 42;
const coverMargin = 16;

/** The section to bring into view once the plan is known, or 0. */
let wantedSection = 1;
let spread = -1;
let coverInView = false;
/** The numbers of the mazes whose answers are shown. @type {Set<number>} */
const answered = new Set();

/** An odd page is on the right, so the first has nothing facing it. @param {number} page */
const spreadOf = (page) => Math.floor(page / 2);

/** @param {number} page */
export function showPage(page) {
  [spread, wantedSection, coverInView] = [spreadOf(page), 0, false];
  redraw();
}

/** @param {number} number */
export function showSection(number) {
  [wantedSection, coverInView] = [number, false];
  redraw();
}

export function showCover() {
  coverInView = true;
  redraw();
}

/** The next book opens at its first mazes. */
export function forgetView() {
  [spread, wantedSection, coverInView] = [-1, 1, false];
}

/** @param {Plan} current */
function settleSpread(current) {
  const spreads = current.mazes.filter((maze) => maze.section === wantedSection).map((maze) => spreadOf(maze.page));
  // A lone first page is a poor view of a section.
  if (spreads.length > 0 && !spreads.includes(spread)) spread = spreads.find((one) => one > 0) ?? 0;
  if (current.spec === spec) wantedSection = 0;
  spread = Math.max(0, Math.min(spread, spreadOf(current.report.pages)));
}

/** @param {Maze} maze @param {boolean} alone Whether it has its page to itself, and so room for words. */
function mazeTools(maze, alone) {
  const toggle = () => {
    if (!answered.delete(maze.number)) answered.add(maze.number);
    answer.ariaPressed = String(answered.has(maze.number));
    redraw();
  };
  const replace = () => {
    if (hasErrors()) notify("These pages are out of date: put the mistake right first.");
    else edit((draft) => reroll(draft, maze.section, maze.place));
  };
  const answer = iconButton("answer", `Answer to maze ${maze.number}`, toggle, alone && "Answer");
  const again = iconButton("again", `Replace maze ${maze.number}`, replace, alone && "Replace");
  answer.ariaPressed = String(answered.has(maze.number));
  const label = alone ? maze.size.replace("x", " × ") : String(maze.number);
  return element("div", { className: "maze-tools" }, element("span", {}, label), answer, !maze.reused && again);
}

/**
 * A page that cannot be drawn says why in its place.
 * @param {string} route @param {Plan} current @param {object} parameters @param {string} name
 * @param {number} pixels Its height on the screen. @param {AbortSignal} signal
 */
async function drawn(route, current, parameters, name, pixels, signal) {
  const guides = inputById("guides").checked;
  const height = Math.round(Math.min(Math.max(pixels * devicePixelRatio, 100), 2400));
  try {
    return await picture(
      await (await post(route, withNames(current.spec), { ...parameters, guides, height }, signal)).blob(),
      name,
    );
  } catch (error) {
    return element("div", { className: "undrawn", role: "alert" }, ...problemsOf(error).map((one) => describe(one)));
  }
}

/** The left or right of the spread. Its buttons stay while its mazes do, and so keep the focus and a click under way. */
function makeLeaf() {
  const paper = element("div", { className: "paper" });
  const strip = element("div", { className: "strip" });
  let stripKey = "";
  return {
    node: element("div", { className: "leaf" }, paper, strip),
    /** Returns what to call to show it. @param {Plan} current @param {number} page @param {AbortSignal} signal */
    async prepare(current, page, signal) {
      const mazes = current.mazes.filter((maze) => maze.page === page);
      const answers = mazes.map((maze) => maze.number).filter((number) => answered.has(number));
      const parameters = { page, answers, quick: !current.carved };
      const exists = page >= 1 && page <= current.report.pages;
      const image = exists && (await drawn("page", current, parameters, `Page ${page}`, pageHeight(current), signal));
      const key = JSON.stringify(mazes, ["number", "section", "place", "size", "reused"]);
      return () => {
        fill(paper, image);
        if (key !== stripKey) fill(strip, ...mazes.map((maze) => mazeTools(maze, mazes.length === 1)));
        stripKey = key;
      };
    },
  };
}

const leaves = [makeLeaf(), makeLeaf()];

/** In whole pixels, so that the picture is shown as it was drawn. @param {Plan} current */
function pageHeight(current) {
  const { clientWidth, clientHeight } = byId("desk");
  return Math.floor(Math.min(clientHeight - stripHeight, clientWidth / 2 / current.page_shape));
}

/** @param {Plan} current @param {AbortSignal} signal */
async function drawPages(current, signal) {
  const shows = await Promise.all(leaves.map((leaf, side) => leaf.prepare(current, 2 * spread + side, signal)));
  signal.throwIfAborted();
  for (const show of shows) show();
  const sizes = { height: pageHeight(current), width: pageHeight(current) * current.page_shape, strip: stripHeight };
  for (const [name, size] of Object.entries(sizes))
    byId("spread").style.setProperty(`--${name}`, `${Math.ceil(size)}px`);
  if (!leaves[0].node.isConnected) fill(byId("spread"), ...leaves.map((leaf) => leaf.node));
}

/** @param {Plan} current @param {AbortSignal} signal */
async function drawCover(current, signal) {
  if (!current.carved) return;
  const image = await drawn("cover", current, {}, "Cover", byId("desk").clientHeight - coverMargin, signal);
  signal.throwIfAborted();
  fill(byId("spread"), element("div", { className: "wrap" }, image));
}

/** @param {Plan} current */
function refreshToolbar(current) {
  const last = spreadOf(current.report.pages);
  const pages = [2 * spread, 2 * spread + 1].filter((page) => page >= 1 && page <= current.report.pages);
  const words = `${pages.join("–")} of ${current.report.pages}`;
  fill(byId("page-numbers"), words);
  Object.assign(inputById("spread-number"), { max: last, value: spread, ariaValueText: words });
  byId("back").ariaDisabled = String(spread === 0);
  byId("forward").ariaDisabled = String(spread === last);
  byId("pager").hidden = coverInView;
  byId("show-pages").ariaPressed = String(!coverInView);
  byId("show-cover").ariaPressed = String(coverInView);
  byId("curve").style.setProperty("--first", String(current.mazes.findIndex((maze) => pages.includes(maze.page))));
  byId("curve").style.setProperty("--count", String(current.mazes.filter((maze) => pages.includes(maze.page)).length));
}

const redraw = latestOnly(
  byId("stage"),
  async (signal) => {
    const current = plan;
    // A newer plan is on its way, and will call again.
    if (!current || (current.spec !== spec && byId("summary").ariaBusy === "true")) return;
    settleSpread(current);
    refreshToolbar(current);
    if (!byId("book").hidden) await (coverInView ? drawCover : drawPages)(current, signal);
  },
  ([problem]) => notify(problem.message),
);

/** @param {number} step */
const turn = (step) => showPage(2 * Math.max(spread + step, 0));

export function startPreview() {
  byId("back").onclick = () => turn(-1);
  byId("forward").onclick = () => turn(1);
  byId("spread-number").oninput = () => showPage(2 * inputById("spread-number").valueAsNumber);
  byId("show-pages").onclick = () => turn(0);
  byId("show-cover").onclick = showCover;
  byId("guides").oninput = redraw;
  new ResizeObserver(() => byId("desk").clientHeight > 0 && redraw()).observe(byId("desk"));
  onPlan(redraw);
}
