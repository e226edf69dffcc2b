// Each mistake shows at its field. An error, and a warning whose field is out of sight, show over the pages too.

import { batch } from "@preact/signals";
import { html } from "htm/preact";

import { isError } from "../engine.js";
import { jobKeys } from "../form/job-form.js";
import { isUnfolded } from "../form/whole-form.js";
import { useStudio } from "../parts/hooks.js";
import { Message } from "../parts/message.js";
import { idOf } from "../state/places.js";
import { t } from "../words.js";

/** @typedef {import("../state/places.js").Place} Place */

/** @param {{all?: boolean}} props Whether to show even those whose fields are in sight. */
export function Trouble({ all }) {
  const studio = useStudio();
  const { view, history, planning, remedies } = studio;
  const job = view.wholeForm.value ? undefined : history.book.value.job;
  const isInSight = (/** @type {Place} */ place) =>
    !all && (job ? place.section === undefined && jobKeys[job].includes(place.key) : isUnfolded(studio, place));
  const goTo = (/** @type {Place} */ place) =>
    batch(() => {
      [view.tab.value, view.focus.value] = ["book", idOf(place)];
      if (job && isInSight(place)) return;
      view.wholeForm.value = true;
      view.unfold(place.group, true);
      if (place.section === undefined) return;
      view.unfold("sections", true);
      view.card.value = place.section;
    });
  const messages = remedies.mistakes.value.map(({ problem, places, actions }) => {
    const inSight = places.find(isInSight);
    if (inSight && !(isError(problem) && planning.problems.value.includes(problem))) return undefined;
    const place = inSight ?? places.at(0);
    const going = place ? [{ label: t("Go to “{name}”", { name: place.label }), act: () => goTo(place) }] : [];
    return html`
      <${Message} problem=${problem} actions=${[...(inSight ? [] : actions), ...going]} />
    `;
  });
  return html`
    <div id="trouble" role="alert" aria-busy=${remedies.busy.value}>${messages}</div>
  `;
}
