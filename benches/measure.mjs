// Inputs, timing and tables that the sections share.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import init, { Library } from "../pkg/index.js";

export const CORPUS = resolve(process.env.KATACHI_CORPUS ?? "../shared/games/pro.tgz");
export const CORPUS_GAMES = 69_465;
if (!existsSync(CORPUS)) throw new Error(`the benchmarks need the reference corpus at ${CORPUS}; set KATACHI_CORPUS`);

const scratch = mkdtempSync(join(tmpdir(), "katachi-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
await init();

/** @type {(name: string) => string} */
export const scratchPath = (name) => join(scratch, name);

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
export function once(make) {
  /** @type {[T] | undefined} */
  let made;
  return () => (made ??= [make()])[0];
}

/** @type {(text: string) => any[]} */
export const jsonLines = (text) => text.trim().split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** @type {(command: string, args: string[]) => any[]} */
const run = (command, args) => jsonLines(execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 30, stdio: ["ignore", "pipe", "inherit"] }));

/** @type {(...args: string[]) => any[]} */
export const native = (...args) => run("cargo", ["bench", "--quiet", "--locked", "--bench", "native", "--", ...args]);

/** @type {(...args: string[]) => any[]} */
const python = (...args) => run(".tools/kombilo/bin/python", ["benches/kombilo/time_kombilo.py", ...args]);

/** The corpus as loose files. */
export const folder = once(() => {
  mkdirSync(scratchPath("games"));
  execFileSync("tar", ["-xzf", CORPUS, "-C", scratchPath("games")]);
  return scratchPath("games/pro");
});

/** `KATACHI_MILLION` names one that an earlier run has made. */
export const millionArchive = once(() => {
  const path = process.env.KATACHI_MILLION ?? scratchPath("million.tgz");
  if (!existsSync(path)) native("vary", CORPUS, "1000000", path);
  return path;
});

/** @type {() => { ms: number, bytes: number, peakMb: number, games: number }} */
export const kombiloImport = once(() => python("import", scratchPath("kombilo"), folder())[0]);

/**
 * Gives Kombilo a list of searches or filters. For searches, the first line of the answer is its time to open.
 * @param {"search" | "filter"} command
 * @param {object[]} lines
 * @returns {{ name: string, ms: number, games: number, hits: number }[]}
 */
export function kombilo(command, lines) {
  kombiloImport();
  writeFileSync(scratchPath("lines.jsonl"), lines.map((line) => JSON.stringify(line)).join("\n"));
  return python(command, scratchPath("kombilo"), scratchPath("lines.jsonl"));
}

/** @import { Query } from "../pkg/index.js" */
/** @typedef {Query & { name: string, class: string, expected?: { games: number, hits: number } }} Case */

/** @type {() => Case[]} */
export const referenceCases = () => jsonLines(readFileSync("tests/queries.jsonl", "utf8"));

/** @type {(line: Case) => Query} */
export const queryOf = ({ name: _name, class: _class, expected: _expected, ...query }) => query;

export const corpusLibrary = once(() => {
  const library = new Library();
  library.add("pro.tgz", readFileSync(CORPUS));
  return library;
});

/**
 * @template T
 * @param {() => T} work
 * @returns {{ ms: number, value: T }}
 */
export function timed(work) {
  const started = performance.now();
  return { value: work(), ms: performance.now() - started };
}

/**
 * Does each piece of work once in each of three rounds, so that none finds its data in the processor's caches.
 * @template T
 * @param {(() => T)[]} works
 * @returns {{ ms: number, value: T }[]} The median time of each, and its last value.
 */
export function inRounds(works) {
  const rounds = [0, 1, 2].map(() => works.map(timed));
  return works.map((_, at) => ({ ms: median(rounds.map((round) => round[at].ms)), value: rounds[2][at].value }));
}

/**
 * The same for one piece of work that is too large for the caches.
 * @template T
 * @param {() => T} work
 * @returns {{ ms: number, value: T }}
 */
export const typical = (work) => inRounds([work])[0];

/** @type {(values: number[]) => number} */
export const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Prints a Markdown table, with numbers to three figures.
 * @param {string[]} heads
 * @param {(string | number)[][]} rows
 * @returns {void}
 */
export function table(heads, rows) {
  /** @type {(cell: string | number) => string} */
  const text = (cell) => (typeof cell === "number" ? cell.toLocaleString("en", { maximumSignificantDigits: 3 }) : cell);
  console.log(["", ...[heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.map(text).join(" | ")} |`)].join("\n"));
}
