// A book stays in its format until the user moves it.

import { explain, postFor } from "./api.js";
import { ask, button, element, fill, notify } from "./dom.js";
import { plan } from "./plan.js";
import { formatOf } from "./schema.js";
import { reuseMazes } from "./sections.js";
import { edit } from "./store.js";

export async function moveToFormat2() {
  // The spec as it stands may already ask for something that format 1 lacks.
  const sound = plan && formatOf(plan.spec) === 1 ? plan : undefined;
  const detail =
    "Format 2 has themes, pictures and more kinds of puzzle. It makes other mazes from the same settings, and lays " +
    "out the answers anew. Mazes that you keep are recorded in a file beside the book, which must stay with it.";
  const answers = ["Cancel", "Make new mazes", ...(sound ? ["Keep my mazes"] : [])];
  const answer = await ask("Move this book to format 2?", detail, answers);
  if (answer === "Cancel") return;
  try {
    const kept = sound && answer === "Keep my mazes" && (await postFor("record", sound.spec)).name;
    edit((draft) => {
      draft.format = 2;
      if (sound && kept) reuseMazes(draft, kept, sound.mazes);
    });
    notify(kept ? `The mazes are kept in ${kept}.` : "The book has new mazes. Undo brings the old ones back.");
  } catch (error) {
    await explain("The mazes cannot be kept", error);
  }
}

/** @type {import("./controls.js").Control} */
export function formatControl() {
  const node = element("div", { className: "row", role: "group" });
  const show = (/** @type {any} */ value) =>
    fill(node, `Format ${value ?? 1}`, value !== 2 && button("Move to format 2…", moveToFormat2));
  return { node, show };
}
