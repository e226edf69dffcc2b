// Every mistake shows at its field, in the form's words, with a button that mends it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { laptop, phone, settled } from "./harness.js";
import { sweep, visit } from "./user.js";

const small = { format: 2, seed: "mistakes", pages: 2, size: "9x9" };

test("a character that no font has shows at its field and on Finish, and can be mended from either", async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.fill("Title", "㐀迷宫");
  assert.match(await user.messagesAt("Title"), /^Page 1: no font of this book has the character ["“]㐀["”][^:]*$/);
  await user.open("Finish");
  assert.ok(await user.downloadButton("book.pdf").isDisabled());
  await user.click("Use Chinese type");
  assert.equal((await user.download("book.pdf")).toString("latin1", 0, 5), "%PDF-");

  await user.open("Book");
  await user.unfold("Opening pages");
  await user.fill("Dedication", "With ❤️ and 𓀀");
  await user.click("Remove “𓀀”");
  assert.deepEqual([await user.field("Dedication").inputValue(), await user.errors()], ["With ❤️ and", []]);
});

test("a child's name that no outline can draw still starts a book, and a mistake is quoted as it was typed", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^A booklet/);
  await user.fill("Child's name", "Zoë 💖");
  assert.match(await user.notice(), /leaves out 💖/);
  await user.pick(/^Dinosaurs/);
  assert.deepEqual((await user.save()).sections[0].mask, { text: "Zoë" });
  await user.click("All settings");
  assert.deepEqual([await user.field("Title").getAttribute("placeholder"), await user.errors()], ["Zoë 💖’s Dinosaur Mazes", []]);
  await user.fill("Size", "abc");
  assert.match(await user.at("size").locator(".problem b").innerText(), /^“abc”/);
});

test("the menu has the trims at which tests/engine/presets.test.js builds every preset", async (t) => {
  const user = await visit(t, { "book.json": small });
  const menu = await user.field("Page size").locator("option").allTextContents();
  const tested = fs.readFileSync(new URL("../engine/presets.test.js", import.meta.url), "utf8").match(/const trims = (.*);/)[1];
  const trims = menu.filter((name) => name !== "Other…").map((name) => name.toLowerCase().replace(" × ", "x").replace(" in", ""));
  assert.deepEqual([...new Set(trims.map((trim) => (trim === "8.5x11" ? "letter" : trim)))], JSON.parse(tested));
});

test("a preset follows its trim by itself, and once it is edited one button fits it", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^KDP, 108/);
  const mazes = await user.fact("Mazes");
  for (const trim of ["6 × 9 in", "A5", "8.5 × 11 in"]) {
    await user.choose("Page size", trim);
    assert.deepEqual([await user.errors(), await user.fact("Pages")], [[], "108"], trim);
  }
  assert.ok(Number(await user.fact("Mazes")) >= Number(mazes));

  // It follows after Undo too, and Ctrl+S waits for it.
  await user.click("Undo");
  const saved = await user.save(async () => {
    await user.field("Page size").selectOption("7 × 10 in");
    await user.page.keyboard.press("Control+s");
  });
  assert.deepEqual([saved.trim, JSON.parse(user.folder.run("plan", "book.json", "--json")).pages], ["7x10", 108]);

  await user.open("Start");
  await user.pick(/^Brain/);
  await user.fill("Heading", "Mine");
  await user.choose("Page size", "5.5 × 8.5 in");
  await user.pick("Use levels that the page can give");
  assert.deepEqual(await user.errors(), []);
});

test("Fit keeps the layout of answers that it chose", async (t) => {
  const sections = [
    { pages: 20, difficulty: { from: 3, to: 4 } },
    { pages: 8, shape: "hex", difficulty: { from: 4, to: 5 } },
    { pages: 8, shape: "circle", openings: "centre", difficulty: { from: 4, to: 5 } },
    { pages: 16, mask: ["heart", "star", "house", "fish", "rocket"], difficulty: { from: 5, to: 6 } },
    { pages: 8, weave: 0.5, difficulty: { from: 5, to: 6 } },
  ];
  const matter = { front_matter: { belongs_to: true, how_to_play: true }, back_matter: { title: "You did it!" } };
  const spec = { seed: "kids", trim: "6x9", template: "kids", aspect: "9:10", total_pages: 37, ...matter, sections };
  const user = await visit(t, { "book.json": spec });
  await user.click("Fit the sections");
  assert.deepEqual([await user.errors(), await user.fact("Pages")], [[], "37"]);
  assert.deepEqual((await user.save()).solutions, { per_page: 1 });
});

test("empty Pages and half a range show at their fields, and stale figures are struck out", async (t) => {
  const user = await visit(t, { "book.json": { ...small, pages: undefined, sections: [{ pages: 3 }] } });
  await user.fill("Pages", "");
  assert.match(await user.messagesAt("Pages"), /^“Pages” is empty/);
  await user.click("Put back “Pages”");
  assert.equal(await user.field("Pages").inputValue(), "3");
  await user.choose("Difficulty at the end", "Level 4");
  assert.equal(await user.messagesAt("Difficulty"), "“Start of the range” is empty");

  const styleOf = (selector, name) => user.page.locator(selector).first().evaluate((node, own) => getComputedStyle(node)[own], name);
  await user.open("Finish");
  for (const stale of ["#order", "#facts dd"]) assert.equal(await styleOf(stale, "textDecorationLine"), "line-through");
  await user.open("Try one");
  await user.fill("Size", "large");
  assert.equal(await styleOf("#algorithms .frame", "opacity"), "0.4");
});

test("a warning in a closed card is shown, and leads to its field", async (t) => {
  const sections = [{ pages: 1 }, { pages: 1, algorithm: "prim", twistiness: 0.9 }];
  const user = await visit(t, { "book.json": { ...small, pages: undefined, sections } });
  assert.match(await user.page.locator("#trouble").textContent(), /“Twistiness” has no effect/);
  await user.click("Go to “Twistiness”");
  assert.match(await user.messagesAt("Twistiness"), /no effect/);
  await user.click("Clear “Twistiness”");
  assert.equal(await user.page.locator(".problem").count(), 0);
});

test("the key's download does not warn of the printer's page limits", async (t) => {
  const user = await visit(t, { "book.json": { ...small, printer: "kdp", pages: 24 } });
  await user.open("Finish");
  await user.download("book-key.pdf");
  assert.equal(await user.page.locator("#finish .problem").count(), 0);
});

test("Activity on a small page, and a hardcover in a size that KDP lacks, are each mended by one button", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^Activity/);
  await user.fill("Heading", "Mine");
  await user.choose("Page size", "5.5 × 8.5 in");
  await user.pick("Use levels that the page can give");
  assert.deepEqual(await user.errors(), []);

  await user.reopen({ ...small, printer: "kdp", trim: "8.5x11", pages: 76 });
  await user.unfold("Paper, price");
  await user.choose("Binding", "Hardcover");
  await user.click("Set “Page size” to 8.25 × 11 in");
  assert.deepEqual([await user.errors(), await user.field("Page size").inputValue()], [[], "8.25 × 11 in"]);
});

test("Put back gives neither a half-typed value nor another section's", async (t) => {
  const sections = [{ pages: 1, size: "12x12" }, { pages: 1, size: "7x7" }];
  const user = await visit(t, { "book.json": { format: 2, seed: 1, sections } });
  await user.click("Move section 1 down");
  for (const typed of ["15", "15x1", "15x16", "15x16y"]) await user.fill("Size", typed);
  await user.click("Move section 2 up");
  await user.click("Put back “Size”");
  assert.deepEqual((await user.save()).sections.map(({ size }) => size), ["12x12", "7x7"]);
});

test("a notice never covers an error", async (t) => {
  for (const viewport of [laptop, phone]) {
    const user = await visit(t, { "book.json": { ...small, pages: undefined, sections: [{ pages: 1 }, { pages: 1 }] } }, { viewport });
    await user.fill("Size", "large");
    await user.click("Remove section 2");
    const [notice, main] = await Promise.all(["#notice", "main"].map((part) => user.page.locator(part).boundingBox()));
    assert.ok(notice.height > 0 && notice.y >= main.y + main.height);
    assert.equal(await user.page.locator(".error").count(), await user.page.locator("main .error").count());
  }
});

const mistakes = [
  [{ seed: undefined }, "seed"],
  [{ format: 1, theme: "farm" }, "theme"],
  [{ format: 4 }, "format"],
  [{ trim: "huge" }, "trim"],
  [{ printer: "kdp" }, "printer"],
  [{ printer: "ingram", pages: 24 }, "cover.spine"],
  [{ printer: "kdp", pages: 24, price: 1 }, "price"],
  [{ printer: "kdp", pages: 24, binding: "coil" }, "binding"],
  [{ printer: "kdp", pages: 24, size: "200x200" }, "size"],
  [{ printer: "kdp", pages: 76, binding: "hardcover", trim: "8.5x11" }, "trim"],
  [{ printer: "kdp", pages: 76, binding: "hardcover", trim: "6x9", market: "au" }, "market"],
  [{ per_page: 3 }, "per_page"],
  [{ difficulty: "tricky" }, "difficulty"],
  [{ mask: "no-such-thing" }, "mask"],
  [{ mask: "heart", shape: "circle" }, "mask"],
  [{ algorithm: "primm" }, "algorithm"],
  [{ algorithm: "pathfinder", braid: 0.5 }, "braid"],
  [{ shape: "hex", weave: 0.5 }, "weave"],
  [{ reroll: [9] }, "reroll"],
  [{ language: "fi" }, "language"],
  [{ template: "look.json" }, "template"],
  [{ template: "type.json" }, "template"],
  [{ kind: "trail", trail: { count_by: 2, only: "b" } }, "trail.only"],
  [{ kind: "trail", trail: { only: "щ" } }, "trail.only"],
  [{ kind: "sums", sums: { operations: "×", up_to: 6 } }, "sums.up_to"],
  [{ kind: "word", word: { words: "A;B" } }, "word.words"],
  [{ mix: [{}, { shape: "blob" }] }, "mix"],
  [{ cover: { mazes: 99 } }, "cover.mazes"],
  [{ front_matter: { isbn: "123" } }, "front_matter.isbn"],
  [{ avoid: "gone.manifest.json" }, "avoid"],
];

test("no message shows JSON, a command or a key's own name, and each has a field and a button that ends in a sound book", sweep, async (t) => {
  const user = await visit(t, { "book.json": small, "look.json": { walls: { colour: "reddish" } }, "type.json": { fonts: { body: "gone.ttf" } } });
  for (const [keys, key] of mistakes) {
    await user.reopen({ ...small, ...keys });
    const field = user.page.locator(`#form [data-key="${key}"]:has(.problem)`).first();
    const said = (await user.page.locator(".problem").allTextContents()).join("\n");
    const about = `${JSON.stringify(keys)}: ${said}`;
    assert.equal(await field.count(), 1, about);
    // Only the user can know a spine's width.
    assert.ok(key === "cover.spine" || (await field.locator(".mends button").count()) > 0, about);
    assert.doesNotMatch(said, /[{}[\]`_]|": | --|\b(mask|reroll|weave|braid|spec)\b/, about);
    assert.doesNotMatch(said, new RegExp(`["“]${key.split(".").at(-1)}["”]`), about);
    for (const label of await field.locator(".mends button").allTextContents()) {
      if (label.endsWith("…")) continue;
      await field.getByText(label, { exact: true }).dispatchEvent("click");
      await settled(user.page);
      assert.deepEqual(await user.errors(), [], `${label} ${about}`);
      await user.click("Undo");
    }
  }
});
