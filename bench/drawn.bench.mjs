// Mazes whose walls draw something.
import { execFileSync } from "node:child_process";
import { baseline, build, race, reportGrowth } from "./measure.mjs";

export default function () {
  // Clouds have contours everywhere, and this is the size of a phone's photo.
  execFileSync("convert", ["-seed", "1", "-size", "756x1008", "plasma:", "-normalize", "-resize", "400%", "photo.jpg"]);
  const [plain, photo, animals] = race(
    baseline(300, 30, 40),
    build("photo", { format: 3, pages: 1, photo: "photo.jpg" }),
    build("flow", { format: 3, pages: 50, shape: "flow", mask: ["owl", "lion", "butterfly", "snail", "elephant"] }),
  );
  reportGrowth("A full-page photograph, against the baseline's 300 mazes", photo, plain, 1);
  reportGrowth("50 flow mazes, against the baseline's 300 mazes", animals, plain, 4);
}
