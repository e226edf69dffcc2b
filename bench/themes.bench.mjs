// What a theme's pictures and fitted outlines add to a book.
import { statSync } from "node:fs";
import { baseline, build, MAZEBOOK, race, report, reportGrowth, spec } from "./measure.mjs";

export default function () {
  const keys = { format: 2, pages: 100, difficulty: { from: 1, to: 5 } };
  const [plain, themed] = race(
    [MAZEBOOK, "build", spec("plain", keys), "-o", "plain.pdf"],
    [MAZEBOOK, "build", spec("themed", { ...keys, theme: "dinosaurs" }), "-o", "themed.pdf"],
  );
  reportGrowth("A themed book of 100, against a plain one", themed, plain, 4);
  const megabytes = statSync("themed.pdf").size / 1e6;
  report("That themed book's PDF", `${megabytes.toFixed(1)} MB`, "under 10 MB", megabytes < 10);

  const [reference, journey] = race(baseline(300, 30, 40), build("journey", { format: 3, pages: 100, theme: "farm", age: "4-8" }));
  reportGrowth("A journey of 100, against the baseline's 300 mazes", journey, reference, 2);
  const size = statSync("out.pdf").size / 1e6;
  report("That journey's PDF", `${size.toFixed(1)} MB`, "under 25 MB", size < 25);
}
