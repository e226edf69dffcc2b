// The studio's host in a browser: the engine is in Workers, and the book in the browser's storage. The book is held
// here and not in a Worker, so saving waits for no engine, and nothing is lost when one ends.
import { troubles } from "../../src/studio/web/troubles.js";
import { createLane } from "./lane.js";
import { readStored, readVersion, writeStored } from "./store.js";

/**
 * @import {Host, Watch} from "../../src/studio/web/engine.js"
 * @import {Task} from "./worker.js"
 * @import {Stored} from "./store.js"
 *
 * @typedef {object} Source Where an edition keeps its files.
 * @property {string[]} names The engine's, each gzipped.
 * @property {(name: string) => Promise<Blob>} read
 * @property {(name: string) => Promise<Blob | string>} locate The file if it is at hand, or else its URL.
 * @property {string} licences A URL.
 */

/** These carve every maze unless they are `quick`. They have a Worker of their own, so that an edit never waits for them. */
const wholeBookRoutes = "plan page spots key cover pdf class listing project fit upgrade change record".split(" ");
const routesThatAddFiles = ["picture", "document", "record", "upgrade"];

const newId = () => `${Math.random().toString(36).slice(2)}-${Date.now()}`;

/** @type {(route: string, body?: object, parameters?: Record<string, string>) => Task} */
const taskOf = (route, body = {}, parameters = {}) => ({
  route,
  parameters,
  body: body instanceof Blob ? body : JSON.stringify(body),
});

/** @param {Source} source @returns {Promise<import("./lane.js").Kit>} */
async function fetchKit({ names, read, locate }) {
  const unpacked = async (/** @type {string} */ name, /** @type {string} */ type) =>
    new Response((await read(name)).stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
  const [wasm, script, ...files] = await Promise.all([
    WebAssembly.compileStreaming(unpacked("engine.wasm", "application/wasm")),
    unpacked("worker.js", "text/javascript").then((response) => response.blob()),
    ...names.map(async (name) => [name, await locate(name)]),
  ]);
  // A Worker from a Blob is under the page's Content-Security-Policy. One from a URL would be under none.
  return { wasm, script: URL.createObjectURL(script), files: Object.fromEntries(files) };
}

/** @param {Source} source @returns {Host} */
export function createHost(source) {
  /** @type {Stored} */
  let book = { version: "", file: "book.mazebook" };
  /** @type {{load?: Task, save?: Task}} */
  let told = {};
  /** @type {ReturnType<typeof fetchKit> | undefined} */
  let kit;
  const getKit = () =>
    (kit ??= fetchKit(source).catch(() => {
      kit = undefined;
      throw troubles.notDownloaded();
    }));
  const [quickLane, wholeBookLane] = [0, 1].map(() => createLane(getKit, () => [told.load ?? [], told.save ?? []].flat()));

  /** @param {Stored} next */
  function hold(next) {
    const { project, spec } = next;
    const load = project === book.project ? told.load : project && taskOf("load", project.bytes, { name: project.name });
    told = { load, save: spec && taskOf("save", spec) };
    book = next;
  }

  /** @param {Response} response Of `open` or `load`. */
  async function asOpened(response) {
    if (!response.ok) return response;
    const { $names, $name_column, ...spec } = book.spec ?? {};
    // The engine keeps only the columns that the book uses, and here the list stays as it was typed.
    const typed = book.spec && { spec, names: $names ?? "", name_column: $name_column };
    return Response.json({ ...(await response.json()), ...typed, file: book.file, version: book.version });
  }

  /** @type {Record<string, (body: any, parameters: Record<string, string>, watch: Watch) => Promise<Response>>} */
  const ownRoutes = {
    async open(_, parameters) {
      // With no storage the studio still works, and the first save says why it failed.
      hold((await readStored().catch(() => undefined)) ?? book);
      const [response] = await quickLane.run([taskOf("open", {}, parameters)]);
      return asOpened(response);
    },

    version: async () => Response.json({ version: await readVersion() }),

    async save(spec, { version }) {
      hold({ ...book, spec });
      const next = { ...book, version: newId() };
      const stored = await writeStored(next, version);
      if (stored !== next.version) return Response.json({ outcome: "changed", version: stored });
      // Firefox asks the user, so this waits until there is work to keep.
      if (!book.version) navigator.storage?.persist?.();
      book.version = stored;
      return Response.json({ outcome: "saved", version: stored, file: book.file });
    },

    async load(file, parameters, watch) {
      // A File can no longer be read once it changes on disk.
      const project = { id: newId(), name: parameters.name, bytes: new Blob([await file.arrayBuffer()]) };
      const load = taskOf("load", project.bytes, parameters);
      // Not cancelled, since the Worker would then hold another book than the page.
      const [response] = await quickLane.run([load], { progress: watch.progress });
      if (!response.ok) return response;
      told = { load };
      book = { version: newId(), file: (await response.clone().json()).file, project };
      await writeStored(book).catch(() => {});
      return asOpened(response);
    },
  };

  /** The project is packed with its new file, for the other Worker and for the next save. @type {(task: Task, lane: typeof quickLane) => Promise<Response>} */
  async function addFile(task, lane) {
    const [response, packed] = await lane.run([task, taskOf("project", book.spec, { draft: "true" })]);
    if (!response.ok) return response;
    if (!packed.ok) return packed;
    hold({ ...book, project: { id: newId(), name: book.file.replace(/\.[^.]*$/, ".mazebook"), bytes: await packed.blob() } });
    return response;
  }

  /** One at a time, so that each packs those before it. @type {Promise<unknown>} */
  let additions = Promise.resolve();

  return {
    autosaves: true,
    licences: source.licences,
    isEmpty: async () => !(await readVersion().catch(() => "")),
    sample: (name) => source.read(`${name}.webp`).then((bytes) => bytes.slice(0, bytes.size, "image/webp")),

    async ask(route, body, parameters, watch) {
      if (route in ownRoutes) return ownRoutes[route](body, parameters, watch);
      const task = taskOf(route, body, parameters);
      const lane = wholeBookRoutes.includes(route) && parameters.quick !== "true" ? wholeBookLane : quickLane;
      if (!routesThatAddFiles.includes(route)) return (await lane.run([task], watch))[0];
      const added = additions.then(() => addFile(task, lane));
      additions = added.catch(() => {});
      return added;
    },
  };
}
