import { ask, element } from "./dom.js";
import { reworded } from "./wording.js";

/**
 * @typedef {{action: string, key: string, value: any}} Remedy
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} key
 * @property {string} message
 * @property {string} hint
 * @property {string} [file] The template or theme that it is in.
 * @property {Remedy[]} [remedies]
 */

/** @param {Problem} problem */
export const isError = (problem) => problem.severity === "error";

class Failure extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

const tryAgain = 503;

/**
 * Waits its turn while the server is busy, and throws what the server finds wrong.
 * @param {string} route
 * @param {object} body A spec, or a file.
 * @param {Record<string, unknown>} [parameters]
 * @param {AbortSignal} [signal]
 */
export async function post(route, body, parameters = {}, signal) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const request = {
    method: "POST",
    headers: { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  };
  for (;;) {
    const response = await fetch(`api/${route}?${query}`, request);
    if (response.ok) return response;
    if (response.status !== tryAgain) throw new Failure((await response.json()).problems);
    await new Promise((resolve) => setTimeout(resolve, 150 + 200 * Math.random()));
    query.set("again", "true");
  }
}

/** The same, for a route that answers in JSON. @type {(...request: Parameters<typeof post>) => Promise<any>} */
export const postFor = async (...request) => (await post(...request)).json();

/** @param {unknown} error @returns {Problem[]} */
export function problemsOf(error) {
  if (error instanceof Failure) return error.problems;
  const hint = `check that it is still running, in the window where you started it. Your edits stay in this page. (${error})`;
  return [{ severity: "error", key: "", message: "the studio did not answer", hint }];
}

/** Says in a dialogue why something failed. @param {string} title @param {unknown} error @param {...string} remedies */
export function explain(title, error, ...remedies) {
  const { message, hint } = reworded(problemsOf(error)[0]);
  return ask(title, `${message}\n${hint}`, ["Close", ...remedies]);
}

/** @param {Problem} problem @param {...import("./dom.js").Child} actions */
export function describe(problem, ...actions) {
  const { message, hint } = reworded(problem);
  // What the user typed keeps its small letter.
  const className = message.startsWith('"') ? "quoting" : "";
  const words = [element("b", { className }, message), hint !== "" && element("span", {}, hint)];
  return element("p", { className: `problem ${problem.severity}` }, ...words, ...actions);
}

/**
 * Wraps `task` so that each run cancels the one before. `region` is marked busy until the last has ended.
 * @param {HTMLElement} region
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {(problems: Problem[]) => void} failed
 */
export function latestOnly(region, task, failed) {
  let controller = new AbortController();
  return async () => {
    controller.abort();
    const { signal } = (controller = new AbortController());
    region.ariaBusy = "true";
    try {
      // Calls that come together make one request.
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      await task(signal);
    } catch (error) {
      if (!signal.aborted) failed(problemsOf(error));
    }
    if (!signal.aborted) region.ariaBusy = "false";
  };
}
