// The open book, in the browser's own storage. What is written here, every later version must read.
import { openDB } from "idb";

import { troubles } from "../../src/studio/web/troubles.js";

/**
 * @typedef {object} Stored
 * @property {string} version New with each write, so that a tab can tell that another has written.
 * @property {string} file
 * @property {Record<string, any>} [spec] As last typed, with its class list. Without it, the project's own stands.
 * @property {Project} [project]
 *
 * @typedef {{id: string, name: string, bytes: Blob}} Project A file that the engine can load, with the book's pictures.
 */

const shelf = "work";

/** @template T @param {(work: import("idb").IDBPObjectStore<unknown, ["work"], "work", "readwrite">) => Promise<T>} use */
async function inTransaction(use) {
  try {
    const database = await openDB("mazebook", 1, { upgrade: (created) => created.createObjectStore(shelf) });
    try {
      const { store, done } = database.transaction(shelf, "readwrite", { durability: "strict" });
      const [result] = await Promise.all([use(store), done]);
      return result;
    } finally {
      database.close();
    }
  } catch (error) {
    throw /** @type {Error} */ (error).name === "QuotaExceededError" ? troubles.storageFull() : troubles.noStorage();
  }
}

/** @returns {Promise<string>} */
export const readVersion = () => inTransaction(async (work) => (await work.get("book"))?.version ?? "");

/** @returns {Promise<Stored | undefined>} */
export const readStored = () =>
  inTransaction(async (work) => {
    const [book, project] = await Promise.all([work.get("book"), work.get("project")]);
    return book && { ...book, project: project && { ...project, bytes: new Blob([project.bytes]) } };
  });

/** The bytes of each project are copied out once, and not at each keystroke. @type {WeakMap<Project, Promise<ArrayBuffer>>} */
const buffers = new WeakMap();

/**
 * Writes all or nothing, and nothing if `expected` is given and is not the stored version. Resolves to the version that is there now.
 * @param {Stored} stored @param {string} [expected]
 */
export async function writeStored({ project, ...book }, expected) {
  if (project && !buffers.has(project)) buffers.set(project, project.bytes.arrayBuffer());
  // Safari's private windows store no Blob.
  const bytes = project && (await buffers.get(project));
  return inTransaction(async (work) => {
    const before = await work.get("book");
    if (before && expected !== undefined && before.version !== expected) return /** @type {string} */ (before.version);
    if (before?.projectId !== project?.id) await work.put(project && { ...project, bytes }, "project");
    await work.put({ ...book, projectId: project?.id }, "book");
    return book.version;
  });
}
