// All that the page knows, made once and handed to every view.

import { computed, signal } from "@preact/signals";

import { createEngine } from "../engine.js";
import { formFor } from "../form/entries.js";
import { createEditing } from "./editing.js";
import { createFitting } from "./fitting.js";
import { createHistory } from "./history.js";
import { createPlanning } from "./planning.js";
import { createRemedies } from "./remedies.js";
import { createSaving } from "./saving.js";
import { createTalk } from "./talk.js";
import { createView } from "./view.js";

/** @typedef {ReturnType<typeof createCore>} Core @typedef {ReturnType<typeof createStudio>} Studio */

/** @param {import("../engine.js").Host} host */
function createCore(host) {
  const engine = createEngine(host);
  const history = createHistory();
  /** Empty until the engine has answered, which only the first screen and a job's questions do not wait for. */
  const keys = signal(/** @type {import("./schema.js").Keys} */ (/** @type {unknown} */ (undefined)));
  return {
    host,
    engine,
    history,
    keys,
    presets: signal(/** @type {Record<string, import("./spec.js").Spec>} */ ({})),
    form: computed(() => formFor(keys.value)),
    planning: createPlanning(engine, history),
    talk: createTalk(),
    view: createView(),
  };
}

/** @param {import("../engine.js").Host} host */
export function createStudio(host) {
  const core = createCore(host);
  const saving = createSaving(core);
  const fitting = createFitting(core);
  const editing = createEditing(core, fitting, saving.mayLeave);
  return { ...core, saving, fitting, editing, remedies: createRemedies(core, fitting, editing.upgrade) };
}
