// Everything in a spec, and every output, can be reached with no JSON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launchFirefox, makeFolder, settled } from "./harness.js";
import { isSameFile, textOf } from "./judging.js";
import { onDisk, visit } from "./user.js";

const small = { format: 2, seed: "reach", pages: 2, size: "9x9" };
const isSameAs = (user, bytes, name) => assert.ok(isSameFile(bytes, user.folder.at(name)), name);

/** The engine writes these itself. */
const unasked = ["accept_changes", "changes", "word_language"];

const keysIn = (schema) =>
  Object.entries(schema.properties).flatMap(([name, inner]) => (inner.properties ? keysIn(inner).map((key) => `${name}.${key}`) : [name]));

test("every key of the engine's table has a field, even one that the form has not heard of", onDisk, async (t) => {
  const user = await visit(t, { "book.json": small });
  const schema = JSON.parse(user.folder.run("schema"));
  schema.properties.glitter = schema.properties.sections.items.properties.sparkle = { type: "boolean" };
  await user.page.route("**/api/open?*", async (route) => route.fulfill({ json: { ...(await (await route.fetch()).json()), schema } }));
  await user.page.reload();
  await settled(user.page);
  const fieldsIn = (selector) => user.page.locator(`${selector} [data-key]`).evaluateAll((nodes) => nodes.map((node) => node.dataset.key));
  const [ofForm, ofCard] = [await fieldsIn("#form"), await fieldsIn(".card")];
  assert.deepEqual(keysIn(schema).filter((key) => !ofForm.includes(key)).sort(), ["$schema", ...unasked, "sections"].filter((key) => key in schema.properties).sort());
  assert.deepEqual(keysIn(schema.properties.sections.items).filter((key) => !ofCard.includes(key)), ["changes"]);
});

async function makeDinosaurBooklet(user) {
  await user.pick(/^A booklet/);
  await user.fill("Child's name", "Mia");
  await user.pick(/^Dinosaurs/);
  assert.equal(await user.page.locator("#spread img").count(), 2);
  const booklet = await user.download("book-booklet.pdf");
  assert.match(textOf(booklet), /Mia’s/);
  assert.equal(await user.page.locator(".problem").count(), 0);
  assert.deepEqual((await user.save()).sections[0].mask, { text: "Mia" });
  user.folder.run("build", "book.json", "--edition", "booklet");
  isSameAs(user, booklet, "book-booklet.pdf");
}

test("a parent makes a dinosaur booklet with their child's name", async (t) => makeDinosaurBooklet(await visit(t, {})));

test("the same in Firefox, and then an edit, a mistake and its remedy", async (t) => {
  const downloads = makeFolder(t);
  const firefox = await launchFirefox(downloads.at("."));
  const user = await visit(t, {}, { other: firefox, downloads });
  t.after(() => firefox.close());
  await makeDinosaurBooklet(user);
  await user.click("All settings");
  const before = await user.pictures();
  await user.choose("Language", "French");
  assert.notDeepEqual(await user.pictures(), before);
  await user.fill("Pages", "");
  await user.click("Put back “Pages”");
  assert.deepEqual([await user.errors(), (await user.save()).language], [[], "fr"]);
});

test("a seller makes a themed interior, a cover and a listing", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^KDP, 108/);
  await user.fill("Title", "Ocean Mazes for Kids");
  await user.fill("Author", "Seaside Press");
  await user.click("See the themes");
  await user.pick(/^Ocean$/);
  await user.unfold(/^Cover/);
  await user.click("See the cover designs");
  await user.page.locator("dialog img").nth(7).waitFor();
  await user.pick(/^Scene$/);
  await user.open("Finish");
  const [interior, cover] = [await user.download("book.pdf"), await user.download("book-cover.pdf")];
  await user.click("Show its files");
  assert.ok((await user.page.locator("#listing-files img").count()) >= 5);
  assert.equal(await user.page.locator(".problem").count(), 0);

  const saved = await user.save();
  assert.deepEqual([saved.theme, saved.cover.design], ["ocean", "scene"]);
  for (const command of ["build", "cover", "listing"]) user.folder.run(command, "book.json");
  isSameAs(user, interior, "book.pdf");
  isSameAs(user, cover, "book-cover.pdf");
  const [first] = user.folder.list("book-listing");
  isSameAs(user, await user.take(`Download: ${first}`), `book-listing/${first}`);
  const { royalty, pages } = JSON.parse(user.folder.run("plan", "book.json", "--json"));
  assert.deepEqual([await user.fact("Royalty"), pages], [`$${royalty.toFixed(2)}`, 108]);
});

test("a teacher makes French sheets for a pasted class", async (t) => {
  const user = await visit(t, { "book.json": { ...small, template: "worksheet" } });
  await user.choose("Language", "French");
  await user.fill("Title", "Pour {name}, {classe}");
  await user.unfold("A book for each pupil");
  await user.fill("Class list", "Zoé\nLéo");
  assert.match(await user.messagesAt("Class list"), /has no column “classe”/);
  const list = "Prénom\tClasse\nZoé\tCE1\nLéo\tCE2\n";
  await user.fill("Class list", list);
  await user.open("Finish");
  const [sheets, key] = [await user.download("book.pdf"), await user.download("book-key.pdf")];
  assert.match(textOf(sheets), /Pour Zoé, CE1.*Labyrinthe.*Pour Léo, CE2/s);
  await user.save();
  user.folder.write("class.csv", list);
  user.folder.run("build", "book.json", "--for-each", "class.csv", "--merge", "-o", ".");
  isSameAs(user, sheets, "book-all.pdf");
  isSameAs(user, key, "book-all-key.pdf");
});

test("pictures, kinds and turns are chosen by eye, and the editions are those of the command line", async (t) => {
  const user = await visit(t, { "book.json": { format: 2, seed: "reach", pages: 2, difficulty: 4 } });
  await user.click("Search the pictures");
  await user.page.getByRole("searchbox").fill("t rex");
  await settled(user.page);
  await user.pick(/^T.rex$/i);
  assert.equal(await user.field("Keys").count(), 0);
  await user.click("See the kinds");
  await user.pick(/^Keys and locks$/);
  await user.fill("Keys", "1");
  await user.unfold("More settings");
  await user.click("Add a turn");
  await user.at("mix").getByLabel("Cells").selectOption("Hexagon");
  const { mask, kind, keys, mix } = await user.save();
  assert.deepEqual([mask, kind, keys, mix], ["t-rex", "keys", { count: 1 }, [{}, { shape: "hex" }]]);

  await user.open("Finish");
  await user.fill("Maze", "1");
  for (const [edition, ...options] of [["tablet"], ["poster", "--mazes", "1"]]) {
    user.folder.run("build", "book.json", "--edition", edition, ...options);
    isSameAs(user, await user.download(`book-${edition}.pdf`), `book-${edition}.pdf`);
  }
});

test("a format 1 book stays so, until the user moves it and keeps its mazes", async (t) => {
  const sections = [{ title: "Hearts", pages: 2, mask: "heart" }, { pages: 2, per_page: 2, difficulty: 4, reroll: 1 }];
  const user = await visit(t, { "book.json": { seed: "old", size: "14x14", first_number: 5, sections } });
  user.folder.run("build", "book.json", "-o", "old.pdf");
  await user.choose("Theme", "Farm");
  assert.match(await user.messagesAt("Theme"), /format 2/);
  assert.equal((await user.save()).format, undefined);
  await user.button("Move to the newest format…").click();
  await user.button("Keep my mazes").click();
  await user.page.getByText("The mazes are kept").waitFor();
  await settled(user.page);
  assert.deepEqual([await user.page.locator(".problem").allTextContents(), (await user.save()).format], [[], 3]);
  user.folder.run("build", "book.json");
  const mazesOf = (name) => user.folder.json(`${name}.manifest.json`).mazes.map(({ number, digest }) => [number, digest]);
  assert.deepEqual(mazesOf("book"), mazesOf("old"));
});

test("a maze from another book cannot be replaced", async (t) => {
  const folder = makeFolder(t, { "first.json": small, "book.json": { format: 2, seed: 2, sections: [{ reuse: { manifest: "first.manifest.json" } }] } });
  folder.run("build", "first.json");
  const user = await visit(t, {}, { folder });
  await user.button("Answer to maze 1").waitFor();
  assert.equal(await user.page.getByRole("button", { name: /^Replace maze/ }).count(), 0);
});

test("another trim offers to keep the mazes", async (t) => {
  const user = await visit(t, { "book.json": { format: 2, seed: 1, pages: 2, trim: "a4" } });
  await user.choose("Page size", "Letter");
  await user.click("Keep my mazes");
  assert.equal((await user.save()).made_for, "a4");
});

test("a bar of the curve names its maze, by pointer and by keyboard", async (t) => {
  const user = await visit(t, { "book.json": { ...small, pages: 10, size: undefined, difficulty: 3 } });
  const [curve, name] = [user.page.getByRole("slider", { name: "Each maze's difficulty" }), user.page.locator("#pointed")];
  await curve.hover({ position: { x: (await curve.boundingBox()).width * 0.35, y: 20 } });
  assert.deepEqual([await name.isVisible(), await name.textContent()], [true, "Maze 4 · level 3 · page 5"]);
  await user.page.mouse.move(0, 0);
  for (const key of ["End", "ArrowLeft", "Enter"]) await curve.press(key);
  assert.deepEqual([await name.isVisible(), await curve.getAttribute("aria-valuetext")], [true, "Maze 9 · level 3 · page 10"]);
  await user.button("Replace maze 9").waitFor();
});
