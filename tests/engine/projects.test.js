// NAME.mazebook, the class list that is saved with a book, and what downloads hold.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

import { blackDisc, makeFolder, program } from "../studio/harness.js";
import { bytesOf, start, textOf, unzip, zip } from "./routes.js";

const small = { format: 3, seed: "projects", pages: 2, size: "8x8" };
const withFiles = { ...small, size: "12x12", mask: "art/disc.svg", template: "art/look.json", cover: { picture: "cover.svg" } };
const files = {
  "zoo.json": `// Mine.\n${JSON.stringify(withFiles)}`,
  "art/disc.svg": blackDisc,
  "art/look.json": { background: "pale.svg" },
  "art/pale.svg": blackDisc.replace("<circle", '<circle fill="#eee"'),
  "cover.svg": blackDisc,
  "unused.svg": blackDisc,
};
const list = "Name,Team,Allergy\nMia,Red,peanuts\nLeo,Blue,none\nMia,Blue,bees\n";
const forClass = { ...small, title: "{name} of {team}" };

test("a project holds a book's files and no others, repeats its bytes, and serves every command", (t) => {
  const folder = makeFolder(t, files);
  folder.run("pack", "zoo.json");
  const packed = unzip(bytesOf(folder, "zoo.mazebook"));
  assert.deepEqual(Object.keys(packed), ["book.json", "last.manifest.json", "art/disc.svg", "art/look.json", "art/pale.svg", "cover.svg"]);
  assert.equal(packed["book.json"].toString(), files["zoo.json"]);
  fs.utimesSync(folder.at("cover.svg"), 1e9, 1e9);
  execFileSync(program, ["pack", "zoo.json", "-o", "again"], { cwd: folder.at("."), env: { ...process.env, TZ: "Asia/Tokyo" } });
  assert.ok(bytesOf(folder, "again.mazebook").equals(bytesOf(folder, "zoo.mazebook")));

  const commands = [["build"], ["cover"], ["proof"], ["preview", "--page", "2"]];
  const make = (spec, into) => commands.forEach(([name, ...rest]) => folder.run(name, spec, ...rest, "-o", `${into}/`));
  make("zoo.json", "loose");
  for (const name of Object.keys(files)) fs.rmSync(folder.at(name));
  make("zoo.mazebook", "packed");
  for (const name of folder.list("loose").filter((one) => !one.endsWith(".json")))
    assert.ok(bytesOf(folder, `packed/${name}`).equals(bytesOf(folder, `loose/${name}`)), name);
  assert.equal(JSON.parse(packed["last.manifest.json"]).sha256, folder.json("packed/zoo.manifest.json").sha256);

  assert.doesNotMatch(folder.run("verify", "zoo.mazebook", "packed/zoo.pdf"), /missing|changed/);
  folder.run("cover", "packed/zoo.manifest.json", "-o", "from-manifest.pdf");
  assert.ok(bytesOf(folder, "from-manifest.pdf").equals(bytesOf(folder, "loose/zoo-cover.pdf")));
  assert.equal(JSON.parse(folder.run("plan", "zoo.mazebook", "--json")).mazes, 2);
  folder.run("export", "zoo.mazebook", "-o", "export");
  assert.equal(folder.list("export").length, 4);
});

test("a project's list acts as --for-each, and has only the columns that the book uses", (t) => {
  const folder = makeFolder(t, { "zoo.json": forClass, "pupils.csv": list });
  folder.run("pack", "zoo.json", "--for-each", "pupils.csv");
  const everything = Object.values(unzip(bytesOf(folder, "zoo.mazebook"))).join();
  assert.match(everything, /Leo,Blue/);
  assert.doesNotMatch(everything, /Allergy|peanuts|bees/);
  for (const options of [[], ["--merge"]]) {
    folder.run("build", "zoo.json", "--for-each", "pupils.csv", ...options, "-o", "loose");
    folder.run("build", "zoo.mazebook", ...options, "-o", "packed");
  }
  const pdfs = folder.list("packed").filter((name) => name.endsWith(".pdf"));
  assert.deepEqual(pdfs, ["zoo-01.pdf", "zoo-02.pdf", "zoo-03.pdf", "zoo-all-key.pdf", "zoo-all.pdf"]);
  for (const name of pdfs) assert.ok(bytesOf(folder, `packed/${name}`).equals(bytesOf(folder, `loose/${name}`)), name);
});

test("a path that leaves a project, a size past its limit and a damaged file are refused", (t) => {
  const folder = makeFolder(t, { "in/up.json": { ...small, size: 12, mask: "../disc.svg" }, "disc.svg": blackDisc });
  const refuses = (words, message) => assert.throws(() => folder.run(...words), ({ status, stderr }) => status === 2 && (assert.match(stderr, message), true));
  refuses(["pack", "in/up.json"], /disc.svg is outside the project/);
  folder.write("root.json", { ...small, size: 12, mask: folder.at("disc.svg") });
  refuses(["pack", folder.at("root.json")], /disc.svg is outside the project/);

  const spec = ["book.json", JSON.stringify(small)];
  const sound = zip([spec]);
  const claiming = (size) => {
    const bytes = Buffer.from(sound);
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24); // The unpacked size, in the central directory.
    return bytes;
  };
  const projects = [
    [zip([spec, ["../out.svg", blackDisc]]), /a path that leaves it/],
    [zip([spec, ["art\\..\\..\\out.svg", blackDisc]]), /a path that leaves it/],
    [zip([["book.json", folder.read("in/up.json")]]), /outside the project/],
    [zip([["book.json", folder.read("root.json")]]), /outside the project/],
    [zip([spec, ["./book.json", "{}"]]), /two files named book.json/],
    [claiming(257 * 2 ** 20), /limit of 256 MB/],
    [claiming(5), /damaged/],
    [zip([spec, ...Array.from({ length: 2000 }, (_, i) => [`${i}`, ""])]), /limit of 2000 files/],
    [zip([["other.json", "{}"]]), /has no book.json/],
    [sound.subarray(0, sound.length / 2), /damaged/],
    [Buffer.from(sound).fill(0, 45, 48), /damaged/],
    [Buffer.alloc(0), /damaged|has no book.json/],
  ];
  for (const [bytes, message] of projects) {
    fs.writeFileSync(folder.at("bad.mazebook"), bytes);
    refuses(["build", "bad.mazebook"], message);
  }
  assert.deepEqual(folder.list(), ["bad.mazebook", "disc.svg", "in", "root.json"]);
});

test("the studio saves a project with its pictures, class and last manifest, and opens it again", async (t) => {
  const { folder, ask, download } = await start(t, {}, "zoo.mazebook");
  assert.deepEqual(await ask("open").then(({ kind, spec }) => [kind, spec]), ["project", null]);
  await ask("picture", Buffer.from(blackDisc), { name: "disc.svg" });
  await ask("picture", Buffer.from(`${blackDisc} `), { name: "dropped.svg" });
  const book = { ...forClass, size: "12x12", mask: "disc.svg" };
  const pdf = await download("pdf", { ...book, $names: list }, { part: "book" });
  const { version } = await ask("save", { ...book, $names: list });
  assert.deepEqual(folder.list(), ["zoo.mazebook"]);
  assert.deepEqual(Object.keys(unzip(bytesOf(folder, "zoo.mazebook"))), ["book.json", "class.csv", "last.manifest.json", "disc.svg"]);

  const later = await start(t, {}, "zoo.mazebook", folder);
  const opened = await later.ask("open");
  assert.deepEqual([opened.spec, opened.version], [book, version]);
  assert.ok((await later.download("pdf", { ...opened.spec, $names: opened.names }, { part: "book" })).bytes.equals(pdf.bytes));

  await later.ask("save", { ...book, title: "Nobody's" }, { version });
  assert.doesNotMatch(Object.values(unzip(bytesOf(folder, "zoo.mazebook"))).join(), /Mia/);
  assert.equal((await ask("save", book, { version })).outcome, "changed");
});

test("a project that is saved with a mistake loses no file", async (t) => {
  const { folder, ask } = await start(t, {}, "zoo.mazebook");
  await ask("picture", Buffer.from(blackDisc), { name: "disc.svg" });
  await ask("save", { ...small, maks: "disc.svg", $names: "Nmae,Age\nMia,5\n" });
  const packed = unzip(bytesOf(folder, "zoo.mazebook"));
  assert.deepEqual([String(packed["disc.svg"]), /Mia/.test(packed["class.csv"])], [blackDisc, true]);
});

test("a plain spec's class is saved beside it, and goes when the list does", async (t) => {
  const { folder, ask } = await start(t);
  const { version } = await ask("save", { ...forClass, $names: list });
  assert.deepEqual([folder.json("book.json"), folder.list()], [forClass, ["book.class.csv", "book.json"]]);
  const { names } = await ask("open");
  assert.doesNotMatch(names, /peanuts/);
  assert.deepEqual((await ask("roster", { ...forClass, $names: names })).pupils.map(({ name }) => name), ["Mia", "Leo", "Mia"]);
  assert.match(folder.run("pack", "book.json"), /3 pupils/);

  folder.write("book.class.csv", `${names}Zoe,Red\n`);
  const changed = await ask("save", forClass, { version });
  assert.equal(changed.outcome, "changed");
  await ask("save", forClass, { version: changed.version });
  assert.deepEqual(folder.list(), ["book.json", "book.mazebook"]);
});

test("a new book leaves alone a class list that was there before it", async (t) => {
  const { folder, ask } = await start(t, { "book.class.csv": list });
  const { file, version } = await ask("save", forClass);
  await ask("save", { ...forClass, $names: "Zoe\n" }, { version });
  assert.deepEqual([file, folder.read("book.class.csv")], ["book-2.json", list]);
});

test("the preview of a pupil's cover claims no answers, which are in the teacher's key", async (t) => {
  const { download } = await start(t);
  const isSameWithout = async (book) => {
    const cover = async (solutions) => (await download("cover", { format: 3, seed: 1, pages: 2, size: 8, ...book, solutions }, { height: 200, front: true })).bytes;
    return (await cover(true)).equals(await cover(false));
  };
  assert.deepEqual([await isSameWithout({}), await isSameWithout({ $names: "Mia\nLeo\n" })], [false, true]);
});

test("a project that is loaded is copied into the folder, unless it is damaged", async (t) => {
  const { folder, ask, download, refusal } = await start(t, files, "zoo.json");
  const project = await download("project", withFiles);
  assert.equal(project.name, "zoo.mazebook");
  assert.match((await refusal("load", project.bytes.subarray(0, 500), { name: "cut.mazebook" })).message, /damaged/);
  await refusal("load", project.bytes, { name: "../out.mazebook" });
  const opened = await ask("load", project.bytes, { name: "theirs.mazebook" });
  assert.deepEqual([opened.file, opened.spec], ["theirs.mazebook", withFiles]);
  assert.deepEqual(folder.list().filter((name) => name.endsWith(".mazebook")), ["theirs.mazebook"]);
  assert.match((await refusal("plan", { ...withFiles, mask: "unused.svg" })).message, /has no file unused.svg/);
});

test("a manifest is in force, with its pupils, only until it is edited or saved", async (t) => {
  const folder = makeFolder(t, { "zoo.json": forClass, "pupils.csv": list });
  folder.run("build", "zoo.json", "--for-each", "pupils.csv", "--merge", "-o", "zoo.pdf");
  const { ask, download } = await start(t, {}, "zoo-key.manifest.json", folder);
  const { spec, names, file } = await ask("open");
  const book = { ...spec, $names: names };
  assert.match(names, /Leo/);
  const key = await download("pdf", book, { part: "book" });
  assert.deepEqual([key.name, (await download("pdf", book, { part: "key" })).name], ["zoo-key.pdf", "zoo-key.pdf"]);
  assert.ok(key.bytes.equals(bytesOf(folder, "zoo-key.pdf")));
  assert.equal((await ask("plan", book)).manifest.part, "key");

  const other = await ask("plan", small);
  assert.deepEqual([other.pupils, other.manifest], [0, null]);
  assert.equal((await download("pdf", small, { part: "book" })).name, "zoo.pdf");

  assert.equal(file, "zoo-2.json");
  await ask("save", book, { name: "last year.json" });
  const saved = await download("pdf", book, { part: "book" });
  assert.equal(saved.name, "last year.pdf");
  assert.ok(saved.bytes.equals(bytesOf(folder, "zoo.pdf")));
});

test("a class downloads as one zip, with each pupil's cover, and the plan counts its pages truly", async (t) => {
  const { folder, ask, download } = await start(t, { "zoo.json": forClass, "pupils.csv": list }, "zoo.json");
  const book = { ...forClass, $names: list };
  const all = await download("class", book);
  const packed = unzip(all.bytes);
  assert.equal(all.name, "zoo-class.zip");
  const stems = ["zoo-01-Mia", "zoo-02-Leo", "zoo-03-Mia"];
  assert.deepEqual(Object.keys(packed), [...stems.flatMap((stem) => [`${stem}.pdf`, `${stem}-cover.pdf`]), "zoo-key.pdf"]);
  folder.run("build", "zoo.json", "--for-each", "pupils.csv", "-o", "out");
  assert.ok(packed["zoo-02-Leo.pdf"].equals(bytesOf(folder, "out/zoo-02.pdf")));
  assert.match(textOf(packed["zoo-02-Leo-cover.pdf"])[0], /Leo/i);
  const covers = textOf((await download("pdf", book, { part: "cover" })).bytes);
  assert.deepEqual(covers.map((words) => /Leo/i.test(words)), [false, true, false]);

  for (const keys of [{}, { pages: 3 }, { template: "worksheet" }]) {
    const pages = textOf((await download("pdf", { ...book, ...keys }, { part: "book" })).bytes).length;
    assert.equal((await ask("plan", { ...book, ...keys }, { quick: true })).pupil_pages * 3, pages);
  }
});

test("the listing's zip has the command's files, and the plan's stamp follows the cover's picture", async (t) => {
  const spec = { ...small, cover: { picture: "cover.svg" } };
  const { folder, ask, download } = await start(t, { "zoo.json": spec, "cover.svg": blackDisc }, "zoo.json");
  const listing = await download("listing", spec, { zip: true });
  folder.run("listing", "zoo.json");
  assert.equal(listing.name, "zoo-listing.zip");
  assert.deepEqual(unzip(listing.bytes), Object.fromEntries(folder.list("zoo-listing").map((name) => [name, bytesOf(folder, `zoo-listing/${name}`)])));
  const stamp = async () => (await ask("plan", spec, { quick: true })).stamp;
  const before = await stamp();
  assert.equal(await stamp(), before);
  folder.write("cover.svg", blackDisc.replace("48", "7"));
  assert.notEqual(await stamp(), before);
});
