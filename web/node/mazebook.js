// The command line under Node.js. The engine never yields, so it has a thread of its own, and this one is left free for
// signals, keys and the studio's connections.
import { writeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { MessageChannel, Worker } from "node:worker_threads";

import { openInBrowser, serveStudio } from "./server.js";
import { createShared, deferrals, quit, signal } from "./shared.js";

const shared = createShared();
const studio = new MessageChannel();
const engine = new Worker(new URL("engine-thread.js", import.meta.url), {
  workerData: {
    words: process.argv.slice(2),
    window: isatty(1) ? [process.stdout.rows, process.stdout.columns] : [0, 0],
    shared,
    studio: studio.port2,
  },
  transferList: [studio.port2],
  resourceLimits: { stackSizeMb: 16 },
  // The engine writes to the descriptors itself, and Node's own streams would make them non-blocking.
  stdout: true,
  stderr: true,
});

function askToQuit() {
  Atomics.store(shared, quit, 1);
  Atomics.notify(shared, quit);
}

for (const name of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(name, () => {
    Atomics.store(shared, signal, constants.signals[name]);
    if (Atomics.load(shared, deferrals) > 0) return askToQuit();
    process.removeAllListeners(name);
    process.kill(process.pid, name);
  });
}

/** @type {Record<string, (value: any) => void>} */
const errands = {
  /** @param {boolean} wanted */
  takeKeys(wanted) {
    if (!isatty(0)) return;
    process.stdin.setRawMode(wanted).on("data", (keys) => {
      if (/q/i.test(String(keys)) || keys.includes("\x03")) askToQuit();
    });
  },
  serve: (port) => serveStudio(port, studio.port1, shared),
  openInBrowser,
};

engine.on("message", ({ errand, value }) => errands[errand](value));
engine.on("exit", (status) => process.exit(status));
engine.on("error", (error) => writeSync(2, `mazebook: error: the engine stopped: ${error.message}\n`));
