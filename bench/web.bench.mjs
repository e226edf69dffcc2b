// The WebAssembly edition under Node.js, whose engine is Chromium's, beside one native thread. Run scripts/web first.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, milliseconds, race, report, reportGrowth, runRounds } from "./measure.mjs";

const WEB = fileURLToPath(new URL("../build-web/mazebook", import.meta.url));

/** @param {string[]} command */
const underNode = (command) => [WEB, ...command.slice(1)];

export default function () {
  if (!existsSync(WEB)) return report("WebAssembly", "not built", "run scripts/web", false);
  for (const [name, keys] of Object.entries({
    plain: { difficulty: { from: 3, to: 8 } },
    themed: { difficulty: { from: 2, to: 6 }, theme: "ocean" },
  })) {
    const command = build(name, { format: 2, pages: 100, ...keys });
    const [web, loading, native] = race(underNode(command), [WEB, "--version"], [...command, "--jobs", "1"]);
    // A browser has loaded the engine before it is asked for a book.
    const work = `A ${name} book of 100 under WebAssembly, after ${milliseconds(loading)} to load, against one native thread`;
    reportGrowth(work, { ...web, seconds: web.seconds - loading.seconds }, native, 3);
  }
  const [[{ megabytes }]] = runRounds(1, [underNode(build("large", { format: 2, pages: 300, theme: "ocean" }))]);
  report("A themed book of 300 under WebAssembly", `${Math.round(megabytes)} MB, with Node's own`, "under 500 MB", megabytes < 500);
}
