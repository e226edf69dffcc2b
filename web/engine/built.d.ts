// What web/bundle.mjs puts together at build time.
declare module "built" {
  export const createModule: import("./module.js").ModuleFactory;
  /** Names among the engine's files. */
  export const resvgFile: string;
  export const pdfiumFile: string;
  export function startResvg(wasm: Uint8Array): void;
  export class Resvg {
    constructor(svg: string, options: object);
    toString(): string;
    render(): { pixels: Uint8Array; free(): void };
    free(): void;
  }
}
