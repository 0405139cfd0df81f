// Moves the engine's code that a first search does not need into `later.wasm`, which `web/worker.js`
// loads when one of its functions is first called. A wrong choice here costs time, never an answer.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const CRATES = "csv|deflate64|json_event_parser|lzma_rust2|ppmd_rust|saphyr_parser|sevenz_rust2|zip|zlib_rs::deflate";
const MODULES = "library::export|record::(convert|data|servers)|study|worker::(backup|collections|files|imports|notes|studies)";
const LATER = new RegExp(`(?<![a-z_:])(${CRATES}|katachi::(${MODULES}))::`);
const FEATURES = ["--enable-simd", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

/**
 * The functions that are named in `LATER`, and those that only they call.
 * @param {string} engine
 * @returns {string[]}
 */
function laterFunctions(engine) {
  const graph = execFileSync("wasm-opt", [engine, ...FEATURES, "--print-call-graph", "--quiet"], { encoding: "utf8", maxBuffer: 1 << 28 });
  /** @type {Map<string, string[]>} */
  const calls = new Map([...graph.matchAll(/^ {2}"(.*)" \[style="filled", fillcolor="(?:white|gray)"/gm)].map(([, name]) => [name, []]));
  for (const [, caller, called] of graph.matchAll(/^ {2}"(.*)" -> "(.*)"; \/\/ call/gm)) calls.get(caller)?.push(called);
  const called = new Set([...calls].flatMap(([caller, all]) => all.filter((name) => name !== caller)));
  /** @type {(name: string) => boolean} */
  const mayStay = (name) => !LATER.test(name);
  const kept = new Set([...calls.keys()].filter((name) => !called.has(name) && mayStay(name)));
  for (const name of kept) calls.get(name)?.filter(mayStay).forEach((next) => kept.add(next));
  return [...calls.keys()].filter((name) => !kept.has(name));
}

/**
 * @param {string} folder Holds the engine, with its function names, and its bindings.
 * @returns {void}
 */
export function splitEngine(folder) {
  const [engine, later, bindings, list] = ["engine_bg.wasm", "later.wasm", "engine.js", "later.txt"].map((name) => join(folder, name));
  writeFileSync(list, laterFunctions(engine).join("\n"));
  execFileSync("wasm-split", [engine, ...FEATURES, `--split-funcs=@${list}`, "-o1", engine, "-o2", later]);
  rmSync(list);
  // wasm-bindgen has no way to pass further imports.
  const [before, after] = readFileSync(bindings, "utf8").split('"./engine_bg.js":');
  if (!after) throw new Error("the engine's imports were not found in its bindings");
  writeFileSync(bindings, `${before}placeholder: self.placeholders, "./engine_bg.js":${after}`);
}
