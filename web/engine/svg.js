// resvg in place of librsvg. It is loaded when the first SVG is met.
import { Resvg, resvgFile, startResvg } from "built";

import { textOf } from "./module.js";

/** librsvg takes a file that names no namespace, and resvg does not. */
const withNamespace = (/** @type {string} */ svg) =>
  svg.replace(/<svg(?=[\s>])(?![^>]*\sxmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"');

/**
 * @param {import("./host.js").Reader} read
 * @returns {import("./module.js").Host}
 */
export function svgDrawer(read) {
  let started = false;
  const start = () => {
    if (!started) startResvg(read(resvgFile));
    started = true;
  };
  /** @type {<T>(svg: Uint8Array, options: object, use: (document: Resvg) => T) => T} */
  const opened = (svg, options, use) => {
    const document = new Resvg(withNamespace(textOf(svg)), { dpi: 96, ...options });
    try {
      return use(document);
    } finally {
      document.free();
    }
  };

  return {
    /** The SVG with its styles, units, shapes and references worked out; or else what is wrong with it. */
    reduceSvg(svg) {
      start();
      try {
        return opened(svg, {}, (document) => document.toString());
      } catch (error) {
        return /** @type {Error} */ (error).message;
      }
    },
    /** Rows of Cairo's ARGB32. */
    drawSvg(svg, width) {
      const image = opened(svg, { fitTo: { mode: "width", value: Number(textOf(width)) } }, (document) => document.render());
      const { pixels } = image;
      image.free();
      for (let i = 0; i < pixels.length; i += 4) {
        const red = pixels[i];
        pixels[i] = pixels[i + 2];
        pixels[i + 2] = red;
      }
      return pixels;
    },
  };
}
