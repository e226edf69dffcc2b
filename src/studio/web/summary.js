// The figures that stay in sight, and the difficulty curve.

import { byId, element, fill, shape } from "./dom.js";
import { onPlan, plan } from "./plan.js";
import { showPage } from "./preview.js";

const curveHeight = 100;

/** @param {Record<string, any>} report */
function showFacts(report) {
  /** @type {(value: unknown, write: (figure: number) => string) => string} */
  const known = (value, write) => (typeof value === "number" ? write(value) : "–");
  const money = (/** @type {number} */ amount) =>
    amount.toLocaleString("en-US", { style: "currency", currency: report.currency });
  const cost = known(report.cost, money);
  const facts = {
    Pages: String(report.pages),
    Mazes: String(report.mazes),
    Spine: known(report.spine_inches, (inches) => `${inches.toFixed(3)} in`),
    "Cost to print": report.printer === "kdp" ? cost : "KDP only",
    ...(typeof report.royalty === "number" ? { Royalty: money(report.royalty) } : {}),
    "Smallest cell": known(report.smallest_cell_mm, (millimetres) => `${millimetres.toFixed(1)} mm`),
  };
  const fact = (/** @type {string[]} */ [name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  fill(byId("facts"), ...Object.entries(facts).map(fact));
}

/** A bar for each maze. Each level is about half as hard again as the last, so the scale is logarithmic.
 * @param {import("./plan.js").Maze[]} mazes */
function showCurve(mazes) {
  const logs = mazes.map((maze) => Math.log1p(maze.difficulty));
  const top = Math.max(...logs);
  const floor = Math.min(top - 1.5, Math.min(...logs) - 0.5);
  const paths = ["", ""];
  mazes.forEach((maze, i) => {
    paths[maze.section % 2] += `M${i + 0.1} ${curveHeight}h0.8V${(curveHeight * (top - logs[i])) / (top - floor)}h-0.8z`;
  });
  byId("curve").setAttribute("viewBox", `0 0 ${mazes.length} ${curveHeight}`);
  fill(
    byId("curve"),
    shape("rect", { class: "in-view", width: 1, height: curveHeight }),
    shape("path", { class: "even", d: paths[0] }),
    shape("path", { class: "odd", d: paths[1] }),
  );
  const levels = mazes.map((maze) => maze.level);
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  fill(byId("levels"), lowest === highest ? `Level ${lowest}` : `Levels ${lowest}–${highest}`);
}

/** @param {() => void} openBook */
export function startSummary(openBook) {
  byId("curve").onclick = (event) => {
    const { left, width } = byId("curve").getBoundingClientRect();
    const maze = plan?.mazes[Math.floor(((event.clientX - left) / width) * plan.mazes.length)];
    if (!maze) return;
    openBook();
    showPage(maze.page);
  };
  onPlan(() => {
    if (!plan) return;
    showFacts(plan.report);
    if (plan.carved) showCurve(plan.mazes);
  });
}
