// Nothing is overwritten or left behind without the user's word.

import { explain, postFor } from "./api.js";
import { ask, byId, element, fill, inputById, notify, offer } from "./dom.js";
import { learn } from "./schema.js";
import { endStep, hasBook, onChange, replace, spec } from "./store.js";

const millisecondsBetweenLooks = 1500;

export let file = "";
/** The name of the manifest that the spec came from, until it has a file of its own. */
let manifest = "";
/** Of the file, when it was last read or written. */
let version = "";
let changedOnDisk = false;
/** @type {string | undefined} */
let savedText;
let saving = false;

const isEdited = () => hasBook() && JSON.stringify(spec) !== savedText;

function describeState() {
  if (manifest) return `${manifest} · a manifest${isEdited() ? ", with edits not saved" : " is open"}`;
  return `${file} · ${changedOnDisk ? "changed on disk" : isEdited() ? "not saved" : "saved"}`;
}

function showState() {
  fill(byId("saved"), hasBook() && (byId("saved").title = describeState()));
  byId("saved").classList.toggle("unsaved", isEdited() || changedOnDisk);
  inputById("save").disabled = !hasBook();
  document.title = `${isEdited() ? "• " : ""}${manifest || file} – mazebook studio`;
}

async function lookAtDisk() {
  const known = version;
  // A studio that has stopped is reported by the next thing that the user asks of it.
  const now = await postFor("version", {}).catch(() => undefined);
  if (!now || saving || known !== version) return;
  changedOnDisk = now.version !== version;
  showState();
}

/** Takes what the server read from the file. @param {Record<string, any> & Parameters<typeof learn>[0]} opened */
export function adopt(opened) {
  ({ file, version } = opened);
  manifest = (version === "" && opened.manifest?.file) || "";
  changedOnDisk = false;
  savedText = opened.spec ? JSON.stringify(opened.spec) : undefined;
  learn(opened);
  replace(opened.spec ?? spec);
  showState();
}

/** @param {import("./store.js").Spec} sent @param {string} newVersion */
function markSaved(sent, newVersion) {
  [version, savedText, manifest, changedOnDisk] = [newVersion, JSON.stringify(sent), "", false];
  endStep();
  showState();
}

/** A manifest is a record, and its book's own name may by now be another spec's. */
async function writeUnderNewName() {
  const input = element("input", { value: file, ariaLabel: "Name" });
  let detail =
    `${manifest} records a book that was built, and stays as it is. Save writes its settings as a new file. ` +
    "Keep the manifest too: it alone holds the pictures and lists that the mazes were made from.";
  while ((await ask("A manifest is open", detail, ["Cancel", "Save under this name"], input)) !== "Cancel") {
    const [sent, name] = [spec, input.value.trim().replace(/(\.json)?$/i, ".json")];
    const result = await postFor("save", sent, { name });
    if (result.outcome === "saved") {
      file = name;
      return markSaved(sent, result.version);
    }
    detail = `There is a file named ${name} already. Choose another name.`;
  }
}

/** @param {string} over The version that may be overwritten. @param {boolean} dropComments @returns {Promise<void>} */
async function write(over, dropComments) {
  const sent = spec;
  const result = await postFor("save", sent, { version: over, drop_comments: dropComments });
  if (result.outcome === "saved") return markSaved(sent, result.version);
  if (result.outcome === "comments") {
    const detail = "The studio cannot keep them. Copy the file first if you want them.";
    const answer = await ask(`${file} has comments`, detail, ["Cancel", "Save without comments"]);
    return answer === "Cancel" ? undefined : write(over, true);
  }
  const detail = "It has changed since the studio read it. If you load it, Undo brings your edits back.";
  const answer = await ask(`${file} changed on disk`, detail, ["Cancel", "Load the file", "Overwrite it"]);
  if (answer === "Overwrite it") return write(result.version, false);
  if (answer === "Load the file") {
    adopt(await postFor("open", {}));
    notify(`Loaded ${file}.`);
  }
}

export async function save() {
  if (saving || !hasBook()) return;
  saving = true;
  try {
    await (manifest ? writeUnderNewName() : write(version, false));
  } catch (error) {
    // A studio that is started again has another token, so this page could never save to it.
    const answer = await explain("Nothing was saved", error, "Download a copy");
    if (answer !== "Close") offer(new Blob([`${JSON.stringify(spec, null, 2)}\n`], { type: "application/json" }), file);
  }
  saving = false;
}

export function startSaving() {
  byId("save").onclick = save;
  addEventListener("beforeunload", (event) => isEdited() && event.preventDefault());
  onChange(showState);
  addEventListener("focus", lookAtDisk);
  setInterval(() => document.hidden || lookAtDisk(), millisecondsBetweenLooks);
}
