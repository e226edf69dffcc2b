// The figures that stay in sight, and the difficulty curve. Each of its bars names its maze, and leads to it.

import { html } from "htm/preact";
import { useRef, useState } from "preact/hooks";

import { levelsName } from "../names.js";
import { useStudio } from "../parts/hooks.js";
import { figure, t } from "../words.js";

/** @typedef {import("../state/planning.js").Maze} Maze */

const curveHeight = 100;

/** @param {import("../state/planning.js").Plan} plan @param {boolean} inFull */
function factsOf({ report, pupils, pupil_pages: pupilPages }, inFull) {
  /** @type {(value: unknown, write: (figure: number) => string) => string | false} */
  const known = (value, write) => typeof value === "number" && write(value);
  const money = (/** @type {number} */ amount) => figure(amount, { style: "currency", currency: report.currency });
  /** @type {(unit: string, digits: number) => (length: number) => string} */
  const inUnit = (unit, digits) => (length) =>
    figure(length, { style: "unit", unit, minimumFractionDigits: digits, maximumFractionDigits: digits });
  return [
    [t("Pupils"), pupils > 0 && pupilPages && figure(pupils)],
    [t("Pages"), String(pupilPages ?? report.pages)],
    [t("Mazes"), String(report.mazes)],
    [t("Spine"), known(report.spine_inches || null, inUnit("inch", 3))],
    [t("Cost to print"), report.printer === "kdp" && known(report.cost, money)],
    [t("Least price"), report.royalty === null && known(report.least_price, money)],
    [t("Royalty"), known(report.royalty, money)],
    [t("Smallest cell"), inFull && known(report.smallest_cell_mm, inUnit("millimeter", 1))],
  ].filter(([, value]) => value);
}

/** Each level is about half as hard again as the last, so the scale is logarithmic. @param {Maze[]} mazes @param {number} parity Of their sections. */
function barsOf(mazes, parity) {
  const logs = mazes.map((maze) => Math.log1p(maze.difficulty));
  const top = Math.max(...logs);
  const floor = Math.min(top - 1.5, Math.min(...logs) - 0.5);
  const bar = (/** @type {number} */ i) =>
    `M${i + 0.1} ${curveHeight}h0.8V${(curveHeight * (top - logs[i])) / (top - floor)}h-0.8z`;
  return mazes.map((maze, i) => (maze.section % 2 === parity ? bar(i) : "")).join("");
}

/** @param {{mazes: Maze[]}} props */
function Curve({ mazes }) {
  const { view } = useStudio();
  const [wanted, point] = useState(0);
  const within = (/** @type {number} */ index) => Math.max(0, Math.min(index, mazes.length - 1));
  const pointed = within(wanted);
  const words = t("Maze {number} · level {level} · page {page}", mazes[pointed]);
  const under = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    return within(Math.floor(((event.clientX - left) / width) * mazes.length));
  };
  const go = (/** @type {number} */ index) => {
    view.tab.value = "book";
    view.showPage(mazes[index].page);
  };
  const press = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10, Home: -Infinity, End: Infinity }[event.key];
    if (step) point(within(pointed + step));
    if (event.key === "Enter") go(pointed);
    if (step || event.key === "Enter") event.preventDefault();
  };
  const inView = mazes.flatMap((maze, i) => (view.pagesInView.value.includes(maze.page) ? [i] : []));
  return html`
    <div class="bars" style=${{ "--share": (pointed + 0.5) / mazes.length, maxWidth: `${60 * mazes.length}px` }}>
      <svg
        id="curve"
        role="slider"
        tabindex="0"
        preserveAspectRatio="none"
        viewBox="0 0 ${mazes.length} ${curveHeight}"
        aria-label=${t("Each maze's difficulty")}
        aria-valuemin="1"
        aria-valuemax=${mazes.length}
        aria-valuenow=${pointed + 1}
        aria-valuetext=${words}
        onPointerMove=${(/** @type {any} */ event) => point(under(event))}
        onClick=${(/** @type {any} */ event) => go(under(event))}
        onKeyDown=${press}
      >
        <rect class="in-view" x=${inView[0] ?? 0} width=${inView.length} height=${curveHeight} />
        <rect class="pointed" x=${pointed} width="1" height=${curveHeight} />
        <path class="even" d=${barsOf(mazes, 0)} />
        <path class="odd" d=${barsOf(mazes, 1)} />
      </svg>
      <span id="pointed" aria-hidden="true">${words}</span>
    </div>
  `;
}

export function Summary() {
  const { planning, view } = useStudio();
  const plan = planning.plan.value;
  // The curve lags behind the plan until its mazes are carved.
  const carved = useRef(/** @type {Maze[]} */ ([]));
  if (plan?.carved) carved.current = plan.mazes;
  const levels = carved.current.map((maze) => maze.level);
  return html`
    <div id="summary">
      <dl id="facts">
        ${
          plan &&
          factsOf(plan, view.wholeForm.value).map(
            ([name, value]) => html`
              <div>
                <dt>${name}</dt>
                <dd>${value}</dd>
              </div>
            `,
          )
        }
      </dl>
      ${
        levels.length > 0 &&
        html`
          <figure>
            <figcaption>
              ${t("Difficulty")}
              <b id="levels">${levelsName([Math.min(...levels), Math.max(...levels)])}</b>
            </figcaption>
            ${
              levels.length > 1 &&
              html`
                <${Curve} mazes=${carved.current} />
              `
            }
          </figure>
        `
      }
    </div>
  `;
}
