// The buttons that mend a mistake. Each is tried on the engine before it is offered, so each ends in a sound book.

import { computed, effect, signal, untracked } from "@preact/signals";

import { isError, isSameProblem, problemsOf } from "../engine.js";
import { nameOf } from "../names.js";
import { t } from "../words.js";
import { apply } from "./fitting.js";
import { placesOf, valueIn } from "./places.js";
import { forgetLostRerolls, setSectionValue } from "./sections.js";
import { changed, each, freshSeed, isEqual, plainKey, put, valueAt } from "./spec.js";

/**
 * @typedef {import("./spec.js").Spec} Spec
 * @typedef {import("./planning.js").Problem} Problem
 * @typedef {import("./places.js").Place} Place
 * @typedef {import("./talk.js").Action} Action
 * @typedef {{label: string, progress?: string, change: (spec: Spec, stop: AbortSignal) => Spec | Promise<Spec>}} Way
 */

const usualPages = 24;
const mostFollowUps = 4;
const mostStepsBack = 8;
const mostProblemsTried = 6;
/** A value that is half typed is soon gone. */
const millisecondsOfPause = 150;

/** @param {string} label @param {(draft: Spec) => unknown} change @returns {Way} */
const way = (label, change) => ({ label, change: (spec) => changed(spec, change) });

/** @param {Problem} problem */
const signatureOf = ({ key, message }) => `${key} ${message}`;

/** @param {import("./studio.js").Core} core @param {ReturnType<typeof import("./fitting.js").createFitting>} fitting @param {() => unknown} upgrade */
export function createRemedies({ engine, history, planning, talk, keys, form }, fitting, upgrade) {
  /** @param {Problem} problem @returns {Way[]} */
  function enginesWays(problem) {
    return (problem.remedies ?? []).flatMap(({ action, key, value }) => {
      /** @type {(label: string, total?: number) => Way} */
      const fit = (label, total) => ({
        label,
        progress: t("Fitting the book to its pages…"),
        change: (spec, stop) => fitting.fitted(spec, stop, total),
      });
      if (action === "fit_pages") return fit(t("Fit the sections"), value);
      if (action === "add") {
        const label = t("Use {name} type", { name: nameOf(key, value) });
        return way(label, (draft) => put(draft, key, [...each(valueAt(draft, key)), value]));
      }
      if (action === "remove_text" && problem.key !== "") {
        const without = (/** @type {unknown} */ words) => String(words).normalize().replaceAll(value, "").trim();
        const remove = (/** @type {Spec} */ draft) =>
          put(draft, problem.key, without(valueAt(draft, problem.key)) || undefined);
        return way(t("Remove “{name}”", { name: value }), remove);
      }
      if (action !== "set") return [];
      // Other sections may be out of reach too, and other levels change the page count.
      if (plainKey(key) === "difficulty") return fit(t("Use levels that the page can give"));
      const named = { name: form.value.labelOf(plainKey(key)) ?? key, value: nameOf(plainKey(key), value) };
      const label = value === true ? t("Turn on “{name}”", named) : t("Set “{name}” to {value}", named);
      return way(value === null ? t("Clear “{name}”", named) : label, (draft) =>
        apply(draft, [{ action, key, value }]),
      );
    });
  }

  /** For a mistake that the engine has no remedy for: the first of these that works. @param {Problem} problem @param {Place} [place] */
  function waysBack(problem, place) {
    const book = history.book.value;
    if (!place) {
      const isStray = valueAt(book.spec, problem.key) !== undefined && !/^sections(\.\d+)?$/.test(problem.key);
      const label = t("Remove “{name}”", { name: problem.key.split(".").at(-1) });
      return isStray ? [way(label, (draft) => put(draft, problem.key, undefined))] : [];
    }
    /** @type {(label: string, value: unknown) => Way} */
    const setting = (label, value) =>
      way(label, (draft) => {
        if (place.section === undefined) put(draft, place.key, value);
        else setSectionValue(keys.value, draft, history.ids.value.indexOf(place.section) + 1, place.key, value);
      });
    const now = valueIn(keys.value, book, place);
    const named = { name: place.label };
    if (place.key === "reroll" && isError(problem))
      return [way(t("Forget replacements past the end"), (draft) => forgetLostRerolls(keys.value, draft))];
    if (place.key === "seed" && now === undefined) return [setting(t("Make a seed"), freshSeed())];
    const clear = now === undefined || place.key === "pages" ? [] : [setting(t("Clear “{name}”", named), undefined)];
    if (!isError(problem)) return clear;
    // A run of typing is one step, so no value here is half typed.
    const earlier = history.past.value
      .slice(-mostStepsBack)
      .reverse()
      .filter((one) => one.ids.some((id) => book.ids.includes(id)) && one.ids.includes(place.section ?? one.ids[0]))
      .map((one) => valueIn(keys.value, one, place))
      .filter((value, i, all) => !isEqual(value, now) && all.findIndex((other) => isEqual(other, value)) === i);
    const usual = place.key === "pages" ? [setting(t("Use {count} pages", { count: usualPages }), usualPages)] : [];
    return [...earlier.map((value) => setting(t("Put back “{name}”", named), value)), ...usual, ...clear];
  }

  /**
   * Takes a way, and then the engine's remedies for whatever that brings up. Resolves to undefined if it is no way out.
   * @param {Spec} spec @param {Way} first @param {Problem} problem @param {Problem[]} others They may stay. @param {AbortSignal} stop
   */
  async function follow(spec, first, problem, others, stop) {
    const parameters = { quick: !problem.late, again: true };
    /** @type {Way | undefined} */
    let next = first;
    for (let count = 0; next && count <= mostFollowUps; ++count) {
      try {
        spec = await next.change(spec, stop);
      } catch {
        break;
      }
      /** @type {Problem[]} */
      const found = await engine
        .json("plan", spec, parameters, { signal: stop })
        .then((plan) => plan.cover_problems, problemsOf);
      const error = found.find((one) => isError(one) && !others.some((other) => isSameProblem(one, other)));
      if (!error) return { spec, followUps: count };
      [next] = enginesWays(error);
    }
    stop.throwIfAborted();
    return undefined;
  }

  /** @param {Problem} problem @param {Place | undefined} place @param {Problem[]} others @param {AbortSignal} stop @returns {Promise<Action[]>} */
  async function actionsFor(problem, place, others, stop) {
    const spec = history.spec.value;
    const works = async (/** @type {Way} */ one) =>
      !isError(problem) || (await follow(spec, one, problem, others, stop));
    /** @type {(ways: Way[]) => Promise<Way[]>} */
    const firstThatWorks = async ([one, ...rest]) => (!one ? [] : (await works(one)) ? [one] : firstThatWorks(rest));
    const [own, back] = [enginesWays(problem), waysBack(problem, place)];
    /** @type {Way[]} */
    const ways = [];
    for (const one of own) if (!ways.some(({ label }) => label === one.label) && (await works(one))) ways.push(one);
    const upgrades = problem.remedies?.some(({ action }) => action === "change_format");
    const isMended = ways.length > 0 || upgrades;
    // Clearing a field is a poor answer where there is a better one.
    if (!isMended || isError(problem)) ways.push(...(await firstThatWorks(isMended ? back.slice(0, -1) : back)));
    if (ways.length === 0 && !upgrades && isError(problem) && planning.problems.value.includes(problem)) {
      const earlier = history.past.value.slice(-mostStepsBack).reverse();
      const returns = earlier.map((one) => ({ label: t("Go back to before this mistake"), change: () => one.spec }));
      // In a file that came with several mistakes, each may hide the next.
      ways.push(...(returns.length > 0 ? await firstThatWorks(returns) : [...own, ...back].slice(0, 1)));
    }
    /** @type {(one: Way) => import("./history.js").Sequel} */
    const sequelOf = (one) => async (book, again) => {
      const work = async (/** @type {{signal: AbortSignal}} */ { signal: now }) =>
        (await follow(book.spec, one, problem, others, now)) ?? {
          spec: await one.change(book.spec, now),
          followUps: 0,
        };
      const mended = await (one.progress ? talk.watch(one.progress, work, again) : work({ signal: again }));
      if (mended?.followUps) talk.notify(t("That needed other changes too. Undo takes them all back."));
      return { ...book, spec: mended?.spec ?? book.spec };
    };
    return [
      ...(upgrades ? [{ label: t("Move to the newest format…"), act: upgrade }] : []),
      ...ways.map((one) => ({ label: one.label, act: () => history.edit(() => {}, { sequels: [sequelOf(one)] }) })),
    ];
  }

  const placed = computed(() =>
    (keys.value ? [...planning.problems.value, ...planning.coverProblems.value] : []).map((problem) => ({
      problem,
      places: placesOf(keys.value, history.book.value, form.value, problem),
    })),
  );
  const found = signal(/** @type {{of?: unknown, actions: Map<string, Action[]>}} */ ({ actions: new Map() }));

  /** @param {typeof placed.value} all @param {AbortSignal} stop */
  async function findActions(all, stop) {
    const problems = all.map(({ problem }) => problem);
    const actions = new Map();
    if (problems.some(isError)) await new Promise((resolve) => setTimeout(resolve, millisecondsOfPause));
    for (const { problem, places } of all.filter((one, i) => i < mostProblemsTried || !isError(one.problem))) {
      stop.throwIfAborted();
      const others = problems.filter((other) => other !== problem);
      actions.set(signatureOf(problem), await actionsFor(problem, places[0], others, stop));
    }
    stop.throwIfAborted();
    found.value = { of: all, actions };
  }

  effect(() => {
    const all = placed.value;
    if (planning.busy.value || all.length === 0) return undefined;
    const controller = new AbortController();
    untracked(() => findActions(all, controller.signal)).catch(
      (error) => controller.signal.aborted || reportError(error),
    );
    return () => controller.abort();
  });

  return {
    /** Each mistake, with its fields and its buttons. */
    mistakes: computed(() =>
      placed.value.map((one) => ({ ...one, actions: found.value.actions.get(signatureOf(one.problem)) ?? [] })),
    ),
    busy: computed(() => placed.value.length > 0 && found.value.of !== placed.value),
  };
}
