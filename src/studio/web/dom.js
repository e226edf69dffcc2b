/** @typedef {Node | string | false | undefined} Child */

/**
 * Strings among the children become text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

/** @param {Element} node @param {...Child} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {Record<string, string>} */
const iconPaths = {
  undo: "M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H7.5a4 4 0 0 0 0 8H11",
  left: "m12 4-6 6 6 6",
  right: "m8 4 6 6-6 6",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12m-5-5 5 5 5-5",
  remove: "M4 6h12M8 6V3h4v3M5.5 6l1 11h7l1-11",
  add: "M10 4v12M4 10h12",
  answer: "M2 10q8-11 16 0-8 11-16 0m6 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  again: "M16 11a6 6 0 1 1-1-4.5M16 3v4.5h-4.5",
  search: "M3 8.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0m9.5 4L17 17",
  file: "M3 16V5h5l2 2h7v9z",
  tiles: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
};

/** @param {string} name */
export const icon = (name) =>
  shape("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, shape("path", { d: iconPaths[name] }));

/** @param {string} name @param {string} label @param {(event: MouseEvent) => void} onclick @param {...Child} children */
export const iconButton = (name, label, onclick, ...children) =>
  element("button", { className: "quiet", ariaLabel: label, title: label, onclick }, icon(name), ...children);

/** @param {string} label @param {() => unknown} onclick */
export const button = (label, onclick) => element("button", { onclick }, label);

/** @param {...Child} parts */
export const row = (...parts) => element("div", { className: "row" }, ...parts);

/**
 * An image that is ready to show. Its address is given up once it is loaded.
 * @param {Blob} blob @param {string} alt
 */
export async function picture(blob, alt) {
  const image = element("img", { src: URL.createObjectURL(blob), alt });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  return image;
}

/** Hands the browser a file to download. @param {Blob} blob @param {string} name */
export function offer(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  // The browser may still be reading it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Turns "hunt-and-kill" into "Hunt and kill". @param {string} name */
export const wordsFor = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

let noticeTimer = 0;

/** Says something for a few seconds. @param {string} text @param {HTMLElement} [action] */
export function notify(text, action) {
  fill(byId("notice"), text, action);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(byId("notice")), action ? 20_000 : 5000);
}

/**
 * Resolves to the answer that was chosen. Escape gives the first, which should be the harmless one.
 * @param {string} question @param {string} detail @param {string[]} answers @param {HTMLElement} [input]
 * @returns {Promise<string>}
 */
export function ask(question, detail, answers, input) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const buttons = answers.map((answer) => button(answer, () => dialog.close(answer)));
  fill(dialog, element("h2", { id: "question" }, question), element("p", {}, detail), input, row(...buttons));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue || answers[0])));
}
