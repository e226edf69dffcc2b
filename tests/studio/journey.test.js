// What a user does, in a real browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { blackDisc, laptop, settled } from "./harness.js";
import { isSameFile } from "./judging.js";
import { onDisk, visit } from "./user.js";

const small = { title: "Small", seed: "journey", sections: [{ title: "One", pages: 4, size: "12x12" }] };

const changed = (earlier, later) => later.map((picture, i) => picture !== earlier[i]);

test("from a preset to an interior, a key and a cover that the command line makes again", async (t) => {
  const user = await visit(t, {});
  const { page, folder } = user;
  const presets = fs.readdirSync(new URL("../../configs", import.meta.url));
  assert.equal(await page.locator("#presets button").count(), presets.length);
  for (const card of await page.locator("#presets button").all()) {
    await card.scrollIntoViewIfNeeded();
    await card.locator("img").waitFor();
  }
  await page.getByRole("button", { name: /^Toddler/ }).click();
  await settled(page);

  await user.fill("Title", "Żaneta's Mazes");
  await user.choose("Printer", "Amazon KDP");
  await user.choose("Page size", "8 × 10 in");
  await user.fill("Pages", "12");
  await user.click("Add a section");
  await user.fill("Heading", "Round");
  await user.fill("Size", "14x14");
  await user.choose("Difficulty at the end", "The same");
  await user.choose("Difficulty", "Not set");
  const upright = await user.pictures();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.button("Choose a picture…").click()]);
  await chooser.setFiles({ name: "my disc.svg", mimeType: "image/svg+xml", buffer: Buffer.from(blackDisc) });
  await page.locator("option:checked", { hasText: "my disc.svg" }).waitFor({ state: "attached" });
  await settled(page);
  assert.notDeepEqual(await user.pictures(), upright);
  await user.click("Replace maze 13");
  await user.unfold("Cover");
  await user.fill("Words on the back", "Twenty-two mazes.");
  assert.equal(await page.getByRole("img", { name: "Cover" }).count(), 1);

  await user.open("Finish");
  const names = ["book.pdf", "book-key.pdf", "book-cover.pdf"];
  const downloads = [];
  for (const name of names) downloads.push(await user.download(name));
  assert.ok(!folder.list().some((name) => /\.(json|pdf)$/.test(name)));

  const saved = await user.save();
  assert.match(saved.seed, /^(\d+)-\1$/);
  assert.deepEqual(saved.sections[0], { pages: 12, seed: "1" });
  assert.equal(saved.age, "3-5");
  const { seed, ...added } = saved.sections[1];
  assert.match(seed, /^(\d+)-\1$/);
  assert.deepEqual(added, { pages: 10, first_scene: 13, title: "Round", size: "14x14", mask: "my disc.svg", reroll: [1] });
  folder.run("build", "book.json");
  folder.run("build", "book.json", "--part", "key");
  folder.run("cover", "book.json");
  names.forEach((name, i) => assert.ok(isSameFile(downloads[i], folder.at(name)), name));
  folder.run("check", "book.pdf", "--printer", "kdp");

  const plan = JSON.parse(folder.run("plan", "book.json", "--json"));
  assert.equal(await user.fact("Pages"), String(plan.pages));
  assert.equal(await user.fact("Spine"), `${plan.spine_inches.toFixed(3)} in`);
  assert.equal(await user.fact("Cost to print"), "$2.84");
});

test("only the pages in view are drawn, with an answer, another maze or guides when asked", async (t) => {
  const user = await visit(t, { "book.json": { ...small, sections: [{ pages: 100, size: "9x9" }] } });
  const first = await user.pictures();
  await user.click("Answer to maze 1");
  assert.deepEqual(changed(first, await user.pictures()), [true, false]);
  await user.click("Answer to maze 1");
  await user.click("Replace maze 2");
  assert.deepEqual(changed(first, await user.pictures()), [false, true]);
  await user.click("Undo");
  assert.deepEqual(changed(first, await user.pictures()), [false, false]);
  await user.field("Trim and margin guides").check();
  await settled(user.page);
  assert.deepEqual(changed(first, await user.pictures()), [true, true]);

  if (onDisk.skip) return;
  const asked = [];
  user.page.on("request", (request) => asked.push(...(request.url().match(/(?<=api\/page\?page=)\d+/) ?? [])));
  await user.click("Next pages");
  assert.deepEqual(asked.sort(), ["4", "5"]);
});

test("a mistake appears at its field in the command line's words, and can still be saved", async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.fill("Size", "large");
  assert.equal(await user.field("Size").getAttribute("aria-invalid"), "true");
  await user.save();
  const shown = await user.messagesAt("Size");
  const plain = (words) => words.replace(/[“”]/g, '"').toLowerCase();
  assert.throws(
    () => user.folder.run("build", "book.json"),
    ({ stderr }) => plain(shown) === stderr.match(/error: (.*)/)[1] + stderr.match(/hint: (.*)/)[1],
  );
  await user.open("Finish");
  assert.ok(await user.downloadButton("book.pdf").isDisabled());
  await user.open("Book");
  await user.fill("Size", "12x9");
  assert.equal(await user.messagesAt("Size"), "");
});

test("a fault that only printing finds is shown with the download", onDisk, async (t) => {
  const user = await visit(t, { "book.json": small });
  user.folder.run("preview", "book.json", "--page", "1", "-o", "coarse.png");
  await user.unfold("Cover");
  await user.fill("Picture", "coarse.png");
  await user.open("Finish");
  await user.download("book-cover.pdf");
  assert.match(await user.page.locator("#downloads .warning").textContent(), /coarse.png.* dpi/);
});

test("a cover that lacks its spine's width says where to type it", async (t) => {
  const user = await visit(t, { "book.json": { ...small, printer: "ingram", sections: [{ pages: 24, size: "9x9" }] } });
  await user.open("Finish");
  assert.match(await user.page.locator("#order").textContent(), /Book, Cover, Spine width/);
  await user.open("Book");
  await user.unfold("Cover");
  await user.fill("Spine width", "0.2in");
  assert.equal(await user.fact("Spine"), "0.200 in");
  await user.open("Finish");
  assert.equal((await user.download("book-cover.pdf")).toString("latin1", 0, 5), "%PDF-");
});

test("a key that has no field can be removed, and a page count fitted, from the message", async (t) => {
  const user = await visit(t, { "book.json": { ...small, total_pages: 40, titel: "Oops" } });
  await user.click("Remove “titel”");
  assert.match(await user.notice(), /other changes too/);
  assert.equal(await user.fact("Pages"), "40");
  await user.fill("Pages", "4");
  await user.click("Fit the sections");
  assert.deepEqual([await user.errors(), await user.fact("Pages")], [[], "40"]);
  const saved = await user.save();
  assert.ok(!("titel" in saved) && saved.sections[0].pages > 30);
});

test("sections are added, moved and removed, and a change to one leaves the others", async (t) => {
  const user = await visit(t, { "book.json": { seed: 1, pages: 3, size: "8x8", mask: "diamond", reroll: [2] } });
  await user.click("Add a section");
  await user.choose("Outline", "None");
  await user.click("Move section 2 up");
  const sections = [{ pages: 10, seed: "2-2" }, { pages: 3, reroll: [2], mask: "diamond" }];
  assert.deepEqual(await user.save(), { seed: 1, size: "8x8", sections });
  await user.click("Remove section 1");
  assert.equal(await user.fact("Mazes"), "3");
  await user.click("Undo");
  assert.equal(await user.fact("Mazes"), "13");
  await user.click("Redo");
  assert.deepEqual((await user.save()).sections, [sections[1]]);
});

test("Try one shows every algorithm on a seed, and its settings go into the book", async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.open("Try one");
  const algorithms = await user.field("Algorithm").locator("option").count();
  assert.equal(await user.page.locator("#algorithms img").count(), algorithms);
  const look = () => user.page.locator("#specimen img").screenshot();
  for (const [label, value] of Object.entries({ Seed: "other", Size: "9x11", Twistiness: "0.9" })) {
    const earlier = await look();
    await user.fill(label, value);
    assert.ok(!earlier.equals(await look()), label);
  }
  await user.page.getByRole("button", { name: /^Hunt and kill/ }).click();
  await settled(user.page);
  assert.equal(await user.field("Algorithm").inputValue(), "Hunt and kill");
  await user.choose("Copy these settings to", "One");
  await user.click("Use in book");
  const [section] = (await user.save()).sections;
  const tried = { algorithm: "hunt-and-kill", shape: "square", size: "9x11", twistiness: 0.9, seed: "other" };
  assert.deepEqual(section, { title: "One", pages: 4, ...tried });
});

test("a tried maze starts a book, and a new section takes no outline from the last", async (t) => {
  const user = await visit(t, {});
  await user.open("Try one");
  await user.fill("Seed", "mine");
  await user.click("Use in book");
  await user.choose("Outline", "Heart");
  await user.open("Try one");
  await user.choose("Cells", "Circle");
  await user.click("Use in book");
  const { seed, sections } = await user.save();
  assert.deepEqual([seed, ...sections.map(({ mask }) => mask)], ["mine", "heart", undefined]);
  assert.equal(await user.fact("Mazes"), "34");
});

test("a section that shrinks past a replaced maze is put right from the message", async (t) => {
  const user = await visit(t, { "book.json": { ...small, sections: [{ pages: 9, size: "9x9", reroll: [2, 8] }] } });
  await user.fill("Pages", "4");
  await user.click("Forget replacements past the end");
  assert.equal(await user.fact("Mazes"), "4");
  assert.deepEqual((await user.save()).sections[0].reroll, [2]);
});

test("the figures and the curve follow the book, and the curve leads to a maze", async (t) => {
  const sections = [{ pages: 40, difficulty: { from: 3, to: 7 } }];
  const user = await visit(t, { "book.json": { ...small, printer: "kdp", sections } });
  const figures = () => Promise.all(["Pages", "Spine", "Cost to print"].map(user.fact));
  const earlier = await figures();
  assert.equal(await user.page.locator("#levels").textContent(), "Levels 3–7");
  await user.fill("Pages", "120");
  await user.choose("Difficulty at the end", "Level 5");
  assert.deepEqual(changed(earlier, await figures()), [true, true, true]);
  assert.equal(await user.page.locator("#levels").textContent(), "Levels 3–5");

  const curve = user.page.locator("#curve");
  await curve.click({ position: { x: ((await curve.boundingBox()).width * 99.5) / 120, y: 20 } });
  await user.button("Replace maze 100").waitFor();
});

test("Save keeps what the form does not show, to the last digit", onDisk, async (t) => {
  const text = `{"$schema": "s.json", "seed": 123456789012345678901234567890, "Title": 1.50, "labels": {"maze": "No. {number}"},
    "sections": [{"pages": 2, "Per Page": 2, "size": ["7x7", 9], "algorithm": "DFS"}], "cover": {"text": false}}`;
  const user = await visit(t, { "book.json": text });
  user.folder.run("build", "book.json", "-o", "earlier");
  assert.equal(await user.field("Mazes on a page").inputValue(), "2");
  await user.fill("Author", "Me");
  await user.fill("Author", "");
  const saved = await user.save();
  assert.deepEqual([saved.$schema, saved.cover], ["s.json", { text: false }]);
  user.folder.run("verify", "book.json", "earlier.pdf");
  assert.deepEqual(user.folder.list(), ["book.json", "earlier.manifest.json", "earlier.pdf"]);
});

test("Save asks before it drops comments", onDisk, async (t) => {
  const text = `// Mine\n${JSON.stringify(small)}`;
  const user = await visit(t, { "book.json": text });
  await user.fill("Title", "Edited");
  await user.click("Save");
  await user.click("Cancel");
  assert.equal(user.folder.read("book.json"), text);
  await user.click("Save");
  await user.click("Save without comments");
  await user.page.getByText("book.json · saved").waitFor();
  assert.equal(user.folder.json("book.json").title, "Edited");
});

test("Save asks before it overwrites a file that changed, and neither side is lost", onDisk, async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.fill("Title", "In the page");
  user.folder.write("book.json", { ...small, title: "On disk" });
  await user.click("Save");
  await user.click("Load the file");
  await user.page.getByText("Loaded book.json").waitFor();
  assert.equal(await user.field("Title").inputValue(), "On disk");
  await user.click("Undo");
  assert.equal(await user.field("Title").inputValue(), "In the page");

  user.folder.write("book.json", { ...small, title: "On disk again" });
  await user.click("Save");
  await user.page.getByRole("dialog").press("Escape");
  assert.equal(user.folder.json("book.json").title, "On disk again");
  await user.click("Save");
  await user.click("Overwrite it");
  await user.page.getByText("book.json · saved").waitFor();
  assert.equal(user.folder.json("book.json").title, "In the page");
});

test("leaving asks only while there is unsaved work, which outlives the server", onDisk, async (t) => {
  const user = await visit(t, { "book.json": small });
  const questions = [];
  user.page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.dismiss());
  await user.field("Title").pressSequentially("A");
  await user.save();
  await user.page.reload();
  await settled(user.page);
  assert.deepEqual(questions, []);

  await user.field("Author").pressSequentially("Me");
  await Promise.all([user.page.waitForEvent("dialog"), user.page.close({ runBeforeUnload: true })]);
  assert.deepEqual(questions, ["beforeunload"]);
  await new Promise((resolve) => user.studio.child.on("exit", resolve).kill());
  await user.click("Save");
  await user.page.getByRole("dialog", { name: "Nothing was saved" }).waitFor();
  const [copy] = await Promise.all([user.page.waitForEvent("download"), user.button("Download a copy").click()]);
  assert.deepEqual(JSON.parse(fs.readFileSync(await copy.path())), { ...user.folder.json("book.json"), author: "Me" });
});

test("users' text stays text", async (t) => {
  const markup = '<img id="planted" src="x"><i>&amp;';
  const user = await visit(t, { "book.json": { ...small, title: markup, sections: [{ title: markup, pages: 2 }] } });
  assert.equal(await user.page.locator(".card summary b").textContent(), markup);
  await user.fill("Size", markup);
  assert.ok((await user.messagesAt("Size")).includes(markup));
  await user.open("Try one");
  await user.click("Use in book");
  await user.click("Remove section 1");
  assert.ok((await user.page.locator("#notice").textContent()).includes(markup));
  assert.equal(await user.page.locator("#planted, i").count(), 0);
});

test("it works by keyboard, and fits a laptop", async (t) => {
  const user = await visit(t, {});
  const { keyboard } = user.page;
  const press = (key) => keyboard.press(key).then(() => settled(user.page));
  const hasFocus = (control) => control.evaluate((node) => node === document.activeElement);
  const tabTo = async (control) => {
    for (let presses = 0; !(await hasFocus(control)); ++presses) {
      assert.ok(presses < 100, `Tab never reaches ${control}`);
      await keyboard.press("Tab");
    }
  };
  await tabTo(user.page.getByRole("button", { name: /^Classroom/ }));
  await press("Enter");
  await tabTo(user.field("Title"));
  const before = await user.field("Title").inputValue();
  await keyboard.type("Typed");
  await press("Control+z");
  assert.equal(await user.field("Title").inputValue(), before);
  await press("Control+Shift+z");
  await tabTo(user.button("Replace maze 1"));
  await press("Enter");
  await press("Enter");
  const { title, reroll } = await user.save(() => press("Control+s"));
  assert.deepEqual([title, reroll], ["Typed", [1, 1]]);

  await tabTo(user.page.getByRole("tab", { name: "Book" }));
  for (const name of ["Try one", "Finish", "Start", "Book"]) {
    await press("ArrowRight");
    assert.ok(await user.page.getByRole("tabpanel", { name }).isVisible());
    const size = await user.page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    assert.deepEqual(size, [laptop.width, laptop.height], name);
  }
  const nameless = await user.page.locator("input:not([hidden]), select, textarea").evaluateAll((controls) =>
    controls.filter((control) => control.labels.length === 0 && !control.ariaLabel).map((control) => control.outerHTML),
  );
  assert.deepEqual(nameless, []);
});
