// A book of each kind, over the levels that it gives on a Letter page.
import { baseline, build, race, reportGrowth } from "./measure.mjs";

const LEVELS = {
  reveal: [5, 10],
  word: [1, 9],
  choice: [1, 10],
  trail: [1, 8],
  sums: [1, 6],
  keys: [2, 9],
  jump: [3, 10],
  floors: [3, 9],
};

export default function () {
  const kinds = Object.entries(LEVELS);
  const [plain, ...books] = race(
    baseline(300, 30, 40),
    ...kinds.map(([kind, [from, to]]) => build(kind, { format: 2, kind, pages: 100, difficulty: { from, to } })),
  );
  kinds.forEach(([kind, [from, to]], i) => {
    reportGrowth(`100 of \`${kind}\`, levels ${from} to ${to}, against the baseline's 300 mazes`, books[i], plain, kind === "reveal" ? 0.4 : 2);
  });
}
