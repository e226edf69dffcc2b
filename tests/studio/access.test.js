// The page speaks five languages, fits every screen, and works by touch and with assistive tools.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { laptop, phone, settled } from "./harness.js";
import { textOf } from "./judging.js";
import { sweep, visit } from "./user.js";

const web = fileURLToPath(new URL("../../src/studio/web", import.meta.url));
const wordsIn = (tag) => JSON.parse(fs.readFileSync(path.join(web, "words", `${tag}.json`), "utf8"));
const others = ["es", "de", "fr", "pt"];

test("each language has all of the page's words and no others, with the same blanks", () => {
  const sources = fs.readdirSync(web, { recursive: true }).filter((name) => name.endsWith(".js"));
  const calls = sources.flatMap((name) => [...fs.readFileSync(path.join(web, name), "utf8").matchAll(/\bt\(\s*("(?:[^"\\]|\\.)*")/g)]);
  const english = [...new Set(calls.map(([, text]) => JSON.parse(text)))].sort();
  const blanksOf = (text) => (text.match(/\{\w+\}|\|/g) ?? []).sort();
  for (const tag of others) {
    const words = wordsIn(tag);
    assert.deepEqual(Object.keys(words).sort(), english, tag);
    for (const text of english) assert.deepEqual(blanksOf(words[text]), blanksOf(text), `${tag}: ${text}`);
  }
});

test("a new book is in the browser's language, and on the paper of its country", async (t) => {
  for (const [locale, paper, word] of [["es-MX", "Letter", /Laberinto/], ["de-AT", "A4", /Labyrinth/]]) {
    const words = wordsIn(locale.slice(0, 2));
    const user = await visit(t, {}, { locale });
    await user.pick(new RegExp(`^${words["One sheet"]}`));
    assert.ok(await user.field(paper).isChecked());
    assert.match(textOf(await user.download("book.pdf")), word);
  }
});

test("the page and the engine's messages speak each language that the menu has, and keep to it", async (t) => {
  const user = await visit(t, { "book.json": { seed: 1, pages: 1, size: "large" } });
  const said = new Set([await user.messagesAt("Size")]);
  await user.click("Menu");
  for (const tag of others) {
    await user.page.locator("#page-language").selectOption(tag);
    await user.page.locator(`html[lang=${tag}]`).waitFor();
    said.add(await user.messagesAt(wordsIn(tag).Size));
  }
  assert.equal(said.size, 5, [...said].join("\n"));
  await user.page.reload();
  await settled(user.page);
  assert.equal(await user.page.locator("html").getAttribute("lang"), others.at(-1));
});

/** In the page. The controls and words that lie over another, or past the window's edge. */
function findOverlaps() {
  const top = document.querySelector("dialog[open], .bubble") ?? document;
  const parts = [...top.querySelectorAll("button:not(.spot), input, select, textarea, label, h2, h3, dt, dd, #saved, #levels, #curve, #page-numbers")];
  const boxOf = (node) => {
    const box = { node, ...node.getBoundingClientRect().toJSON() };
    for (let outer = node.parentElement; outer && !node.closest("#tabs"); outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "auto") continue;
      const window = outer.getBoundingClientRect();
      Object.assign(box, { top: Math.max(box.top, window.top), bottom: Math.min(box.bottom, window.bottom) });
    }
    return box;
  };
  const boxes = parts.filter((node) => node.checkVisibility()).map(boxOf);
  const overlap = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  // On a phone, the questions scroll under the button that ends them.
  const together = (a, b) => a.node.closest(".ending") === b.node.closest(".ending");
  const clashes = (a, b) => !a.node.contains(b.node) && !b.node.contains(a.node) && together(a, b) && overlap(a, b) > 1.5;
  return boxes.filter((a) => a.right > innerWidth + 0.5 || boxes.some((b) => clashes(a, b))).map(({ node }) => node.outerHTML.slice(0, 90));
}

async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

const screens = [
  { viewport: phone, hasTouch: true, isMobile: true, locale: "de-DE" },
  { viewport: { width: 800, height: 650 }, locale: "fr-FR" },
  { viewport: laptop },
];

for (const screen of screens) {
  test(`at ${screen.viewport.width} px nothing overlaps in any view, and axe-core finds nothing serious`, screen.viewport === phone ? {} : sweep, async (t) => {
    const user = await visit(t, {}, screen);
    const { page } = user;
    const words = screen.locale ? wordsIn(screen.locale.slice(0, 2)) : {};
    const named = (english, role = "button") => page.getByRole(role, { name: new RegExp(`^${(words[english] ?? english).replace("{number}", "1")}`) }).first();
    const use = (control) => (screen.hasTouch ? control.tap() : control.click()).then(() => settled(page));
    const check = async (view) => {
      assert.deepEqual(await page.evaluate(findOverlaps), [], view);
      // The middle width has the same parts as the widest.
      if (screen.viewport.width !== 800) assert.deepEqual(await seriousFaults(page), [], view);
    };
    const glance = async (english, role) => {
      await use(named(english, role));
      await check(english);
    };
    await check("Start");
    await use(named("Sheets for a class"));
    await page.locator("textarea").fill("Name,Age\nMia,7\nLeo,8");
    await settled(page);
    await check("a class");
    for (const english of [...["maze", "the title of maze", "the story of maze", "the hero of maze"].map((part) => `Change ${part} {number}`), "Menu"]) {
      await glance(english);
      await page.keyboard.press("Escape");
    }
    await user.reopen({ format: 2, seed: 1, printer: "kdp", price: 12.99, pages: 24, per_page: 2, size: "9x9" }, words);
    await check("the whole form");
    for (const english of ["All pages", "Cover"]) await glance(english);
    for (const english of ["Try one", "Finish"]) await glance(english, "tab");
    await use(named("Book", "tab"));
    await user.fill(words.Size ?? "Size", "large");
    assert.deepEqual(await seriousFaults(page), [], "a mistake");

    await named("Menu").evaluate((node) => {
      node.style.marginLeft = "-30px";
      for (const name of ["aria-label", "title"]) node.removeAttribute(name);
    });
    assert.notDeepEqual(await page.evaluate(findOverlaps), []);
    assert.match(String(await seriousFaults(page)), /button-name/);
  });
}
