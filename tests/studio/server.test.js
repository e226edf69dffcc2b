import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { blackDisc, makeFolder, startStudio } from "./harness.js";

const small = { seed: "server", pages: 4, size: "8x8" };

test("it opens the address that it prints, unless told not to", { skip: process.platform !== "linux" }, async (t) => {
  const folder = makeFolder(t, { "bin/xdg-open": '#!/bin/sh\necho "$1" >> opened\n', opened: "" });
  fs.chmodSync(folder.at("bin/xdg-open"), 0o755);
  const env = { ...process.env, PATH: folder.at("bin") };
  await startStudio(t, folder, ["--no-open"], env);
  const { url } = await startStudio(t, folder, [], env);
  while (folder.read("opened") === "") await pause(10);
  // Anyone can read a command's arguments, so the token is in a private file.
  const page = folder.read("opened").trim();
  t.after(() => fs.rmSync(path.dirname(page), { recursive: true }));
  assert.ok(!page.includes(String(url.searchParams.get("token"))));
  assert.equal(fs.statSync(path.dirname(page)).mode & 0o077, 0);
  assert.ok(fs.readFileSync(page, "utf8").includes(`content="0; url=${url}"`));
});

test("a port in use, a missing folder and a spec that would lose a key are bad input", async (t) => {
  const folder = makeFolder(t, { "broken.json": '{"pages": 4,}', "twins.json": '{"per_page": 1, "Per Page": 2}' });
  const { url } = await startStudio(t, folder);
  const start = (...words) => startStudio(t, folder, [...words, "--no-open"]);
  await assert.rejects(start("--port", url.port), /status 2.*cannot listen on port/s);
  await assert.rejects(start("nowhere/book.json"), /status 2.*cannot open the folder/s);
  await assert.rejects(start("broken.json"), /status 2.*broken.json:1:12.*trailing comma/s);
  await assert.rejects(start("twins.json"), /status 2.*duplicate key/s);
});

test("a manifest opens as its spec, and is not what Save writes", async (t) => {
  const folder = makeFolder(t, { "book.json": small });
  folder.run("build", "book.json", "--seed", "other", "-o", "old");
  const manifest = folder.read("old.manifest.json");
  const { api } = await startStudio(t, folder, ["old.manifest.json", "--no-open"]);
  const { file, spec } = (await api("open")).json();
  assert.equal(file, "old.json");
  assert.ok((await api("pdf?part=book", spec)).bytes.equals(fs.readFileSync(folder.at("old.pdf"))));
  assert.equal((await api("save?version=", spec)).json().outcome, "saved");
  assert.equal(folder.json("old.json").seed, "other");
  assert.equal(folder.read("old.manifest.json"), manifest);
});

test("Save asks about comments alone, and about a file that has appeared", async (t) => {
  const folder = makeFolder(t);
  const { api } = await startStudio(t, folder);
  const saveOver = async (text) => {
    folder.write("book.json", text);
    return (await api(`save?version=${(await api("open")).json().version}`, small)).json().outcome;
  };
  assert.equal(await saveOver(String.raw`{"title": "a \" // b /* c */ \\", "pages": 1}`), "saved");
  assert.equal(await saveOver(String.raw`{"title": "\\" /* note */}`), "comments");
  assert.equal((await api("save?version=", small)).json().outcome, "changed");
  assert.match(folder.read("book.json"), /note/);
});

test("Save puts a whole new file in the old one's place", async (t) => {
  const folder = makeFolder(t, { "book.json": small });
  const { api } = await startStudio(t, folder);
  // A second name for the old file would show any writing in place.
  fs.linkSync(folder.at("book.json"), folder.at("old.json"));
  await api(`save?version=${(await api("open")).json().version}`, { pages: 9 });
  assert.deepEqual([folder.json("book.json"), folder.json("old.json")], [{ pages: 9 }, small]);
  assert.deepEqual(folder.list(), ["book.json", "old.json"]);
});

test("a preview is the picture that `preview` makes of the page", async (t) => {
  const folder = makeFolder(t, { "book.json": small });
  const { api } = await startStudio(t, folder);
  for (const page of ["1", "3"]) {
    folder.run("preview", "book.json", "--page", page, "-o", "page.png");
    const expected = fs.readFileSync(folder.at("page.png"));
    const height = expected.readUInt32BE(20); // In the PNG's header.
    assert.ok((await api(`page?page=${page}&height=${height}`, small)).bytes.equals(expected), page);
  }
});

test("a spec in another folder downloads as `build` prints it, with its own template and mask", async (t) => {
  const spec = { ...small, size: "14x14", template: "art/look.json", mask: "art/disc.svg", volume: 2 };
  const files = { "in/book.json": spec, "in/art/look.json": { background: "disc.svg" }, "in/art/disc.svg": blackDisc };
  const folder = makeFolder(t, files);
  const { api } = await startStudio(t, folder, ["in/book.json", "--no-open"]);
  folder.run("build", "in/book.json");
  assert.ok((await api("pdf?part=book", spec)).bytes.equals(fs.readFileSync(folder.at("book.pdf"))));
});

test("mazes that are kept between edits are those that a new studio would carve", async (t) => {
  const folder = makeFolder(t, { "disc.svg": blackDisc });
  const used = await startStudio(t, folder);
  const base = { seed: 1, size: "12x12", sections: [{ pages: 2 }] };
  const changes = [
    { title: "Other", trim: "a5", template: "kids" },
    { seed: 2 },
    { volume: 2 },
    { twistiness: 1 },
    { size: "13x12" },
    { first_number: 7 },
    { sections: [{ pages: 2, seed: 3 }] },
    { sections: [{ pages: 2, reroll: [1] }] },
    { sections: [{ pages: 2, mask: "disc.svg" }] },
  ];
  const picture = async ({ api }, spec) => {
    const { page } = (await api("plan", spec)).json().mazes[0];
    return (await api(`page?page=${page}&height=200`, spec)).bytes;
  };
  for (const change of changes) {
    const before = await picture(used, base);
    const after = await picture(used, { ...base, ...change });
    assert.ok(!after.equals(before), JSON.stringify(change));
    assert.ok(after.equals(await picture(await startStudio(t, folder), { ...base, ...change })), JSON.stringify(change));
  }
});

test("a mask or a template's picture that changes on disk is read again", async (t) => {
  const folder = makeFolder(t, { "art.svg": blackDisc, "look.json": { background: "art.svg" } });
  const { api } = await startStudio(t, folder);
  for (const keys of [{ mask: "art.svg" }, { template: "look.json" }]) {
    const spec = { ...small, size: "14x14", front_matter: { title_page: false }, ...keys };
    folder.write("art.svg", blackDisc);
    const before = await api("page?page=1&height=200", spec);
    folder.write("art.svg", blackDisc.replace(/<circle.*?>/, '<path d="M0 0h99L50 99z"/>'));
    const after = await api("page?page=1&height=200", spec);
    assert.deepEqual([before.status, after.status], [200, 200]);
    assert.ok(!after.bytes.equals(before.bytes), JSON.stringify(keys));
  }
});

test("a quick page, drawn before the book is carved, is the page that the book then has", async (t) => {
  const { api } = await startStudio(t, makeFolder(t));
  const sections = [
    { pages: 2, per_page: 2, difficulty: { from: 5, to: 6 }, reroll: [2, 2] },
    { pages: 2, size: "15x15", seed: 9, reroll: 1 },
    { pages: 1, size: "15x15", difficulty: 8 },
  ];
  const spec = { seed: "quick", sections };
  const { carved, report } = (await api("plan?quick=true", spec)).json();
  const draw = async (quick) => {
    const pictures = [];
    for (let page = 1; page <= report.pages; ++page) {
      const reply = await api(`page?page=${page}&height=300&quick=${quick}`, spec);
      assert.equal(reply.status, 200);
      pictures.push(reply.bytes);
    }
    return pictures;
  };
  const sketches = await draw(true);
  assert.deepEqual([carved, (await api("plan?quick=true", spec)).json().carved], [false, false]);
  assert.deepEqual(await draw(false), sketches);
  assert.ok((await api("plan?quick=true", { ...spec, title: "Other" })).json().carved);
});

test("a warning about a mask outlasts an edit that keeps the plan", async (t) => {
  const { api } = await startStudio(t, makeFolder(t));
  for (const title of ["One", "Two"]) {
    const { problems } = (await api("plan", { ...small, title, size: "24x8", mask: { text: "ILL" } })).json();
    assert.match(problems.find(({ key }) => key === "mask").message, /hard to read/);
  }
});
