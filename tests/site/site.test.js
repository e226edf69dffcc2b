// What the browser edition has that the studio on a server has not. MAZEBOOK_SITE names build-web/site.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { blackDisc, launchBrowser, makeFolder, settled, startSite } from "../studio/harness.js";
import { pagesOf } from "../studio/judging.js";
import { visit } from "../studio/user.js";

const site = path.resolve(process.env.MAZEBOOK_SITE);
const small = { format: 3, title: "Small", seed: "site", sections: [{ pages: 2, size: "10x10", mask: "disc.svg" }] };
const files = { "book.json": small, "disc.svg": blackDisc };
const saved = (page) => page.locator("#saved", { hasText: /(^|· )saved/ }).waitFor();
const titleOn = (page) => page.getByRole("tabpanel").getByLabel("Title", { exact: true }).locator("visible=true");

async function newTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

async function newContext(t) {
  const browser = await launchBrowser();
  t.after(() => browser.close());
  return browser.newContext({ locale: "en-US" });
}

/** From the first screen to the text of a sheet's pages. */
async function makeSheet(page) {
  await page.getByRole("button", { name: /^One sheet/ }).click();
  await page.getByLabel("Child's name").fill("Mia");
  await page.getByRole("button", { name: /^Space/ }).click();
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".ending > button").click()]);
  return pagesOf(fs.readFileSync(await download.path()));
}

test("typed words and an added picture survive a crash", async (t) => {
  const user = await visit(t, { "book.json": { ...small, sections: [{ pages: 2, size: "10x10" }] } });
  await user.give("Choose a picture…", "disc.svg", blackDisc);
  await user.page.locator("option:checked", { hasText: "disc.svg" }).waitFor({ state: "attached" });
  await user.fill("Title", "Typed");
  await saved(user.page);
  const context = user.page.context();
  const crashed = user.page.waitForEvent("crash");
  (await context.newCDPSession(user.page)).send("Page.crash").catch(() => {});
  await crashed;

  const page = await newTab(context, user.studio.url.href);
  assert.equal(await titleOn(page).inputValue(), "Typed");
  assert.equal(await page.locator("option:checked", { hasText: "disc.svg" }).count(), 1);
  assert.deepEqual(await page.locator(".error").allTextContents(), []);
});

test("a second tab overwrites nothing without asking", async (t) => {
  const user = await visit(t, files);
  const other = await newTab(user.page.context(), user.studio.url.href);
  await titleOn(other).fill("Second");
  await settled(other);
  await saved(other);
  await user.field("Title").fill("First");
  await user.page.getByRole("dialog").getByRole("button", { name: "Load the file" }).click();
  await user.page.getByText(/^Loaded/).waitFor();
  assert.equal(await user.field("Title").inputValue(), "Second");
  await user.click("Undo");
  assert.equal(await user.field("Title").inputValue(), "First");
});

test("with full storage the work stays in the page, and can be downloaded", async (t) => {
  const user = await visit(t, files);
  await user.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.field("Title").fill("Unsaved");
  await user.page.getByText("no room left to save").waitFor();
  fs.writeFileSync(user.folder.at("copy.mazebook"), await user.take("Download a copy"));
  user.folder.run("build", "copy.mazebook", "-o", "copy.pdf");
  assert.match(pagesOf(fs.readFileSync(user.folder.at("copy.pdf")))[0], /Unsaved/);
});

for (const [fault, thrown, words] of [
  ["a Worker that dies", "unreachable", "stopped before it was done"],
  ["too little memory", "Out of memory", "too little memory"],
]) {
  test(`${fault} gets a plain message, and the next try gives the book`, async (t) => {
    const user = await visit(t, files);
    await user.open("Finish");
    const spoil = (message) => {
      // The Worker's next answer throws, as a trap in the engine would.
      const post = postMessage;
      self.postMessage = (report, ...rest) => {
        if (report.reply?.type === "application/pdf") throw new Error(message);
        post(report, ...rest);
      };
    };
    await Promise.all(user.page.workers().map((worker) => worker.evaluate(spoil, thrown)));
    await user.downloadButton("book.pdf").click();
    await user.page.getByText(words).waitFor();
    await user.page.keyboard.press("Escape");
    assert.match(pagesOf(await user.download("book.pdf"))[0], /Small/);
  });
}

test("long work shows its progress, and Cancel ends its Worker", async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: "long", pages: 400, size: "60x80" } });
  await user.open("Finish");
  await user.downloadButton("book.pdf").click();
  await user.page.locator("progress[value]").waitFor();
  const ended = Promise.any(user.page.workers().map((worker) => once(worker, "close")));
  await user.click("Cancel");
  await ended;
  await user.open("Book");
  await user.fill("Pages", "2");
  await user.open("Finish");
  assert.ok(pagesOf(await user.download("book.pdf")).length < 10);
});

test("neither the page nor a Worker can ask anything of another origin", async (t) => {
  let asked = 0;
  const other = http.createServer((_, response) => response.end(String(++asked)));
  await once(other.listen(0, "127.0.0.1"), "listening");
  t.after(() => other.close().closeAllConnections());
  const page = await newTab(await newContext(t), (await startSite(t, site)).url.href);
  const reaches = (url) => fetch(url, { mode: "no-cors" }).then(() => true, () => false);
  assert.notEqual(page.workers().length, 0);
  for (const asker of [page, ...page.workers()])
    assert.equal(await asker.evaluate(reaches, `http://127.0.0.1:${other.address().port}/`), false);
  assert.equal(asked, 0);
});

test("after one visit it can be installed, works offline, and takes a new version only whole", async (t) => {
  const copy = makeFolder(t).at("site");
  fs.cpSync(site, copy, { recursive: true, filter: (name) => !name.endsWith("sources") });
  const { url } = await startSite(t, copy);
  const context = await newContext(t);
  const first = await newTab(context, url.href);
  await first.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { installabilityErrors } = await (await context.newCDPSession(first)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  // The host now has a new service worker, and a page that is not the one which that worker names.
  const index = fs.readFileSync(`${copy}/index.html`, "utf8");
  const script = fs.readFileSync(`${copy}/service-worker.js`, "utf8").replace(/version:"/, 'version:"next-');
  fs.writeFileSync(`${copy}/index.html`, `${index}<!-- half uploaded -->`);
  fs.writeFileSync(`${copy}/service-worker.js`, script);
  const stateOfUpdate = async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  };
  assert.equal(await first.evaluate(stateOfUpdate), "redundant");
  fs.writeFileSync(`${copy}/index.html`, index);
  assert.equal(await first.evaluate(stateOfUpdate), "installed");

  fs.rmSync(copy, { recursive: true });
  await context.setOffline(true);
  const offline = await newTab(context, url.href);
  assert.match((await makeSheet(offline))[0], /Mia’s Space Mazes/);
  await saved(offline);
  await Promise.all([first.close(), offline.close()]);
  const next = await newTab(context, url.href);
  assert.equal(await next.getByLabel("Child's name").inputValue(), "Mia");
});

test("the single file makes a sheet from disk, with no network, and keeps it", async (t) => {
  const context = await newContext(t);
  await context.setOffline(true);
  const page = await newTab(context, pathToFileURL(path.join(site, "../mazebook.html")).href);
  assert.match((await makeSheet(page))[0], /Mia’s Space Mazes/);
  await saved(page);
  await page.reload();
  await settled(page);
  assert.equal(await page.getByLabel("Child's name").inputValue(), "Mia");
});
