// One Worker, and the requests that wait for it. Without shared memory, which needs headers that plain hosts do not
// send, the only way to stop a Worker's work is to end it. So any Worker may be replaced by a new one at any time.
import { troubles } from "../../src/studio/web/troubles.js";

/**
 * @import {Watch} from "../../src/studio/web/engine.js"
 * @import {Parts, Report, Task} from "./worker.js"
 * @typedef {Parts & {script: string}} Kit `script` is the URL of the Worker's.
 */

// Work that is no longer wanted may run on for this long, since a new Worker must read its fonts and carve again.
const millisecondsOfGrace = 700;
// WebAssembly's memory never shrinks, and an iPad ends a tab at about 600 MB.
const mostHeapBytes = 200e6;

/**
 * @param {() => Promise<Kit>} getKit
 * @param {() => Task[]} history What a new Worker is told, in order, to know the open book.
 */
export function createLane(getKit, history) {
  /** @type {{worker: Worker, told: WeakSet<Task>} | undefined} */
  let running;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  function end() {
    running?.worker.terminate();
    running = undefined;
  }

  async function begin() {
    const { script, ...parts } = await getKit();
    const worker = new Worker(script);
    worker.postMessage(parts);
    return { worker, told: new WeakSet() };
  }

  /** @param {Worker} worker @param {Task} task @param {Watch} watch @returns {Promise<{response: Response, isBloated: boolean}>} */
  function perform(worker, task, { signal, progress }) {
    const done = new AbortController();
    return new Promise((resolve, reject) => {
      const fail = (/** @type {unknown} */ error) => done.signal.aborted || (end(), reject(error));
      const giveUp = () => setTimeout(() => fail(signal?.reason), millisecondsOfGrace);
      signal?.addEventListener("abort", giveUp, { signal: done.signal });
      worker.onerror = () => fail(troubles.engineStopped());
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if ("share" in data) return signal?.aborted || progress?.(data.share);
        if ("fault" in data) return fail(troubles[data.fault]());
        const { status, type, headers, bytes } = data.reply;
        const response = new Response(bytes, { status, headers: { ...headers, "Content-Type": type } });
        return resolve({ response, isBloated: data.heapBytes > mostHeapBytes });
      };
      worker.postMessage(task);
    }).finally(() => done.abort());
  }

  /** @param {Task[]} tasks @param {Watch} watch */
  async function inTurn(tasks, watch) {
    watch.signal?.throwIfAborted();
    const { worker, told } = (running ??= await begin());
    for (const earlier of history().filter((one) => !told.has(one))) {
      const { response } = await perform(worker, earlier, {});
      // A spec with a mistake need not be remembered, but without its project the book would lack its files.
      if (!response.ok && earlier.route === "load" && tasks[0].route !== "load") return [response];
      told.add(earlier);
    }
    const answers = [];
    for (const task of tasks) {
      watch.signal?.throwIfAborted();
      answers.push(await perform(worker, task, watch));
      told.add(task);
    }
    if (answers.some(({ isBloated }) => isBloated)) end();
    return answers.map(({ response }) => response);
  }

  return {
    /** One Worker does all of `tasks`, in order. @param {Task[]} tasks @param {Watch} [watch] @returns {Promise<Response[]>} */
    run(tasks, watch = {}) {
      const answer = queue.then(() => inTurn(tasks, watch));
      queue = answer.catch(() => {});
      const { signal } = watch;
      return new Promise((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
        answer.then(resolve, reject);
      });
    },
  };
}
