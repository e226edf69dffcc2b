// The engine, on a thread of its own. The first message starts it, and each later one is a request.
import { startEngine } from "engine";
import { gunzipSync } from "fflate";

/**
 * @typedef {{wasm: WebAssembly.Module, files: Record<string, Blob | string>}} Parts Each file is gzipped, here or at a URL.
 * @typedef {{route: string, parameters: Record<string, string>, body: string | Blob}} Task
 * @typedef {"engineStopped" | "tooLittleMemory" | "notDownloaded"} Fault
 * @typedef {{share: number} | {fault: Fault} | {reply: import("../engine/exchange.js").Reply, heapBytes: number}} Report
 */

/** @type {(report: Report, transfer?: Transferable[]) => void} */
const report = (message, transfer = []) => postMessage(message, { transfer });

/** The engine reads a font or a picture in the middle of its work, and cannot wait for a promise. @param {Blob | string} file */
function readNow(file) {
  if (file instanceof Blob) return new FileReaderSync().readAsArrayBuffer(file);
  const request = new XMLHttpRequest();
  request.open("GET", file, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${file} gave status ${request.status}`);
  return /** @type {ArrayBuffer} */ (request.response);
}

/** @param {Parts} parts @returns {Promise<(task: Task) => Promise<void>>} */
async function start({ wasm, files }) {
  let unread = false;
  const read = (/** @type {string} */ name) => {
    try {
      return gunzipSync(new Uint8Array(readNow(files[name])));
    } catch (error) {
      unread = true;
      throw error;
    }
  };
  const engine = await startEngine({ wasm, read });
  return async ({ route, parameters, body }) => {
    const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
    const reply = engine.dispatch({ route, parameters, body: bytes, progress: (share) => report({ share }) });
    if (unread) report({ fault: "notDownloaded" });
    else report({ reply, heapBytes: engine.heapBytes() }, [reply.bytes.buffer]);
  };
}

/** @param {unknown} error */
const reportFailure = (error) => report({ fault: /memory|allocat/i.test(String(error)) ? "tooLittleMemory" : "engineStopped" });

onmessage = ({ data: parts }) => {
  const started = start(parts);
  onmessage = ({ data: task }) => started.then((perform) => perform(task)).catch(reportFailure);
};
