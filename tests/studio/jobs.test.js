// From the first screen to a finished file, and choices that all work.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { unzipSync } from "fflate";

import { settled } from "./harness.js";
import { mazesOf, pagesOf, textOf } from "./judging.js";
import { onDisk, visit } from "./user.js";

test("a parent has a sheet in five actions", async (t) => {
  const user = await visit(t, {});
  assert.equal(await user.page.locator("#jobs img").count(), 4);
  await user.pick(/^One sheet/);
  await user.fill("Child's name", "Mia");
  await user.tick("3–5");
  await user.pick(/^Space/);
  const pages = pagesOf(await user.download("book.pdf"));
  assert.equal(pages.length, 1);
  assert.match(pages[0], /Mia’s Space Mazes/);
  assert.doesNotMatch(pages[0], /\d/);
  const [maze] = await mazesOf(user);
  assert.ok(maze.level <= 2);
  assert.deepEqual(user.folder.json("book.json").sections[0].mask, { text: "Mia" });
});

test("a teacher sets each pupil's level and words from columns, and has a page to mark from", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^Sheets for a class/);
  await user.pick(/^No theme/);
  await user.page.locator(".list textarea").fill("Name;Level;Word\nMia;2;OWL\n李明;6;FOX\n");
  await user.page.getByLabel("Levels are in").selectOption("Level");
  await user.page.getByLabel("Secret words are in").selectOption("Word");
  await user.open("Finish");
  assert.match(textOf(await user.download("book-marking.pdf")), /Mia\s+OWL\s+李明\s+FOX|Mia\s+李明\s+OWL\s+FOX/);
  assert.doesNotMatch(textOf(await user.download("book-sheet.pdf")), /Maze 1/);
  const pages = unzipSync(await user.download("book-pages.zip"));
  assert.match(Buffer.from(pages["page-001.svg"]).toString(), /<g id="walls"/);
  assert.equal((await user.save()).difficulty, "{Level}");
});

test("a seller has an interior, a cover and a listing in ten", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^A book to sell/);
  await user.tick("30");
  await user.fill("Title", "Rocket Mazes");
  await user.fill("Author", "Orbit Press");
  await user.pick(/^No theme/);
  await user.tick("9–12");
  await user.click("Get the files for the printer");
  const files = [await user.download("book.pdf"), await user.download("book-cover.pdf")];
  const listing = unzipSync(await user.download("book-listing.zip"));

  for (const pdf of files) assert.match(textOf(pdf), /Orbit Press/i);
  assert.ok(Object.keys(listing).filter((name) => /\.(png|jpg)$/.test(name)).length >= 5);
  assert.deepEqual(await user.page.locator(".problem").allTextContents(), []);
  fs.writeFileSync(user.folder.at("book.pdf"), files[0]);
  user.folder.run("check", "book.pdf", "--printer", "kdp");
});

test("every age makes a sound booklet, each harder than the last", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^A booklet/);
  await user.tick("6");
  await user.fill("Child's name", "Maximilian");
  const lowest = [];
  for (const age of ["3–5", "6–8", "9–12", "Adult"]) {
    await user.tick(age);
    assert.deepEqual([await user.errors(), await user.field(age).isChecked()], [[], true], age);
    lowest.push(Number((await user.page.locator("#levels").textContent()).match(/\d+/)[0]));
  }
  assert.ok(lowest.every((level, i) => i === 0 || level > lowest[i - 1]), String(lowest));
  await user.fill("Child's name", "");
  assert.equal(await user.fact("Mazes"), "6");
});

test("words that the program chose follow the theme and the language, and stay out of the spec", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^A booklet/);
  await user.tick("6");
  await user.fill("Child's name", "Mia");
  await user.pick(/^Dinosaurs/);
  await user.pick(/^Ocean/);
  await user.click("All settings");
  await user.choose("Language", "Spanish");
  await user.open("Finish");
  const cover = textOf(await user.download("book-cover.pdf"));
  assert.match(cover, /Laberintos\s+del\s+mar\s+de\s+Mia/i);
  assert.doesNotMatch(cover + JSON.stringify(await user.save()), /Dinosaur|Mazes/i);

  await user.open("Start");
  await user.pick(/^Kids/);
  await user.choose("Theme", "Christmas");
  assert.match(await user.field("Title").getAttribute("placeholder"), /Christmas/);
  await user.open("Start");
  await user.pick(/^Classroom/);
  await user.choose("Language", "French");
  assert.match(await user.field("Title").getAttribute("placeholder"), /Labyrinthe/);
});

test("every kind that a child's book offers then works, under the name on its picture", async (t) => {
  const spec = { format: 3, seed: 1, theme: "ocean", sections: [{ pages: 2, difficulty: { from: 1, to: 2 } }] };
  const user = await visit(t, { "book.json": spec });
  const printed = JSON.stringify(JSON.parse(fs.readFileSync(new URL("../../templates/languages/en.json", import.meta.url))));
  const kinds = await user.field("Kind of puzzle").locator("option").allTextContents();
  assert.ok(kinds.length >= 9);
  for (const kind of kinds.slice(1)) {
    assert.ok(printed.includes(`_name":"${kind}"`), kind);
    await user.choose("Kind of puzzle", kind);
    assert.deepEqual([await user.errors(), await user.field("Kind of puzzle").inputValue()], [[], kind]);
    await user.click("Undo");
  }
  assert.deepEqual(await user.save(), spec);
});

test("pictures are found by what people call them, and a shelf shows all that it has", async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: 1, pages: 1 } });
  await user.click("Search the pictures");
  const found = () => user.page.locator("dialog .swatch").allTextContents();
  assert.ok((await found()).length >= 150);
  for (const [word, name] of Object.entries({ dinosaur: /T.rex/i, cats: /^Cat$/, puppy: /^Puppy/i, "fire truck": /Fire engine/ })) {
    await user.page.getByRole("searchbox").fill(word);
    await settled(user.page);
    assert.ok((await found()).some((label) => name.test(label)), word);
  }
});

test("a cover's palette is chosen by eye, it may have no badges, and navy is a colour", async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: 1, pages: 2, size: "9x9", trim: "a4" } });
  await user.unfold(/^Cover/);
  await user.click("See the palettes");
  assert.equal(await user.page.locator("dialog img").count(), 5);
  await user.pick(/^Palette 3/);
  await user.tick("No badges");
  await user.fill("Colour", "navy");
  assert.deepEqual([await user.errors(), await user.field("Pick a colour").inputValue()], [[], "#000080"]);
  assert.deepEqual((await user.save()).cover, { palette: 3, badges: [], colour: "navy" });
  await user.open("Finish");
  assert.match(await user.page.locator("#order").textContent(), /· A4\./);
});

test("a double click downloads once, and long work can be cancelled", onDisk, async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: 1, pages: 1, size: "9x9" } });
  await user.open("Finish");
  let asked = 0;
  user.page.on("request", (request) => (asked += Number(request.url().includes("/api/pdf"))));
  const button = user.downloadButton("book.pdf");
  await user.download("book.pdf");
  await button.dispatchEvent("click", { detail: 2 });
  await settled(user.page);
  assert.equal(asked, 1);

  await user.page.route("**/api/pdf?*", () => {});
  await button.click();
  await user.page.getByRole("progressbar", { name: "Making your file…" }).waitFor();
  await user.click("Cancel");
  assert.deepEqual([await user.notice(), await user.errors(), await button.isEnabled()], ["", [], true]);
});
