// Where another library stands in for the native program's, the books must still be the same.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { test } from "node:test";

import { native, web, workspace } from "./editions.js";

/** @param {string} body */
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="30mm" height="20mm" viewBox="5 5 90 60">${body}</svg>`;
const fade = `<linearGradient id="fade"><stop stop-color="navy"/><stop offset="1" stop-color="teal"/></linearGradient>`;
const pictures = {
  strokes: svg(`<path d="M15 55 35 15 55 55" fill="gold" stroke="#000" stroke-width="7"/>
    <path d="M65 15v40h20" fill="none" stroke="red" stroke-width="6" stroke-linecap="square" stroke-dasharray="9 11"/>`),
  gradients: svg(`${fade}<clipPath id="round"><ellipse cx="50" cy="35" rx="40" ry="26"/></clipPath>
    <g clip-path="url(#round)"><rect width="99" height="70" fill="url(#fade)"/>
    <rect x="40" width="20" height="70" opacity=".5" transform="rotate(9)"/></g>`),
  patterns: svg(`<pattern id="bars" width="30" height="30" patternUnits="userSpaceOnUse">
    <rect width="15" height="30" fill="red"/></pattern><rect x="10" y="10" width="80" height="50" fill="url(#bars)"/>`),
  blurs: svg(`<filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
    <ellipse cx="50" cy="35" rx="36" ry="22" fill="navy" filter="url(#soft)"/>`),
  "no namespace": `<svg viewBox="0 0 9 6"><circle cx="3" cy="3" r="2.5" fill="blue"/></svg>`,
};

for (const [name, picture] of Object.entries(pictures)) {
  test(`an SVG with ${name} is drawn alike`, (context) => {
    const { run, write, unlikeness } = workspace(context);
    const bookWith = (/** @type {string} */ program, /** @type {string} */ drawn, /** @type {string} */ pdf) => {
      write("art.svg", drawn);
      write("book.json", { format: 2, seed: "art", pages: 1, cover: { picture: "art.svg", text: false } });
      run(program, "cover", "book.json", "-o", pdf);
      return pdf;
    };
    const expected = bookWith(native, picture, "native.pdf");
    assert.ok(unlikeness(expected, bookWith(web, picture, "web.pdf")) < 0.002);
    assert.ok(unlikeness(expected, bookWith(web, svg('<circle r="9"/>'), "other.pdf")) > 0.02);
  });
}

/** @type {(manifest: {mazes: {digest: string}[]}) => string[]} */
const digestsOf = ({ mazes }) => mazes.map(({ digest }) => digest);

for (const format of [1, 2]) {
  test(`a PNG, a JPEG and a WebP give the same mazes in format ${format}`, (context) => {
    const { run, write, json } = workspace(context);
    const masks = ["blot.png", "blot.jpg", "blot.webp"];
    for (const mask of masks)
      run("convert", "-size", "900x700", "xc:white", "-draw", "ellipse 450,350 400,280 20,340", "-blur", "0x9", mask);
    write("book.json", { format, seed: "blots", sections: masks.map((mask) => ({ pages: 1, mask, size: 30 })) });
    run(native, "build", "book.json", "-o", "native.pdf");
    run(web, "build", "book.json", "-o", "web.pdf");
    assert.equal(new Set(digestsOf(json("web.manifest.json"))).size, 3);
    assert.deepEqual(json("web.manifest.json").mazes, json("native.manifest.json").mazes);
  });

  for (const [maker, other] of [
    [native, web],
    [web, native],
  ]) {
    const from = maker === web ? "WebAssembly" : "the native program";
    test(`a format ${format} manifest or project from ${from} keeps the outline of a rendered SVG`, (context) => {
      const { folder, run, write, json, unlikeness } = workspace(context);
      write("outline.svg", pictures.blurs);
      write("book.json", { format, seed: "kept", pages: 2, mask: "outline.svg", size: 30 });
      run(maker, "build", "book.json", "-o", "first.pdf");
      run(maker, "pack", "book.json", "-o", "first.mazebook");
      rmSync(`${folder}/outline.svg`);
      for (const kept of ["first.manifest.json", "first.mazebook"]) {
        run(other, "build", kept, "-o", "again.pdf");
        assert.deepEqual(digestsOf(json("again.manifest.json")), digestsOf(json("first.manifest.json")));
        assert.ok(unlikeness("first.pdf", "again.pdf") < 1e-5);
      }
    });
  }
}

test("check finds the same ink in the margins, and the same blank pages", (context) => {
  const { folder, run, write } = workspace(context);
  const page = (/** @type {string} */ ink) => `<< /PageSize [432 648] >> setpagedevice ${ink} showpage\n`;
  const inks = ["100 100 99 99 rectfill", "2 300 99 9 rectfill", "", "", "", "", "100 630 50 9 rectfill"];
  write("pages.ps", Array.from({ length: 24 }, (_, i) => page(inks[i] ?? inks[0])).join(""));
  run("gs", "-q", "-sDEVICE=pdfwrite", "-o", "pages.pdf", "pages.ps");
  const [expected, found] = [native, web].map((program) => {
    const { status, stdout, stderr } = spawnSync(program, ["check", "pages.pdf", "--printer", "kdp"], { cwd: folder });
    return `${status} ${stdout}${stderr}`;
  });
  assert.match(expected, /margin, pages 2, 7:/);
  assert.equal(found, expected);
});

test("a script's font comes with the edition", (context) => {
  const { run, write, unlikeness } = workspace(context);
  write("book.json", { format: 2, seed: "script", pages: 1, title: "متاهات भूलभुलैया", scripts: ["arabic", "devanagari"] });
  run(native, "build", "book.json", "-o", "native.pdf");
  run("env", "MAZEBOOK_FONT_DIR=none", web, "build", "book.json", "-o", "web.pdf");
  assert.ok(unlikeness("native.pdf", "web.pdf") < 1e-5);
});
