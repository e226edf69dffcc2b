// "Try one": a single maze, and every algorithm on its seed.

import { describe, isError, latestOnly, postFor, problemsOf } from "./api.js";
import { openSection } from "./cards.js";
import { ask, byId, element, fill, inputById, notify, picture, wordsFor } from "./dom.js";
import * as entries from "./entries.js";
import { makeField } from "./field.js";
import { choicesIn, formatOf, schemaAt, sectionKeys } from "./schema.js";
import { addSection, sectionCount, sectionName, sectionValue, setSectionValue } from "./sections.js";
import { edit, freshSeed, hasBook, onChange, plainKey, put, replace, spec } from "./store.js";
import { reworded } from "./wording.js";

const usualSize = "16x20";
const usualRings = 10;

/** @type {import("./store.js").Spec} */
const settings = { algorithm: "backtracker", shape: "square", size: usualSize, seed: freshSeed(), twistiness: 0.5 };
const answerBox = element("input", { type: "checkbox", checked: true });

/** @param {string} algorithm @param {AbortSignal} signal */
async function carve(algorithm, signal) {
  const format = hasBook() ? formatOf(spec) : 2;
  const maze = await postFor(
    "maze",
    { ...settings, format, algorithm, pages: 1 },
    { answer: answerBox.checked },
    signal,
  );
  const image = await picture(new Blob([maze.svg], { type: "image/svg+xml" }), `A maze by ${algorithm}`);
  signal.throwIfAborted();
  return { ...maze, image };
}

/** @param {string} algorithm @param {() => void} changed */
function makeTile(algorithm, changed) {
  const frame = element("span", { className: "frame" });
  const figures = element("small");
  const choose = () => {
    settings.algorithm = algorithm;
    changed();
  };
  const node = element("button", { className: "tile", onclick: choose }, frame, element("b", {}, wordsFor(algorithm)));
  node.append(figures);
  const draw = async (/** @type {AbortSignal} */ signal) => {
    node.ariaPressed = String(algorithm === settings.algorithm);
    try {
      const maze = await carve(algorithm, signal);
      fill(frame, Object.assign(maze.image, { alt: "" }));
      fill(figures, `Level ${maze.level}\n${Math.round(100 * maze.dead_ends)}% dead ends`);
    } catch (error) {
      if (signal.aborted) return;
      fill(frame, element("small", {}, reworded(problemsOf(error)[0]).message));
      fill(figures);
    }
  };
  return { node, draw };
}

/**
 * Returns the section's number.
 * @param {import("./store.js").Spec} book @param {number} target 0 for a new section. @param {Record<string, unknown>} tried
 */
function copyInto(book, target, tried) {
  // A new section starts as a copy of the last, and these were no part of the trial.
  const untried = [
    "difficulty",
    "aspect",
    "mask",
    "weave",
    "braid",
    "pathfinder",
    "mix",
    "kind",
    ...choicesIn(schemaAt("kind")),
  ];
  const number = target || addSection(book);
  if (target === 0) for (const key of untried) setSectionValue(book, number, key, undefined);
  for (const [key, value] of Object.entries(tried)) setSectionValue(book, number, key, value);
  // Two sections with one seed would compete for the same mazes.
  const others = Array.from({ length: sectionCount(book) }, (_, i) => i + 1).filter((other) => other !== number);
  const taken = others.some((other) => String(sectionValue(book, other, "seed") ?? other) === String(settings.seed));
  if (!taken) setSectionValue(book, number, "seed", settings.seed);
  return number;
}

/** Why the section cannot have those settings, if it cannot. @param {number} target @param {Record<string, unknown>} tried */
async function findClash(target, tried) {
  const book = structuredClone(spec);
  copyInto(book, target, tried);
  const found = await postFor("plan", book, { quick: true, again: true }).then(() => [], problemsOf);
  const isOwn = (/** @type {string} */ key) =>
    key.startsWith("sections.") ? key.startsWith(`sections.${target}.`) : sectionKeys().includes(plainKey(key));
  return found.find((problem) => isError(problem) && isOwn(problem.key));
}

/**
 * Resolves to the section's number, or to 0 if the user thinks better of it.
 * @param {boolean} twisty Whether the algorithm makes use of twistiness.
 */
async function useInBook(twisty) {
  const { seed, twistiness, ...keys } = settings;
  const tried = { ...keys, twistiness: twisty ? twistiness : undefined };
  if (!hasBook()) {
    replace({ format: 2, title: "My Maze Book", seed, sections: [{ seed: "1", pages: 24, ...tried }] });
    return 1;
  }
  let number = Number(inputById("try-target").value);
  const clash = number > 0 && (await findClash(number, tried));
  if (clash) {
    const question = `“${sectionName(spec, number)}” cannot have these settings`;
    if ((await ask(question, reworded(clash).message, ["Cancel", "Use a new section"])) === "Cancel") return 0;
    number = 0;
  }
  edit((draft) => (number = copyInto(draft, number, tried)));
  return number;
}

function listTargets() {
  const numbers = Array.from({ length: hasBook() ? sectionCount(spec) : 0 }, (_, i) => i + 1);
  fill(
    byId("try-target"),
    element("option", { value: "0" }, hasBook() ? "A new section" : "A new book"),
    ...numbers.map((number) => element("option", { value: String(number) }, sectionName(spec, number))),
  );
}

/**
 * Returns what to call when it comes into view.
 * @param {() => void} openBook
 */
export function startTrial(openBook) {
  let twisty = true;

  /** @param {import("./api.js").Problem[]} problems */
  const complain = (problems) => {
    for (const field of fields) field.complain(problems.filter(({ key }) => field.covers(key)));
    const errors = problems.filter(isError);
    byId("algorithms").classList.toggle("dimmed", errors.length > 0);
    inputById("use").disabled = errors.length > 0;
    if (errors.length > 0) fill(byId("specimen"), ...errors.map((problem) => describe(problem)));
  };
  const redraw = latestOnly(
    byId("bench"),
    async (signal) => {
      const maze = await carve(settings.algorithm, signal);
      twisty = maze.uses_twistiness;
      complain(maze.problems);
      const caption = `Level ${maze.level} · a route of ${maze.route} cells`;
      fill(byId("specimen"), maze.image, element("figcaption", {}, caption));
      await Promise.all(tiles.map((tile) => tile.draw(signal)));
    },
    complain,
  );
  const changed = () => {
    for (const field of fields) field.refresh();
    redraw();
  };
  const tiles = choicesIn(schemaAt("algorithm")).map((algorithm) => makeTile(algorithm, changed));
  const set = (/** @type {string} */ key, /** @type {unknown} */ value) => {
    // A circle's size is its rings, which suit no other shape.
    if (key === "shape" && (value === "circle" || settings.shape === "circle")) {
      settings.size = value === "circle" ? usualRings : usualSize;
    }
    put(settings, key, value);
    changed();
  };
  const fields = entries.trial.map((entry) =>
    makeField(entry, { place: (key) => key, get: (key) => settings[key], set }),
  );

  answerBox.oninput = redraw;
  const answerLabel = element("label", { className: "check" }, answerBox, "Show the answer");
  fill(byId("try-fields"), ...fields.map((field) => field.node), answerLabel);
  fill(byId("algorithms"), ...tiles.map((tile) => tile.node));
  byId("use").onclick = async () => {
    if (byId("use").ariaBusy === "true") return;
    byId("use").ariaBusy = "true";
    const number = await useInBook(twisty);
    byId("use").ariaBusy = "false";
    if (number === 0) return;
    openBook();
    openSection(number);
    notify(`Copied the settings to “${sectionName(spec, number)}”.`);
  };
  listTargets();
  onChange(listTargets);
  return changed;
}
