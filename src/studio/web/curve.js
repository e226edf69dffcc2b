// The difficulty curve. Each bar names its maze, and leads to it.

import { byId, fill, shape } from "./dom.js";
import { onPlan, plan } from "./plan.js";
import { showPage } from "./preview.js";

const curveHeight = 100;

/** The mazes that it shows, which lag behind the plan's until those are carved. @type {import("./plan.js").Maze[]} */
let shown = [];
let pointed = 0;

/** A bar for each maze. Each level is about half as hard again as the last, so the scale is logarithmic.
 * @param {import("./plan.js").Maze[]} mazes */
function showCurve(mazes) {
  const logs = mazes.map((maze) => Math.log1p(maze.difficulty));
  const top = Math.max(...logs);
  const floor = Math.min(top - 1.5, Math.min(...logs) - 0.5);
  const paths = ["", ""];
  mazes.forEach((maze, i) => {
    paths[maze.section % 2] +=
      `M${i + 0.1} ${curveHeight}h0.8V${(curveHeight * (top - logs[i])) / (top - floor)}h-0.8z`;
  });
  byId("curve").setAttribute("viewBox", `0 0 ${mazes.length} ${curveHeight}`);
  fill(
    byId("curve"),
    shape("rect", { class: "in-view", width: 1, height: curveHeight }),
    shape("rect", { class: "pointed", width: 1, height: curveHeight }),
    shape("path", { class: "even", d: paths[0] }),
    shape("path", { class: "odd", d: paths[1] }),
  );
  shown = mazes;
  pointAt(pointed);
  const levels = mazes.map((maze) => maze.level);
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  fill(byId("levels"), lowest === highest ? `Level ${lowest}` : `Levels ${lowest}–${highest}`);
}

/** @param {number} index */
function pointAt(index) {
  pointed = Math.max(0, Math.min(index, shown.length - 1));
  const maze = shown.at(pointed);
  if (!maze) return;
  const words = `Maze ${maze.number} · level ${maze.level} · page ${maze.page}`;
  Object.assign(byId("curve"), {
    ariaValueMin: 1,
    ariaValueMax: shown.length,
    ariaValueNow: pointed + 1,
    ariaValueText: words,
  });
  byId("curve").style.setProperty("--pointed", String(pointed));
  byId("pointed").style.setProperty("--share", String((pointed + 0.5) / shown.length));
  fill(byId("pointed"), words);
}

/** @param {() => void} openBook */
export function startCurve(openBook) {
  const curve = byId("curve");
  const follow = (/** @type {MouseEvent} */ event) => {
    const { left, width } = curve.getBoundingClientRect();
    pointAt(Math.floor(((event.clientX - left) / width) * shown.length));
  };
  const go = () => {
    if (shown.length === 0) return;
    openBook();
    showPage(shown[pointed].page);
  };
  curve.onpointermove = follow;
  curve.onclick = (event) => {
    follow(event);
    go();
  };
  curve.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10, Home: -Infinity, End: Infinity }[event.key];
    if (step) pointAt(pointed + step);
    if (event.key === "Enter") go();
    if (step || event.key === "Enter") event.preventDefault();
  };
  onPlan(() => plan?.carved && showCurve(plan.mazes));
}
