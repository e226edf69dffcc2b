// Gives the engine the real disk and standard streams. Emscripten's NODERAWFS does this too, but a module that is
// linked with it cannot start in a browser.
import fs from "node:fs";

/** The flags of `open` in Emscripten's C library, beside the access mode. */
const openFlags = { O_CREAT: 0o100, O_EXCL: 0o200, O_TRUNC: 0o1000, O_APPEND: 0o2000, O_NOFOLLOW: 0o400000 };
const directoryFlag = 0o200000;
const endedBySigpipe = 141;

/** @param {string} path */
const isInMemory = (path) => path.startsWith("/.nameless") || path === "/dev/urandom";

/** @type {Map<string, number>} */
const fileNumbers = new Map();

/** @param {fs.BigIntStats} stats */
function plainStats(stats) {
  // Windows' own numbers are too long for a double, in which two files could be taken for one.
  const key = `${stats.dev} ${stats.ino}`;
  if (!fileNumbers.has(key)) fileNumbers.set(key, fileNumbers.size + 1);
  const { atime, mtime, ctime } = stats;
  const [mode, nlink, size, blocks] = [stats.mode, stats.nlink, stats.size, stats.blocks].map(Number);
  return { dev: 1, ino: fileNumbers.get(key), mode, nlink, size, blocks, uid: 0, gid: 0, rdev: 0, atime, mtime, ctime };
}

/**
 * A pipe or terminal that another program left non-blocking is waited for.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EOF") return 0;
      if (code === "EPIPE") process.exit(endedBySigpipe);
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/**
 * @typedef {{descriptor: number, seekable: boolean, position: number}} Stream
 * @typedef {(stream: Stream, heap: Int8Array, start: number, length: number, position: number) => number} Transfer
 */

const streamOperations = {
  /** @type {Transfer} */
  read: ({ descriptor, seekable }, heap, start, length, position) =>
    patiently(() => fs.readSync(descriptor, heap, start, length, seekable ? position : null)),
  /** @type {Transfer} */
  write: ({ descriptor, seekable }, heap, start, length, position) =>
    patiently(() => fs.writeSync(descriptor, heap, start, length, seekable ? position : null)),
  /** @type {(stream: Stream, offset: number, whence: number) => number} */
  llseek: ({ descriptor, position }, offset, whence) => offset + [0, position, fs.fstatSync(descriptor).size][whence],
  /** @param {Stream} stream */
  getattr: ({ descriptor }) => plainStats(fs.fstatSync(descriptor, { bigint: true })),
  /** @type {(stream: Stream, attributes: {mode: number}) => void} */
  setattr: ({ descriptor }, { mode }) => fs.fchmodSync(descriptor, mode & 0o7777),
  /** @param {Stream} stream */
  fsync: ({ descriptor }) => fs.fsyncSync(descriptor) ?? 0,
  /** @param {Stream} stream */
  close: ({ descriptor }) => fs.closeSync(descriptor),
};

/**
 * @param {import("../engine/module.js").Module} module
 * @param {import("./paths.js").Paths} paths
 * @param {(descriptor: number) => object} terminalOf What a standard stream has more, if it is a terminal.
 */
export function mountDisk({ FS, ERRNO_CODES }, { toEngine, toSystem }, terminalOf) {
  /** @param {string} code */
  const failure = (code) => new FS.ErrnoError(ERRNO_CODES[code] ?? ERRNO_CODES.EIO);
  /** @type {(operation: Function) => (...values: any[]) => any} */
  const withErrno =
    (operation) =>
    (...values) => {
      try {
        return operation(...values);
      } catch (error) {
        const { code } = /** @type {NodeJS.ErrnoException} */ (error);
        throw code === undefined ? error : failure(code);
      }
    };
  const operations = Object.fromEntries(Object.entries(streamOperations).map(([name, run]) => [name, withErrno(run)]));

  /** @type {(path: string, linkItself?: boolean) => ReturnType<typeof plainStats>} */
  const stat = (path, linkItself) => plainStats((linkItself ? fs.lstatSync : fs.statSync)(path, { bigint: true }));
  /** @type {(path: string, stats: ReturnType<typeof plainStats>) => object} */
  const nodeOf = (path, { ino, mode }) => {
    /** @type {(parent: object, name: string) => object} */
    const lookup = (_, name) => nodeOf(`${path}/${name}`, stat(`${path}/${name}`, true));
    // A negative number is like none in memory.
    return { id: -(ino ?? 0), mode, node_ops: { lookup: withErrno(lookup) } };
  };
  /** @type {(path: string, descriptor: number, flags: number) => object} */
  const streamOf = (path, descriptor, flags) => {
    const stats = plainStats(fs.fstatSync(descriptor, { bigint: true }));
    const seekable = descriptor > 2 && (FS.isFile(stats.mode) || FS.isDir(stats.mode));
    const node = nodeOf(path, stats);
    return { path: toEngine(path), descriptor, flags, seekable, node, position: 0, stream_ops: operations };
  };

  /** @type {Record<string, (path: string, ...more: any[]) => unknown>} */
  const onDisk = {
    stat,
    mkdir: (path, mode) => fs.mkdirSync(path, mode),
    rmdir: (path) => fs.rmdirSync(path),
    unlink: (path) => fs.unlinkSync(path),
    rename: (path, to) => fs.renameSync(path, toSystem(to)),
    readdir: (path) => [".", "..", ...fs.readdirSync(path)],
    lookupPath: (path, { follow = false } = {}) => ({ path, node: nodeOf(path, stat(path, !follow)) }),
    readlink(path) {
      if (!fs.lstatSync(path).isSymbolicLink()) throw failure("EINVAL");
      return toEngine(fs.readlinkSync(path));
    },
    open(path, flags, mode) {
      if (flags & directoryFlag && !fs.statSync(path).isDirectory()) throw failure("ENOTDIR");
      let systemFlags = flags & 3;
      for (const [name, flag] of Object.entries(openFlags)) {
        if (flags & flag) systemFlags |= fs.constants[/** @type {keyof typeof openFlags} */ (name)];
      }
      return FS.createStream(streamOf(path, fs.openSync(path, systemFlags, mode), flags));
    },
  };

  // Work in memory calls these same functions, and must then stay there.
  let inMemory = false;
  for (const [name, operation] of Object.entries(onDisk)) {
    const original = FS[name];
    FS[name] = (/** @type {string} */ path, /** @type {unknown[]} */ ...more) => {
      if (inMemory) return original(path, ...more);
      if (!isInMemory(path)) return withErrno(operation)(toSystem(path), ...more);
      inMemory = true;
      try {
        return original(path, ...more);
      } finally {
        inMemory = false;
      }
    };
  }
  FS.cwd = withErrno(() => toEngine(process.cwd()));
  FS.createStandardStreams = () => {
    for (const descriptor of [0, 1, 2]) {
      const stream = streamOf("", descriptor, descriptor === 0 ? 0 : 1);
      FS.createStream({ ...stream, ...terminalOf(descriptor) }, descriptor);
    }
  };
}
