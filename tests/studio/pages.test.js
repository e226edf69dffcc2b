// Changing things where they lie on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { settled } from "./harness.js";
import { digestsOf, mazesOf, pagesOf } from "./judging.js";
import { visit } from "./user.js";

const themed = { format: 3, seed: "pages", theme: "farm", sections: [{ pages: 3, difficulty: 3 }] };

async function retype(user, spot, words) {
  await user.click(spot);
  await user.page.keyboard.type(words);
  await user.page.keyboard.press("Enter");
  await settled(user.page);
}

test("a title and a story are retyped, and a hero and a goal swapped, and no maze changes", async (t) => {
  const user = await visit(t, { "book.json": themed });
  const before = await digestsOf(user);
  await retype(user, "Change the title of maze 1", "Breakfast");
  await retype(user, "Change the story of maze 1", "Take Rex to his bone.");
  for (const [role, word] of Object.entries({ hero: "t rex", goal: "bone" })) {
    const earlier = await user.pictures();
    await user.click(`Change the ${role} of maze 1`);
    await user.page.keyboard.type(word);
    await settled(user.page);
    await user.page.locator("dialog .swatch").first().click();
    await settled(user.page);
    assert.notDeepEqual(await user.pictures(), earlier, role);
  }
  await user.click("Previous pages");
  await user.click("Change “Title”");
  await user.page.keyboard.press("Enter");
  await retype(user, "Change “Subtitle”", "For a rainy day");

  assert.deepEqual(await digestsOf(user), before);
  const changes = [{ maze: 1, title: "Breakfast", story: "Take Rex to his bone.", hero: "t-rex", goal: "bone" }];
  assert.deepEqual(user.folder.json("book.json"), { ...themed, subtitle: "For a rainy day", sections: [{ ...themed.sections[0], changes }] });
  await user.open("Finish");
  const pages = pagesOf(await user.download("book.pdf"));
  assert.match(pages[0], /For a rainy day/);
  assert.match(pages[1], /Breakfast.*Take Rex to his bone/s);
  for (let step = 0; step < 5; ++step) await user.click("Undo");
  assert.deepEqual(await user.save(), themed);
});

test("by keyboard, a maze is made harder and easier, replaced, and kept whatever else changes", async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: "pages", pages: 3, difficulty: 4 } });
  const press = (name) => user.button(name).press("Enter").then(() => settled(user.page));
  const change = async (name) => {
    await press("Change maze 2");
    await press(name);
    await user.page.keyboard.press("Escape");
    await settled(user.page);
    assert.equal(await user.page.evaluate(() => document.activeElement.ariaLabel), "Change maze 2");
    return mazesOf(user);
  };
  const differing = (one, other) => one.map(({ digest }, i) => digest !== other[i].digest);
  const first = await mazesOf(user);
  const harder = await change("Harder");
  assert.deepEqual([differing(first, harder), harder[1].level], [[false, true, false], 5]);
  assert.deepEqual(differing(first, await change("Easier")), [false, false, false]);
  const replaced = await change("Replace");
  assert.deepEqual(differing(first, replaced), [false, true, false]);
  await change("Keep");
  await user.choose("Difficulty", "Level 6");
  assert.deepEqual(differing(replaced, await mazesOf(user)), [true, false, true]);
});

test("an older book is moved to the newest format for a change that needs it", async (t) => {
  const user = await visit(t, { "book.json": { ...themed, format: 2 } });
  const before = await digestsOf(user);
  await retype(user, "Change the story of maze 1", "Moo.");
  await user.click("Keep my mazes");
  assert.deepEqual(await digestsOf(user), before);
  assert.equal(user.folder.json("book.json").sections[0].changes[0].story, "Moo.");
});

test("the overview has every page, draws those in view, and leads to each", async (t) => {
  const user = await visit(t, { "book.json": { format: 3, seed: 1, pages: 60, size: "8x8" } });
  await user.click("All pages");
  const [tiles, drawn] = await Promise.all(["button", "img"].map((part) => user.page.locator(`#overview ${part}`).count()));
  assert.equal(String(tiles), await user.fact("Pages"));
  assert.ok(drawn >= 12 && drawn < 40, String(drawn));
  await user.click("Page 51");
  await user.button("Replace maze 50").waitFor();
});
