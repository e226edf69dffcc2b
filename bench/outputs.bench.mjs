// Books made again from their manifests, and pictures of mazes.
import { execFileSync } from "node:child_process";
import { MAZEBOOK, milliseconds, race, report, reportGrowth, spec } from "./measure.mjs";

/** @type {(work: string, run: import("./measure.mjs").Run) => void} */
function reportCores(work, run) {
  const busy = (50 * run.cpuSeconds) / run.seconds;
  report(work, `two cores ${busy.toFixed(0)}% busy (${milliseconds(run)})`, "70%", busy >= 70);
}

function manifests() {
  for (const format of [1, 2]) {
    const keys = { format, pages: 40, size: "50x64" };
    execFileSync(MAZEBOOK, ["build", spec(`graded${format}`, { ...keys, difficulty: { from: 8, to: 10 } })]);
    const [again, cover, ungraded] = race(
      [MAZEBOOK, "build", `graded${format}.manifest.json`, "-o", "out.pdf"],
      [MAZEBOOK, "cover", `graded${format}.manifest.json`, "-o", "cover.pdf"],
      [MAZEBOOK, "build", spec("ungraded", keys), "-o", "out.pdf"],
    );
    const work = `40 graded mazes of 50×64 from a format ${format} manifest`;
    reportGrowth(`${work}, against 40 with no \`difficulty\``, again, ungraded, 1.5);
    reportGrowth("its cover, against the same", cover, ungraded, 3);
  }
}

function pictures() {
  const book = spec("pictures", { pages: 20, size: "30x40" });
  execFileSync(MAZEBOOK, ["export", book, "--format", "pdf", "-o", "pdfs"]);
  execFileSync("sh", ["-c", "qpdf --empty --pages pdfs/*.pdf -- mazes.pdf"]);
  const [ours, theirs, small] = race(
    [MAZEBOOK, "export", book, "--format", "png", "-o", "pngs"],
    ["mutool", "draw", "-q", "-r", "300", "-o", "pngs/drawn-%d.png", "mazes.pdf"],
    [MAZEBOOK, "export", book, "--set", "pages=6", "--format", "png", "-o", "pngs", "--jobs", "2"],
  );
  const ratio = theirs.seconds / ours.seconds;
  const result = `${ratio.toFixed(1)}× as fast as \`mutool draw\` (${milliseconds(ours)} against ${milliseconds(theirs)})`;
  report("`export` of 20 mazes and answers to PNG at 300 dpi", result, "3×", ratio >= 3);
  reportCores("of 6", small);
}

export default function () {
  manifests();
  pictures();
}
