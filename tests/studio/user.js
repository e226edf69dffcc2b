// A user at a studio, in Chromium.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before } from "node:test";

import { laptop, launchBrowser, makeFolder, settled, startStudio } from "./harness.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Opens a studio. The test fails if the page throws, breaks its security policy or asks anything of another server. */
export async function visit(t, files, { folder = makeFolder(t, files), file = "book.json", viewport = laptop, other } = {}) {
  const studio = await startStudio(t, folder, [file, "--no-open"]);
  const context = await (other ?? browser).newContext({ viewport });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  // The page's fresh seeds, and so the mazes, are the same in every run.
  await page.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(++count);
  });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === studio.url.origin || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(studio.url.href);
  await settled(page);

  const panel = page.getByRole("tabpanel");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const user = {
    page,
    folder,
    studio,
    button,
    field: (label) => panel.getByLabel(label, { exact: true }).locator("visible=true"),
    messagesAt: async (label) => page.locator(`#${await user.field(label).getAttribute("aria-describedby")}`).textContent(),
    fact: (name) => page.locator(`#facts div:has(dt:text-is("${name}")) dd`).textContent(),
    click: (name) => button(name).click().then(() => settled(page)),
    fill: (label, text) => user.field(label).fill(text).then(() => settled(page)),
    choose: (label, option) => user.field(label).selectOption(option).then(() => settled(page)),
    open: (name) => page.getByRole("tab", { name }).click().then(() => settled(page)),
    unfold: (name) => page.locator("summary", { hasText: name }).locator("visible=true").click(),
    /** All that is said at a field, and the buttons there. */
    at: (key) => page.locator(`#form [data-key="${key}"]`).locator("visible=true"),
    errors: () => page.locator(".error").allTextContents(),
    /** A tile of a gallery, or a preset. */
    pick: (name) => page.getByRole("button", { name }).locator("visible=true").first().click().then(() => settled(page)),
    /** The pixels of the pages in view. */
    pictures: () =>
      page.locator("#spread img").evaluateAll((images) =>
        images.map((image) => {
          const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 400 });
          canvas.getContext("2d").drawImage(image, 0, 0, 300, 400);
          return canvas.toDataURL();
        }),
      ),
    async save() {
      await button("Save").click();
      await page.getByText("book.json · saved").waitFor();
      return folder.json("book.json");
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(`Download ${name}`).click()]);
      assert.equal(download.suggestedFilename(), name);
      return fs.readFileSync(await download.path());
    },
  };
  return user;
}
