// What the groups of benchmarks share: ways to time whole processes, and to report against a target.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { median } from "./median.mjs";

export const ROUNDS = 5;
export const SHORT_ROUNDS = 51;
export const MAZEBOOK = fileURLToPath(new URL("../build/mazebook", import.meta.url));
const BASELINE = fileURLToPath(new URL("../build/plain_cairo_book", import.meta.url));

/** @typedef {{ seconds: number, cpuSeconds: number, megabytes: number, bytes: number }} Run */

/**
 * @param {string[]} command
 * @returns {Run} `bytes` is the size of out.pdf, if the command writes it
 */
function runOnce(command) {
  rmSync("out.pdf", { force: true });
  const start = performance.now();
  execFileSync("time", ["--format=%U %S %M", "--output=usage", ...command], { stdio: "pipe" });
  const seconds = (performance.now() - start) / 1000;
  const [user, system, kilobytes] = readFileSync("usage", "utf8").split(" ").map(Number);
  const bytes = statSync("out.pdf", { throwIfNoEntry: false })?.size ?? 0;
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, bytes };
}

/**
 * The commands take turns, so that a busy spell slows them all alike.
 * @param {number} count
 * @param {string[][]} commands
 * @returns {Run[][]} each round's runs
 */
export function runRounds(count, commands) {
  return Array.from({ length: count }, () => commands.map(runOnce));
}

/**
 * @param {string[][]} commands
 * @returns {Run[]} each command's median run
 */
export function race(...commands) {
  const rounds = runRounds(ROUNDS, commands);
  return commands.map((_, i) => median(rounds.map((round) => round[i]), (run) => run.seconds));
}

/**
 * Without `time`, whose own start would be a good part of so short a run.
 * @param {string[]} command
 * @returns {{ seconds: number }} the median
 */
export function timeAlone([program, ...words]) {
  const runs = Array.from({ length: SHORT_ROUNDS }, () => {
    const start = performance.now();
    execFileSync(program, words, { stdio: "ignore" });
    return (performance.now() - start) / 1000;
  });
  return { seconds: median(runs) };
}

/**
 * @param {string} name
 * @param {object} keys
 * @returns {string} the spec's file
 */
export function spec(name, keys) {
  writeFileSync(`${name}.json`, JSON.stringify({ title: "Benchmark", seed: name, ...keys }));
  return `${name}.json`;
}

/** @type {(name: string, keys: object) => string[]} */
export const build = (name, keys) => [MAZEBOOK, "build", spec(name, keys), "-o", "out.pdf"];

/** @type {(run: { seconds: number }) => string} */
export const milliseconds = (run) => `${Math.round(run.seconds * 1000)} ms`;

/**
 * Prints one row of the table. A missed target fails the whole run.
 * @param {string} work
 * @param {string} result
 * @param {string} target
 * @param {boolean} met
 */
export function report(work, result, target, met) {
  console.log(`| ${work} | ${result} | ${target}${met ? "" : " **missed**"} |`);
  if (!met) process.exitCode = 1;
}

/** @type {(work: string, large: Run, small: Run, most: number) => void} */
export function reportGrowth(work, large, small, most) {
  const ratio = large.seconds / small.seconds;
  report(work, `${ratio.toFixed(1)}× the time (${milliseconds(large)})`, `${most}× at most`, ratio <= most);
}

/** @type {(work: string, run: { seconds: number }, most: number) => void} */
export function reportTime(work, run, most) {
  report(work, milliseconds(run), `under ${most} ms`, run.seconds * 1000 < most);
}

/** @type {(mazes: number, columns: number, rows: number) => string[]} */
export const baseline = (mazes, columns, rows) => [BASELINE, `${mazes}`, `${columns}`, `${rows}`, "out.pdf"];

/** @type {(work: string, ours: Run, theirs: Run, least: number) => void} */
export function reportSpeed(work, ours, theirs, least) {
  const ratio = theirs.seconds / ours.seconds;
  const times = `${milliseconds(ours)} against ${milliseconds(theirs)}`;
  report(work, `${ratio.toFixed(1)}× as fast as the baseline (${times})`, `${least}×`, ratio >= least);
}
