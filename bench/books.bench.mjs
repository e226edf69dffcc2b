// Whole books, beside the same book written the obvious way with Cairo, and beside the released program.
import { baseline, build, race, report, reportGrowth, reportSpeed, runRounds } from "./measure.mjs";
import { median } from "./median.mjs";

/** @typedef {import("./measure.mjs").Run} Run */

const RELEASE_ROUNDS = 11;

/** @type {(ours: Run, theirs: Run) => void} */
function reportBytes(ours, theirs) {
  const share = (100 * ours.bytes) / theirs.bytes;
  report("its size", `${share.toFixed(0)}% of the baseline's bytes`, "35% at most", share <= 35);
}

/**
 * A tenth is less than a shared machine's speed swings by, so each run is compared only with its neighbour in time.
 * @param {string} released the released program
 * @param {Record<string, string[]>} commands by what each makes
 */
function compareWithRelease(released, commands) {
  for (const [work, command] of Object.entries(commands)) {
    const rounds = runRounds(RELEASE_ROUNDS, [command, [released, ...command.slice(1)]]);
    const ratio = median(rounds.map(([ours, theirs]) => ours.seconds / theirs.seconds));
    report(`${work}, against release 1.0.0`, `${ratio.toFixed(2)}× the time`, "1.1× at most", ratio <= 1.1);
  }
}

export default function () {
  const plain = { size: "30x40", solutions: { per_page: 1 } };
  const books = {
    home: build("home", { ...plain, pages: 300 }),
    kdp: build("kdp", { ...plain, pages: 300, printer: "kdp", solutions: { per_page: 4 } }),
    ramp: build("ramp", { pages: 300, difficulty: { from: "easy", to: "expert" } }),
    long: build("long", { ...plain, pages: 3000 }),
    large: build("large", { ...plain, pages: 20, size: 150 }),
  };
  const [theirs, home, kdp, ramp, long] = race(baseline(300, 30, 40), books.home, books.kdp, books.ramp, books.long);
  reportSpeed("300 mazes of 30×40, one answer a page, `home`", home, theirs, 10);
  reportBytes(home, theirs);
  reportSpeed("The 300 for `kdp`, four answers a page", kdp, theirs, 5);
  reportGrowth("A ramp of 300 from `easy` to `expert`, against the baseline", ramp, theirs, 1.2);
  reportGrowth("3,000 mazes of 30×40, against 300", long, home, 12);
  report("its memory", `${long.megabytes.toFixed(0)} MB`, "200 MB at most", long.megabytes <= 200);

  const [theirsLarge, large] = race(baseline(20, 150, 150), books.large);
  reportSpeed("20 mazes of 150×150", large, theirsLarge, 12);
  reportBytes(large, theirsLarge);

  const released = process.env.RELEASED_MAZEBOOK;
  if (!released) return console.log("| Against release 1.0.0 | not measured: its commit is not in this checkout | |");
  compareWithRelease(released, {
    "The 300 for `home`": books.home,
    "The 300 for `kdp`": books.kdp,
    "The ramp": books.ramp,
    "The 20 of 150×150": books.large,
  });
}
