// Starts a program that Emscripten linked, and answers its `ask_host` (src/base/platform/host.hpp).

/**
 * @typedef {object} Module
 * @property {Uint8Array} HEAPU8 It is replaced whenever the memory grows.
 * @property {any} FS
 * @property {Record<string, string>} ENV
 * @property {Record<string, number>} ERRNO_CODES
 * @property {(words: string[]) => number} callMain
 * @property {() => void} _answer_host
 * @typedef {(settings: object) => Promise<Module>} ModuleFactory
 * @typedef {Record<string, (...views: Uint8Array[]) => Uint8Array | string | void>} Host
 *   The arguments are views of the engine's memory, and last only for the call.
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => decoder.decode(bytes);
/** @param {Uint8Array | string} value */
export const bytesOf = (value) => (typeof value === "string" ? encoder.encode(value) : value);

/**
 * @param {ModuleFactory} createModule
 * @param {WebAssembly.Module | BufferSource} wasm
 * @param {(module: Module) => Host} hostOf Called before any of the program runs.
 */
export async function startModule(createModule, wasm, hostOf) {
  const compiled = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  /** @type {Module} */
  let module;
  /** @type {Host} */
  let host;
  /** @type {Uint8Array} */
  let answer;

  /** @type {(address: number, count: number) => number} */
  const ask = (address, count) => {
    const spans = new Uint32Array(module.HEAPU8.buffer, address, 2 * count);
    const [name, ...views] = Array.from({ length: count }, (_, i) =>
      module.HEAPU8.subarray(spans[2 * i], spans[2 * i] + spans[2 * i + 1]),
    );
    try {
      answer = bytesOf(host[textOf(name)](...views) ?? "");
      return answer.length;
    } catch (error) {
      answer = bytesOf(error instanceof Error ? error.message : String(error));
      return -1 - answer.length;
    }
  };
  /** @param {number} address */
  const take = (address) => {
    module.HEAPU8.set(answer, address);
    answer = new Uint8Array();
  };

  return /** @type {Promise<Module>} */ (
    new Promise((resolve, reject) => {
      createModule({
        ask,
        take,
        thisProgram: "mazebook",
        /** @param {Module} starting */
        preRun: (starting) => (host = hostOf((module = starting))),
        /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done).catch(reject),
      }).then(resolve, reject);
    })
  );
}
