// Starts a studio in a folder of its own, and a browser to look at it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

export const program = path.resolve(process.env.MAZEBOOK ?? fileURLToPath(new URL("../../build/mazebook", import.meta.url)));

export const blackDisc =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" r="48"/></svg>';

/** The spec's folder is `book`, so that a test can put files just outside it. `scope.after` is given the tidying. */
export function makeFolder(scope, files = {}) {
  const outside = fs.mkdtempSync(path.join(os.tmpdir(), "mazebook-studio-"));
  scope.after(() => fs.rmSync(outside, { recursive: true, force: true }));
  const at = (name) => path.join(outside, "book", name);
  const folder = {
    at,
    read: (name) => fs.readFileSync(at(name), "utf8"),
    json: (name) => JSON.parse(folder.read(name)),
    list: (name = ".") => fs.readdirSync(at(name)).sort(),
    write(name, content) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), typeof content === "string" ? content : JSON.stringify(content));
    },
    run: (...words) => execFileSync(program, words, { cwd: at("."), encoding: "utf8", stdio: "pipe" }),
  };
  fs.mkdirSync(at("."));
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

export async function startStudio(scope, folder, words = ["book.json", "--no-open"], env = process.env) {
  const child = spawn(program, ["studio", ...words], { cwd: folder.at("."), env });
  scope.after(() => child.kill());
  let messages = "";
  child.stderr.on("data", (bytes) => (messages += bytes));
  const [line] = await Promise.race([once(readline.createInterface(child.stdout), "line"), once(child, "close")]);
  if (typeof line !== "string") throw new Error(`the studio ended with status ${line}: ${messages}`);

  const url = new URL(line);
  const token = url.searchParams.get("token");
  // Unlike fetch, this sends whatever headers it is given.
  const send = (target, { method = "POST", headers = {}, body } = {}) =>
    new Promise((resolve, reject) => {
      const request = http.request({ host: url.hostname, port: url.port, path: target, method, headers, agent: false });
      request.on("error", reject).on("response", async (response) => {
        const chunks = [];
        for await (const chunk of response) chunks.push(chunk);
        const bytes = Buffer.concat(chunks);
        resolve({ status: response.statusCode, headers: response.headers, bytes, json: () => JSON.parse(bytes) });
      });
      request.end(body);
    });
  const api = (route, body = {}, headers = {}) =>
    send(`/${token}/api/${route}`, { headers, body: typeof body === "string" ? body : JSON.stringify(body) });
  return { url, token, send, api, child };
}

/** Serves a folder as any plain host would, from a subfolder. */
export async function startSite(scope, site) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, "http://site").pathname.replace(/^\/mazes\//, "") || "index.html";
    fs.readFile(path.join(site, name), (error, bytes) =>
      response.writeHead(error ? 404 : 200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(bytes),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  scope.after(() => server.close().closeAllConnections());
  return { url: new URL(`http://127.0.0.1:${server.address().port}/mazes/`) };
}

function findBrowser(variable, names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? onPath.find((file) => fs.existsSync(file));
  if (!found) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export async function launchBrowser() {
  const { chromium } = await import("playwright-core");
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  // With no graphics card, imitating one takes most of a test's time.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-software-rasterizer"] });
}

/** This channel drives an ordinary Firefox, through WebDriver BiDi. */
export async function launchFirefox(downloadsPath) {
  const { firefox } = await import("playwright-core");
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  return firefox.launch({ channel: "moz-firefox", executablePath, downloadsPath });
}

export const phone = { width: 390, height: 750 };
export const laptop = { width: 1366, height: 650 }; // What a browser leaves of a 1366 x 768 screen.

const isSettled = () => document.querySelector("[aria-busy=false]") && !document.querySelector("[aria-busy=true]");

/** Waits until the page has caught up with the last change. */
export const settled = (page) => page.waitForFunction(isSettled, undefined, { polling: 25 });
