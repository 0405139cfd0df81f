// Searches, filters and studies through the wasm library on one thread, beside Kombilo.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Library } from "../pkg/index.js";
import { CORPUS, CORPUS_GAMES, corpusLibrary, geometricMean, inRounds, kombilo, median, native, queryOf, referenceCases, table, timed, typical } from "./measure.mjs";

/** @import { Case } from "./measure.mjs" */

/**
 * A case without an expected answer is checked against Kombilo's.
 * @param {string} title
 * @param {Case[]} cases
 * @returns {void}
 */
function race(title, cases) {
  const [library, theirs] = [corpusLibrary(), kombilo("search", cases).slice(1)];
  const ours = inRounds(cases.map(queryOf).map((query) => () => library.search(query)));
  const times = cases.map((line, at) => {
    const { ms, value } = ours[at];
    const right = line.expected ?? theirs[at];
    assert.deepEqual([value.games, value.hits], [right.games, right.hits], JSON.stringify(line));
    return { line, ms, theirs: theirs[at].ms, ratio: theirs[at].ms / ms };
  });
  /** @type {(name: string, some: typeof times) => (string | number)[]} */
  const row = (name, some) => {
    const [worst] = some.toSorted((a, b) => a.ratio - b.ratio);
    const means = /** @type {const} */ (["theirs", "ms", "ratio"]).map((key) => geometricMean(some.map((time) => time[key])));
    return [name, ...means, `${worst.ratio.toFixed(1)} (${worst.line.name})`];
  };
  const classes = [...new Set(cases.map((line) => line.class))];
  const rows = classes.map((name) => row(name, times.filter((time) => time.line.class === name)));
  table([title, "Kombilo, ms", "Katachi, ms", "Times as fast", "Least"], [...rows, row("**all**", times)]);
}

/** @returns {Promise<void>} */
export async function search() {
  race("Reference queries", referenceCases());
  const seed = process.env.KATACHI_SEED ?? String(Date.now() % 1e6);
  race(`Fresh queries, seed ${seed}`, native("draw", CORPUS, seed));
  table(["Index", "Bytes a game"], [["In memory", corpusLibrary().indexBytes / CORPUS_GAMES]]);
}

/** @returns {Promise<void>} */
export async function filters() {
  const cases = [
    { name: "Player", filter: { player: "go seigen" }, sql: "PB like '%go seigen%' or PW like '%go seigen%'" },
    { name: "Player, in another script", filter: { player: "이야마 유타" }, sql: "PB like '%iyama yuta%' or PW like '%iyama yuta%'" },
    { name: "Event", filter: { event: "nhk" }, sql: "EV like '%nhk%'" },
    { name: "Dates", filter: { from: "2001-03", to: "2004-09" }, sql: "DATE >= '2001-03-01' and DATE <= '2004-09-31'" },
  ];
  const [library, theirs] = [corpusLibrary(), kombilo("filter", cases)];
  const selected = inRounds(cases.map(({ filter }) => () => library.select(filter)));
  const listed = inRounds(cases.map(({ filter }) => () => library.games(filter)));
  const rows = cases.map(({ name }, at) => {
    const { ms, value } = selected[at];
    // The two read a few oddly spelled dates differently.
    assert.ok(Math.abs(value.length - theirs[at].games) <= (name === "Dates" ? value.length / 100 : 0), `${name}: ${value.length}, not ${theirs[at].games}`);
    return [name, String(value.length), theirs[at].ms, ms, theirs[at].ms / ms, listed[at].ms];
  });
  table(["Filter", "Games", "Kombilo, ms", "Katachi, ms", "Times as fast", "With rows as objects, ms"], rows);
}

/**
 * Asks for the comment at each move of some lines of a large dictionary, which stands beside the corpus.
 * @returns {void}
 */
function dictionary() {
  const library = new Library();
  library.add("pro.tgz", readFileSync(CORPUS));
  const sgf = native("dictionary", "100000")[0].replace(/;[BW]\[(..)\]/g, "$&C[At $1.]");
  library.add("dictionary.sgf", sgf);
  const rows = Array.from({ length: 9 }, () => [..."........."]);
  const times = [...sgf.matchAll(/;([BW])\[(..)\]/g)].slice(0, 8).map(([, color, point]) => {
    rows[point.charCodeAt(1) - 97][point.charCodeAt(0) - 107] = color === "B" ? "X" : "O";
    const { ms, value } = timed(() => library.commentaries({ topLeft: [10, 0], rows: rows.map((row) => row.join("")) }));
    assert.ok(value.some(({ text }) => text === `At ${point}.`));
    return ms;
  });
  table(["A comment among 100,000 nodes", "ms"], [["The first", times[0]], ["Later ones, median", median(times.slice(1))]]);
  library.free();
}

/** @returns {Promise<void>} */
export async function study() {
  const [library, cases] = [corpusLibrary(), referenceCases()];
  const [corner] = cases.filter((line) => line.name === "three-four").map(queryOf);
  const { ms, value } = typical(() => library.tree(corner, { depth: 10, branches: 10, minHits: 20 }));
  const searched = value.nodes.filter((node) => node.transposesTo === null);
  const theirs = kombilo("search", searched.map((node) => ({ name: "tree", ...node.query }))).slice(1);
  assert.deepEqual(searched.map((node) => node.games), theirs.map((answer) => answer.games));
  const total = theirs.reduce((sum, answer) => sum + answer.ms, 0);
  table(["Tree from the 3-4 point", "Kombilo, ms", "Katachi, ms", "Times as fast"], [[`${searched.length} searches`, total, ms, total / ms]]);

  const costs = cases.filter((line) => ["three-four", "star-point", "joseki-1", "joseki-2", "joseki-3", "opening-1"].includes(line.name)).map((line) => {
    const rounds = [0, 1, 2].map(() => [timed(() => library.mainLines(queryOf(line))), timed(() => library.tree(queryOf(line)))]);
    const lines = library.mainLines(queryOf(line));
    assert.ok(lines.every(({ query, games }) => library.search(query).games === games));
    return [line.name, String(lines.length), ...[0, 1].map((side) => median(rounds.map((round) => round[side].ms)))];
  });
  table(["Pattern", "Main lines", "ms", "Its tree, ms"], costs);
  dictionary();

  const novelties = inRounds(Array.from({ length: 60 }, (_, at) => library.sgf(1000 + at * 1117)).map((sgf) => () => library.novelties(sgf)));
  for (const { value: found } of novelties) {
    assert.ok(found.length >= 4 && found.every(({ query, known }) => [0, 1].includes(library.search(query).games - known.games)));
  }
  const players = inRounds(["Cho Chikun", "Rin Kaiho", "Kobayashi Koichi", "Otake Hideo", "Kato Masao"].map((name) => () => library.player(name)));
  assert.ok(players.every(({ value: player }) => (player?.games ?? 0) > 1200));
  const middle = (/** @type {{ ms: number }[]} */ runs) => median(runs.map((run) => run.ms));
  table(["Median", "ms"], [["Novelties of 60 games", middle(novelties)], ["Pages of five players", middle(players)]]);
}
