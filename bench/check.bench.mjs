// `check` on a finished book: two cores against one, and a long book against a short one.
import { execFileSync } from "node:child_process";
import { MAZEBOOK, milliseconds, race, report, reportGrowth, spec } from "./measure.mjs";

/** @type {(pages: number, jobs: number) => string[]} */
const check = (pages, jobs) => [MAZEBOOK, "check", `checked${pages}.pdf`, "--printer", "kdp", "--jobs", `${jobs}`];

export default function () {
  for (const pages of [60, 240]) {
    execFileSync(MAZEBOOK, ["build", spec(`checked${pages}`, { pages, size: "30x40", printer: "kdp" }), "--quiet"]);
  }
  const [one, two, long] = race(check(60, 1), check(60, 2), check(240, 2));
  const ratio = one.seconds / two.seconds;
  report("`check` of 60 mazes on two cores, against one", `${ratio.toFixed(1)}× as fast (${milliseconds(two)})`, "1.5×", ratio >= 1.5);
  reportGrowth("`check` of 240 mazes, against 60", long, two, 5);
}
