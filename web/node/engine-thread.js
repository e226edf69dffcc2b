// Runs the program's `main`, with the disk, the terminal and the environment of the process.
import { readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";

import { createModule } from "built";

import { exchange } from "../engine/exchange.js";
import { commonHost } from "../engine/host.js";
import { startModule, textOf } from "../engine/module.js";
import { mountDisk } from "./disk.js";
import { pathsOf } from "./paths.js";
import { abandoned, deferrals, quit, requests, signal } from "./shared.js";

/** @type {{words: string[], window: number[], shared: Int32Array, studio: import("node:worker_threads").MessagePort}} */
const { words, window, shared, studio } = workerData;
const paths = pathsOf(process.platform);

/** @param {string} name */
const read = (name) => readFileSync(new URL(`../engine/${name}`, import.meta.url));
/** @type {(errand: string, value: unknown) => void} */
const tellMain = (errand, value) => parentPort?.postMessage({ errand, value });

const signals = {
  deferSignals: () => void Atomics.add(shared, deferrals, 1),
  allowSignals() {
    if (Atomics.sub(shared, deferrals, 1) > 1 || !signals.isSignalled()) return;
    process.kill(process.pid, Atomics.load(shared, signal));
    Atomics.wait(shared, deferrals, 0);
  },
  isSignalled: () => (Atomics.load(shared, signal) === 0 ? "" : "yes"),
};

/** The C library's flag for a terminal that hands over whole lines. */
const canonical = 2;
const terminal = {
  ioctl_tiocgwinsz: () => window,
  ioctl_tcgets: () => ({ c_lflag: canonical, c_cc: [] }),
  /** @type {(terminal: object, operation: number, modes: {c_lflag: number}) => number} */
  ioctl_tcsets(_, __, { c_lflag }) {
    const takesKeys = (c_lflag & canonical) === 0;
    tellMain("takeKeys", takesKeys);
    signals[takesKeys ? "deferSignals" : "allowSignals"]();
    return 0;
  },
};

let taken = 0;
/** Waits for the main thread's next message about the studio. */
function receive() {
  Atomics.wait(shared, requests, taken++);
  return receiveMessageOnPort(studio)?.message;
}

const module = await startModule(createModule, read("engine.wasm"), (starting) => {
  const common = commonHost(starting, (name) => read(`files/${name}`));
  Object.assign(starting.ENV, process.env);
  mountDisk(starting, paths, (descriptor) => (isatty(descriptor) ? { tty: { ops: terminal } } : {}));
  return {
    ...common,
    ...signals,
    ...exchange(
      () => ({ ...receive(), cancelled: () => Atomics.load(shared, abandoned) === taken }),
      (reply) => studio.postMessage(reply, [reply.bytes.buffer]),
    ),
    waitToQuit: (milliseconds) => (Atomics.wait(shared, quit, 0, Number(textOf(milliseconds))) === "timed-out" ? "" : "yes"),
    serve(port) {
      tellMain("serve", Number(textOf(port)));
      return receive();
    },
    openInBrowser: (url) => tellMain("openInBrowser", textOf(url)),
  };
});
process.exit(module.callMain(words.map(paths.argument)));
