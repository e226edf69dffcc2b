// Single large mazes: what one costs, and how that grows with its size.
import { MAZEBOOK, build, race, report, reportGrowth, reportTime } from "./measure.mjs";

const LINEAR = ["backtracker", "prim", "kruskal", "hunt-and-kill", "growing-tree"];

/** @type {(algorithm: string, side: number) => string[]} */
const maze = (algorithm, side) => [MAZEBOOK, "maze", "--algorithm", algorithm, "--size", `${side}`, "-o", "out.pdf"];

export default function () {
  const [one, many] = race(...[1, 101].map((pages) => [...build(`carve${pages}`, { pages, size: 150 }), "--mazes", "1", "--jobs", "1"]));
  const each = (many.seconds - one.seconds) * 10;
  report("One 150×150 maze carved, solved and scored, on one core", `${each.toFixed(1)} ms`, "under 10 ms", each < 10);
  for (const algorithm of LINEAR) {
    const [large, small] = race(maze(algorithm, 1000), maze(algorithm, 500));
    reportGrowth(`\`${algorithm}\` at 1000×1000, against 500×500`, large, small, 6);
  }
  const [large, small] = race(maze("pathfinder", 602), maze("pathfinder", 301));
  reportTime("`pathfinder` at 301×301", small, 400);
  reportGrowth("`pathfinder` with four times the tiles", large, small, 6);
}
