// What the tests of the studio's routes share. None of them needs a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";

import { makeFolder, startStudio } from "../studio/harness.js";

/** A copy of `spec` with the settings made in it. */
export function applied(spec, settings) {
  const copy = structuredClone(spec);
  for (const { key, value } of settings) {
    const names = key.split(".").map((name) => (/^\d+$/.test(name) ? name - 1 : name));
    const owner = names.slice(0, -1).reduce((object, name) => (object[name] ??= {}), copy);
    if (value === null) delete owner[names.at(-1)];
    else owner[names.at(-1)] = value;
  }
  return copy;
}

/** `ask` and `download` must succeed, and `refusal` must not. */
export async function start(t, files = {}, file = "book.json", folder = makeFolder(t, files), env = {}) {
  const { api, send, token } = await startStudio(t, folder, [file, "--no-open"], { ...process.env, ...env });
  const call = (route, body, parameters = {}) => {
    const target = `${route}?${new URLSearchParams(parameters)}`;
    return Buffer.isBuffer(body) ? send(`/${token}/api/${target}`, { body }) : api(target, body);
  };
  const download = async (...request) => {
    const reply = await call(...request);
    assert.equal(reply.status, 200, reply.bytes.toString("utf8", 0, 900));
    return { ...reply, name: decodeURIComponent(reply.headers["mazebook-name"]) };
  };
  const ask = async (...request) => (await download(...request)).json();
  const refusal = async (...request) => {
    const reply = await call(...request);
    assert.equal(reply.status, 422);
    return reply.json().problems.find(({ severity }) => severity === "error");
  };
  return { folder, call, ask, download, refusal };
}

export const bytesOf = (folder, name) => fs.readFileSync(folder.at(name));

/** Each page's words. */
export const textOf = (pdf) =>
  execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" })
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));

const python = (code, input) => execFileSync("python3", ["-c", `import base64, io, json, sys, zipfile\n${code}`], { input, maxBuffer: 2 ** 28 });

/** As another library reads it. */
export function unzip(bytes) {
  const code = `z = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({name: base64.b64encode(z.read(name)).decode() for name in z.namelist()}))`;
  return Object.fromEntries(Object.entries(JSON.parse(python(code, bytes))).map(([name, text]) => [name, Buffer.from(text, "base64")]));
}

/** Each entry is a name and its text. */
export function zip(entries) {
  const code = `out = io.BytesIO()
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as z:
  for name, text in json.load(sys.stdin): z.writestr(name, text)
sys.stdout.buffer.write(out.getvalue())`;
  return python(code, JSON.stringify(entries));
}
