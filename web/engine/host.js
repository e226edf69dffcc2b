// What the engine asks of JavaScript wherever it runs.
import { textOf } from "./module.js";
import { pdfDrawer } from "./pdf.js";
import { svgDrawer } from "./svg.js";

/** @typedef {(name: string) => Uint8Array} Reader Gives one of the engine's files, at once. */

/**
 * @param {import("./module.js").Module} module
 * @param {Reader} read
 * @returns {import("./module.js").Host}
 */
export function commonHost({ FS }, read) {
  let kept = 0;
  const pdf = pdfDrawer(read, (path) => FS.readFile(path));
  FS.mkdir("/.nameless");
  return {
    file: (name) => read(textOf(name)),
    keep(bytes) {
      FS.writeFile(`/.nameless/${++kept}`, bytes.slice(), { canOwn: true });
      return String(kept);
    },
    forget: (number) => FS.unlink(`/.nameless/${textOf(number)}`),
    drawPdfPage: (path, order) => pdf(textOf(path), JSON.parse(textOf(order))),
    ...svgDrawer(read),
  };
}
