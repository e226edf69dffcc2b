// What the server makes of the spec. It is asked again after every change.

import { isError, latestOnly, postFor } from "./api.js";
import { byId } from "./dom.js";
import { hasBook, onChange, spec, withNames } from "./store.js";

/**
 * @typedef {import("./api.js").Problem} Problem
 *
 * @typedef {object} Maze
 * @property {number} number As printed.
 * @property {number} section
 * @property {number} place In its section.
 * @property {number} page
 * @property {boolean} reused
 * @property {string} size
 * @property {number} difficulty
 * @property {number} level
 *
 * @typedef {object} Plan
 * @property {import("./store.js").Spec} spec What it is the plan of.
 * @property {Record<string, any>} report As `mazebook plan --json` prints it.
 * @property {number} page_shape Width over height.
 * @property {boolean} carved Until then, mazes have no difficulty or level.
 * @property {Maze[]} mazes
 * @property {number} pupils In the class list.
 */

/** The last that could be made. @type {Plan | undefined} */
export let plan;
/** The last spec whose pages had no mistake either. @type {import("./store.js").Spec | undefined} */
export let soundSpec;
/** Of the spec as it is now. @type {Problem[]} */
export let problems = [];
/** Those that stop only the cover. @type {Problem[]} */
export let coverProblems = [];
/** Found by laying out every page. They stand until that is done again, so as not to flicker. @type {Problem[]} */
let proofProblems = [];
/** @type {(() => unknown)[]} */
const planListeners = [];
/** @type {(() => unknown)[]} */
const problemListeners = [];

/** @param {() => unknown} listener */
export const onPlan = (listener) => planListeners.push(listener);
/** @param {() => unknown} listener */
export const onProblems = (listener) => problemListeners.push(listener);
export const hasErrors = () => problems.some(isError);

/** @param {Problem[]} found @param {Problem[]} known */
const beyond = (found, known) =>
  found.filter((one) => !known.some(({ key, message }) => key === one.key && message === one.message));

/** @param {Problem[]} found */
function announce(found) {
  problems = [...found, ...beyond(proofProblems, found)];
  document.body.classList.toggle("stale", hasErrors());
  for (const listener of problemListeners) listener();
}

/** @type {Problem[]} */
let planProblems = [];

/** @param {Problem[]} found @param {Problem[]} [ofCover] */
function announceProof(found, ofCover = coverProblems) {
  [proofProblems, coverProblems] = [beyond(found, planProblems), beyond(ofCover, found)];
  announce(planProblems);
}

const proof = latestOnly(
  byId("trouble"),
  async (signal) => {
    const asked = spec;
    if (plan?.spec !== asked || !plan.carved) return;
    const answer = await postFor("plan", withNames(asked), { again: true }, signal);
    soundSpec = asked;
    announceProof(answer.problems, answer.cover_problems);
  },
  announceProof,
);

const replan = latestOnly(
  byId("summary"),
  async (signal) => {
    if (!hasBook()) return;
    const asked = spec;
    // The pages in view come first, then the rest of the book is carved, and then all of it is laid out.
    for (const quick of [true, false]) {
      const answer = await postFor("plan", withNames(asked), { quick, unproofed: true }, signal);
      plan = { ...answer, spec: asked };
      announce((planProblems = answer.problems));
      await Promise.all(planListeners.map((listener) => listener()));
      if (answer.carved) break;
    }
    proof();
  },
  (found) => {
    [proofProblems, coverProblems] = [[], []];
    announce((planProblems = found));
    for (const listener of planListeners) listener();
  },
);

export function startPlanning() {
  onChange(replan);
  // This ends the proof of the spec as it was.
  onChange(proof);
  // A template or a picture may have been edited in another window.
  addEventListener("focus", replan);
}
