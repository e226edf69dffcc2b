// What the engine tells the page, so that the page needs none of its rules.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { applied, start, textOf } from "./routes.js";

const child = { format: 3, seed: "answers", theme: "ocean", sections: [{ pages: 6, difficulty: { from: 1, to: 4 } }] };

test("a section has the levels, sizes and kinds that its manifest then records", async (t) => {
  const sections = [{ pages: 4, difficulty: { from: 2, to: 3 }, mix: [{}, { kind: "word" }] }, { pages: 3, size: "20x20", difficulty: 2, theme: "farm" }];
  const spec = { ...child, sections };
  const { folder, ask } = await start(t, { "book.json": spec });
  folder.run("build", "book.json");
  const { mazes, pages } = folder.json("book.manifest.json");
  const plan = await ask("plan", spec);
  for (const [i, section] of plan.sections.entries()) {
    const own = mazes.filter((maze) => maze.section === i + 1);
    const levels = own.map(({ level }) => level);
    assert.deepEqual(section.levels, [Math.min(...levels), Math.max(...levels)]);
    assert.deepEqual([section.sizes, section.kinds], [[own[0].size, own.at(-1).size], [...new Set(own.map(({ kind }) => kind))]]);
  }
  assert.deepEqual(plan.sections.map(({ theme, relative, next_scene }) => [theme, relative, next_scene]), [["ocean", false, 5], ["farm", true, 4]]);
  assert.equal(plan.pages.length, pages);
  for (const { page, number } of mazes) assert.deepEqual([plan.pages[page - 1].kind, plan.pages[page - 1].mazes], ["puzzles", [number]]);
});

test("a child's title follows the theme and the language, until one is typed", async (t) => {
  const { ask, download } = await start(t);
  const book = { ...child, hero: { name: "Mia" }, sections: [{ pages: 1, difficulty: 1 }] };
  const title = async (keys) => (await ask("plan", { ...book, ...keys }, { quick: true })).derived.title;
  assert.equal(await title({ theme: "dinosaurs" }), "Mia’s Dinosaur Mazes");
  assert.match(await title({}), /^Mia’s .*(Ocean|Sea)/);
  assert.equal(await title({ language: "es" }), "Laberintos del mar de Mia");
  assert.equal(await title({ title: "Mine" }), "Mine");
  assert.match(textOf((await download("pdf", { ...book, language: "es" }, { part: "book" })).bytes)[0], /Laberintos\s+del\s+mar\s+de\s+Mia/);
});

test("spots lie where the PDF has their words and its maze", async (t) => {
  const sections = [{ title: "Deep", pages: 1, per_page: 2, difficulty: 2 }];
  const spec = { ...child, title: "Splashy Days", subtitle: "Wet ones", author: "Anonymous", front_matter: { dividers: true }, sections };
  const { folder, ask } = await start(t, { "book.json": spec });
  folder.run("build", "book.json");
  folder.run("cover", "book.json", "--front");
  const size = [612, 792, 612, 792];
  const wordsIn = (file, page, box) => {
    const [x, y, W, H] = box.map((share, i) => Math.round(share * size[i] + (i < 2 ? -2 : 4)));
    const options = Object.entries({ f: page, l: page, x, y, W, H }).flatMap(([name, value]) => [`-${name}`, `${value}`]);
    return execFileSync("pdftotext", [...options, folder.at(file), "-"], { encoding: "utf8" }).replace(/\s+/g, " ").toLowerCase();
  };
  const { mazes } = folder.json("book.manifest.json");
  const named = [];
  for (const [file, page, parameters] of [["book-front.pdf", 1, { cover: true }], ...[1, 3, mazes[0].page].map((one) => ["book.pdf", one, { page: one }])]) {
    const { spots } = await ask("spots", spec, parameters);
    named.push(spots.map(({ key, role }) => key ?? role).join(" "));
    for (const { role, value, box, maze } of spots) {
      if (["text", "title", "story"].includes(role)) assert.ok(wordsIn(file, page, box).includes(value.toLowerCase()), `${value} on page ${page}`);
      if (role === "maze") box.forEach((share, i) => assert.ok(Math.abs(share * size[i] - mazes[maze - 1].box[i]) < 0.01));
    }
  }
  assert.deepEqual(named, ["title subtitle author", "title subtitle author", "sections.1.title", "sections.1.title title story maze hero goal title story maze hero goal"]);
});

test("a preview's pixels are those of its PNG", async (t) => {
  const { download } = await start(t);
  const parameters = { page: 1, height: 110 };
  const png = await download("page", child, parameters);
  const pixels = await download("page", child, { ...parameters, pixels: true });
  assert.equal(pixels.headers["mazebook-size"], "85x110");
  assert.ok(pixels.bytes.equals(execFileSync("convert", ["png:-", "-depth", "8", "rgba:-"], { input: png.bytes })));
});

test("every kind that is offered for a child's book makes a sound one", async (t) => {
  const { ask } = await start(t);
  for (const keys of [{}, { weave: 0.5 }]) {
    const spec = { ...child, sections: [{ pages: 1, difficulty: 1 }, { ...child.sections[0], pages: 4, ...keys }] };
    const { choices } = await ask("choices", spec, { key: "sections.2.kind" });
    assert.deepEqual(choices.filter(({ works }) => !works), []);
    assert.ok(["reveal", "keys", "jump", "floors"].every((kind) => choices.some(({ value }) => value === kind)));
    for (const { value, settings } of choices) {
      const { sections } = await ask("plan", applied(spec, settings), { unproofed: true });
      assert.deepEqual(sections.map(({ kinds }) => kinds), [["classic"], [value]]);
    }
  }
});

test("a choice that cannot work is not offered, and says why", async (t) => {
  const { ask } = await start(t);
  const spec = { format: 3, seed: "answers", printer: "kdp", pages: 24, size: "8x8", solutions: false };
  const { choices } = await ask("choices", spec, { key: "trim", values: JSON.stringify(["6x9", "12x12"]) });
  assert.deepEqual(choices.map(({ works, problems }) => [works, problems?.[0].key]), [[true, undefined], [false, "trim"]]);

  const tried = [{ shape: "hex", algorithm: "prim" }, { shape: "circle", algorithm: "prim", weave: 1 }];
  const sections = await ask("choices", child, { key: "sections.1", values: JSON.stringify(tried) });
  assert.deepEqual(sections.choices.map(({ works }) => works), [true, false]);
  assert.deepEqual(applied(child, sections.choices[0].settings).sections[0], { ...child.sections[0], ...tried[0] });
});

test("a mistaken key in a themed section is a mistake, and no crash", async (t) => {
  const { refusal } = await start(t);
  for (const key of ["algorithm", "difficulty", "size", "shape", "kind"])
    assert.equal((await refusal("plan", { format: 3, seed: 1, theme: "ocean", pages: 2, [key]: "nothing" })).key, key);
});

test("one maze's answer is drawn in colour", async (t) => {
  const { ask } = await start(t);
  const colours = async (answer) => {
    const { svg } = await ask("maze", { format: 3, seed: 1, pages: 1, size: "6x6" }, { answer });
    return [...svg.matchAll(/rgb\(([\d.]+)%, ?([\d.]+)%/g)].filter(([, red, green]) => red - green > 30).length;
  };
  assert.deepEqual([await colours(false), (await colours(true)) > 0], [0, true]);
});

test("a name gives the letters that a maze can spell", async (t) => {
  const { ask } = await start(t);
  const names = { "Mia 🦄": ["Mia", "🦄"], "Zoe\u0308 🐈‍⬛ Ann": ["Zoë Ann", "🐈‍⬛"], 美咲: ["", "美咲"], "O’Neil": ["O’Neil", ""] };
  for (const [name, [letters, left_out]] of Object.entries(names)) {
    assert.deepEqual(await ask("name", {}, { name }), { letters, left_out });
    if (letters) await ask("plan", { format: 3, seed: 1, pages: 1, difficulty: 2, mask: { text: letters } }, { quick: true });
  }
});

test("a list is shown as it was read, and its warnings reach the plan", async (t) => {
  const { ask } = await start(t);
  const book = { format: 3, seed: 1, pages: 1, size: "8x8", $names: "Name,Nickname\nMia Park,Mimi\nLeo Diaz,Lion\nTotal,2\n" };
  const roster = await ask("roster", book);
  assert.deepEqual([roster.name_column, roster.pupils.length, roster.left_out.map(({ row }) => row)], [0, 2, [4]]);
  const chosen = await ask("roster", { ...book, $name_column: roster.columns[1].choice });
  assert.deepEqual(chosen.pupils.slice(0, 2).map(({ name }) => name), ["Mimi", "Lion"]);
  const warnings = (await ask("plan", book)).problems.filter(({ key }) => key === "$names");
  assert.deepEqual([warnings.length, warnings[0].message], [1, roster.problems[0].message]);
  assert.match((await ask("roster", { ...book, title: "{team}" })).problems.at(-1).message, /no column "team"/);
});

test("a missing font and a market that does not print the book show at their fields", async (t) => {
  const { call } = await start(t, { "look.json": { fonts: { heading: "gone.ttf" } } });
  const keysOf = async (keys) => (await call("plan", { format: 3, seed: 1, pages: 2, size: "8x8", ...keys })).json().problems.map(({ key }) => key);
  assert.deepEqual(await keysOf({ template: "look.json" }), ["template"]);
  assert.deepEqual(await keysOf({ printer: "kdp", pages: 80, solutions: false, trim: "6x9", paper: "standard-colour", market: "au" }), ["market"]);
});

test("a script whose font is not installed shows at its field", async (t) => {
  const { refusal } = await start(t, {}, "book.json", undefined, { MAZEBOOK_FONT_DIR: "." });
  assert.equal((await refusal("plan", { format: 3, seed: 1, pages: 1, title: "ไทย", scripts: ["thai"] })).key, "scripts");
});

test("a product that the printer does not make offers the nearest that it does", async (t) => {
  const { refusal, ask } = await start(t);
  const kdp = { format: 3, seed: 1, printer: "kdp", pages: 80, size: "6x6", solutions: false };
  const products = [
    [{ binding: "hardcover" }, "8.25x11"],
    [{ binding: "coil" }, "paperback"],
    [{ trim: "a4", paper: "standard-colour" }, "colour"],
    [{ trim: "9x12" }, "8.5x11"],
    [{ printer: "lulu", trim: "8x10" }, "7.44x9.68"],
  ];
  for (const [keys, value] of products) {
    const { remedies } = await refusal("plan", { ...kdp, ...keys });
    assert.equal(remedies[0].value, value);
    await ask("plan", applied({ ...kdp, ...keys }, remedies), { quick: true });
  }
});

test("a colour may be named", async (t) => {
  const { download, refusal } = await start(t);
  const book = (colour) => ({ format: 3, seed: 1, pages: 1, size: "6x6", cover: { colour } });
  const cover = async (colour) => (await download("cover", book(colour), { height: 60 })).bytes;
  assert.ok((await cover("Navy")).equals(await cover("#000080")));
  assert.ok((await cover("sky blue")).equals(await cover("#87ceeb")));
  assert.ok(!(await cover("navy")).equals(await cover("sky blue")));
  assert.equal((await refusal("plan", book("navyish"))).key, "cover.colour");
});

test("pictures are found by their keywords and plurals, in each language", async (t) => {
  const { ask } = await start(t);
  const search = (word, language) => ask("list", {}, { topic: "pictures", word, language });
  const searches = {
    en: { dinosaur: "t-rex", dinosaurs: "triceratops", cats: "cat", puppy: "puppy", "fire truck": "fire-engine", butterflies: "butterfly", mice: "mouse" },
    es: { gatos: "cat", dinosaurio: "t-rex", "camion de bomberos": "fire-engine", peces: "fish", cat: "cat" },
    de: { Katzen: "cat", Mäuse: "mouse", feuerwehr: "fire-engine" },
    fr: { chat: "cat", chevaux: "horse", éléphants: "elephant" },
    pt: { leões: "lion", gatos: "cat", dinossauro: "t-rex" },
  };
  for (const [language, words] of Object.entries(searches)) {
    for (const [word, name] of Object.entries(words)) {
      const best = (await search(word, language)).slice(0, 12).map((found) => found.name);
      assert.ok(best.includes(name), `${word} in ${language} gives ${best}`);
    }
  }
  assert.deepEqual((await search("chats", "fr")).slice(0, 1).map(({ name, label }) => [name, label]), [["cat", "chat"]]);
  assert.ok((await search("Animals", "en")).length > 150);
  assert.deepEqual(await search("qqq", "de"), []);
});
