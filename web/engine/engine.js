// The studio's engine, for a Worker. It fetches nothing itself, and keeps its project in memory.
import { createModule } from "built";

import { exchange } from "./exchange.js";
import { commonHost } from "./host.js";
import { startModule } from "./module.js";

/** @import {Reply, Request} from "./exchange.js" */

/**
 * @param {object} parts
 * @param {WebAssembly.Module | BufferSource} parts.wasm
 * @param {import("./host.js").Reader} parts.read If it throws, the request fails, and it is asked again next time.
 */
export async function startEngine({ wasm, read }) {
  /** @type {Request} */
  let request;
  /** @type {Reply} */
  let reply;
  const module = await startModule(createModule, wasm, (starting) => ({
    ...commonHost(starting, read),
    ...exchange(
      () => request,
      (sent) => (reply = sent),
    ),
  }));
  return {
    /**
     * If it throws, as when the stack or the memory runs out, this engine is spoilt and must be replaced.
     * @param {Request} asked
     */
    dispatch(asked) {
      request = asked;
      module._answer_host();
      return reply;
    },
    /** It never shrinks. */
    heapBytes: () => module.HEAPU8.length,
  };
}
