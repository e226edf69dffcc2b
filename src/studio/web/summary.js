// The figures that stay in sight.

import { byId, element, fill } from "./dom.js";
import { onPlan, plan } from "./plan.js";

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
    Spine: known(report.spine_inches || null, (inches) => `${inches.toFixed(3)} in`),
    "Cost to print": report.printer === "kdp" ? cost : "KDP only",
    ...(typeof report.least_price === "number" && report.royalty === null
      ? { "Least price": money(report.least_price) }
      : {}),
    ...(typeof report.royalty === "number" ? { Royalty: money(report.royalty) } : {}),
    "Smallest cell": known(report.smallest_cell_mm, (millimetres) => `${millimetres.toFixed(1)} mm`),
  };
  const fact = (/** @type {string[]} */ [name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  fill(byId("facts"), ...Object.entries(facts).map(fact));
}

export function startSummary() {
  onPlan(() => plan && showFacts(plan.report));
}
