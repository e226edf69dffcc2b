// What Node.js does for the engine: the package, paths, streams and the studio's server.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";

import { pathsOf } from "../../web/node/paths.js";
import { built, web, workspace } from "./editions.js";

test("the package, installed in another folder, makes a book there and carries its licences", (context) => {
  const { run, write } = workspace(context);
  write("package.json", {});
  run("npm", "install", "--offline", `${built}/mazebook-${String(run(web, "--version")).trim().split(" ")[1]}.tgz`);
  const installed = "node_modules/.bin/mazebook";
  write("zoo.json", { format: 2, seed: "zoo", pages: 2, theme: "ocean" });
  run(installed, "build", "zoo.json", "-o", "new folder/zoo.pdf");
  assert.match(String(run("mutool", "draw", "-F", "text", "new folder/zoo.pdf")), /Maze 2/);
  run(installed, "verify", "zoo.json", "new folder/zoo.pdf");
  assert.match(String(run(installed, "licences")), /link the module again[^]*==== pango1.0[^]*LESSER GENERAL PUBLIC/);
});

test("a mistake goes to standard error with the native status, and leaves no file", (context) => {
  const { folder, write } = workspace(context);
  write("book.json", { pages: "many" });
  const { status, stdout, stderr } = spawnSync(web, ["build", "book.json"], { cwd: folder, encoding: "utf8" });
  assert.deepEqual([status, stdout, readdirSync(folder)], [2, "", ["book.json"]]);
  assert.match(stderr, /book\.json:1/);
});

test("Ctrl-C ends a long build, and leaves no file", async (context) => {
  const { folder, write } = workspace(context);
  write("book.json", { pages: 700, size: 150, trim: "letter" });
  const build = spawn(web, ["build", "book.json"], { cwd: folder });
  setTimeout(() => build.kill("SIGINT"), 1500);
  assert.deepEqual([await once(build, "exit"), readdirSync(folder)], [[null, "SIGINT"], ["book.json"]]);
});

test("Windows' paths reach the engine and come back", () => {
  const { argument, toEngine, toSystem } = pathsOf("win32");
  for (const [typed, seen, opened] of [
    [String.raw`c:\My Books\zoo.json`, "/C:/My Books/zoo.json", "C:/My Books/zoo.json"],
    [String.raw`\\school\share\zoo.json`, "/UNC/school/share/zoo.json", "//school/share/zoo.json"],
    [String.raw`\\?\D:\zoo.json`, "/D:/zoo.json", "D:/zoo.json"],
    [String.raw`..\books\zoo.json`, "../books/zoo.json", "../books/zoo.json"],
    ["D:", "/D:", "D:/"],
  ]) {
    assert.deepEqual([argument(typed), toSystem(toEngine(typed))], [seen, opened]);
  }
  assert.equal(toSystem(String.raw`/C:/Books/D:\art\cat.png`), String.raw`D:/art\cat.png`);
  assert.equal(argument(String.raw`--output=C:\zoo.pdf`), "--output=/C:/zoo.pdf");
  assert.equal(argument(String.raw`title="a\nb"`), String.raw`title="a\nb"`);
  assert.equal(pathsOf("darwin").argument(String.raw`c:\odd`), String.raw`c:\odd`);
});

test("the studio saves to the disk, and answers only its own page", async (context) => {
  const { folder, json } = workspace(context);
  const studio = spawn(web, ["studio", "--no-open"], { cwd: folder });
  context.after(() => studio.kill());
  const url = new URL(String((await once(studio.stdout, "data"))[0]).trim());
  const api = `${url.origin}/${url.searchParams.get("token")}/api`;
  /** @type {(address: string, headers?: Record<string, string>) => Promise<Response>} */
  const post = (address, headers) => fetch(address, { method: "POST", body: '{"title": "Zoo", "pages": 2}', headers });

  assert.match(await (await fetch(url)).text(), new RegExp(`/${url.searchParams.get("token")}/`));
  const { version } = await (await post(`${api}/open`)).json();
  assert.equal((await post(`${api}/save?version=${version}`)).status, 200);
  assert.equal(json("book.json").title, "Zoo");

  assert.equal((await fetch(url.origin)).status, 403);
  assert.equal((await post(`${url.origin}/guess/api/open`)).status, 403);
  assert.equal((await post(`${api}/open`, { Origin: "http://example.test" })).status, 403);
  assert.equal((await once(get(url, { headers: { Host: "example.test" } }), "response"))[0].statusCode, 403);
});
