// Nothing is overwritten or left behind without the user's word.

import { batch, computed, effect, signal } from "@preact/signals";

import { offer } from "../parts/basics.js";
import { t } from "../words.js";
import { jobOf } from "./jobs.js";
import { keysOf } from "./schema.js";
import { changed, isEqual, put } from "./spec.js";

/** @typedef {import("./spec.js").Spec} Spec */

const millisecondsBetweenLooks = 1500;
const millisecondsBeforeAutosave = 300;

/** @param {Response} response @param {string} name Of a header. */
const headerOf = (response, name) => decodeURIComponent(response.headers.get(`Mazebook-${name}`) ?? "");

/** Hands the browser a file that the engine made. Resolves to its warnings. @param {Response} response */
export async function deliver(response) {
  offer(await response.blob(), headerOf(response, "Name"));
  return /** @type {import("../engine.js").Problem[]} */ (JSON.parse(headerOf(response, "Warnings") || "[]"));
}

/** @param {import("./studio.js").Core} core */
export function createSaving({ host, engine, history, planning, talk, view, keys, presets }) {
  /** As it was last read or written. `manifest` names the one that the spec came from, until it has a file of its own. */
  const file = signal(
    /** @type {{name: string, version: string, manifest: string, spec?: Spec} | undefined} */ (undefined),
  );
  const changedOnDisk = signal(false);
  const busy = signal(false);
  const edited = computed(() => history.exists.value && !isEqual(history.spec.value, file.value?.spec));

  /** Takes what the engine has read. @param {any} opened */
  function adopt(opened) {
    const spec = opened.spec && opened.names ? { ...opened.spec, $names: opened.names } : opened.spec;
    const manifest = (opened.version === "" && opened.manifest?.file) || "";
    batch(() => {
      [keys.value, presets.value, changedOnDisk.value] = [keysOf(opened), opened.presets, false];
      file.value = { name: opened.file, version: opened.version, manifest, spec };
      if (!spec) return;
      history.start(spec, { job: jobOf(spec) });
      view.openBook(!host.autosaves || !jobOf(spec));
    });
  }

  async function reload() {
    try {
      adopt(await engine.json("open"));
      talk.notify(t("Loaded {file}. Undo brings your edits back.", { file: file.value?.name }));
    } catch (error) {
      talk.explain(t("The book cannot be opened"), error);
    }
  }

  /** @param {Spec} spec @param {Record<string, unknown>} parameters */
  async function send(spec, parameters) {
    const result = await engine.json("save", spec, parameters);
    if (result.outcome !== "saved") return result;
    const hadManifest = planning.plan.value?.manifest;
    file.value = { name: result.file, version: result.version, manifest: "", spec };
    changedOnDisk.value = false;
    if (!host.autosaves) history.endStep();
    if (hadManifest) planning.lookAgain();
    return result;
  }

  /** A manifest is a record, and its book's own name may by now be another spec's. @param {Spec} spec @param {string} manifest */
  async function writeUnderNewName(spec, manifest) {
    const input = { label: t("Name"), value: file.value?.name ?? "" };
    const answers = { cancel: t("Cancel"), save: t("Save under this name") };
    let detail = t(
      "{file} records a book that was built, and stays as it is. Save writes its settings as a new file. Keep the manifest too: it alone holds the pictures and lists that the mazes were made from.",
      { file: manifest },
    );
    while ((await talk.ask({ title: t("A manifest is open"), detail, answers, input })) === "save") {
      const name = input.value.trim().replace(/(\.json|\.mazebook)?$/i, (ending) => ending || ".json");
      if ((await send(spec, { name })).outcome === "saved") return;
      detail = t("There is a file named {file} already. Choose another name.", { file: name });
    }
  }

  /** @param {Spec} spec @param {string} version That which may be overwritten. @returns {Promise<void>} */
  async function write(spec, version, dropComments = false) {
    const result = await send(spec, { version, drop_comments: dropComments });
    const named = { file: file.value?.name };
    if (result.outcome === "comments") {
      const answer = await talk.ask({
        title: t("{file} has comments", named),
        detail: t("The studio cannot keep them. Copy the file first if you want them."),
        answers: { cancel: t("Cancel"), drop: t("Save without comments") },
      });
      if (answer === "drop") await write(spec, version, true);
    } else if (result.outcome === "changed") {
      const answer = await talk.ask({
        title: t("{file} was changed elsewhere", named),
        detail: t("It has changed since this page read it. If you load it, Undo brings your edits back."),
        answers: { cancel: t("Cancel"), load: t("Load the file"), overwrite: t("Overwrite it") },
      });
      if (answer === "overwrite") await write(spec, result.version);
      if (answer === "load") await reload();
    }
  }

  /** With no engine to pack a project, the spec and the list are still here. @param {Spec} spec */
  async function offerCopy(spec) {
    try {
      await deliver(await engine.ask("project", spec, { draft: true }));
    } catch {
      const stem = file.value?.name.replace(/\.[^.]*$/, "");
      const bare = changed(spec, (draft) => ["$names", "$name_column"].map((key) => put(draft, key, undefined)));
      offer(new Blob([`${JSON.stringify(bare, null, 2)}\n`], { type: "application/json" }), `${stem}.json`);
      if (spec.$names) offer(new Blob([spec.$names], { type: "text/csv" }), `${stem}.class.csv`);
    }
  }

  async function save() {
    if (busy.value || !history.exists.value || !file.value) return;
    busy.value = true;
    const spec = await history.completed();
    try {
      await (file.value.manifest ? writeUnderNewName(spec, file.value.manifest) : write(spec, file.value.version));
    } catch (error) {
      if ((await talk.explain(t("Nothing was saved"), error, { copy: t("Download a copy") })) === "copy")
        await offerCopy(spec);
    }
    busy.value = false;
  }

  async function downloadProject() {
    try {
      return await talk.watch(t("Packing the project…"), async (watch) =>
        deliver(await engine.ask("project", await history.completed(), {}, watch)),
      );
    } catch (error) {
      return void talk.explain(t("The project cannot be made"), error);
    }
  }

  /** Resolves to whether another book may take this one's place, where that could lose work. */
  async function mayLeave() {
    if (!history.exists.value || history.book.value.untouched || !(host.autosaves || edited.value)) return true;
    const answer = await talk.ask({
      title: t("Leave this book?"),
      detail: t("To come back to it later, download its project file first."),
      answers: { cancel: t("Cancel"), leave: t("Leave it"), keep: t("Download it first") },
    });
    return answer === "leave" || (answer === "keep" && (await downloadProject()) !== undefined);
  }

  /** @param {File} chosen A project, a spec or a manifest. */
  async function load(chosen) {
    if (!(await mayLeave())) return;
    try {
      await talk.watch(t("Opening…"), async (watch) => {
        adopt(await engine.json("load", chosen, { name: chosen.name }, watch));
        history.forget();
      });
    } catch (error) {
      talk.explain(t("The book cannot be opened"), error);
    }
  }

  async function lookAtDisk() {
    const known = file.value;
    if (!known || document.hidden) return;
    // A studio that has stopped is reported by the next thing that the user asks of it.
    const now = await engine.json("version").catch(() => undefined);
    if (now && !busy.value && known === file.value) changedOnDisk.value = now.version !== known.version;
  }

  addEventListener("beforeunload", (event) => edited.value && event.preventDefault());
  addEventListener("focus", lookAtDisk);
  if (!host.autosaves) setInterval(lookAtDisk, millisecondsBetweenLooks);

  /** A save that fails is tried again after the next edit, and no sooner. @type {Spec | undefined} */
  let tried;
  effect(() => {
    const spec = history.spec.value;
    if (!host.autosaves || !edited.value || !file.value || busy.value || spec === tried) return undefined;
    const timer = setTimeout(() => ((tried = spec), save()), millisecondsBeforeAutosave);
    return () => clearTimeout(timer);
  });

  return { file, changedOnDisk, busy, edited, adopt, reload, save, load, mayLeave, downloadProject };
}
