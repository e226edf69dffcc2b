import { describe, postFor, problemsOf } from "./api.js";
import { startCurve } from "./curve.js";
import { byId, element, fill, icon, inputById } from "./dom.js";
import { startFinish } from "./finish.js";
import { startForm } from "./form.js";
import { startPlanning } from "./plan.js";
import { startPresets } from "./presets.js";
import { startPreview } from "./preview.js";
import { adopt, save, startSaving } from "./saving.js";
import { learn } from "./schema.js";
import { canRedo, canUndo, hasBook, onChange, redo, undo } from "./store.js";
import { startSummary } from "./summary.js";
import { startTrial } from "./trial.js";
import { showProblems } from "./trouble.js";

/** What each tab does when it comes into view, in their order. @type {Record<string, () => void>} */
let tabs = {};

/** @param {string} name */
function openTab(name) {
  const focusWasInPanel = document.activeElement?.closest("main");
  for (const other of Object.keys(tabs)) {
    byId(other).hidden = other !== name;
    Object.assign(byId(`${other}-tab`), { ariaSelected: String(other === name), tabIndex: other === name ? 0 : -1 });
  }
  byId("summary").hidden = name !== "book" && name !== "finish";
  if (focusWasInPanel) byId(`${name}-tab`).focus();
  tabs[name]();
}

/** @param {KeyboardEvent} event */
function moveAmongTabs(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const usable = Object.keys(tabs).filter((name) => !inputById(`${name}-tab`).disabled);
  const next = usable[(usable.findIndex((name) => !byId(name).hidden) + step + usable.length) % usable.length];
  openTab(next);
  byId(`${next}-tab`).focus();
}

/** @param {KeyboardEvent} event */
function obeyShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const action = { s: save, z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  // The fields of "Try one" are no part of the book, and keep the browser's own undo.
  if (!action || (action !== save && !byId("try").hidden)) return;
  event.preventDefault();
  action();
}

function refreshHeader() {
  byId("undo").ariaDisabled = String(!canUndo());
  byId("redo").ariaDisabled = String(!canRedo());
  for (const name of ["book", "finish"]) inputById(`${name}-tab`).disabled = !hasBook();
}

async function start() {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.icon) button.append(icon(button.dataset.icon));
  }
  const opened = await postFor("open", {});
  learn(opened);
  const openBook = () => openTab("book");
  startPlanning();
  startForm(openBook);
  startPreview();
  startSummary();
  startCurve(openBook);
  startSaving();
  tabs = {
    presets: startPresets(opened.presets, openBook),
    book: showProblems,
    try: startTrial(openBook),
    finish: startFinish(opened.manifest),
  };

  for (const name of Object.keys(tabs)) byId(`${name}-tab`).onclick = () => openTab(name);
  byId("tabs").onkeydown = moveAmongTabs;
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  addEventListener("keydown", obeyShortcut);
  onChange(refreshHeader);
  adopt(opened);
  refreshHeader();
  openTab(hasBook() ? "book" : "presets");
}

start().catch((error) => {
  const messages = problemsOf(error).map((problem) => describe(problem));
  fill(
    document.body,
    element("div", { className: "sheet" }, element("h2", {}, "The book cannot be opened"), ...messages),
  );
});
