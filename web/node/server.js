// `mazebook studio` under Node.js: the rules of src/studio/server, in front of the engine's thread.
import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

import { abandoned, requests } from "./shared.js";

/** @import {IncomingMessage, ServerResponse} from "node:http" */
/** @import {Reply} from "../engine/exchange.js" */

const timeForBrowserToStart = 120_000;
const largestBody = 256_000_000;
const defences = {
  "Content-Security-Policy":
    "default-src 'self'; img-src 'self' blob:; base-uri 'self'; form-action 'none'; object-src 'none'; " +
    "frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
  // A refused request's body is never read.
  Connection: "close",
};

/** @type {(status: number, message: string) => Reply} */
const refusal = (status, message) => ({
  status,
  type: "application/json",
  headers: {},
  bytes: Buffer.from(JSON.stringify({ problems: [{ severity: "error", key: "", message, hint: "", remedies: [] }] })),
});

/** Comparing hashes takes no longer for a guess that is partly right. */
const hashOf = (/** @type {string} */ text) => createHash("sha256").update(text).digest("hex");

/**
 * @param {IncomingMessage} request
 * @param {string} offered
 * @param {string} token
 */
function refuse({ headers, method, socket }, offered, token) {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  // Another site can point its own name at this address, but the browser then sends that name.
  if (![`127.0.0.1${port}`, `localhost${port}`].includes(headers.host ?? ""))
    return refusal(403, "this request is for another host");
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)
    return refusal(403, "this request comes from another site");
  if (hashOf(offered) !== hashOf(token))
    return refusal(403, "open the whole address that `mazebook studio` printed, with its token");
  if (method === "GET" || method === "HEAD") return undefined;
  if (headers["content-length"] === undefined || headers["content-encoding"] !== undefined)
    return refusal(411, "a request's body must be plain, and its length stated");
  if (Number(headers["content-length"]) > largestBody)
    return refusal(413, `this is larger than the studio's limit of ${largestBody / 1e6} MB`);
  return undefined;
}

/**
 * Tells the engine its address, or why it has none, and then hands it one request at a time.
 * @param {number} port
 * @param {import("node:worker_threads").MessagePort} engine
 * @param {Int32Array} shared
 */
export function serveStudio(port, engine, shared) {
  const token = randomBytes(16).toString("hex");
  /** @param {object | string} message */
  const send = (message) => {
    engine.postMessage(message);
    const number = Atomics.add(shared, requests, 1) + 1;
    Atomics.notify(shared, requests);
    return number;
  };

  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** @type {(message: object, response: ServerResponse) => Promise<Reply>} */
  const ask = (message, response) =>
    /** @type {Promise<Reply>} */ (
      queue = queue.then(async () => {
        if (response.destroyed) return refusal(503, "the request was given up");
        const number = send(message);
        response.on("close", () => response.writableEnded || Atomics.store(shared, abandoned, number));
        return (await once(engine, "message"))[0];
      })
    );

  /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<Reply>} */
  const answer = async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    const [, first, ...rest] = pathname.split("/");
    const refused = refuse(request, pathname === "/" ? (searchParams.get("token") ?? "") : first, token);
    if (refused) return refused;
    if (request.method === "POST" && rest[0] === "api") {
      const parameters = Object.fromEntries(searchParams);
      return ask({ route: rest.slice(1).join("/"), parameters, body: await buffer(request) }, response);
    }
    return ask({ route: `/${rest.join("/")}`, parameters: { base: `/${token}/` } }, response);
  };

  const server = createServer((request, response) =>
    answer(request, response).then(
      ({ status, type, headers, bytes }) =>
        response.writeHead(status, { ...defences, ...headers, "Content-Type": type }).end(bytes),
      () => response.destroy(),
    ),
  );
  server.on("error", (error) => send(error.message));
  server.listen(port, "127.0.0.1", () => {
    const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    send(`http://127.0.0.1:${bound}/?token=${token}`);
  });
}

/**
 * Every user of the computer can read a command's arguments, and the address has the token in it. So the browser is
 * given a page that leads there, in a folder that only its owner can open.
 * @param {string} url
 */
export function openInBrowser(url) {
  const folder = mkdtempSync(join(tmpdir(), "mazebook-"));
  const page = join(folder, "studio.html");
  writeFileSync(page, `<!doctype html><meta http-equiv="refresh" content="0; url=${url}"><a href="${url}">mazebook</a>`);
  setTimeout(() => rmSync(folder, { recursive: true, force: true }), timeForBrowserToStart);
  /** @type {Record<string, string>} */
  const openers = { darwin: "open", win32: "explorer" };
  // The address has been printed, so a machine with no opener loses nothing.
  spawn(openers[process.platform] ?? "xdg-open", [page], { stdio: "ignore", detached: true }).on("error", () => {});
}
