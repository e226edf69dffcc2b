// The book: its questions or its whole form, beside its pages.

import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { JobEnding, JobForm, jobWords } from "../form/job-form.js";
import { WholeForm } from "../form/whole-form.js";
import { Button, Tool } from "../parts/basics.js";
import { useSize, useStudio } from "../parts/hooks.js";
import { t } from "../words.js";
import { Cover, Overview, pagesAt, Spread } from "./pages.js";
import { Trouble } from "./trouble.js";

/** @param {{pages: number[], count: number}} props */
function Pager({ pages, count }) {
  const { view } = useStudio();
  const [first, last] = [pages[0], pages[pages.length - 1]];
  const words = t("{pages} of {count}", { pages: pages.filter((page) => page >= 1 && page <= count).join("–"), count });
  const slide = (/** @type {import("../form/controls.js").Input} */ event) =>
    view.showPage(event.currentTarget.valueAsNumber * pages.length);
  return html`
    <div id="pager" class="row">
      <${Tool}
        icon="left"
        label=${t("Previous pages")}
        repeats
        unable=${first <= 1}
        onClick=${() => view.showPage(first - 1)}
      />
      <input
        id="page-slider"
        type="range"
        min=${2 - pages.length}
        max=${Math.floor(count / pages.length)}
        value=${first / pages.length}
        aria-label=${t("Pages in view")}
        aria-valuetext=${words}
        onInput=${slide}
      />
      <${Tool}
        icon="right"
        label=${t("Next pages")}
        repeats
        unable=${last >= count}
        onClick=${() => view.showPage(last + 1)}
      />
      <span id="page-numbers">${words}</span>
    </div>
  `;
}

function Stage() {
  const { view, planning, history } = useStudio();
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const desk = useSize(ref);
  const [plan, showing] = [planning.plan.value, view.showing.value];
  const pages = plan && pagesAt(plan, view.place.value, desk);
  // Once its section is found, the view stays at that page.
  const found =
    plan?.spec === history.spec.value && desk.width > 0 && view.place.value.section !== undefined && pages?.at(-1);
  useLayoutEffect(() => void (found && (view.place.value = { page: found })));
  /** @type {(label: string, ...modes: (typeof showing)[]) => unknown} */
  const segment = (label, ...modes) => html`
    <${Button} aria-pressed=${modes.includes(showing)} onClick=${() => (view.showing.value = modes[0])}>${label}<//>
  `;
  const Shown = { pages: Spread, all: Overview, front: Cover, wrap: Cover }[showing];
  const isLong = plan && plan.report.pages > 1;
  return html`
    <div id="stage" class="stage" role="region" aria-label=${t("Preview")}>
      <div class="toolbar">
        ${
          (isLong || view.wholeForm.value || showing !== "pages") &&
          html`
            <div class="segments" role="group" aria-label=${t("Show")}>
              ${segment(t("Pages"), "pages")}${segment(t("All pages"), "all")}${segment(t("Cover"), "front", "wrap")}
            </div>
          `
        }
        ${
          isLong &&
          showing === "pages" &&
          html`
            <${Pager} pages=${pages} count=${plan.report.pages} />
          `
        }
        ${
          view.wholeForm.value
            ? html`
                <label class="check guides">
                  <input
                    type="checkbox"
                    checked=${view.guides.value}
                    onChange=${() => (view.guides.value = !view.guides.value)}
                  />
                  ${t("Trim and margin guides")}
                </label>
              `
            : html`
                <small class="tip">${t("Click anything on the page to change it.")}</small>
              `
        }
      </div>
      <div id="desk" ref=${ref}>
        ${
          plan && desk.width > 0
            ? html`
                <${Shown} plan=${plan} pages=${pages} desk=${desk} />
              `
            : planning.busy.value &&
              html`
                <p class="waiting">${t("Drawing your pages…")}</p>
              `
        }
      </div>
      <${Trouble} />
    </div>
  `;
}

function Side() {
  const { view, history, keys } = useStudio();
  const { job } = history.book.value;
  const asking = view.wholeForm.value ? undefined : job;
  const swap = () => (view.wholeForm.value = !view.wholeForm.value);
  // A control reports "change" once the user has finished with it.
  return html`
    <div class="side">
      <div
        id="form"
        onChange=${history.endStep}
        onFocusOut=${history.endStep}
        onClick=${(/** @type {any} */ event) => event.target.closest("button") && history.endStep()}
      >
        ${
          job &&
          html`
            <div class="heading">
              <h2>${jobWords()[job].title}</h2>
              <${Tool} icon=${asking ? "sliders" : "left"} disabled=${!keys.value} onClick=${swap}>
                ${asking ? t("All settings") : t("Fewer settings")}
              <//>
            </div>
          `
        }
        ${
          asking
            ? html`
                <${JobForm} job=${asking} />
              `
            : keys.value &&
              html`
                <${WholeForm} />
              `
        }
      </div>
      ${
        asking &&
        html`
          <div class="ending"><${JobEnding} job=${asking} /></div>
        `
      }
    </div>
  `;
}

export const BookView = () => html`
  <${Side} />
  <${Stage} />
`;
