// All that the page asks of the engine, and all that it opens and saves, goes through one Host.

/**
 * @typedef {{signal?: AbortSignal, progress?: (share: number) => void}} Watch An aborted signal cancels the work.
 *
 * @typedef {object} Host A server, or a Worker with the browser's storage.
 * @property {(route: string, body: object, parameters: Record<string, string>, watch: Watch) => Promise<Response>} ask
 *   The body is a spec or a Blob. If there is no answer at all, it rejects with an Error that has `problems`.
 * @property {(name: string, signal: AbortSignal) => Promise<Blob>} [sample] One of samples.js's pictures, ready made.
 * @property {() => Promise<boolean>} [isEmpty] If so, the first screen does not wait for the engine.
 * @property {string} [licences] The address of the licences of all that it ships.
 * @property {boolean} [autosaves] Each edit is saved at once, in a store that the user cannot see.
 *
 * @typedef {{action: string, key: string, value: any}} Remedy
 *
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} key
 * @property {string} message
 * @property {string} hint
 * @property {string} [file] The template or theme that it is in.
 * @property {Remedy[]} [remedies]
 *
 * @typedef {ReturnType<typeof createEngine>} Engine
 */

const picturesAtOnce = 2;

/** @param {Problem} problem */
export const isError = (problem) => problem.severity === "error";

/** @param {Problem} one @param {Problem} other */
export const isSameProblem = (one, other) => one.key === other.key && one.message === other.message;

/** @param {Problem[]} problems */
const failureOf = (problems) => Object.assign(new Error(problems[0].message), { problems });

/** @param {string} message */
export const failure = (message, hint = "") => failureOf([{ severity: "error", key: "", message, hint }]);

/** @param {any} error @returns {Problem[]} */
export const problemsOf = (error) => error.problems ?? failure(String(error)).problems;

/** @param {Host} host */
export function createEngine(host) {
  /**
   * Throws what the engine finds wrong.
   * @param {string} route @param {object} [body] @param {Record<string, unknown>} [parameters] @param {Watch} [watch]
   */
  async function ask(route, body = {}, parameters = {}, watch = {}) {
    watch.signal?.throwIfAborted();
    const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
    const texts = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    const response = await host.ask(route, body, texts, watch);
    if (!response.ok) throw failureOf((await response.json()).problems);
    return response;
  }

  /** @type {Promise<unknown>[]} */
  const lanes = Array.from({ length: picturesAtOnce }, () => Promise.resolve());

  return {
    ask,
    /** @type {(...request: Parameters<typeof ask>) => Promise<any>} */
    json: async (...request) => (await ask(...request)).json(),
    /** @type {(...request: Parameters<typeof ask>) => Promise<Blob>} */
    blob: async (...request) => (await ask(...request)).blob(),
    /** Small pictures are drawn a few at a time, so that an edit never waits behind a whole gallery.
     * @template T @param {() => Promise<T>} draw */
    inTurn(draw) {
      const drawn = Promise.resolve(lanes.shift()).then(draw);
      lanes.push(drawn.catch(() => {}));
      return drawn;
    },
  };
}
