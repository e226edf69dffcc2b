// The files to take away.

import { html } from "htm/preact";
import { useState } from "preact/hooks";

import { isError } from "../engine.js";
import { nameOf } from "../names.js";
import { Button, offer } from "../parts/basics.js";
import { useAnswer, useStudio } from "../parts/hooks.js";
import { Messages } from "../parts/message.js";
import { Picture, Thumbnail } from "../parts/picture.js";
import { t } from "../words.js";
import { Download } from "./download.js";
import { Trouble } from "./trouble.js";

/** @typedef {import("../state/planning.js").Plan} Plan @typedef {import("../form/controls.js").Input} Input */

/** Those whose answer can be told in words. */
const markedKinds = ["word", "spelling", "choice", "sums", "keys", "jump"];

/** What a printer's upload form asks. @param {Plan} plan @param {string} trim */
function describeOrder({ report, pupils, pupil_pages: pupilPages }, trim) {
  const pages = t("{count} page|{count} pages", { count: pupilPages ?? report.pages });
  const size = `${pupilPages ? t("{pages} for each pupil ({count} in all)", { pages, count: pupils }) : pages} · ${nameOf("trim", trim)}`;
  if (report.printer === "home") return `${size}. ${t("Print at actual size, and not “fit to page”.")}`;
  const facts = [
    nameOf("binding", report.binding),
    size,
    nameOf("paper", report.paper),
    report.bleed ? t("With bleed") : t("No bleed"),
  ];
  const next =
    report.spine_inches === null
      ? t("For the cover, type the spine's width from their template under Book, Cover, Spine width.")
      : t("Order a proof copy before you publish.");
  return `${t("Tell the printer: {facts}.", { facts: facts.join(" · ") })} ${next}`;
}

/** What an open manifest's PDF held, if that was not the whole book. @param {Plan["manifest"]} manifest */
function describeManifest(manifest) {
  const held = [
    manifest?.edition && t("the {name} edition", { name: manifest.edition }),
    manifest && manifest.part !== "book" && (manifest.part === "key" ? t("the key alone") : t("the puzzles alone")),
    manifest?.reprint && t("a reprint of {count} maze|a reprint of {count} mazes", { count: manifest.reprint.length }),
  ].filter(Boolean);
  return held.length > 0 && t("This is {what}.", { what: held.join(", ") });
}

/** @param {{id: string, title: string, purpose: string, picture?: unknown, children?: unknown} & Record<string, unknown>} props */
const Offer = ({ id, title, purpose, picture, children, ...download }) => html`
  <article id=${id}>
    ${picture}
    <h3>${title}</h3>
    <p>${purpose}</p>
    ${children}
    <${Download}
      label=${t("Download")}
      name=${t("Download: {name}", { name: title })}
      minor=${!picture}
      ...${download}
    />
  </article>
`;

/** @param {{name: string, base64: string}} sent */
const fileOf = ({ name, base64 }) => new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name);

/** The listing's files one by one. They go when the book, or a file that it names, changes. @param {{plan: Plan}} props */
function ListingFiles({ plan }) {
  const { engine, talk } = useStudio();
  const { value, problems, busy } = useAnswer(async (signal) => {
    const listing = await talk.watch(
      t("Making the listing…"),
      (watch) => engine.json("listing", plan.spec, {}, watch),
      signal,
    );
    return listing && { files: /** @type {File[]} */ (listing.files.map(fileOf)), problems: listing.problems };
  }, []);
  const tiles = value?.files.map(
    (/** @type {File} */ file) => html`
      <${Button}
        class="swatch"
        label=${t("Download: {name}", { name: file.name })}
        onClick=${() => offer(file, file.name)}
      >
        <span class="frame">
          ${
            /\.(png|jpg)$/.test(file.name)
              ? html`
                  <${Picture} blob=${file} />
                `
              : html`
                  <b>${file.name.split(".").at(-1)?.toUpperCase()}</b>
                `
          }
        </span>
        ${file.name}
      <//>
    `,
  );
  return html`
    <div id="listing-files" class="shelf" aria-busy=${busy}>${tiles}</div>
    <${Messages} problems=${value?.problems ?? problems} />
  `;
}

/** @param {{plan: Plan}} props */
function Editions({ plan }) {
  const { saving } = useStudio();
  const [typed, setTyped] = useState(/** @type {Record<string, string | undefined>} */ ({}));
  const bound = (/** @type {string} */ name) => ({
    value: typed[name] ?? "",
    onInput: (/** @type {Input} */ event) => setTyped({ ...typed, [name]: event.currentTarget.value || undefined }),
  });
  const paper = (/** @type {string} */ name) => html`
    <label>
      ${t("Paper")}
      <select ...${bound(name)}>
        <option value="">${t("As usual")}</option>
        <option value="letter">Letter</option>
        <option value="a4">A4</option>
      </select>
    </label>
  `;
  const format = (/** @type {string} */ name, /** @type {string[]} */ [usual, ...others]) => html`
    <label>
      ${t("File type")}
      <select ...${bound(name)}>
        <option value="">${usual.toUpperCase()}</option>
        ${others.map(
          (other) => html`
            <option value=${other}>${other.toUpperCase()}</option>
          `,
        )}
      </select>
    </label>
  `;
  const lastMaze = plan.mazes.at(-1)?.number;
  const poster = {
    part: "book",
    edition: "poster",
    sheet: typed.poster,
    maze: typed.maze ?? lastMaze,
    tiles: typed.tiles,
  };
  return html`
    <${Offer}
      id="booklet"
      title=${t("Folded booklet")}
      purpose=${t("With its cover. Print on both sides, flip on the short edge, fold and staple.")}
      parameters=${{ part: "book", edition: "booklet", sheet: typed.booklet }}
    >
      <div class="row">${paper("booklet")}</div>
    <//>
    <${Offer}
      id="poster"
      title=${t("Poster")}
      purpose=${t("One maze over several sheets. Print on one side.")}
      parameters=${poster}
    >
      <div class="row">
        ${paper("poster")}
        <label>
          ${t("Maze")}
          <input data-own-undo type="number" placeholder=${lastMaze} ...${bound("maze")} />
        </label>
        <label>
          ${t("Sheets")}
          <input data-own-undo placeholder="3x2" ...${bound("tiles")} />
        </label>
      </div>
    <//>
    <${Offer}
      id="tablet"
      title=${t("Tablet")}
      purpose=${t("To solve with a stylus, with links from each maze to its answer.")}
      parameters=${{ part: "book", edition: "tablet" }}
    />
    <${Offer}
      id="sheet"
      title=${t("One page alone")}
      purpose=${t("With no numbers on it, for a newsletter, a placemat or a party.")}
      route="sheet"
      parameters=${{ format: typed.sheet ?? "pdf", maze: typed.alone, answer: typed.answer }}
    >
      <div class="row">
        ${format("sheet", ["pdf", "png", "svg"])}
        <label>
          ${t("Which one")}
          <input data-own-undo type="number" placeholder=${plan.mazes[0].number} ...${bound("alone")} />
        </label>
        <label>
          ${t("Shows")}
          <select ...${bound("answer")}>
            <option value="">${t("The puzzle")}</option>
            <option value="true">${t("The answer")}</option>
          </select>
        </label>
      </div>
    <//>
    <${Offer}
      id="page-files"
      title=${t("Pages to edit")}
      purpose=${t("Every page as a picture, for Canva or Inkscape. An SVG has layers.")}
      route="pages"
      parameters=${{ format: typed.pages ?? "svg" }}
    >
      <div class="row">${format("pages", ["svg", "png"])}</div>
    <//>
    <article id="project">
      <h3>${t("Project file")}</h3>
      <p>
        ${t("The book with its pictures and its class list, in one file. It makes the same book whenever you open it.")}
      </p>
      <${Button} icon="download" onClick=${saving.downloadProject}>${t("Download the project")}<//>
    </article>
  `;
}

/** @param {{plan: Plan}} props */
function Files({ plan }) {
  const { engine, planning, keys } = useStudio();
  const [listed, setListed] = useState(/** @type {Plan | undefined} */ (undefined));
  /** @type {(route: string, page?: number, front?: boolean) => unknown} */
  const picture = (route, page, front) => {
    const draw = (/** @type {AbortSignal} */ signal) =>
      engine.blob(route, plan.spec, { page, front, height: 520 }, { signal });
    return html`
      <${Thumbnail} explains draw=${draw} of=${plan.stamp + JSON.stringify(plan.spec)} />
    `;
  };
  const held = describeManifest(plan.manifest);
  const isClass = Boolean(plan.pupil_pages);
  const forSale = plan.report.printer !== "home" && !isClass;
  const title = held ? t("As the manifest records it") : forSale ? t("Interior") : t("Pages");
  const noCover = planning.coverProblems.value.some(isError);
  const listing = html`
    <${Offer}
      id="listing"
      title=${t("Shop listing")}
      purpose=${t("Pictures, sample pages, a description, keywords and a checklist for the printer's form, in one zip.")}
      route="listing"
      parameters=${{ zip: true }}
      picture=${forSale && picture("cover", undefined, true)}
    >
      <${Button} class="plain" disabled=${planning.hasErrors.value} onClick=${() => setListed(plan)}>
        ${t("Show its files")}
      <//>
    <//>
  `;
  return html`
    <p id="order" class="lead">${describeOrder(plan, keys.value?.asRead("trim", plan.spec.trim) ?? "letter")}</p>
    <${Trouble} all />
    <div id="downloads">
      <${Offer}
        id="interior"
        title=${title}
        purpose=${held || (isClass ? t("The whole class in one PDF.") : t("The pages of the book, as a PDF."))}
        picture=${picture("page", plan.mazes[0].page)}
        parameters=${{ part: "book" }}
      />
      <${Offer}
        id="cover"
        title=${t("Cover")}
        purpose=${isClass ? t("One for each pupil.") : t("On one sheet, as the printer takes it.")}
        picture=${picture("cover")}
        parameters=${{ part: "cover" }}
        disabled=${noCover}
      />
      ${forSale && listing}
      <${Offer}
        id="key"
        title=${t("Answer key")}
        purpose=${t("The answers alone.")}
        picture=${picture("key", 1)}
        parameters=${{ part: "key" }}
      />
    </div>
    ${
      listed?.spec === plan.spec &&
      listed.stamp === plan.stamp &&
      html`
        <${ListingFiles} plan=${plan} />
      `
    }
    <div id="editions">
      ${
        held &&
        html`
          <${Offer}
            id="whole"
            title=${t("The whole book")}
            purpose=${t("Every page, in the ordinary edition.")}
            parameters=${{ part: "book", edition: "ordinary" }}
          />
        `
      }
      ${
        isClass
          ? html`
              <${Offer}
                id="class"
                title=${t("A PDF for each pupil")}
                purpose=${t("With their covers and your key, in one zip.")}
                route="class"
                parameters=${{}}
              />
            `
          : !forSale && listing
      }
      ${
        isClass &&
        plan.mazes.some(({ kind }) => markedKinds.includes(kind)) &&
        html`
          <${Offer}
            id="marking"
            title=${t("Marking page")}
            purpose=${t("Each pupil's secret word, right start or answers, on one page.")}
            route="marking"
            parameters=${{}}
          />
        `
      }
      <${Editions} plan=${plan} />
    </div>
  `;
}

export function FinishView() {
  const plan = useStudio().planning.plan.value;
  return html`
    <h2>${t("Take your files")}</h2>
    ${
      plan
        ? html`
            <${Files} plan=${plan} />
          `
        : html`
            <${Trouble} all />
          `
    }
  `;
}
