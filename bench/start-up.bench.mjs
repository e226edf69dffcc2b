// Commands so short that starting the program is most of them.
import { fileURLToPath } from "node:url";
import { MAZEBOOK, build, race, reportGrowth, reportTime, spec, timeAlone } from "./measure.mjs";

export default function () {
  const starter = fileURLToPath(new URL("../configs/starter.json", import.meta.url));
  reportTime("`--version`", timeAlone([MAZEBOOK, "--version"]), 30);
  const ramp = spec("ramp", { pages: 100, algorithm: ["backtracker", "hunt-and-kill"], difficulty: { from: 3, to: 10 } });
  reportTime("`plan` of a format 1 ramp of 100", timeAlone([MAZEBOOK, "plan", ramp]), 100);
  const page = build("page", { pages: 1 });
  reportTime("A one-page book", timeAlone(page), 100);
  const [planned, built] = race([MAZEBOOK, "plan", starter], page);
  reportGrowth("`plan configs/starter.json`, against a one-page book", planned, built, 2);
}
