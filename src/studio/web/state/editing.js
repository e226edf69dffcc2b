// The edits that are more than setting one key.

import { batch } from "@preact/signals";

import { problemsOf } from "../engine.js";
import { language, t } from "../words.js";
import { apply, asPreset, isStillPreset } from "./fitting.js";
import { setNameMaze, specFor } from "./jobs.js";
import { valueIn } from "./places.js";
import { addSection, pin, setSectionValue } from "./sections.js";
import { changed, freshSeed, hasSections, plainKey, put } from "./spec.js";

/** @typedef {import("./spec.js").Spec} Spec @typedef {import("./history.js").Sequel} Sequel */

/** Where Letter is the usual paper, as Unicode's CLDR has it. Everywhere else it is A4. */
const letterRegions = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

function usualPaper() {
  try {
    return letterRegions.includes(new Intl.Locale(navigator.language).maximize().region ?? "") ? "letter" : "a4";
  } catch {
    // On a system with no language set, a browser may give "C", which is no locale.
    return "a4";
  }
}

/** @param {import("./studio.js").Core} core @param {ReturnType<typeof import("./fitting.js").createFitting>} fitting @param {() => Promise<boolean>} mayLeave */
export function createEditing({ host, engine, history, planning, talk, view, keys, form }, fitting, mayLeave) {
  /** A new book has mazes of its own, in the user's language and on their paper. @param {Spec} from @param {string} [job] */
  async function begin(from, job) {
    if (host.autosaves && !(await mayLeave())) return;
    const spec = changed(from, (draft) => {
      draft.seed = freshSeed();
      if (language() !== "en") draft.language = language();
      if (draft.printer === undefined) draft.trim = usualPaper();
    });
    batch(() => {
      if (history.exists.value && !history.book.value.untouched)
        talk.notify(t("This is a new book. Undo brings the last one back."));
      const sequels = job || spec.trim === from.trim ? [] : [fitting.followPage];
      history.start(spec, { job, preset: asPreset(spec), untouched: true, sequels });
      view.openBook(job === undefined);
    });
  }

  /** The trim at the start of a run of typing in its field. @param {string} trim */
  function offerToKeepMazes(trim) {
    const spec = history.spec.value;
    if (keys.value.formatOf(spec) === 1 || spec.made_for !== undefined) return;
    const keep = () => {
      history.edit((draft) => put(draft, "made_for", trim));
      talk.notify(t("The mazes stay as they were."));
    };
    talk.notify(t("Another page size gets other mazes, made to fill it."), { label: t("Keep my mazes"), act: keep });
  }

  /** @param {string} key @param {unknown} value @param {unknown} [author] */
  function setBookKey(key, value, author) {
    const follows = ["trim", "theme", "template"].includes(key) && isStillPreset(history.book.value);
    history.edit((draft) => put(draft, key, value), { author, sequels: follows ? [fitting.followPage] : [] });
    if (key === "trim")
      offerToKeepMazes(
        keys.value.asRead(key, history.past.value.at(-1)?.spec.trim) ?? keys.value.schemaAt(key).default,
      );
    if (key.startsWith("cover.") && (key === "cover.blurb" || view.showing.value !== "front"))
      view.showing.value = "wrap";
    if (!["title", "subtitle", "author"].includes(key) || view.showing.value !== "pages") return;
    if (view.wholeForm.value) view.showPage(1);
    else view.showing.value = "front";
  }

  /** Which of a key's values would work in a section. @param {Spec} spec @param {number} number @param {string} key @param {unknown[] | undefined} values @param {AbortSignal} signal
   * @returns {Promise<{value: any, works: boolean, settings: import("../engine.js").Remedy[]}[]>} */
  async function choicesFor(spec, number, key, values, signal) {
    const parameters = {
      key: hasSections(spec) ? `sections.${number}.${key}` : key,
      values: values && JSON.stringify(values),
    };
    return (await engine.json("choices", spec, parameters, { signal })).choices;
  }

  /** Moves whatever must move with a section's new kind. @param {number} id @returns {Sequel} */
  const suitKind = (id) => async (book, signal) => {
    // The user may have chosen again since.
    const kind = valueIn(keys.value, book, { key: "kind", section: id });
    if (kind === undefined) return book;
    const [{ works, settings }] = await choicesFor(book.spec, book.ids.indexOf(id) + 1, "kind", [kind], signal);
    if (!works) return book;
    const others = new Set(settings.map(({ key }) => plainKey(key)).filter((key) => key !== "kind"));
    const names = [...others].map((key) => form.value.labelOf(key) ?? key).join(", ");
    if (names) talk.notify(t("Also changed, to suit this kind: {names}.", { names }));
    return { ...book, spec: changed(book.spec, (draft) => apply(draft, settings)) };
  };

  /** @param {number} id @param {string} key @param {unknown} value @param {unknown} [author] */
  function setSectionKey(id, key, value, author) {
    const number = history.ids.value.indexOf(id) + 1;
    if (number === 0) return;
    const sequels = key === "kind" && value !== undefined ? [suitKind(id)] : [];
    history.edit((draft) => setSectionValue(keys.value, draft, number, key, value), { author, sequels });
    view.showSection(number);
  }

  /** @param {number} number */
  function openSection(number) {
    const id = history.ids.value[number - 1];
    batch(() => {
      [view.tab.value, view.wholeForm.value, view.card.value, view.focus.value] = ["book", true, id, `card-${id}`];
      view.unfold("sections", true);
      view.showSection(number);
    });
  }

  /** @param {number} from @param {number} [to] Undefined removes it. */
  function moveSection(from, to) {
    history.edit((draft, ids) => {
      pin(draft, planning.sections.value);
      for (const list of [draft.sections, ids]) {
        const [moved] = list.splice(from - 1, 1);
        if (to) list.splice(to - 1, 0, moved);
      }
    });
    openSection(to ?? Math.min(from, history.ids.value.length));
  }

  /** A book stays in its format until the user moves it. */
  async function upgrade() {
    // The spec as it stands may already ask for something that its format lacks.
    const sound = planning.plan.value?.spec;
    const answer = await talk.ask({
      title: t("Move this book to the newest format?"),
      detail: t("It has more to offer, but may make other mazes from the same settings."),
      answers: { cancel: t("Cancel"), fresh: t("Make new mazes"), ...(sound && { keep: t("Keep my mazes") }) },
    });
    if (answer === "cancel") return false;
    try {
      const settings = await talk.watch(t("Recording the mazes…"), async (watch) =>
        sound
          ? (await engine.json("upgrade", sound, { keep: answer === "keep" }, watch)).settings
          : [{ key: "format", value: keys.value.newestFormat }],
      );
      if (!settings) return false;
      history.edit((draft) => apply(draft, settings));
      talk.notify(
        answer === "keep" ? t("The mazes are kept.") : t("The book is in the newest format. Undo takes it back."),
      );
      return true;
    } catch (error) {
      await talk.explain(t("The mazes cannot be kept"), error);
      return false;
    }
  }

  /** Changes one maze, or its words or pictures. @param {number} maze @param {Record<string, unknown>} change */
  function changeMaze(maze, change) {
    if (planning.hasErrors.value) return talk.notify(t("These pages are out of date: put the mistake right first."));
    /** @type {Sequel} */
    const sequel = async (book, signal) => {
      try {
        const { settings } = await engine.json("change", book.spec, { maze, ...change }, { signal });
        return { ...book, spec: changed(book.spec, (draft) => apply(draft, settings)) };
      } catch (error) {
        const isOld = problemsOf(error)[0].remedies?.some(({ action }) => action === "change_format");
        if (signal.aborted) throw error;
        if (isOld) upgrade().then((moved) => moved && changeMaze(maze, change));
        else talk.explain(t("That cannot be changed"), error);
        return book;
      }
    };
    return history.edit(() => {}, { sequels: [sequel] });
  }

  /** @type {Sequel} */
  async function spellName(book, signal) {
    const name = book.spec.hero?.name ?? "";
    const { letters, left_out: left } = name
      ? await engine.json("name", {}, { name }, { signal })
      : { letters: "", left_out: "" };
    if (name && !letters) talk.notify(t("A maze cannot be made of these letters, so the name is in the title alone."));
    else if (left) talk.notify(t("The maze of the name leaves out {text}.", { text: left }));
    return { ...book, spec: changed(book.spec, (draft) => setNameMaze(draft, book.job ?? "", letters)) };
  }

  return {
    begin,
    /** @param {string} job */
    beginJob: (job) => begin(specFor(job), job),
    setBookKey,
    setSectionKey,
    choicesFor,
    openSection,
    moveSection,
    upgrade,
    changeMaze,
    addSection() {
      history.edit((draft) => addSection(draft, planning.sections.value));
      openSection(history.ids.value.length);
    },
    /** One of a job's few choices. @param {(draft: Spec) => unknown} change */
    choose: (change) => history.edit(change, { sequels: [fitting.settle] }),
    /** @param {string} name */
    setChild(name) {
      const sequels = [spellName, fitting.settle];
      history.edit((draft) => put(draft, "hero.name", name.trim() ? name : undefined), { author: "child", sequels });
      view.place.value = { page: 0, section: 1 };
    },
  };
}
