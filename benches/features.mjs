// Every feature on 200 games, the corpus and a million: through the crate and the JavaScript library.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Library } from "../pkg/index.js";
import { CORPUS, millionArchive, native, table, timed, typical } from "./measure.mjs";

/**
 * @param {string} archive
 * @returns {Record<string, number>}
 */
function inLibrary(archive) {
  const [library, bytes] = [new Library(), readFileSync(archive)];
  /** @type {Record<string, number>} */
  const times = {};
  /** @type {(name: string, runs: number, work: () => number) => number} */
  const time = (name, runs, work) => {
    const { ms, value } = runs > 1 ? typical(work) : timed(work);
    assert.ok(value > 0, name);
    times[name] = ms;
    return value;
  };
  const games = time("import", 1, () => library.add("games.tgz", bytes).added);
  assert.equal(time("duplicates", 1, () => library.select().length), games);
  const [player, sgf] = [library.row(games >> 1).black ?? "", library.sgf(games >> 1)];
  /** @type {import("../pkg/index.js").Query} */
  const corner = { topLeft: [10, 0], rows: Array.from({ length: 9 }, (_, y) => (y === 3 ? "......X.." : ".........")) };
  time("search: 3-4 point", 3, () => library.search(corner).hits);
  time("search: empty triangle", 1, () => library.search({ topLeft: [8, 8], rows: ["XX", "X."] }).hits);
  time("filter", 3, () => library.select({ player }).length);
  time("text anywhere", 1, () => library.select({ text: "RE[W" }).length);
  time("novelties", 3, () => library.novelties(sgf).length);
  time("tree", 1, () => library.tree(corner, { minHits: Math.max(2, Math.floor(games / 3500)), branches: 10, depth: 10 }).nodes.length - 1);
  time("player page", 1, () => library.player(player)?.games ?? 0);
  // The library returns an export as one array, which for a million games would not fit beside them.
  if (games < 500_000) {
    time("export SGF", 1, () => library.export("sgf").length);
    time("export zip", 1, () => library.export("zip").length);
  }
  time("export table", 1, () => library.export("games.csv").length);
  library.free();
  return times;
}

/** @returns {Promise<void>} */
export async function features() {
  const archives = ["assets/starter.tgz", CORPUS, millionArchive()];
  const [crate, library] = [archives.map((archive) => native("features", archive)), archives.map(inLibrary)];
  const rows = crate[0].map(({ name }, at) => [name, ...crate.map((times) => times[at].ms), ...library.map((times) => times[name] ?? "–")]);
  table(["ms", "Crate: 200", "69,465", "1,000,000", "Wasm: 200", "69,465", "1,000,000"], rows);
}
