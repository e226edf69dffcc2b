// What the page says to the user: notices, questions, and the progress of long work.

import { signal } from "@preact/signals";

import { problemsOf } from "../engine.js";
import { t } from "../words.js";

/**
 * @typedef {{label: string, act: () => unknown}} Action
 * @typedef {{label: string, share?: number, cancel: () => void}} Task
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [detail]
 * @property {import("../engine.js").Problem[]} [problems]
 * @property {Record<string, string>} answers Their labels. The first is the harmless one, which Escape gives.
 * @property {{label: string, value: string}} [input] A box to type in, where Enter gives the last answer.
 */

export function createTalk() {
  const notice = signal(/** @type {{text: string, action?: Action} | undefined} */ (undefined));
  const question = signal(/** @type {Question & {answer: (name: string) => void} | undefined} */ (undefined));
  const tasks = signal(/** @type {Task[]} */ ([]));

  /** Resolves to the name of the answer. @param {Question} asked @returns {Promise<string>} */
  const ask = (asked) =>
    new Promise((resolve) => {
      question.value?.answer(Object.keys(question.value.answers)[0]);
      question.value = {
        ...asked,
        answer(name) {
          question.value = undefined;
          resolve(name);
        },
      };
    });

  return {
    notice,
    question,
    tasks,
    ask,

    /** Says something for a while. @param {string} text @param {Action} [action] */
    notify(text, action) {
      const said = (notice.value = { text, action });
      setTimeout(() => notice.value === said && (notice.value = undefined), action ? 20_000 : 6000);
    },

    /** Says why something failed. @param {string} title @param {unknown} error @param {Record<string, string>} [others] */
    explain: (title, error, others) =>
      ask({ title, problems: problemsOf(error).slice(0, 3), answers: { close: t("Close"), ...others } }),

    /**
     * Shows the work's progress, with a button to cancel it. Work that is cancelled resolves to undefined.
     * @template T @param {string} label @param {(watch: Required<import("../engine.js").Watch>) => Promise<T>} work
     * @param {AbortSignal} [stop] Cancels it too.
     */
    async watch(label, work, stop) {
      const controller = new AbortController();
      const cancel = () => controller.abort();
      stop?.addEventListener("abort", cancel);
      const progress = (/** @type {number} */ share) =>
        void (tasks.value = tasks.value.map((task) => (task.cancel === cancel ? { ...task, share } : task)));
      tasks.value = [...tasks.peek(), { label, cancel }];
      try {
        const result = await work({ signal: controller.signal, progress });
        return controller.signal.aborted ? undefined : result;
      } catch (error) {
        if (controller.signal.aborted) return undefined;
        throw error;
      } finally {
        tasks.value = tasks.value.filter((task) => task.cancel !== cancel);
      }
    },
  };
}
