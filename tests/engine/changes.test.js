// Changes to one maze, made as the page makes them and judged from the books that `build` then prints.

import assert from "node:assert/strict";
import { test } from "node:test";

import { blackDisc } from "../studio/harness.js";
import { applied, bytesOf, start, textOf } from "./routes.js";

const ramp = { format: 3, seed: "changes", solutions: false, front_matter: { title_page: false }, sections: [{ pages: 5, difficulty: { from: 3, to: 4 } }] };
const pupils = "Mia\nLeo\nZoe\n";

async function studio(t, files) {
  const routes = await start(t, files);
  const { folder, ask } = routes;
  const change = async (spec, maze, what) => applied(spec, (await ask("change", spec, { maze, ...what })).settings);
  /** The manifest's mazes. A class is built into one PDF. */
  const build = ({ $names, ...spec }, ...options) => {
    folder.write("book.json", spec);
    folder.write("class.csv", $names ?? "");
    folder.run("build", "book.json", ...($names ? ["--for-each", "class.csv", "--merge"] : []), ...options, "-o", "book.pdf");
    return folder.json("book.manifest.json").mazes;
  };
  const rebuilds = () => {
    folder.run("build", "book.manifest.json", "-o", "again.pdf");
    assert.ok(bytesOf(folder, "again.pdf").equals(bytesOf(folder, "book.pdf")));
  };
  return { ...routes, change, build, rebuilds };
}

/** The places, from 1, at which two books have different mazes. */
const differing = (a, b) => a.flatMap(({ digest }, i) => (digest === b[i]?.digest ? [] : [i + 1]));

test("a title, story, hero and goal show on their own page, and change no maze or other page", async (t) => {
  const { folder, change, build, rebuilds, ask, download } = await studio(t, { "disc.svg": blackDisc });
  const plain = { ...ramp, theme: "ocean", sections: [{ pages: 3, difficulty: 2 }] };
  const before = build(plain);
  const picture = async (spec, page) => (await download("page", spec, { page, height: 200 })).bytes;
  const values = async (spec) => Object.fromEntries((await ask("spots", spec, { page: 2 })).spots.map(({ role, value }) => [role, value]));
  const old = await values(plain);

  let spec = plain;
  for (const what of [{ hero: "🦖" }, { goal: "disc.svg" }, { title: "For Gran" }]) {
    const changed = await change(spec, 2, what);
    assert.ok(!(await picture(changed, 2)).equals(await picture(spec, 2)), JSON.stringify(what));
    spec = changed;
  }
  assert.notEqual((await values(spec)).story, old.story, "the story of the hero who has gone");
  spec = await change(spec, 2, { story: "Rex wants the ball." });
  assert.deepEqual(await values(spec), { title: "For Gran", story: "Rex wants the ball.", maze: null, hero: "t-rex", goal: "disc.svg" });
  for (const page of [1, 3]) assert.ok((await picture(spec, page)).equals(await picture(plain, page)));

  assert.deepEqual(differing(build(spec), before), []);
  assert.deepEqual(textOf(bytesOf(folder, "book.pdf")).slice(0, 3).map((words) => /For Gran.*Rex wants the ball/.test(words)), [false, true, false]);
  folder.write("disc.svg", "gone");
  rebuilds();
  folder.write("disc.svg", blackDisc);
  assert.deepEqual(await change(spec, 2, { reset: true }), plain);
});

test("a harder or easier maze has the next level, and moves no other", async (t) => {
  const { change, build, rebuilds } = await studio(t);
  const sections = [{ pages: 3, size: "12x12" }, { pages: 2, per_page: 2, difficulty: 4, mix: [{}, { kind: "keys" }] }, { pages: 3, theme: "farm", difficulty: 4 }];
  for (const section of [...ramp.sections, ...sections]) {
    const plain = { ...ramp, sections: [section] };
    const before = build(plain);
    for (const step of [1, -1]) {
      const changed = await change(plain, 2, { step });
      const after = build(changed);
      assert.deepEqual([differing(after, before), after[1].level, after[1].kind], [[2], before[1].level + step, before[1].kind], JSON.stringify(section));
      assert.deepEqual(await change(changed, 2, { step: -step }), plain);
    }
    rebuilds();
  }
});

test("the easiest maze cannot be made easier, and an older format says what it needs", async (t) => {
  const { refusal, change } = await studio(t);
  assert.match((await refusal("change", { ...ramp, sections: [{ pages: 1, difficulty: 1 }] }, { maze: 1, step: -1 })).message, /no easier maze/);
  const old = { ...ramp, format: 2 };
  assert.equal((await refusal("change", old, { maze: 1, title: "Mine" })).remedies[0].action, "change_format");
  assert.deepEqual((await change(old, 3, { replace: true })).sections[0].reroll, [3]);
});

test("a kept maze stays whatever else changes, until it is replaced", async (t) => {
  const { folder, change, build, rebuilds } = await studio(t);
  for (const keys of [{}, { theme: "farm" }, { kind: "floors" }, { kind: "word" }]) {
    const plain = { ...ramp, sections: [{ pages: 3, difficulty: 4, ...keys }] };
    const before = build(plain);
    const kept = await change(plain, 2, { keep: true });
    assert.deepEqual(differing(build(kept), before), []);
    const sections = [{ pages: 4, shape: "hex", difficulty: 2, changes: kept.sections[0].changes }];
    const other = { ...kept, seed: "other", trim: "a4", sections };
    const after = build(other);
    assert.deepEqual([differing(before, after), after[1].level], [[1, 3], before[1].level], JSON.stringify(keys));
    rebuilds();

    folder.write("earlier.manifest.json", folder.read("book.manifest.json"));
    assert.deepEqual(differing(after, build({ ...ramp, sections: [{ reuse: { manifest: "earlier.manifest.json" } }] })), []);
    assert.deepEqual(differing(after, build(await change(other, 2, { replace: true }))), [2]);
  }
});

test("a kept maze is not repeated by a section that takes its seed, or by a later volume", async (t) => {
  const { change, build } = await studio(t);
  const kept = await change(ramp, 2, { keep: true });
  const { digest } = build(kept)[1];
  const places = (mazes) => mazes.flatMap((maze) => (maze.digest === digest ? [maze.number] : []));
  assert.deepEqual(places(build({ ...kept, sections: [...ramp.sections, ...kept.sections] })), [7]);
  assert.deepEqual(places(build({ ...kept, volume: 2 })), []);
});

test("each pupil keeps their own maze, and the spec has none of their names", async (t) => {
  const { change, build, rebuilds } = await studio(t);
  for (const keys of [{}, { mask: { text: "{name}" } }]) {
    const plain = { ...ramp, sections: [{ pages: 2, difficulty: 3, ...keys }], $names: pupils };
    const before = build(plain);
    const kept = await change(plain, 1, { keep: true });
    assert.doesNotMatch(JSON.stringify(kept.sections), /mia|leo|zoe/i);
    assert.deepEqual(differing(build({ ...kept, seed: "other", $names: `${pupils}Ada\n` }), before), [2, 4, 6, 7, 8]);
    rebuilds();
    const harder = build(await change(plain, 2, { step: 1 }));
    assert.deepEqual([differing(harder, before), new Set(harder.map(({ digest }) => digest)).size], [[2, 4, 6], 6]);
  }
});

test("a book that moves to the newest format can keep its mazes, and a class each pupil's", async (t) => {
  const { ask, build, rebuilds } = await studio(t, { "disc.svg": blackDisc });
  const first = { seed: "old", sections: [{ pages: 2, difficulty: 3 }, { pages: 2, size: "16x16", mask: ["heart", "disc.svg"] }] };
  for (const old of [first, { ...first, $names: pupils }, { format: 2, seed: "old", theme: "farm", pages: 3, difficulty: 2 }]) {
    const before = build(old);
    const moved = applied(old, (await ask("upgrade", old, { keep: true })).settings);
    assert.deepEqual([moved.format, differing(build(moved), before)], [3, []]);
    rebuilds();
  }
  assert.equal(differing(build(applied(first, (await ask("upgrade", first)).settings)), build(first)).length, 4);
});

test("new words carve nothing, and a kept maze that its section no longer reaches is not lost in silence", async (t) => {
  const { change, ask } = await studio(t);
  await ask("plan", ramp);
  assert.ok((await ask("plan", await change(ramp, 2, { title: "Mine" }), { quick: true })).carved);
  const kept = await change(ramp, 5, { keep: true });
  kept.sections[0].pages = 4;
  assert.deepEqual((await ask("plan", kept)).problems.map(({ key, id }) => [key, id]), [["sections.1.pages", "spec.kept_maze_left_out"]]);
});

test("a kept maze whose picture has changed says so, and its remedy mends the book", async (t) => {
  const { folder, change, refusal, ask } = await studio(t, { "disc.svg": blackDisc });
  const kept = await change({ format: 3, seed: "own", pages: 2, size: "14x14", mask: "disc.svg" }, 1, { keep: true });
  folder.write("disc.svg", blackDisc.replace(/<circle.*?>/, '<path d="M0 0h99L50 99z"/>'));
  const { message, remedies } = await refusal("plan", kept);
  assert.match(message, /maze 1 was kept, but cannot be made again/);
  assert.equal((await ask("plan", applied(kept, remedies))).mazes[0].kept, false);
});
