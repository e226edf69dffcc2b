// What the engine makes of the book. It is asked again after every change.

import { batch, computed, effect, signal, untracked } from "@preact/signals";

import { isError, isSameProblem, problemsOf } from "../engine.js";

/**
 * @typedef {import("../engine.js").Problem & {late?: boolean}} Problem A quick plan does not find one that is `late`.
 * @typedef {import("./history.js").Book} Book
 *
 * @typedef {object} Maze
 * @property {number} number As printed.
 * @property {number} section
 * @property {number} page
 * @property {boolean} reused
 * @property {boolean} kept
 * @property {boolean} changed
 * @property {string} kind
 * @property {string} size
 * @property {number} difficulty
 * @property {number} level
 *
 * @typedef {object} Section As it resolves.
 * @property {string} heading
 * @property {[number, number] | null} levels Those that its mazes really have.
 * @property {boolean} relative Whether its difficulty only chooses among mazes of a given size.
 * @property {string | null} seed What its position stands for, if that can be written down.
 * @property {number | null} first_scene
 * @property {number | null} next_scene
 *
 * @typedef {object} Plan
 * @property {import("./spec.js").Spec} spec What it is the plan of.
 * @property {number[]} ids Of that spec's sections.
 * @property {Record<string, any>} report As `mazebook plan --json` prints it.
 * @property {number} page_shape Width over height.
 * @property {boolean} carved Until then, mazes have no difficulty or level.
 * @property {string} stamp Changes with the files that the book names.
 * @property {Maze[]} mazes
 * @property {Section[]} sections
 * @property {{kind: string, section: number | null, mazes: number[]}[]} pages
 * @property {Record<string, string>} derived The title and subtitle, as printed.
 * @property {{part: string, reprint: number[] | null, edition: string | null} | null} manifest What is in force.
 * @property {number} pupils In the class list.
 * @property {number | null} pupil_pages
 */

/** @param {Problem[]} found @param {Problem[]} known */
const beyond = (found, known) => found.filter((one) => !known.some((other) => isSameProblem(one, other)));

/** @param {Problem[]} problems */
const asLate = (problems) => problems.map((problem) => ({ ...problem, late: true }));

/** @param {import("../engine.js").Engine} engine @param {import("./history.js").History} history */
export function createPlanning(engine, history) {
  /** The last that could be made. */
  const plan = signal(/** @type {Plan | undefined} */ (undefined));
  const ofPlan = signal(/** @type {Problem[]} */ ([]));
  /** Found by laying out every page. They stand until that is done again, so as not to flicker. */
  const ofProof = signal(/** @type {Problem[]} */ ([]));
  /** Those that stop only the cover. */
  const coverProblems = signal(/** @type {Problem[]} */ ([]));
  const looks = signal(0);
  const wanted = computed(() => ({ book: history.book.value, look: looks.value }));
  const done = signal(/** @type {unknown} */ (undefined));
  /** @type {Promise<unknown> | undefined} */
  let drawing;

  /** The pages in view come first, then the rest is carved, and then all is laid out. @param {Book} book @param {AbortSignal} stop */
  async function examine({ spec, ids }, stop) {
    for (const quick of [true, false]) {
      try {
        const answer = await engine.json("plan", spec, { quick, unproofed: true }, { signal: stop });
        stop.throwIfAborted();
        batch(() => ([plan.value, ofPlan.value] = [{ ...answer, spec, ids }, answer.problems]));
      } catch (error) {
        stop.throwIfAborted();
        const found = quick ? problemsOf(error) : asLate(problemsOf(error));
        return batch(() => ([ofPlan.value, ofProof.value, coverProblems.value] = [found, [], []]));
      }
      await new Promise((resolve) => setTimeout(resolve)).then(() => drawing);
      stop.throwIfAborted();
      if (plan.value?.carved) break;
    }
    const proof = await engine
      .json("plan", spec, { again: true }, { signal: stop })
      .catch((error) => ({ problems: problemsOf(error), cover_problems: [] }));
    stop.throwIfAborted();
    batch(() => {
      ofProof.value = asLate(beyond(proof.problems, ofPlan.value));
      coverProblems.value = asLate(beyond(proof.cover_problems, proof.problems));
    });
  }

  /** @param {Book} book @param {AbortSignal} stop */
  async function complete(book, stop) {
    let next = book;
    // If one fails, the plan will say what is wrong, at its field.
    for (const sequel of book.sequels) next = await sequel(next, stop).catch(() => next);
    stop.throwIfAborted();
    history.complete(next);
  }

  effect(() => {
    const asked = wanted.value;
    if (!history.exists.value) return undefined;
    const controller = new AbortController();
    untracked(() => (asked.book.sequels.length > 0 ? complete : examine)(asked.book, controller.signal)).then(
      () => (done.value = asked),
      (error) => controller.signal.aborted || reportError(error),
    );
    return () => controller.abort();
  });

  const problems = computed(() => [...ofPlan.value, ...beyond(ofProof.value, ofPlan.value)]);
  return {
    plan,
    problems,
    coverProblems,
    hasErrors: computed(() => problems.value.some(isError)),
    busy: computed(() => history.exists.value && done.value !== wanted.value),
    /** By the present order of the sections. */
    sections: computed(() => history.ids.value.map((id) => plan.value?.sections[plan.value.ids.indexOf(id)])),
    /** For when something outside the spec may have changed, such as a picture on disk. */
    lookAgain: () => void ++looks.value,
    /** Slower work waits for this. @template T @param {Promise<T>} pages */
    first(pages) {
      drawing = pages.catch(() => {});
      return pages;
    },
  };
}
