// The studio as one HTML file. Opened from disk it can fetch no neighbour, so each of its files is in an element.
import { mount } from "../../src/studio/web/app.js";
import { createHost } from "./host.js";

/** @type {Map<string, Promise<Blob>>} */
const decoded = new Map();
const textOf = (/** @type {string} */ name) => document.getElementById(`file:${name}`)?.textContent ?? "";

/** @param {string} name */
function read(name) {
  const bytes = decoded.get(name) ?? fetch(`data:;base64,${textOf(name)}`).then((response) => response.blob());
  decoded.set(name, bytes);
  return bytes;
}

const notices = new Blob([await read("NOTICES.txt")], { type: "text/plain;charset=utf-8" });
mount(document.body, createHost({ names: ENGINE_FILES, read, locate: read, licences: URL.createObjectURL(notices) }));
