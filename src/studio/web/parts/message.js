// The engine's messages, in the page's language and the form's words.

import { html } from "htm/preact";

import { word } from "../messages.js";
import { choiceName } from "../names.js";
import { plainKey } from "../state/spec.js";
import { language } from "../words.js";
import { Button } from "./basics.js";
import { useStudio } from "./hooks.js";

/** @typedef {import("../engine.js").Problem} Problem @typedef {import("../state/talk.js").Action} Action */

/** @param {{problem: Problem, actions?: Action[]}} props */
export function Message({ problem, actions = [] }) {
  const { keys, form } = useStudio();
  const labelOf = (/** @type {string} */ key, near = "") => keys.value && form.value.labelOf(key, near);
  const choiceOf = (/** @type {string} */ value, near = "") => choiceName(plainKey(near), value);
  const { message, hint } = word(problem, labelOf, { choiceOf, metric: language() !== "en" });
  return html`
    <p class="problem ${problem.severity}">
      <b>${message}</b>
      ${
        hint &&
        html`
          <span>${hint}</span>
        `
      }
      <${Actions} actions=${actions} />
    </p>
  `;
}

/** @param {{problems: Problem[]}} props */
export const Messages = ({ problems }) =>
  problems.map(
    (problem) => html`
      <${Message} problem=${problem} />
    `,
  );

/** @param {{actions: Action[]}} props */
export const Actions = ({ actions }) =>
  actions.map(
    ({ label, act }) => html`
      <${Button} key=${label} onClick=${act}>${label}<//>
    `,
  );
