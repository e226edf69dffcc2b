// PDFium in place of pdftoppm, whose licence is the GPL. It is loaded when the first page is to be drawn.
import { pdfiumFile } from "built";

const wasmPage = 65536;
const noSuchFile = -44;
const badDescriptor = 8;
/** No annotations, and bytes in the order red, green, blue. */
const reverseByteOrder = 0x10;

/**
 * The package's own loader is asynchronous, and the engine cannot wait. PDFium needs little of it: memory, `longjmp`,
 * and to be told that there are no files.
 * @param {Uint8Array} wasm
 * @returns {any} Its exports.
 */
function startPdfium(wasm) {
  const module = new WebAssembly.Module(/** @type {BufferSource} */ (wasm));
  const jump = Symbol("longjmp");
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const given = {
    emscripten_resize_heap(size) {
      try {
        pdfium.memory.grow(Math.ceil(((size >>> 0) - pdfium.memory.buffer.byteLength) / wasmPage));
        return true;
      } catch {
        return false;
      }
    },
    _emscripten_memcpy_js: (to, from, count) => new Uint8Array(pdfium.memory.buffer).copyWithin(to, from, from + count),
    _emscripten_throw_longjmp() {
      throw jump;
    },
    environ_sizes_get: () => badDescriptor,
  };
  /** @type {(index: number, ...numbers: number[]) => unknown} */
  const invoke = (index, ...numbers) => {
    const stack = pdfium.emscripten_stack_get_current();
    try {
      return pdfium.__indirect_function_table.get(index)(...numbers);
    } catch (thrown) {
      if (thrown !== jump) throw thrown;
      pdfium._emscripten_stack_restore(stack);
      pdfium.setThrew(1, 0);
    }
  };
  const giveUp = () => {
    throw new Error("PDFium has failed");
  };
  /** @param {string} name */
  const standIn = (name) => {
    if (name.startsWith("invoke_")) return invoke;
    if (/abort|assert/.test(name)) return giveUp;
    return () => (name.startsWith("__syscall") ? noSuchFile : name.startsWith("fd_") ? badDescriptor : 0);
  };
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    (imports[space] ??= {})[name] = given[name] ?? standIn(name);
  }
  /** @type {any} */
  const pdfium = new WebAssembly.Instance(module, imports).exports;
  pdfium.emscripten_stack_init();
  pdfium.__wasm_call_ctors();
  pdfium.FPDF_InitLibrary();
  return pdfium;
}

/** @typedef {{page: number, dotsPerInch: number, largestSide: number, channels: number}} Order */

/**
 * The page's whole MediaBox on white, from the top left corner, as pdftoppm draws it.
 * @param {any} pdfium
 * @param {number} page
 * @param {Order} order
 * @returns {Uint8Array} The width in four bytes, and then the rows; or nothing.
 */
function drawPage(pdfium, page, { dotsPerInch, largestSide, channels }) {
  pdfium.FPDFPage_SetCropBox(page, -1e6, -1e6, 1e6, 1e6);
  const scale = dotsPerInch / 72;
  const [width, height] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)].map((points) =>
    Math.min(Math.ceil(points * scale - 1e-3), largestSide),
  );
  const bitmap = pdfium.FPDFBitmap_Create(width, height, 0);
  if (bitmap === 0) return new Uint8Array();
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  const matrix = pdfium.malloc(40);
  const clip = matrix + 24;
  new Float32Array(pdfium.memory.buffer, matrix, 10).set([scale, 0, 0, scale, 0, 0, 0, 0, width, height]);
  pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, reverseByteOrder);
  pdfium.free(matrix);

  const drawn = new Uint8Array(pdfium.memory.buffer, pdfium.FPDFBitmap_GetBuffer(bitmap), 4 * width * height);
  const out = new Uint8Array(4 + channels * width * height);
  new DataView(out.buffer).setInt32(0, width, true);
  for (let from = 0, to = 4; from < drawn.length; from += 4) {
    if (channels === 1) {
      out[to++] = (77 * drawn[from] + 151 * drawn[from + 1] + 28 * drawn[from + 2]) >> 8;
    } else {
      for (let channel = 0; channel < 3; channel++) out[to++] = drawn[from + channel];
    }
  }
  pdfium.FPDFBitmap_Destroy(bitmap);
  return out;
}

/**
 * @param {import("./host.js").Reader} read
 * @param {(path: string) => Uint8Array} readPdf A path always stands for the same bytes.
 * @returns {(path: string, order: Order) => Uint8Array}
 */
export function pdfDrawer(read, readPdf) {
  /** @type {any} */
  let pdfium;
  let open = { path: "", address: 0, document: 0 };

  /** @param {string} path */
  const turnTo = (path) => {
    if (open.path === path) return;
    pdfium.FPDF_CloseDocument(open.document);
    pdfium.free(open.address);
    const bytes = readPdf(path);
    const address = pdfium.malloc(bytes.length);
    if (address === 0) throw new Error("out of memory");
    new Uint8Array(pdfium.memory.buffer).set(bytes, address);
    open = { path, address, document: pdfium.FPDF_LoadMemDocument(address, bytes.length, 0) };
  };

  return (path, order) => {
    pdfium ??= startPdfium(read(pdfiumFile));
    try {
      turnTo(path);
      const page = open.document && pdfium.FPDF_LoadPage(open.document, order.page - 1);
      if (page === 0) return new Uint8Array();
      const drawn = drawPage(pdfium, page, order);
      pdfium.FPDF_ClosePage(page);
      return drawn;
    } catch {
      // It stopped halfway, so the next page gets a new one.
      pdfium = undefined;
      open = { path: "", address: 0, document: 0 };
      return new Uint8Array();
    }
  };
}
