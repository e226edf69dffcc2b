// A class is part of its book, and a book with all its files is one project.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { strToU8, unzipSync, zipSync } from "fflate";

import { blackDisc, makeFolder, settled } from "./harness.js";
import { pagesOf, textOf } from "./judging.js";
import { onDisk, visit } from "./user.js";

const small = { format: 3, seed: "projects", pages: 2, size: "9x9" };

const pupilsOf = (user) => user.page.locator(".roster li").allTextContents();

/** The least that is a workbook. */
function workbookOf(rows) {
  const cell = (text, column, row) => `<c r="${"ABC"[column]}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const lines = rows.map((cells, row) => `<row r="${row + 1}">${cells.map((text, column) => cell(text, column, row)).join("")}</row>`);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets><sheet name="Class" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${lines.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

/** Four pixels of a kind that the engine does not read. */
function bitmapFile() {
  const bytes = Buffer.alloc(70);
  bytes.write("BM");
  for (const [at, value] of Object.entries({ 2: 70, 10: 54, 14: 40, 18: 2, 22: 2, 26: 1 + (24 << 16) })) bytes.writeUInt32LE(value, Number(at));
  return bytes.fill(0x80, 54);
}

test("a class list is undone, saved and reloaded with its book, and stays out of the next", async (t) => {
  const user = await visit(t, {});
  await user.pick(/^Sheets for a class/);
  await user.tick("2");
  await user.fill("Class list", "Name\nMia\nLeo\nTotal: 2\n");
  assert.match(await user.messagesAt("Class list"), /Total: 2.*gets no book/);
  await user.field("Class list").press("Control+z");
  await settled(user.page);
  assert.deepEqual([await user.field("Class list").inputValue(), await user.field("2").isChecked()], ["", true]);
  await user.fill("Class list", "Mia\nLeo\nZoë\n");
  assert.deepEqual(pagesOf(await user.download("book.pdf")).map((page) => page.match(/Mia|Leo|Zoë/)[0]), ["Mia", "Mia", "Leo", "Leo", "Zoë", "Zoë"]);

  await user.save();
  await user.page.reload();
  await settled(user.page);
  assert.deepEqual(await pupilsOf(user), ["Mia", "Leo", "Zoë"]);
  await user.open("Start");
  await user.pick(/^Toddler/);
  assert.deepEqual(await pupilsOf(user), []);
});

test("a list comes from a workbook or a dropped CSV, and its column of names can be chosen", async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.unfold("A book for each pupil");
  const rows = [["Name", "Nickname", "Note"], ["Zoë", "Zo", "likes a, b"], ["Léo", "Lele", "x"]];
  await user.give("Open a CSV or Excel file…", "class.xlsx", workbookOf(rows));
  await user.page.getByText("2 pupils").waitFor();
  assert.deepEqual(await pupilsOf(user), ["Zoë", "Léo"]);
  await user.page.getByLabel("Names are in").selectOption("Nickname (Zo)");
  await settled(user.page);
  assert.deepEqual(await pupilsOf(user), ["Zo", "Lele"]);

  const drop = async (bytes) => {
    const dataTransfer = await user.page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], "class.csv"));
      return transfer;
    }, [...bytes]);
    await user.field("Class list").dispatchEvent("drop", { dataTransfer });
  };
  await drop(Buffer.from("\uFEFFName\r\nÅsa\r\n", "utf16le"));
  await user.page.getByText("1 pupil", { exact: true }).waitFor();
  await drop(Buffer.from("Zoë\nLéo\n", "latin1"));
  await user.page.getByRole("dialog").getByText("CSV UTF-8").waitFor();
  await user.click("Close");
  assert.deepEqual(await pupilsOf(user), ["Åsa"]);
});

test("Finish tells the truth about a class, whose books and covers come in one zip", async (t) => {
  const spec = { ...small, title: "For {name}", pages: 3 };
  const user = await visit(t, { "book.json": spec, "book.class.csv": "Mia\nLeo\n" });
  await user.open("Finish");
  const each = Number((await user.page.locator("#order").textContent()).match(/(\d+) pages for each pupil/)[1]);
  assert.equal(pagesOf(await user.download("book.pdf")).length, 2 * each);
  assert.match(textOf(await user.download(/cover\.pdf$/, "cover")), /Mia.*Leo/is);
  const files = unzipSync(await user.download("book-class.zip"));
  for (const name of ["mia", "leo"]) {
    const own = Object.keys(files).filter((file) => file.toLowerCase().includes(name));
    assert.equal(own.length, 2, String(Object.keys(files)));
    for (const file of own) assert.match(textOf(files[file]), new RegExp(name, "i"));
  }
});

test("a class manifest shows its pupils, and each keeps their own mazes in the newest format", onDisk, async (t) => {
  const folder = makeFolder(t, { "old.json": { ...small, format: 1 }, "class.csv": "Mia\nLeo\n" });
  const build = (spec, name) => {
    folder.run("build", spec, "--for-each", "class.csv", "--merge", "-o", `${name}.pdf`);
    return folder.read(`${name}.manifest.json`).match(/"digest": *"\w+"(?=[^]*)/g).slice(-4);
  };
  const before = build("old.json", "all");
  const user = await visit(t, {}, { folder, file: "all.manifest.json" });
  assert.deepEqual(await pupilsOf(user), ["Mia", "Leo"]);
  await user.unfold("Seed and series");
  await user.click("Move to the newest format…");
  await user.click("Keep my mazes");
  await user.click("Save");
  await user.page.getByRole("dialog").getByLabel("Name").fill("new");
  await user.click("Save under this name");
  await user.page.getByText("new.json · saved").waitFor();
  assert.deepEqual([new Set(before).size, build("new.json", "again")], [4, before]);
});

test("a project takes its picture and its class to another studio, and to the command line", async (t) => {
  const spec = { ...small, size: "14x14", mask: "disc.svg" };
  const first = await visit(t, { "book.json": spec, "disc.svg": blackDisc, "book.class.csv": "Mia\nLeo\n" });
  await first.open("Finish");
  const [pdf, project] = [await first.download("book.pdf"), await first.take("Download the project")];

  const second = await visit(t, {});
  await second.give("Open a project…", "zoo.mazebook", project);
  await second.page.getByRole("tabpanel", { name: "Book" }).waitFor();
  await second.open("Finish");
  assert.ok((await second.download("zoo.pdf")).equals(pdf));
  fs.writeFileSync(second.folder.at("copy.mazebook"), project);
  second.folder.run("build", "copy.mazebook", "--merge", "-o", "all.pdf");
  assert.equal(textOf(fs.readFileSync(second.folder.at("all.pdf"))), textOf(pdf));

  await second.click("Menu");
  await second.give("Open a project…", "broken.mazebook", "no zip");
  if (onDisk.skip) await second.click("Leave it");
  await second.page.getByRole("dialog", { name: "The book cannot be opened" }).waitFor();
  await second.click("Close");
  assert.equal(await second.fact("Pupils"), "2");
});

test("any picture that the browser can show is added, and another gets a reason", async (t) => {
  const user = await visit(t, { "book.json": small });
  await user.unfold(/^Cover/);
  await user.give("Choose a picture…", "photo.heic", "no picture");
  await user.page.getByText("This browser cannot show photo.heic").waitFor();
  await user.click("Close");
  await user.give("Choose a picture…", "grey.bmp", bitmapFile());
  await user.page.waitForFunction(() => document.getElementById("field-book-cover.picture").value === "grey.png");
  await user.save();
  assert.equal(user.folder.read("grey.png").slice(1, 4), "PNG");
});

test("the listing's files go when the cover's picture changes", onDisk, async (t) => {
  const user = await visit(t, { "book.json": { ...small, cover: { picture: "art.svg" } }, "art.svg": blackDisc });
  await user.open("Finish");
  await user.click("Show its files");
  assert.ok((await user.page.locator("#listing-files img").count()) > 0);
  user.folder.write("art.svg", blackDisc.replace('r="48"', 'r="9"'));
  await user.page.evaluate(() => dispatchEvent(new Event("focus")));
  await settled(user.page);
  assert.equal(await user.page.locator("#listing-files").count(), 0);
});

test("a save that the disk refuses says so, stays unsaved, and offers the whole project", onDisk, async (t) => {
  const user = await visit(t, { "book.json": small, "book.class.csv": "Mia\n" });
  await user.fill("Title", "Mine");
  fs.rmSync(user.folder.at("book.json"));
  fs.mkdirSync(user.folder.at("book.json"));
  await user.click("Save");
  await user.page.getByRole("dialog", { name: "Nothing was saved" }).waitFor();
  const copy = unzipSync(await user.take("Download a copy"));
  assert.deepEqual([JSON.parse(Buffer.from(copy["book.json"])).title, /Mia/.test(Buffer.from(copy["class.csv"]))], ["Mine", true]);
  assert.doesNotMatch(await user.page.locator("#saved").textContent(), /· saved/);
});
