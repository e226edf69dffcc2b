// Carries the studio's requests to the engine, and its replies back. src/studio/host.wasm.cpp is the other end.
import { textOf } from "./module.js";

/**
 * @typedef {object} Request
 * @property {string} route
 * @property {Record<string, string>} [parameters]
 * @property {Uint8Array | string} [body]
 * @property {(share: number) => void} [progress] From 0 to 1, rising.
 * @property {() => boolean} [cancelled] Asked between mazes and pages.
 * @typedef {{status: number, type: string, headers: Record<string, string>, bytes: Uint8Array<ArrayBuffer>}} Reply
 */

/**
 * @param {() => Request} next
 * @param {(reply: Reply) => void} send
 * @returns {import("./module.js").Host}
 */
export function exchange(next, send) {
  /** @type {Request} */
  let request;
  /** @type {string[]} */
  let unread;
  /** @type {Record<string, string>} */
  let headers;
  return {
    route() {
      request = next();
      unread = Object.keys(request.parameters ?? {}).filter(Boolean);
      headers = {};
      return request.route;
    },
    nextParameter: () => unread.pop(),
    parameter: (name) => String(request.parameters?.[textOf(name)]),
    body: () => request.body,
    progress: (share) => void request.progress?.(Number(textOf(share))),
    cancelled: () => (request.cancelled?.() ? "yes" : ""),
    header: (name, value) => void (headers[textOf(name)] = textOf(value)),
    reply: (status, type, bytes) => send({ status: Number(textOf(status)), type: textOf(type), headers, bytes: bytes.slice() }),
  };
}
