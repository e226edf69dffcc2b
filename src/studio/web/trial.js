// "Try one": a single maze, and every algorithm on its seed.

import { describe, latestOnly, post, problemsOf } from "./api.js";
import { choicesIn } from "./controls.js";
import { byId, element, fill, inputById, notify, picture, wordsFor } from "./dom.js";
import * as entries from "./entries.js";
import { makeField } from "./field.js";
import { openSection } from "./form.js";
import { addSection, sectionCount, sectionName, setSectionValue } from "./sections.js";
import { edit, freshSeed, hasBook, onChange, put, replace, spec } from "./store.js";

const usualSize = "16x20";
const usualRings = 10;

/** @type {import("./store.js").Spec} */
const settings = { algorithm: "backtracker", shape: "square", size: usualSize, seed: freshSeed(), twistiness: 0.5 };
const answerBox = element("input", { type: "checkbox", checked: true });

/** @param {string} algorithm @param {AbortSignal} signal */
async function carve(algorithm, signal) {
  const response = await post("maze", { ...settings, algorithm, pages: 1 }, { answer: answerBox.checked }, signal);
  const maze = await response.json();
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
      fill(frame, element("small", {}, problemsOf(error)[0].message));
      fill(figures);
    }
  };
  return { node, draw };
}

/** @param {boolean} twisty Whether the algorithm makes use of twistiness. @returns {number} The section's number. */
function useInBook(twisty) {
  const { seed, twistiness, ...keys } = settings;
  const copied = { ...keys, twistiness: twisty ? twistiness : undefined, difficulty: undefined };
  // A new section starts as a copy of the last, whose outline and bridges were no part of the trial.
  const plain = { mask: undefined, weave: undefined, braid: undefined, pathfinder: undefined };
  let number = Number(inputById("try-target").value);
  if (!hasBook()) {
    replace({ format: 2, title: "My Maze Book", seed, sections: [{ seed: "1", pages: 24, ...copied }] });
    return 1;
  }
  edit((draft) => {
    const changes = { ...copied, seed, ...(number === 0 && plain) };
    number ||= addSection(draft);
    for (const [key, value] of Object.entries(changes)) setSectionValue(draft, number, key, value);
  });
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
 * @param {import("./controls.js").Schema} schema @param {() => void} openBook
 */
export function startTrial(schema, openBook) {
  let twisty = true;

  /** @param {import("./api.js").Problem[]} problems */
  const complain = (problems) => {
    for (const field of fields) field.complain(problems.filter(({ key }) => field.covers(key)));
    const errors = problems.filter(({ severity }) => severity === "error");
    inputById("use").disabled = errors.length > 0;
    if (errors.length > 0) fill(byId("specimen"), ...errors.map((problem) => describe(problem)));
  };
  const redraw = latestOnly(
    byId("bench"),
    async (signal) => {
      const maze = await carve(settings.algorithm, signal);
      twisty = maze.uses_twistiness;
      complain(maze.problems);
      const caption = `Level ${maze.level} of 10 · a route of ${maze.route} cells`;
      fill(byId("specimen"), maze.image, element("figcaption", {}, caption));
      await Promise.all(tiles.map((tile) => tile.draw(signal)));
    },
    complain,
  );
  const changed = () => {
    for (const field of fields) field.refresh();
    redraw();
  };
  const tiles = choicesIn(schema.properties.algorithm).map((algorithm) => makeTile(algorithm, changed));
  const fields = entries.trial.map((entry) =>
    makeField(entry, schema, {
      key: () => entry.key,
      get: () => settings[entry.key],
      set(value) {
        // A circle's size is its rings, which suit no other shape.
        if (entry.key === "shape" && (value === "circle" || settings.shape === "circle")) {
          settings.size = value === "circle" ? usualRings : usualSize;
        }
        put(settings, entry.key, value);
        changed();
      },
    }),
  );

  answerBox.oninput = redraw;
  const answerLabel = element("label", { className: "check" }, answerBox, "Show the answer");
  fill(byId("try-fields"), ...fields.map((field) => field.node), answerLabel);
  fill(byId("algorithms"), ...tiles.map((tile) => tile.node));
  byId("use").onclick = () => {
    const number = useInBook(twisty);
    openBook();
    openSection(number);
    notify(`Copied the settings to “${sectionName(spec, number)}”.`);
  };
  listTargets();
  onChange(listTargets);
  return changed;
}
