import { html } from "htm/preact";
import { useState } from "preact/hooks";

import { isSameProblem, problemsOf } from "../engine.js";
import { Button } from "../parts/basics.js";
import { useStudio } from "../parts/hooks.js";
import { Messages } from "../parts/message.js";
import { deliver } from "../state/saving.js";
import { t } from "../words.js";

/** @typedef {import("../engine.js").Problem} Problem */

/**
 * A button that makes a file, with whatever only the making of it finds wrong.
 * @param {{route?: string, parameters: Record<string, unknown>, label: string, name?: string, disabled?: boolean, minor?: boolean}} props
 */
export function Download({ route = "pdf", parameters, label, name, disabled, minor }) {
  const { host, engine, history, planning, talk, saving } = useStudio();
  const [busy, setBusy] = useState(false);
  const [said, setSaid] = useState(/** @type {{spec?: unknown, problems: Problem[]}} */ ({ problems: [] }));
  async function download() {
    if (busy) return;
    setBusy(true);
    const spec = await history.completed();
    try {
      const warnings = await talk.watch(t("Making your file…"), async (watch) =>
        deliver(await engine.ask(route, spec, parameters, watch)),
      );
      setSaid({ spec, problems: warnings ?? [] });
      // A browser may clear its storage.
      if (warnings && host.autosaves)
        talk.notify(t("To change this book later, keep its project file too."), {
          label: t("Download the project"),
          act: saving.downloadProject,
        });
    } catch (error) {
      setSaid({ spec, problems: problemsOf(error) });
    }
    setBusy(false);
  }
  const unsaid = said.problems.filter((one) => !planning.problems.value.some((known) => isSameProblem(one, known)));
  return html`
    <div role="alert">
      ${
        said.spec === history.spec.value &&
        html`
          <${Messages} problems=${unsaid} />
        `
      }
    </div>
    <${Button}
      class=${!minor && "primary"}
      icon="download"
      aria-label=${name}
      aria-busy=${busy}
      disabled=${disabled || planning.hasErrors.value}
      onClick=${download}
    >
      ${label}
    <//>
  `;
}
