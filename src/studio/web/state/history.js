// The book that is being edited, and its history. Each state is a value that is never changed.

import { computed, signal } from "@preact/signals";

import { changed, hasSections, isEqual } from "./spec.js";

/**
 * @typedef {import("./spec.js").Spec} Spec
 *
 * @typedef {(book: Book, signal: AbortSignal) => Promise<Book>} Sequel
 *   The part of an edit that needs the engine, such as fitting the sections to a new page. It belongs to the edit's
 *   step, and starts again if the user types on.
 *
 * @typedef {object} Book
 * @property {Spec} spec With its class list as the members `$names` and `$name_column`.
 * @property {number[]} ids A number for each section, which stays with it wherever it moves.
 * @property {Sequel[]} sequels Those still to run.
 * @property {string} [job] What the user set out to make.
 * @property {{layout: Spec, fitted: Spec}} [preset] Its sections as they came, and as they were last fitted.
 * @property {boolean} [untouched] Nothing of the user's is in it yet.
 *
 * @typedef {ReturnType<typeof createHistory>} History
 */

const mostUndoSteps = 500;

/** Resolves once a condition on signals holds. @param {() => boolean} holds @returns {Promise<void>} */
export function until(holds) {
  return new Promise((resolve) => {
    const stop = computed(holds).subscribe((now) => now && queueMicrotask(() => (stop(), resolve())));
  });
}

export function createHistory() {
  const state = signal(
    /** @type {{past: Book[], book: Book, future: Book[]}} */ ({
      past: [],
      book: { spec: {}, ids: [], sequels: [] },
      future: [],
    }),
  );
  const book = computed(() => state.value.book);
  const spec = computed(() => book.value.spec);
  const exists = computed(() => Object.keys(spec.value).length > 0);
  let lastId = 0;
  /** @type {unknown} */
  let lastAuthor;

  /** @param {Book} next */
  function numbered(next) {
    const length = hasSections(next.spec) ? next.spec.sections.length : 1;
    return next.ids.length === length
      ? next
      : { ...next, ids: Array.from({ length }, (_, i) => next.ids[i] ?? ++lastId) };
  }

  /** @param {Book} next @param {unknown} [author] A run of changes by one author, such as typing, is undone as one. */
  function step(next, author) {
    const { past, book: last } = state.value;
    const isNew = exists.value && (author === undefined || author !== lastAuthor);
    lastAuthor = author;
    state.value = { past: isNew ? [...past, last].slice(-mostUndoSteps) : past, book: numbered(next), future: [] };
  }

  return {
    book,
    spec,
    exists,
    ids: computed(() => book.value.ids),
    past: computed(() => state.value.past),
    canUndo: computed(() => state.value.past.length > 0),
    canRedo: computed(() => state.value.future.length > 0),

    /** Starts on another book. @param {Spec} next @param {Partial<Book>} [about] */
    start: (next, about) => step({ spec: next, ids: [], sequels: [], ...about }),

    /**
     * @param {(draft: Spec, ids: number[]) => unknown} change It moves the ids with any sections that it moves.
     * @param {{author?: unknown, sequels?: Sequel[]}} [options]
     */
    edit(change, { author, sequels = [] } = {}) {
      const last = book.value;
      const ids = [...last.ids];
      const next = changed(last.spec, (draft) => change(draft, ids));
      const isSame = isEqual(next, last.spec);
      if (isSame && sequels.length === 0) return;
      step(
        {
          ...last,
          spec: isSame ? last.spec : next,
          ids: isEqual(ids, last.ids) ? last.ids : ids,
          sequels: [...new Set([...last.sequels, ...sequels])],
          untouched: false,
        },
        author,
      );
    },

    /** Ends the present step with what its sequels made of it. @param {Book} next */
    complete(next) {
      const { past, future } = state.value;
      const isIdle = isEqual(past.at(-1)?.spec, next.spec);
      if (isIdle) lastAuthor = undefined;
      state.value = { past: isIdle ? past.slice(0, -1) : past, book: numbered({ ...next, sequels: [] }), future };
    },

    /** For when the earlier steps are of another file. */
    forget: () => void (state.value = { past: [], book: book.value, future: [] }),

    /** The spec, once no sequel can change it. */
    completed: () => until(() => book.value.sequels.length === 0).then(() => spec.value),

    /** The next change starts a step of its own. */
    endStep: () => void (lastAuthor = undefined),

    undo() {
      const { past, book: last, future } = state.value;
      lastAuthor = undefined;
      if (past.length > 0)
        state.value = { past: past.slice(0, -1), book: past[past.length - 1], future: [last, ...future] };
    },

    redo() {
      const { past, book: last, future } = state.value;
      lastAuthor = undefined;
      if (future.length > 0) state.value = { past: [...past, last], book: future[0], future: future.slice(1) };
    },
  };
}
