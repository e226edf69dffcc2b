// The page. `mount` puts it in an element, on whichever Host has the engine.

import { html } from "htm/preact";
import { render } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { problemsOf } from "./engine.js";
import { loadMessages } from "./messages.js";
import { dropping } from "./parts/basics.js";
import { StudioContext, useStudio } from "./parts/hooks.js";
import { Messages } from "./parts/message.js";
import { createStudio } from "./state/studio.js";
import { BookView } from "./views/book.js";
import { FinishView } from "./views/finish.js";
import { Header } from "./views/header.js";
import { StartView } from "./views/start.js";
import { Summary } from "./views/summary.js";
import { Notices, Question } from "./views/talk.js";
import { TrialView } from "./views/trial.js";
import { language, preferredLanguage, speak, t } from "./words.js";

/** @typedef {import("./state/studio.js").Studio} Studio */

const views = { start: StartView, book: BookView, try: TrialView, finish: FinishView };

/** @param {Studio} studio @param {KeyboardEvent} event */
function obeyShortcut({ history, saving }, event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const action = { s: saving.save, z: event.shiftKey ? history.redo : history.undo, y: history.redo }[
    event.key.toLowerCase()
  ];
  // A box that is no part of the book keeps the browser's own undo.
  if (!action || (action !== saving.save && event.target instanceof Element && event.target.closest("[data-own-undo]")))
    return;
  event.preventDefault();
  action();
}

/** Gives the focus to the control that asked for it, or to the tab whose view has just taken it away. */
function Focus() {
  const { view } = useStudio();
  const [id, tab] = [view.focus.value, view.tab.value];
  const last = useRef(tab);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = tab;
    // By then, everything else has been drawn too.
    queueMicrotask(() => {
      const node = document.getElementById(id);
      (node?.matches("div") ? /** @type {HTMLElement} */ (node.querySelector("input, button")) : node)?.focus();
      if (id) view.focus.value = "";
      else if (document.activeElement === document.body && tab !== before)
        document.getElementById(`${tab}-tab`)?.focus();
    });
  }, [id, tab]);
  return undefined;
}

/** @param {{children: unknown}} props */
function Frame({ children }) {
  const { planning, saving, talk, view } = useStudio();
  const isSaving = !saving.file.value || (saving.busy.value && !talk.question.value);
  return html`
    <div
      id="studio"
      class="${planning.hasErrors.value ? "stale" : ""} ${planning.busy.value ? "working" : ""}"
      ...${dropping(saving.load)}
    >
      ${children}
      <span hidden aria-busy=${planning.busy.value || isSaving || view.focus.value !== ""} />
    </div>
  `;
}

function App() {
  const studio = useStudio();
  const tab = studio.view.tab.value;
  useEffect(() => {
    window.addEventListener("keydown", (event) => obeyShortcut(studio, event));
    // A template or a picture may have been edited in another window.
    if (!studio.host.autosaves) addEventListener("focus", studio.planning.lookAgain);
  }, []);
  return html`
    <${Frame}>
      <${Header} />
      <main>
        <section
          key=${tab}
          id=${tab}
          class=${tab === "book" || tab === "try" ? "split" : "sheet"}
          role="tabpanel"
          aria-labelledby="${tab}-tab"
        >
          <${views[tab]} />
        </section>
      </main>
      <footer>
        ${
          (tab === "book" || tab === "finish") &&
          html`
            <${Summary} />
          `
        }
        <${Notices} />
      </footer>
      <${Question} />
      <${Focus} />
    <//>
  `;
}

/** @param {HTMLElement} root @param {import("./engine.js").Host} host */
export async function mount(root, host) {
  // A language that cannot be fetched leaves the page in English.
  await speak(preferredLanguage()).catch(reportError);
  const studio = createStudio(host);
  const show = (/** @type {unknown} */ content) =>
    render(
      html`
        <${StudioContext.Provider} value=${studio}>${content}<//>
      `,
      root,
    );
  const app = html`
    <${App} />
  `;
  try {
    show(
      (await host.isEmpty?.())
        ? app
        : html`
            <main class="sheet"><p class="waiting">${t("Opening…")}</p></main>
          `,
    );
    // The first screen comes sooner without the engine's messages.
    const opening = studio.engine.json("open").finally(() => loadMessages(language()).catch(reportError));
    studio.saving.adopt(await opening);
    show(app);
  } catch (error) {
    show(html`
      <main class="sheet">
        <h2>${t("The book cannot be opened")}</h2>
        <${Messages} problems=${problemsOf(error)} />
      </main>
    `);
  }
}
