// A sheet for each of thirty pupils, beside a sheet for one.
import { writeFileSync } from "node:fs";
import { MAZEBOOK, race, reportGrowth, spec } from "./measure.mjs";

const PUPILS = 30;

export default function () {
  writeFileSync("one.csv", "name\nPupil 1\n");
  writeFileSync("class.csv", `name\n${Array.from({ length: PUPILS }, (_, i) => `Pupil ${i + 1}\n`).join("")}`);
  for (const format of [1, 2]) {
    const sheet = spec("sheet", { format, title: "{name}’s mazes", template: "worksheet", pages: 2, difficulty: 4 });
    /** @type {(list: string, ...flags: string[]) => string[]} */
    const forEach = (list, ...flags) => [MAZEBOOK, "build", sheet, "--for-each", list, ...flags];
    const merged = ["--merge", "-o", "out.pdf"];
    const [oneMerged, allMerged] = race(forEach("one.csv", ...merged), forEach("class.csv", ...merged));
    reportGrowth(`${PUPILS} pupils against one, merged, in format ${format}`, allMerged, oneMerged, 6);
    const [one, all] = race(forEach("one.csv", "-o", "class"), forEach("class.csv", "-o", "class"));
    reportGrowth("the same, in a PDF each", all, one, 6);
  }
}
