// A manifest that is opened in the studio gives its own book.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { blackDisc, makeFolder, settled, startStudio } from "./harness.js";
import { onDisk, visit } from "./user.js";

const small = { seed: "manifests", pages: 4, size: "14x14" };
const triangle = blackDisc.replace(/<circle.*?>/, '<path d="M0 0h99L50 99z"/>');

/** Resolves to the studio's routes, and the spec that it offers. */
async function open(t, folder, manifest) {
  const { api } = await startStudio(t, folder, [manifest, "--no-open"]);
  return { api, ...(await api("open")).json() };
}

async function assertGivesItsBook(t, folder, name) {
  const { api, spec: bare, names } = await open(t, folder, `${name}.manifest.json`);
  const spec = { ...bare, $names: names };
  const reply = await api("pdf?part=book", spec);
  assert.equal(reply.status, 200, reply.bytes.toString("utf8", 0, 500));
  assert.ok(reply.bytes.equals(fs.readFileSync(folder.at(`${name}.pdf`))), name);
  assert.equal((await api("plan", spec)).status, 200);
}

for (const format of [1, 2]) {
  test(`a manifest of format ${format} outlives its picture and the book that it avoided`, async (t) => {
    const spec = { ...small, format, mask: "disc.svg" };
    const folder = makeFolder(t, { "first.json": spec, "book.json": { ...spec, avoid: "first.manifest.json" }, "disc.svg": blackDisc });
    folder.run("build", "first.json");
    folder.run("build", "book.json");
    folder.write("disc.svg", triangle);
    fs.rmSync(folder.at("first.manifest.json"));
    await assertGivesItsBook(t, folder, "book");
    fs.rmSync(folder.at("disc.svg"));
    await assertGivesItsBook(t, folder, "book");
  });
}

test("the manifests of a key, a reprint, an edition and a class set give those", async (t) => {
  const folder = makeFolder(t, { "book.json": { ...small, title: "For {name}" }, "class.csv": "Mia\nLeo\n" });
  const builds = {
    key: ["--part", "key"],
    reprint: ["--mazes", "2-3"],
    booklet: ["--edition", "booklet", "--sheet", "a4"],
    all: ["--for-each", "class.csv", "--merge"],
  };
  for (const [name, options] of Object.entries(builds)) folder.run("build", "book.json", ...options, "-o", `${name}.pdf`);
  fs.rmSync(folder.at("class.csv"));
  for (const name of [...Object.keys(builds), "all-key"]) await assertGivesItsBook(t, folder, name);
});

test("a book built into a subfolder finds the very files that it was built from, and no others", async (t) => {
  const spec = { ...small, mask: "disc.svg", template: "look.json", cover: { picture: "cover.svg" } };
  const tooLargeToStore = triangle + " ".repeat(300_000);
  const pictures = { "disc.svg": blackDisc, "art.svg": tooLargeToStore, "cover.svg": blackDisc, "other.svg": triangle };
  const folder = makeFolder(t, { "book.json": spec, "look.json": { background: "art.svg" }, ...pictures });
  folder.run("build", "book.json", "-o", "out/book.pdf");
  await assertGivesItsBook(t, folder, "out/book");

  const { api, spec: opened } = await open(t, folder, "out/book.manifest.json");
  const refusal = async (route, body) => (await api(route, body)).json().problems[0].message;
  assert.match(await refusal("plan", { ...opened, mask: "../other.svg" }), /is outside the spec's folder/);
  const cover = await api("cover?height=99", opened);
  folder.write("cover.svg", triangle);
  assert.ok(cover.status === 200 && cover.bytes.equals((await api("cover?height=99", opened)).bytes));
  folder.write("art.svg", blackDisc);
  assert.match(await refusal("pdf?part=book", opened), /art.svg is outside the spec's folder/);
});

test("a manifest of an unknown format is refused", async (t) => {
  const folder = makeFolder(t, { "later.manifest.json": { format: 4, spec: small, mazes: [] } });
  await assert.rejects(open(t, folder, "later.manifest.json"), /status 2.*use a later mazebook/s);
});

test("the page says that a manifest is open, and Save never replaces this year's spec", onDisk, async (t) => {
  const folder = makeFolder(t, { "book.json": small });
  folder.run("build", "book.json", "--part", "key", "-o", "book.pdf");
  folder.write("book.json", { ...small, title: "This year" });
  const user = await visit(t, {}, { folder, file: "book.manifest.json" });
  await user.page.getByText("book.manifest.json · a manifest is open").waitFor();
  await user.open("Finish");
  await user.page.getByText("This is the key alone.").waitFor();
  assert.ok((await user.download(/^book(-2)?(-key)?\.pdf$/, "interior")).equals(fs.readFileSync(folder.at("book.pdf"))));

  await user.click("Save");
  const name = user.page.getByRole("dialog", { name: "A manifest is open" }).getByLabel("Name");
  assert.equal(await name.inputValue(), "book-2.json");
  await name.fill("book.json");
  await user.click("Save under this name");
  await user.page.getByText("There is a file named book.json already").waitFor();
  await name.fill("last year");
  await name.press("Enter");
  await user.page.getByText("last year.json · saved").waitFor();
  assert.equal(folder.json("book.json").title, "This year");
  folder.run("verify", "last year.json", "book.pdf");
  await settled(user.page);
  assert.equal(await user.page.getByText("This is the key alone.").count(), 0);
  folder.run("build", "last year.json");
  assert.ok((await user.download("last year.pdf")).equals(fs.readFileSync(folder.at("last year.pdf"))));
  await user.download("last year-key.pdf");
  assert.equal((await user.studio.api("save?name=../out.json", small)).status, 422);
});
