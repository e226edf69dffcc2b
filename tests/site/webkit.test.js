// A whole journey in WebKit, the engine of Safari. Playwright drives only its own build, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { startSite } from "../studio/harness.js";
import { pagesOf } from "../studio/judging.js";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves to the first result of `look` that is something. */
async function until(look) {
  for (let tries = 0; tries < 600; ++tries) {
    const found = await look();
    if (found) return found;
    await pause(200);
  }
  throw new Error(`waited in vain for ${look}`);
}

async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));
  const post = async (path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
  const { sessionId } = await post("session", { capabilities: {} });
  return {
    open: (url) => post(`session/${sessionId}/url`, { url }),
    run: (script, ...args) => post(`session/${sessionId}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
  };
}

test("a parent makes a booklet in WebKit, and finds it again", async (t) => {
  const { url } = await startSite(t, process.env.MAZEBOOK_SITE);
  const { open, run } = await startWebKit(t);
  const isSettled = () => Boolean(document.querySelector("[aria-busy=false]") && !document.querySelector("[aria-busy=true]"));
  const click = (where, text) => {
    const found = [...document.querySelectorAll(where)].find((one) => one.textContent.includes(text));
    found?.click();
    return Boolean(found);
  };
  const press = async (selector, words = "") => {
    try {
      await until(async () => (await run(isSettled)) && run(click, selector, words));
    } catch (cause) {
      throw new Error(`no ${selector} ${words} in: ${await run(() => document.body.innerText)}`, { cause });
    }
  };
  await open(url.href);
  await press("#jobs button", "booklet");
  await press("button", "Dinosaurs");
  // The driver has no word for downloads, so the file is taken as the page hands it to the browser.
  await run(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      if (blob.type !== "application/pdf") return create(blob);
      Object.assign(new FileReader(), { onload: ({ target }) => (window.pdf = target.result) }).readAsDataURL(blob);
      return "#";
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press(".ending > button");
  const pdf = await until(() => run(() => window.pdf));
  assert.match(pagesOf(Buffer.from(pdf.split(",")[1], "base64")).join(), /Dinosaur/);

  await open(url.href);
  assert.match(await until(() => run(() => document.querySelector("[aria-pressed=true]")?.textContent)), /Dinosaurs/);
});
