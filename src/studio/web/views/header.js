import { html } from "htm/preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { loadMessages } from "../messages.js";
import { Button, Dialog, FileButton, Icon, Tool } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { language, languages, rememberLanguage, speak, t } from "../words.js";
import { projectFiles } from "./start.js";

/** @typedef {import("../state/view.js").Tab} Tab */

/** The page's words and the engine's messages change together. @param {string} tag */
async function changeLanguage(tag) {
  rememberLanguage(tag);
  await loadMessages(tag);
  await speak(tag);
}

const Logo = () => html`
  <svg viewBox="0 0 32 32" fill="none" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <rect width="32" height="32" rx="7" fill="#17565c" />
    <path d="M14 6h12v20M18 26H6V6M6 13h13M26 19.5H13" stroke="#fff" stroke-width="2.2" />
    <path d="M10 4v5.5h12.5v6.75h-13v6.5H22V28" stroke="#ffb067" stroke-width="1.6" />
  </svg>
`;

function Tabs() {
  const { view, history, keys } = useStudio();
  /** @type {[Tab, string, string, unknown][]} */
  const tabs = [
    ["start", t("Start"), "home", true],
    ["book", t("Book"), "pencil", history.exists.value],
    ["try", t("Try one"), "maze", keys.value],
    ["finish", t("Finish"), "download", history.exists.value],
  ];
  const move = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const usable = tabs.filter((tab) => tab[3]).map(([name]) => name);
    view.tab.value = usable[(usable.indexOf(view.tab.value) + step + usable.length) % usable.length];
    view.focus.value = `${view.tab.value}-tab`;
  };
  const buttons = tabs.map(([name, label, icon, usable]) => {
    const chosen = view.tab.value === name;
    return html`
      <button
        role="tab"
        id="${name}-tab"
        aria-selected=${chosen}
        tabindex=${chosen ? 0 : -1}
        disabled=${!usable}
        onClick=${() => (view.tab.value = name)}
      >
        <${Icon} name=${icon} />
        ${label}
      </button>
    `;
  });
  return html`
    <div id="tabs" role="tablist" aria-label=${t("Steps")} onKeyDown=${move}>${buttons}</div>
  `;
}

function SavedState() {
  const { host, history, saving } = useStudio();
  const [file, edited, changed] = [saving.file.value, saving.edited.value, saving.changedOnDisk.value];
  const name = host.autosaves ? undefined : file?.manifest || file?.name;
  useLayoutEffect(() => void (document.title = name ? `${edited ? "• " : ""}${name} – mazebook` : "mazebook"));
  const states = [
    [file?.manifest, edited ? t("a manifest, with edits not saved") : t("a manifest is open")],
    [changed, host.autosaves ? t("changed in another tab") : t("changed on disk")],
    [edited, t("not saved")],
    [true, host.autosaves ? t("saved in this browser") : t("saved")],
  ];
  const words =
    file && history.exists.value && [name, states.find(([holds]) => holds)?.[1]].filter(Boolean).join(" · ");
  return html`
    <span id="saved" role="status" class=${(edited || changed) && "unsaved"} title=${words}>${words}</span>
    ${
      changed &&
      html`
        <${Button} onClick=${saving.reload}>${t("Load it")}<//>
      `
    }
  `;
}

/** @param {{close: () => void}} props */
function Menu({ close }) {
  const { history, saving } = useStudio();
  const choose = (/** @type {import("../form/controls.js").Input} */ event) =>
    changeLanguage(event.currentTarget.value);
  return html`
    <${Dialog} closable title="mazebook" close=${close}>
      <div class="list">
        <${FileButton}
          icon="file"
          accept=${projectFiles}
          use=${(/** @type {File} */ file) => (close(), saving.load(file))}
        >
          ${t("Open a project…")}
        <//>
        <${Button}
          icon="download"
          disabled=${!history.exists.value}
          onClick=${() => (close(), saving.downloadProject())}
        >
          ${t("Download the project")}
        <//>
        <div class="field">
          <label for="page-language">${t("Language of this page")}</label>
          <select id="page-language" value=${language()} onInput=${choose}>
            ${Object.entries(languages).map(
              ([tag, name]) => html`
                <option value=${tag} lang=${tag}>${name}</option>
              `,
            )}
          </select>
        </div>
      </div>
    <//>
  `;
}

export function Header() {
  const { host, history, saving } = useStudio();
  const [menu, setMenu] = useState(false);
  return html`
    <header>
      <h1>
        <${Logo} />
        <span>mazebook</span>
      </h1>
      <${Tabs} />
      <div class="row">
        <${SavedState} />
        ${
          history.exists.value &&
          html`
            <${Tool} icon="undo" label=${t("Undo")} repeats unable=${!history.canUndo.value} onClick=${history.undo} />
            <${Tool} icon="redo" label=${t("Redo")} repeats unable=${!history.canRedo.value} onClick=${history.redo} />
            ${
              !host.autosaves &&
              html`
                <${Button} id="save" onClick=${saving.save}>${t("Save")}<//>
              `
            }
          `
        }
        <${Tool} icon="menu" label=${t("Menu")} aria-haspopup="dialog" onClick=${() => setMenu(true)} />
      </div>
      ${
        menu &&
        html`
          <${Menu} close=${() => setMenu(false)} />
        `
      }
    </header>
  `;
}
