// Many books in one call.
import { MAZEBOOK, milliseconds, race, report, reportGrowth, spec } from "./measure.mjs";

export default function () {
  const specs = Array.from({ length: 50 }, (_, i) => spec(`book${i}`, { pages: 100 }));
  const [books, volumes] = race(
    [MAZEBOOK, "build", ...specs, "-o", "books", "--jobs", "2"],
    [MAZEBOOK, "build", specs[0], "--volumes", "50", "-o", "volumes/", "--jobs", "2"],
  );
  const busy = (50 * books.cpuSeconds) / books.seconds;
  report("50 books of 100", `two cores ${busy.toFixed(0)}% busy (${milliseconds(books)})`, "80%", busy >= 80);
  reportGrowth("50 volumes of 100, against those books", volumes, books, 1.5);
}
