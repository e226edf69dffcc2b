// An edit changes only what was edited.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

import { blackDisc, settled } from "./harness.js";
import { digestsOf } from "./judging.js";
import { onDisk, sweep, visit } from "./user.js";

const small = { format: 2, seed: "edits", pages: 2, size: "9x9" };
const three = { format: 2, seed: "edits", size: "12x12", sections: ["A", "B", "C"].map((title) => ({ title, pages: 2 })) };

test("a page's own words outlast unticking it, and texts keep their line breaks", async (t) => {
  const front = { copyright: "Mine, all mine", how_to_play: "Go on.\nThen stop." };
  const spec = { ...small, title: "Two\nlines", captions: ["One\ncaption", "Next"], front_matter: front };
  const user = await visit(t, { "book.json": spec });
  await user.unfold("Opening pages");
  for (const label of ["Copyright page", "How to play"]) {
    await user.field(label).uncheck();
    await user.field(label).check();
  }
  await user.unfold("More settings");
  for (const label of ["Title", "Captions"]) {
    await user.field(label).press("Control+End");
    await user.field(label).pressSequentially("!");
  }
  assert.deepEqual(await user.save(), { ...spec, title: "Two\nlines!", captions: ["One\ncaption!", "Next"] });
});

test("the form shows a spec as the engine reads it", async (t) => {
  const text = `{"seed": 1, "pages": 1.000, "bleed": "no", "one_sided": "Yes", "trim": "US Letter", "size": "9x9",
    "algorithm": ["Hunt and Kill", "Prim's", "kruskal"]}`;
  const user = await visit(t, { "book.json": text });
  assert.match(await user.messagesAt("Pages"), /1.000 could be 1 or 1000/);
  assert.equal((await user.save()).pages, "1.000");
  await user.fill("Pages", "4");
  await user.unfold("Paper, price");
  assert.deepEqual([await user.field("Bleed").isChecked(), await user.field("One-sided").isChecked()], [false, true]);
  assert.equal(await user.field("Page size").inputValue(), "Letter");
  await user.unfold("More settings");
  assert.equal(await user.at("algorithm").locator(":checked").count(), 3);
  await user.field("Wilson").check();
  const { algorithm, bleed, trim } = await user.save();
  assert.deepEqual([algorithm, bleed, trim], [["hunt-and-kill", "prim", "kruskal", "wilson"], "no", "US Letter"]);
});

/** The ways that people spell each key's values. */
const spellings = {
  title: ["Zoo", "Two\nlines", 2024],
  Trim: ["US Letter", "A4", "8 x 10 in", "170x240mm"],
  bleed: ["no", "Yes", false],
  "one-sided": ["true", false],
  solutions: ["no", true, { "Per Page": "2" }],
  language: ["de", "pt-BR"],
  template: ["Large Print", "classic"],
  first_number: ["7", 1],
  front_matter: [{ copyright: "Mine\nalone", "How To Play": "yes" }, { belongs_to: true, "title page": "no" }],
  cover: [{ color: "#A33", badges: "One" }, { design: "Fan", mazes: [2, "1"] }],
  algorithm: [["Hunt and Kill", "Prim's", "kruskal"], "DFS", ["wilson", "prim", "wilson"]],
  size: ["12 X 14", 13, ["12x12", 14], { from: 12, to: "14×14" }],
  shape: ["Hexagon", "square"],
  twistiness: ["0.33", 1],
  braid: [0.12, "0"],
  openings: ["Furthest", "opposite"],
  "Per Page": ["2", 1],
  captions: [["One\ncaption", "Two"], "Alone"],
  mask: ["Heart", ["diamond", "heart"]],
};

function randomSpec(random) {
  const anyOf = (list) => list[Math.floor(random() * list.length)];
  const some = (keys, share) => Object.fromEntries(keys.filter(() => random() < share).map((key) => [key, anyOf(spellings[key])]));
  const keys = Object.keys(spellings);
  const spec = { format: anyOf([1, "2", 2]), seed: anyOf([7, "seven"]), pages: anyOf([3, "4"]), size: 13, ...some(keys, 0.6) };
  if (spec.format !== 1 && random() < 0.5) spec.theme = "Ocean";
  if (random() < 0.6) spec.sections = [some(keys.slice(keys.indexOf("algorithm")), 0.3), { title: "Last" }];
  return spec;
}

/** In the page. Gives each control another value and then its own again. Returns how many took the other value. */
async function changeEachAndChangeBack() {
  const drawn = () => new Promise((resolve) => queueMicrotask(resolve));
  // A slider has a box with its exact figure, and a colour's swatch has one with its code.
  const controls = document.querySelectorAll("#form :is(input:not([type=file], [type=range], [type=color]), select, textarea)");
  let changes = 0;
  for (const node of controls) {
    if (!node.isConnected) continue;
    const property = node.type === "checkbox" ? "checked" : node.tagName === "SELECT" ? "selectedIndex" : "value";
    const give = async (value) => {
      node[property] = value;
      for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, { bubbles: true }));
      await drawn();
    };
    const own = node[property];
    const typed = node.type !== "number" ? `${own}x` : own === "1" ? "0.5" : "1";
    await give({ checked: !own, selectedIndex: own === 0 ? 1 : 0, value: typed }[property]);
    changes += Number(node[property] !== own && document.querySelector("[aria-label=Undo]").ariaDisabled === "false");
    await give(own);
  }
  return changes;
}

test("changing any field and changing it back leaves the same book", sweep, async (t) => {
  let state = 19;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const user = await visit(t, { "book.json": small });
  const print = (command) => {
    user.folder.run(command, "book.json", "-o", "printed.pdf");
    return fs.readFileSync(user.folder.at("printed.pdf"));
  };
  for (let round = 0; round < 12; ++round) {
    const spec = randomSpec(random);
    await user.reopen(spec);
    const [interior, cover] = ["build", "cover"].map(print);
    assert.ok((await user.page.evaluate(changeEachAndChangeBack)) > 130);
    const saved = await user.save();
    assert.ok(print("build").equals(interior) && print("cover").equals(cover), JSON.stringify([spec, saved]));
  }
});

test("Use in book keeps a section's difficulty, refuses to break it, and leaves the other sections' mazes", async (t) => {
  const sections = [{ title: "Hearts", pages: 2, mask: "heart", difficulty: 5 }];
  const user = await visit(t, { "book.json": { format: 2, seed: 1, sections } });
  const tryOne = async (target, cells) => {
    await user.open("Try one");
    await user.choose("Cells", cells);
    await user.choose("Copy these settings to", target);
    await user.button("Use in book").click();
  };
  await tryOne("Hearts", "Circle");
  await user.page.getByRole("dialog", { name: "“Hearts” cannot have these settings" }).waitFor();
  await user.click("Use a new section");
  assert.deepEqual(await user.errors(), []);
  const first = await digestsOf(user);
  await tryOne("A new section", "Circle");
  await settled(user.page);
  const second = await digestsOf(user);
  assert.deepEqual([second.slice(0, 12), new Set(second).size], [first, 22]);

  await tryOne("Hearts", "Hexagon");
  await settled(user.page);
  const { difficulty, mask, shape } = (await user.save()).sections[0];
  assert.deepEqual([difficulty, mask, shape], [5, "heart", "hex"]);
});

test("Use in book leaves a section its levels, and a size that makes them relative says so", async (t) => {
  const user = await visit(t, {});
  const levels = () => user.page.locator(".card summary small").first().textContent();
  for (const preset of [/^Activity/, /^Starter/]) {
    await user.open("Start");
    await user.pick(preset);
    const before = await levels();
    await user.open("Try one");
    await user.choose("Copy these settings to", { index: 1 });
    await user.click("Use in book");
    assert.deepEqual([await levels(), await user.errors(), await user.page.getByRole("dialog").count()], [before, [], 0]);
  }
  await user.reopen({ format: 3, seed: 1, pages: 2, difficulty: 2, size: "30x30" });
  const [level] = (await user.page.locator("#levels").textContent()).match(/\d+/);
  assert.ok(level > 4);
  assert.match(await user.at("difficulty").textContent(), new RegExp(`real level: Levels? ${level}`));
});

test("a double click removes one section", async (t) => {
  const user = await visit(t, { "book.json": three });
  await user.button("Remove section 1").dblclick();
  assert.deepEqual((await user.save()).sections.map(({ title }) => title), ["B", "C"]);
});

test("themed sections keep their mazes when they move", async (t) => {
  const user = await visit(t, { "book.json": { ...three, theme: "farm", size: undefined, difficulty: 2 } });
  const before = await digestsOf(user);
  await user.click("Move section 3 up");
  assert.deepEqual(await digestsOf(user), [0, 1, 4, 5, 2, 3].map((i) => before[i]));
  assert.equal(await user.page.locator(".problem").count(), 0);
});

/** Holds back the answers of a route until the function that it resolves to is called. */
async function holdBack(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${route}?*`, (request) => released.then(() => request.continue()));
  return release;
}

test("a picture lands on its own section, though that moves during the upload", onDisk, async (t) => {
  const user = await visit(t, { "book.json": three });
  const release = await holdBack(user.page, "picture");
  const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.button("Choose a picture…").click()]);
  await chooser.setFiles({ name: "disc.svg", mimeType: "image/svg+xml", buffer: Buffer.from(blackDisc) });
  await user.button("Move section 1 down").click();
  release();
  await settled(user.page);
  assert.deepEqual((await user.save()).sections.map(({ title, mask }) => title + (mask ?? "")), ["B", "Adisc.svg", "C"]);
});

test("Fit shows its progress, and outlasts typing", onDisk, async (t) => {
  const user = await visit(t, { "book.json": { ...small, total_pages: 40 } });
  const release = await holdBack(user.page, "fit");
  await user.button("Fit the sections").click();
  await user.page.getByText("Fitting the book").waitFor();
  await user.field("Title").fill("Meanwhile");
  release();
  await settled(user.page);
  assert.equal(await user.fact("Pages"), "40");
  assert.equal((await user.save()).title, "Meanwhile");
});

test("the header notices that the file has changed on disk, and has a button to load it", onDisk, async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.page.getByText("book.json · saved").waitFor();
  user.folder.write("book.json", { ...small, title: "Elsewhere" });
  await user.page.getByText("book.json · changed on disk").waitFor();
  await user.click("Load it");
  await user.page.getByText("book.json · saved").waitFor();
  assert.equal(await user.field("Title").inputValue(), "Elsewhere");
});

test("a photo is cropped by dragging over it, and the page then shows that part", async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: "photo", size: "16x20", front_matter: { title_page: false }, sections: [{ pages: 1 }] } });
  const disc = ["-size", "200x200", "xc:white", "-draw", "circle 100,100 100,160", "png:-"];
  await user.give("Choose a photo…", "me.png", execFileSync("convert", disc));
  const picture = user.page.locator(".cropper img[aria-busy=false]");
  await picture.scrollIntoViewIfNeeded();
  await settled(user.page);
  const whole = await user.pictures();
  const { x, y, width, height } = await picture.boundingBox();
  await user.page.mouse.move(x + 0.7 * width, y + 0.75 * height);
  await user.page.mouse.down();
  await user.page.mouse.move(x + 0.1 * width, y + 0.25 * height);
  await user.page.mouse.up();
  await settled(user.page);
  assert.notDeepEqual(await user.pictures(), whole);
  assert.deepEqual((await user.save()).sections[0].photo, { file: "me.png", crop: [0.1, 0.25, 0.6, 0.5] });
  await user.click("Use the whole photo");
  assert.equal((await user.save()).sections[0].photo, "me.png");
});
