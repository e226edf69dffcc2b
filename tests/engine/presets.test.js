// Every preset at every trim in the studio's menu, fitted as the page fits it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { applied, start } from "./routes.js";

const trims = ["letter", "a4", "a5", "5.5x8.5", "6x9", "7x10", "8x10", "8.25x11", "8.5x8.5"];
// Carving and laying out every page takes most of the time, so by default only the tightest pages get that.
const isLaidOut = (trim) => process.env.EVERY_PAGE || ["5.5x8.5", "8.5x8.5"].includes(trim);

for (const file of fs.readdirSync(new URL("../../configs", import.meta.url))) {
  const name = file.replace(".json", "");
  test(`the preset ${name} makes a sound book at every trim`, async (t) => {
    const { ask } = await start(t);
    const preset = (await ask("open")).presets[name];
    for (const trim of trims) {
      await t.test(trim, async () => {
        const book = { ...preset, trim };
        const { settings } = await ask("fit", book, { levels: true, ...(book.total_pages && { total: book.total_pages }) });
        const { report, problems, cover_problems } = await ask("plan", applied(book, settings), { quick: !isLaidOut(trim) });
        assert.deepEqual(problems.map(({ key, message }) => `${key}: ${message}`), []);
        assert.deepEqual(cover_problems.filter(({ severity }) => severity === "error"), []);
        assert.equal(report.pages, book.total_pages ?? report.pages);
      });
    }
  });
}

test("the first remedy of each mistake leads from a KDP preset to a sound hardcover", async (t) => {
  const { ask, call } = await start(t);
  let book = { ...(await ask("open")).presets["kdp-108"], binding: "hardcover" };
  const seen = new Set();
  for (let reply; (reply = await call("plan", book, { quick: true })).status !== 200;) {
    assert.ok(!seen.has(JSON.stringify(book)) && seen.size < 4, "the remedies go round");
    seen.add(JSON.stringify(book));
    const [remedy] = reply.json().problems.find(({ severity }) => severity === "error").remedies;
    book = applied(book, remedy.action === "fit_pages" ? (await ask("fit", book, { total: remedy.value })).settings : [remedy]);
  }
  assert.deepEqual([book.binding, book.trim], ["hardcover", "8.25x11"]);
});
