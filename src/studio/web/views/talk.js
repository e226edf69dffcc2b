// Notices and progress have a place of their own at the foot of the page, so they never cover a message.

import { html } from "htm/preact";

import { Button, Dialog, Tool } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { Messages } from "../parts/message.js";
import { t } from "../words.js";

export function Notices() {
  const { notice, tasks } = useStudio().talk;
  const [said, task] = [notice.value, tasks.value.at(-1)];
  const dismiss = () => (notice.value = undefined);
  const progress =
    task &&
    html`
      <div aria-busy="true">
        <span>${task.label}</span>
        <progress
          key=${task.share === undefined}
          aria-label=${task.label}
          ...${task.share !== undefined && { value: task.share }}
        />
        <${Button} onClick=${task.cancel}>${t("Cancel")}<//>
      </div>
    `;
  const words =
    said &&
    html`
      <div>
        <span>${said.text}</span>
        ${
          said.action &&
          html`
            <${Button} onClick=${() => (dismiss(), said.action?.act())}>${said.action.label}<//>
          `
        }
        <${Tool} icon="close" label=${t("Dismiss")} onClick=${dismiss} />
      </div>
    `;
  return html`
    <div id="notice" role="status">${progress ?? words}</div>
  `;
}

export function Question() {
  const question = useStudio().talk.question.value;
  if (!question) return undefined;
  const { title, detail, problems = [], answers, input, answer } = question;
  const names = Object.keys(answers);
  const enter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    answer(names[names.length - 1]);
  };
  const type = (/** @type {import("../form/controls.js").Input} */ event) =>
    input && (input.value = event.currentTarget.value);
  return html`
    <${Dialog} key=${title} title=${title} close=${() => answer(names[0])}>
      ${
        detail &&
        html`
          <p class="lead">${detail}</p>
        `
      }
      <${Messages} problems=${problems} />
      ${
        input &&
        html`
          <input aria-label=${input.label} value=${input.value} onInput=${type} onKeyDown=${enter} />
        `
      }
      <div class="row wraps answers">
        ${names.map(
          (name) => html`
            <${Button} onClick=${() => answer(name)}>${answers[name]}<//>
          `,
        )}
      </div>
    <//>
  `;
}
