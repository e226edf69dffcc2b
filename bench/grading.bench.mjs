// What `difficulty` costs.
import { baseline, build, race, reportGrowth, reportSpeed } from "./measure.mjs";

export default function () {
  const ramp = { format: 3, difficulty: { from: "easy", to: "expert" } };
  const [theirs, short, middling, long] = race(
    baseline(300, 30, 40),
    build("short", { ...ramp, pages: 100 }),
    build("middling", { ...ramp, pages: 300 }),
    build("long", { ...ramp, pages: 1000 }),
  );
  reportSpeed("A format 3 ramp of 300 from `easy` to `expert`", middling, theirs, 8);
  reportGrowth("Such a ramp of 1,000, against 100", long, short, 12);

  const large = { format: 2, pages: 40, size: { from: "50x64", to: "66x83" } };
  const [graded, ungraded] = race(build("graded", { ...large, difficulty: { from: 8, to: 10 } }), build("ungraded", large));
  reportGrowth("40 mazes from 50×64 to 66×83 at levels 8 to 10, against no `difficulty`", graded, ungraded, 3);
}
