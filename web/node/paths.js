// The engine knows only POSIX paths. On Windows it sees C:\Books as /C:/Books, and \\school\share as /UNC/school/share.

/**
 * @typedef {object} Paths
 * @property {(path: string) => string} toEngine
 * @property {(path: string) => string} toSystem
 * @property {(word: string) => string} argument A word of the command line, which may be a path.
 */

/** @type {Paths} */
const windows = {
  toEngine: (path) =>
    path
      .replaceAll("\\", "/")
      .replace(/^\/\/\?\/(UNC)?/, (_, unc) => (unc ? "/" : ""))
      .replace(/^\/\//, "/UNC/")
      .replace(/^[a-z]:(?=\/|$)/i, (drive) => `/${drive.toUpperCase()}`),
  // A spec's C:\cat.png looks relative to the engine, which puts the spec's folder in front of it.
  toSystem: (path) => path.replace(/^(?:.*\/)?([a-z]:)(?:[\\/]|$)/i, "$1/").replace(/^\/UNC\//, "//"),
  // What has a quote or an equals sign is JSON or a setting, whose backslashes must stay.
  argument: (word) => word.replace(/^(--[\w-]+=)?([^"=]*)$/, (_, flag = "", path) => flag + windows.toEngine(path)),
};

/** @param {string} path */
const same = (path) => path;

/**
 * @param {string} platform As `process.platform` names it.
 * @returns {Paths}
 */
export const pathsOf = (platform) => (platform === "win32" ? windows : { toEngine: same, toSystem: same, argument: same });
