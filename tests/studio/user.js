// A user at a studio, in Chromium.
//
// MAZEBOOK_SITE names the folder of the browser's edition, to test that in place of the server. MAZEBOOK_PAGE names a
// folder from cmake/bundle-page.mjs, to test a page that the program has not been built with.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { unzipSync, zipSync } from "fflate";

import { laptop, launchBrowser, makeFolder, settled, startSite, startStudio } from "./harness.js";

const { MAZEBOOK_SITE: site, MAZEBOOK_PAGE: bundle } = process.env;

/** The options of a test that needs the server, or its folder. */
export const onDisk = { skip: site !== undefined };

/** The options of a long test of what both editions share: the page, and the engine's words. Once is enough. */
export const sweep = onDisk;

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const serveBundle = (page, { url, token }) =>
  page.route(
    ({ origin, pathname }) => origin === url.origin && !pathname.includes("/api/"),
    async (route) => {
      const name = path.basename(new URL(route.request().url()).pathname);
      if (name !== "") return route.fulfill({ path: path.join(bundle, name) });
      const body = fs.readFileSync(path.join(bundle, "index.html"), "utf8").replace("{base}", `/${token}/`);
      return route.fulfill({ response: await route.fetch(), body });
    },
  );

/** The part of Finish that makes a file of that name. */
const articleOf = (name) => name.endsWith("-pages.zip") ? "page-files" : (name.match(/-(key|cover|booklet|poster|tablet|listing|class|marking|sheet)(-answer)?\.\w+$/)?.[1] ?? "interior");

/** Takes the next file out of a folder of downloads. One that is still arriving is empty, and has a part beside it. */
async function takeFrom(downloads) {
  for (let tries = 0; tries < 1200; ++tries, await pause(100)) {
    const [name, part] = downloads.list();
    if (!name || part || name.endsWith(".part") || fs.statSync(downloads.at(name)).size === 0) continue;
    const bytes = fs.readFileSync(downloads.at(name));
    fs.rmSync(downloads.at(name));
    return { name, bytes };
  }
  assert.fail("no download arrived");
}

/** Opens a studio. The test fails if the page throws, breaks its security policy or asks anything of another server. */
export async function visit(t, files, { folder = makeFolder(t, files), file = "book.json", viewport = laptop, other, downloads, ...device } = {}) {
  const studio = await (site ? startSite(t, site) : startStudio(t, folder, [file, "--no-open"]));
  const context = await (other ?? browser).newContext({ viewport, ...(!other && { locale: "en-US" }), ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  // The page's fresh seeds, and so the mazes, are the same in every run. "Try one" takes the first.
  await page.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(++count);
  });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === studio.url.origin || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (bundle) await serveBundle(page, studio);
  await page.goto(studio.url.href);
  await settled(page);

  const panel = page.getByRole("tabpanel");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const inMenu = (name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
  const arrival = async (act) => {
    // Firefox tells its driver nothing of a download from memory.
    if (downloads) return act().then(() => takeFrom(downloads)).finally(() => settled(page));
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    await settled(page);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  };
  const user = {
    page,
    folder,
    studio,
    button,
    field: (label) => panel.getByLabel(label, { exact: true }).locator("visible=true"),
    messagesAt: async (label) => page.locator(`[id="${await user.field(label).getAttribute("aria-describedby")}"]`).textContent(),
    fact: (name) => page.locator(`#facts div:has(dt:text-is("${name}")) dd`).textContent(),
    notice: () => page.locator("#notice").textContent(),
    click: (name) => button(name).click().then(() => settled(page)),
    fill: (label, text) => user.field(label).fill(text).then(() => settled(page)),
    choose: (label, option) => user.field(label).selectOption(option).then(() => settled(page)),
    tick: (label) => user.field(label).click().then(() => settled(page)),
    open: (name) => page.getByRole("tab", { name }).click().then(() => settled(page)),
    unfold: (name) => page.locator("summary", { hasText: name }).locator("visible=true").click(),
    /** All that is said at a field, and the buttons there. */
    at: (key) => page.locator(`#form [data-key="${key}"]`).locator("visible=true"),
    errors: () => page.locator(".error").allTextContents(),
    /** A job, a preset, or a tile of a gallery. */
    async pick(name) {
      await page.getByRole("button", { name }).locator("visible=true").first().click();
      await settled(page);
      // The site holds one book, so it asks before another takes its place.
      if (site && (await button("Leave it").isVisible())) await user.click("Leave it");
    },
    /** The pixels of the pages in view. */
    pictures: () =>
      page.locator("#spread img").evaluateAll((images) =>
        images.map((image) => {
          const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 400 });
          canvas.getContext("2d").drawImage(image, 0, 0, 300, 400);
          return canvas.toDataURL();
        }),
      ),
    /** Gives a file to the button that asks for one. */
    async give(label, name, bytes, asker = button(label).last()) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), asker.click()]);
      await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
    },
    /** Opens what is in the folder, after writing any spec to it. `words` are those of the page's language. */
    async reopen(spec, words = {}) {
      const say = (english) => words[english] ?? english;
      if (spec) folder.write(file, spec);
      if (site) {
        const names = folder.list().filter((name) => fs.statSync(folder.at(name)).isFile() && !name.endsWith(".pdf"));
        const project = zipSync(Object.fromEntries(names.map((name) => [name.replace("book.class", "class"), fs.readFileSync(folder.at(name))])));
        await button(say("Menu")).click();
        await user.give(say("Open a project…"), "book.mazebook", project, inMenu(say("Open a project…")));
        await settled(page);
        if (await button(say("Leave it")).isVisible()) await button(say("Leave it")).click();
        await settled(page);
        // The site opens a book that one of the jobs could have made at that job's few questions.
        if (await button(say("All settings")).isVisible()) await button(say("All settings")).click();
      } else {
        page.once("dialog", (dialog) => dialog.accept());
        await page.reload();
        page.removeAllListeners("dialog");
      }
      await settled(page);
    },
    /** Puts the book in the folder, and gives its spec. */
    async save(act = () => site || button("Save").click()) {
      await act();
      await settled(page);
      await page.locator("#saved", { hasText: /(^|· )saved/ }).waitFor();
      if (site) {
        await button("Menu").click();
        const { bytes } = await arrival(() => inMenu("Download the project").click());
        for (const [name, content] of Object.entries(unzipSync(bytes))) fs.writeFileSync(folder.at(name.replace(/^class/, "book.class")), content);
      }
      return folder.json("book.json");
    },
    /** The file that a button gives. */
    take: async (label) => (await arrival(() => button(label).last().click())).bytes,
    downloadButton: (name, article = articleOf(name)) => page.locator(`#${article} > button:last-child, .ending > button`),
    /** From Finish, or from the end of a job's questions. */
    async download(name, article) {
      const got = await arrival(() => user.downloadButton(name, article).click());
      assert.ok(typeof name === "string" ? got.name === name : name.test(got.name), `${got.name} is not ${name}`);
      return got.bytes;
    },
  };
  if (site && folder.list().includes(file)) await user.reopen();
  return user;
}
