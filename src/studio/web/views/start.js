// The first screen: what the user is making, or a ready-made book.

import { html } from "htm/preact";

import { jobWords } from "../form/job-form.js";
import { Button, FileButton, Icon } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { Thumbnail } from "../parts/picture.js";
import { sampleOfPreset, samples } from "../samples.js";
import { t, wordsFor } from "../words.js";

/** In the order of the gallery. @returns {Record<string, string[]>} */
const presetWords = () => ({
  toddler: [t("Toddler"), t("Wide paths for first pencils")],
  kids: [t("Kids"), t("Pictures and a gentle climb")],
  activity: [t("Activity"), t("Hidden pictures, words, keys and more")],
  maths: [t("Maths"), t("Counting and sums, year by year")],
  classroom: [t("Classroom"), t("Worksheets with a separate key")],
  starter: [t("Starter"), t("A hundred mazes, from easy to expert")],
  adult: [t("Adult"), t("Dense mazes for long evenings")],
  animals: [t("Animals"), t("Walls that draw fur, feathers and shells")],
  mandalas: [t("Mandalas"), t("Rose windows, knots and tilings, no two alike")],
  portrait: [t("Portrait"), t("Add a photo, and the walls draw it")],
  brain: [t("Brain"), t("Jumps, locks and floors for adults")],
  "large-print": [t("Large print"), t("Bold walls and big type")],
  showcase: [t("Showcase"), t("Shapes, outlines and bridges")],
  "kdp-108": [t("KDP, {count} pages", { count: 108 }), t("The most pages at the flat printing cost")],
  "kdp-110": [t("KDP, {count} pages", { count: 110 }), t("Two more pages, for a few cents more")],
});

export const projectFiles = ".mazebook,.json";

export function StartView() {
  const { host, engine, presets, editing, saving } = useStudio();
  /** @type {(sample: (typeof samples)[string], signal: AbortSignal) => Promise<Blob>} */
  const drawn = ({ route, body, parameters }, signal) => engine.blob(route, body, parameters, { signal });
  /** @type {(title: string, purpose: string, draw: (signal: AbortSignal) => Promise<Blob>, begin: () => void) => unknown} */
  const card = (title, purpose, draw, begin) => html`
    <${Button} class="offer" onClick=${begin}>
      <${Thumbnail} draw=${draw} />
      <span>
        <b>${title}</b>
        <small>${purpose}</small>
      </span>
    <//>
  `;
  const jobs = Object.entries(jobWords()).map(([job, { title, purpose }]) =>
    card(
      title,
      purpose,
      (signal) => host.sample?.(job, signal) ?? drawn(samples[job], signal),
      () => editing.beginJob(job),
    ),
  );
  const words = presetWords();
  const names = [...new Set([...Object.keys(words), ...Object.keys(presets.value)])].filter(
    (name) => name in presets.value,
  );
  const books = names.map((name) => {
    const [preset, [title, purpose]] = [presets.value[name], words[name] ?? [wordsFor(name), ""]];
    return card(
      title,
      purpose,
      (signal) => drawn(sampleOfPreset(preset), signal),
      () => editing.begin(preset),
    );
  });
  return html`
    <div class="welcome">
      <h2>${t("What are you making?")}</h2>
      <p class="lead">
        ${t("Choose one, and it is ready to print in a minute. Every maze is new, and has its answer.")}
      </p>
    </div>
    <div id="jobs">${jobs}</div>
    <div class="row spaced wraps assurance">
      <p class="row">
        <${Icon} name="lock" />
        ${t("Nothing leaves this device. Names and pictures stay with you.")}
      </p>
      ${
        host.licences &&
        html`
          <a href=${host.licences} target="_blank">${t("Licences")}</a>
        `
      }
      <${FileButton} icon="file" accept=${projectFiles} use=${saving.load}>${t("Open a project…")}<//>
    </div>
    ${
      books.length > 0 &&
      html`
        <h3>${t("Or start from a ready-made book")}</h3>
        <div id="presets">${books}</div>
      `
    }
  `;
}
