// What is in view. None of it is part of the book.

import { batch, signal } from "@preact/signals";

import { freshSeed } from "./spec.js";

/** @typedef {"start" | "book" | "try" | "finish"} Tab */

/** @template T @param {Set<T>} set @param {T} member @param {boolean} belongs */
const withMember = (set, member, belongs) =>
  new Set(belongs ? [...set, member] : [...set].filter((one) => one !== member));

export function createView() {
  const tab = signal(/** @type {Tab} */ ("start"));
  const showing = signal(/** @type {"pages" | "all" | "front" | "wrap"} */ ("pages"));
  /** With a `section`, the page is the first of that section, unless it is one of them already. */
  const place = signal(/** @type {{page: number, section?: number}} */ ({ page: 0, section: 1 }));
  /** The names of the form's open groups. */
  const unfolded = signal(new Set(["book", "sections"]));
  /** The id of the section whose card is open. Undefined is the first, and 0 is none. */
  const card = signal(/** @type {number | undefined} */ (undefined));
  /** The numbers of the mazes whose answers are shown. */
  const answered = signal(/** @type {Set<number>} */ (new Set()));
  /** The whole form, in place of a job's few questions. */
  const wholeForm = signal(true);

  return {
    tab,
    showing,
    place,
    unfolded,
    card,
    answered,
    wholeForm,
    guides: signal(false),
    /** The settings of "Try one". */
    trial: signal(
      /** @type {import("./spec.js").Spec} */ ({ algorithm: "backtracker", shape: "square", seed: freshSeed() }),
    ),
    pagesInView: signal(/** @type {number[]} */ ([])),
    /** The id of a control that is to take the focus as soon as it is there. */
    focus: signal(""),

    /** @param {string} group @param {boolean} open */
    unfold: (group, open) =>
      unfolded.value.has(group) === open || (unfolded.value = withMember(unfolded.value, group, open)),
    /** @param {number} maze */
    toggleAnswer: (maze) => (answered.value = withMember(answered.value, maze, !answered.value.has(maze))),
    /** @param {number} page */
    showPage: (page) => batch(() => ([place.value, showing.value] = [{ page }, "pages"])),
    /** @param {number} section */
    showSection(section) {
      if (place.value.section !== section) place.value = { page: place.value.page, section };
      if (showing.value !== "all") showing.value = "pages";
    },
    /** Another book opens at its first mazes. @param {boolean} whole */
    openBook(whole) {
      batch(() => {
        [tab.value, showing.value, wholeForm.value, card.value] = ["book", "pages", whole, undefined];
        [place.value, answered.value] = [{ page: 0, section: 1 }, new Set()];
      });
    },
  };
}
