// How long the studio takes to follow a change in books of 100 mazes: from the input event to the frame that shows the
// new pages, in Chromium. Usage: node bench/studio.mjs [ROUNDS [BOOK...]].
// The status is 1 if a median misses the target.
// With MAZEBOOK_SITE=build-web/site it measures the browser edition, and also what that downloads.

import { execFileSync } from "node:child_process";
import fs from "node:fs";

import { laptop, launchBrowser, makeFolder, settled, startSite, startStudio } from "../tests/studio/harness.js";
import { median } from "./median.mjs";

const rounds = Number(process.argv[2] ?? 9);
const named = process.argv.slice(3);
const site = process.env.MAZEBOOK_SITE;
const plain = {
  title: "Benchmark",
  seed: "studio",
  printer: "kdp",
  trim: "8.5x10.9",
  sections: [
    { title: "Warm up", pages: 30, difficulty: { from: "easy", to: "medium" } },
    { title: "Dig in", pages: 70, algorithm: ["backtracker", "kruskal"], difficulty: { from: "medium", to: "expert" } },
  ],
};
const books = {
  "format 1": plain,
  "format 3": { format: 3, ...plain },
  themed: {
    format: 3,
    ...plain,
    theme: "dinosaurs",
    sections: [
      { title: "Warm up", pages: 30, difficulty: { from: 1, to: 3 } },
      { title: "Dig in", pages: 70, difficulty: { from: 3, to: 6 } },
    ],
  },
  flow: { format: 3, ...plain, sections: [{ title: "Warm up", pages: 30, shape: "flow", mask: ["owl", "lion", "snail"] }] },
  photograph: { format: 3, ...plain, sections: [{ title: "Warm up", pages: 30, photo: "photo.jpg" }] },
};
const drawnChanges = ["type in a heading", "change the trim", "change the seed", "turn the page"];

// Each has its control, its value in a round, and perhaps a spread to turn to first.
// No spec comes round again while the server still has it among its recent ones.
const changes = {
  "type in a heading": ["Heading", (round) => `Warm up ${round}`],
  "change the trim": ["Page size, typed", (round) => `8.${round + 10}x11`],
  "change the seed": ["Seed", (round) => `seed ${round}`],
  "change a section's pages": ["Pages", (round) => String(26 + (round % 5))],
  "change a section's difficulty": ["Difficulty at the end", (round) => `Level ${5 + (round % 5)}`],
  "change a section's twistiness": ["Twistiness", (round) => String(0.25 + 0.05 * (round % 5))],
  "replace a maze": [/^Replace maze/],
  "turn the page": ["Next pages"],
  "change the seed, with the hardest mazes in view": ["Seed", (round) => `hard ${round}`, 50],
};

/** Until every page in view has changed, and until the whole book is carved and its curve drawn. */
async function timeChange(control, value) {
  const start = performance.now();
  const frameAfter = (watched, isDone) =>
    new Promise((resolve) => {
      new MutationObserver((records, observer) => {
        if (!isDone(records)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      }).observe(document.body, { subtree: true, ...watched });
    });
  const isShown = ({ target }) => target.matches(".paper img[aria-busy=false]");
  const areAllShown = (records) => records.some(isShown) && !document.querySelector(".paper img[aria-busy=true]");
  const pages = frameAfter({ attributeFilter: ["aria-busy"] }, areAllShown);
  const all = frameAfter({ attributeFilter: ["aria-busy"] }, () => !document.querySelector("[aria-busy=true]"));
  if (value === undefined) {
    control.click();
  } else {
    control.value = value;
    control.dispatchEvent(new Event("input"));
  }
  return { pages: await pages, all: await all };
}

async function timeChanges(scope, browser, bookName, book) {
  const targetMilliseconds = site || book.sections.length === 1 ? 500 : 300;
  const folder = makeFolder(scope, { "book.json": book });
  // Clouds have contours everywhere.
  execFileSync("convert", ["-seed", "1", "-size", "756x1008", "plasma:", "-normalize", folder.at("photo.jpg")]);
  folder.run("pack", "book.json", "-o", "book.mazebook");
  const { url } = await (site ? startSite(scope, site) : startStudio(scope, folder));
  const page = await browser.newPage({ viewport: laptop });
  await page.goto(url.href);
  await settled(page);
  if (site) {
    await page.locator("#start input[type=file]").setInputFiles(folder.at("book.mazebook"));
    await page.locator("#book").waitFor();
    await settled(page);
  }
  await page.locator("summary", { hasText: "More settings" }).click();

  const started = performance.now();
  folder.run("build", "book.json", "--quiet");
  const build = performance.now() - started;
  console.log(`\n${bookName}: mazebook build takes ${build.toFixed(0)} ms. The target for a change is ${targetMilliseconds} ms.\n`);
  console.log("| Change | Pages, median ms | Pages, slowest ms | Curve too, median ms | Pages / build |");
  console.log("|---|--:|--:|--:|--:|");
  for (const [name, [label, valueFor, spread]] of Object.entries(changes)) {
    if (book.sections.length === 1 && !drawnChanges.includes(name)) continue;
    const control = page.locator("#book").getByLabel(label, { exact: true }).first();
    if (spread) await page.getByLabel("Pages in view").fill(String(spread));
    await settled(page);
    const times = [];
    for (let round = 0; round < rounds; ++round) {
      times.push(await control.evaluate(timeChange, valueFor?.(round)));
      if (await page.locator(".error").count()) throw new Error(await page.locator(".error").first().textContent());
    }
    const pages = times.map((time) => time.pages);
    const figures = [median(pages), Math.max(...pages), median(times.map((time) => time.all))].map(Math.round);
    console.log(`| ${name} | ${figures.join(" | ")} | ${(median(pages) / build).toFixed(2)} |`);
    if (median(pages) > targetMilliseconds) process.exitCode = 1;
  }
  await page.close();
}

/** The bytes that a first visit needs, as a host that compresses nothing sends them. */
async function weighDownloads(scope, browser, folder) {
  const { url } = await startSite(scope, folder);
  const context = await browser.newContext({ viewport: laptop, serviceWorkers: "block" });
  const page = await context.newPage();
  let release = () => {};
  const shown = new Promise((resolve) => (release = () => resolve(undefined)));
  const asked = new Set();
  await context.route("**/*", async (route) => {
    const name = route.request().url().slice(url.href.length) || "index.html";
    if (/engine\.wasm|worker\.js/.test(name)) await shown;
    asked.add(name);
    await route.continue();
  });
  const report = (what, most) => {
    const kilobytes = Math.round([...asked].reduce((sum, name) => sum + fs.statSync(`${folder}/${name}`).size, 0) / 1000);
    console.log(`${what}: ${kilobytes} kB. The target is ${most} kB.`);
    if (kilobytes > most) process.exitCode = 1;
  };
  await page.goto(url.href);
  await page.waitForFunction(() => [...document.querySelectorAll("#jobs img")].filter((image) => image.naturalWidth).length === 4);
  report("The first screen, with its pages, before the engine", 300);
  await page.locator("#jobs button").first().click();
  release();
  await page.locator(".paper img[aria-busy=false]").first().waitFor();
  report("The first live page", 5000);
  await context.close();
}

const tidying = [];
const scope = { after: (step) => tidying.unshift(step) };
try {
  const browser = await launchBrowser();
  scope.after(() => browser.close());
  if (site) await weighDownloads(scope, browser, site);
  for (const [name, book] of Object.entries(books)) {
    if (named.length === 0 || named.includes(name)) await timeChanges(scope, browser, name, book);
  }
} finally {
  for (const step of tidying) await step();
}
