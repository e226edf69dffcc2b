// The pages in view, the cover, and every page small. The engine draws them from the layout that it prints.

import { html } from "htm/preact";
import { useLayoutEffect } from "preact/hooks";

import { problemsOf } from "../engine.js";
import { Button, Icon, Tool } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { Messages } from "../parts/message.js";
import { Picture, Thumbnail } from "../parts/picture.js";
import { t } from "../words.js";
import { Spots } from "./spots.js";

/** @typedef {import("../state/planning.js").Plan} Plan @typedef {{width: number, height: number}} Size */

/** Under each page. */
const stripHeight = 46;
const leastSpreadWidth = 600;

/** @param {number} height On the screen. */
const pixelsFor = (height) => Math.round(Math.min(Math.max(height * devicePixelRatio, 100), 2400));

/** Facing pages, where they are not much smaller than one alone. An odd page is on the right.
 * @param {Plan} plan @param {{page: number, section?: number}} place @param {Size} desk */
export function pagesAt(plan, { page, section }, desk) {
  const count = plan.report.pages;
  const facing =
    count > 2 &&
    desk.width >= leastSpreadWidth &&
    desk.width / 2 / plan.page_shape > 0.75 * (desk.height - stripHeight);
  const around = (/** @type {number} */ one) => (facing ? [one - (one % 2), one - (one % 2) + 1] : [one]);
  const own = plan.mazes.filter((maze) => maze.section === section).map((maze) => maze.page);
  // A lone first page is a poor view of a section.
  const wanted =
    own.length === 0 || own.some((one) => page > 0 && around(page).includes(one))
      ? page
      : (own.find((one) => !facing || one > 1) ?? 1);
  return around(Math.max(1, Math.min(wanted, count)));
}

/** @param {{maze: import("../state/planning.js").Maze, alone: boolean}} props Alone on its page, it has room for words. */
function MazeTools({ maze: { number, size, reused, kept }, alone }) {
  const { view, editing } = useStudio();
  return html`
    <div class="maze-tools">
      <span>
        ${
          kept &&
          html`
            <${Icon} name="lock" />
          `
        }${alone ? size.replace("x", " × ") : number}
      </span>
      <${Tool}
        icon="answer"
        label=${t("Answer to maze {number}", { number })}
        repeats
        aria-pressed=${view.answered.value.has(number)}
        onClick=${() => view.toggleAnswer(number)}
      >
        ${alone && t("Answer")}
      <//>
      ${
        (!reused || kept) &&
        html`
          <${Tool}
            icon="again"
            label=${t("Replace maze {number}", { number })}
            repeats
            onClick=${() => editing.changeMaze(number, { replace: true })}
          >
            ${alone && t("Replace")}
          <//>
        `
      }
    </div>
  `;
}

/** A page that cannot be drawn says why in its place. @param {{drawn: Blob | import("../engine.js").Problem[], alt: string}} props */
const Drawn = ({ drawn, alt }) =>
  drawn instanceof Blob
    ? html`
        <${Picture} blob=${drawn} alt=${alt} />
      `
    : html`
        <div class="undrawn" role="alert"><${Messages} problems=${drawn} /></div>
      `;

/** @param {{plan: Plan, pages: number[], desk: Size}} props */
export function Spread({ plan, pages, desk }) {
  const { engine, planning, view } = useStudio();
  const height = Math.floor(Math.min(desk.height - stripHeight, desk.width / pages.length / plan.page_shape));
  const guides = view.guides.value;
  const answers = [...view.answered.value].join();
  const { value, busy } = useAnswer(
    async (signal) => {
      const parameters = { answers, guides, height: pixelsFor(height), quick: !plan.carved };
      const draw = (/** @type {number} */ page) =>
        page >= 1 &&
        page <= plan.report.pages &&
        engine.blob("page", plan.spec, { page, ...parameters }, { signal }).catch(problemsOf);
      return { plan, pages, drawn: await planning.first(Promise.all(pages.map(draw))) };
    },
    [plan, pages.join(), height, guides, answers],
  );
  useLayoutEffect(() => void (view.pagesInView.value = pages), [pages.join()]);
  const leaves = value?.pages.map((page, side) => {
    const drawn = value.drawn[side];
    const mazes = value.plan.mazes.filter((maze) => maze.page === page);
    return html`
      <div class="leaf" style=${{ width: `${Math.ceil(height * plan.page_shape)}px` }}>
        <div class="paper" style=${{ height: `${height}px` }}>
          ${
            drawn &&
            html`
              <${Drawn} drawn=${drawn} alt=${t("Page {number}", { number: page })} />
              <${Spots} key=${page} plan=${value.plan} page=${page} />
            `
          }
        </div>
        <div class="strip">
          ${mazes.map(
            (maze) => html`
              <${MazeTools} key=${maze.number} maze=${maze} alone=${mazes.length === 1} />
            `,
          )}
        </div>
      </div>
    `;
  });
  return html`
    <div id="spread" class=${pages.length > 1 && "facing"} aria-busy=${busy}>${leaves}</div>
  `;
}

/** @param {{plan: Plan, desk: Size}} props */
export function Cover({ plan, desk }) {
  const { engine, planning, view } = useStudio();
  const front = view.showing.value === "front";
  const guides = view.guides.value;
  const { value, busy } = useAnswer(
    (signal) => {
      if (!plan.carved) return undefined;
      const drawing = engine.blob(
        "cover",
        plan.spec,
        { front, guides, height: pixelsFor(desk.height - stripHeight) },
        { signal },
      );
      return planning.first(drawing.catch(problemsOf)).then((drawn) => ({ plan, front, drawn }));
    },
    [plan, front, guides, desk.height],
  );
  const turn = () => (view.showing.value = front ? "wrap" : "front");
  return html`
    <div id="spread" aria-busy=${busy}>
      <div class="cover">
        <div class="paper">
          ${
            value &&
            html`
              <${Drawn} drawn=${value.drawn} alt=${t("Cover")} />
            `
          }${
            value?.front &&
            html`
              <${Spots} plan=${value.plan} />
            `
          }
        </div>
        <div class="strip">
          <${Tool} icon="book" onClick=${turn}>${front ? t("Show the whole cover") : t("Show the front")}<//>
        </div>
      </div>
    </div>
  `;
}

/** @param {{plan: Plan}} props */
export function Overview({ plan }) {
  const { engine, view } = useStudio();
  const kept = new Set(plan.mazes.filter((maze) => maze.kept).map((maze) => maze.page));
  const tiles = plan.pages.map((about, i) => {
    const page = i + 1;
    const draw = (/** @type {AbortSignal} */ signal) =>
      engine.blob("page", plan.spec, { page, height: 300, quick: !plan.carved }, { signal });
    const open = () => (view.showPage(page), (view.focus.value = "page-slider"));
    return html`
      <${Button} class="swatch" label=${t("Page {number}", { number: page })} onClick=${open}>
        <${Thumbnail} draw=${draw} of=${plan} />
        <span class="row">
          ${
            kept.has(page) &&
            html`
              <${Icon} name="lock" />
            `
          }${page}
        </span>
      <//>
    `;
  });
  return html`
    <div id="overview" class="shelf" style=${{ "--tile": plan.page_shape }}>${tiles}</div>
  `;
}
