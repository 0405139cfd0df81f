// Reviews of games that are left out of the library, and near matches, through the wasm library on one thread.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Library } from "../pkg/index.js";
import { CORPUS, geometricMean, kombilo, median, queryOf, referenceCases, table, timed } from "./measure.mjs";

/** @import { Query, ReviewedMove } from "../pkg/index.js" */

const KYU = join(dirname(CORPUS), "amateur.tgz");
/** The method was tuned on every 983rd game from the 500th, and on the kyu games with an even id. These are others. */
const PROFESSIONAL = Array.from({ length: 60 }, (_, at) => 777 + at * 1145);
const OTHERS = { tags: "not reviewed" };

/** @type {(a: string, b: string) => boolean} */
const isNear = (a, b) => [0, 1].every((axis) => Math.abs(a.charCodeAt(axis) - b.charCodeAt(axis)) <= 2);

/**
 * @param {Library} library
 * @param {string} sgf
 * @returns {{ ms: number, moves: ReviewedMove[] }}
 */
function reviewed(library, sgf) {
  const { ms, value } = timed(() => library.review(sgf, {}, OTHERS));
  for (const { query, games, choices } of value.moves.filter(({ moveNumber }) => moveNumber % 40 === 7)) {
    const found = query && library.search(query, OTHERS);
    assert.equal(found?.games ?? 0, games);
    assert.ok(choices.every(({ count }) => found?.continuations.some((next) => next[query?.next ?? "black"].count === count)));
  }
  return { ms, moves: value.moves };
}

/** @type {(library: Library, theirs: (name: string) => number) => void} */
function nearMatches(library, theirs) {
  const stones = (/** @type {Query} */ query) => query.rows.join("").replace(/[^XO]/g, "").length;
  const cases = referenceCases().filter((line) => ["corner", "joseki", "opening"].includes(line.class));
  const rows = [1, 2, 3].map((differences) => {
    const allowing = cases.filter((line) => stones(line) > 2 * differences);
    const rounds = [0, 1, 2].map(() =>
      allowing.map((line) => {
        const { ms, value } = timed(() => library.search({ ...queryOf(line), differences }));
        assert.equal(value.byDifferences[0], line.expected?.hits);
        return ms;
      }),
    );
    const times = allowing.map((_, at) => median(rounds.map((round) => round[at])));
    const exact = geometricMean(kombilo("search", allowing).slice(1).map(({ ms }) => ms));
    return [String(differences), String(allowing.length), geometricMean(times), Math.max(...times), exact];
  });
  table(["Differences", "Corner, joseki and opening queries", "Mean, ms", "Slowest, ms", "Kombilo's exact search, ms"], rows);
  table(["Kombilo's mean", "ms"], [["centre", theirs("centre")], ["shape", theirs("shape")]]);
}

/** @returns {Promise<void>} */
export async function review() {
  const library = new Library();
  library.add("pro.tgz", readFileSync(CORPUS));
  const theirs = (/** @type {string} */ name) => geometricMean(kombilo("search", referenceCases().filter((line) => line.class === name)).slice(1).map(({ ms }) => ms));
  nearMatches(library, theirs);

  for (const id of PROFESSIONAL) library.setTag(id, "reviewed");
  const professional = PROFESSIONAL.map((id) => reviewed(library, library.sgf(id)));
  const places = professional.flatMap(({ moves }) =>
    moves.slice(40, 150).flatMap(({ moveNumber, played, choices }) => {
      const last = moves[moveNumber - 2].played;
      return played && last && isNear(played.point, last.point) ? [choices.findIndex(({ point }) => point === played.point)] : [];
    }),
  );
  const percent = (/** @type {number} */ first) => (100 * places.filter((place) => place >= 0 && place < first).length) / places.length;
  table(["Replies", "First choice, %", "One of the first three, %"], [[String(places.length), percent(1), percent(3)]]);

  const groups = [{ name: "Professional", games: professional }];
  if (existsSync(KYU)) {
    const kyu = new Library();
    kyu.add("amateur.tgz", readFileSync(KYU));
    groups.push({ name: "Kyu", games: [...kyu.select()].filter((id) => id % 2 === 1).map((id) => reviewed(library, kyu.sgf(id))) });
    library.add("amateur.tgz", readFileSync(KYU));
    const { ms, value } = timed(() => library.habits(["student"]));
    assert.ok(value.every(({ games }) => games.length > 1));
    table(["Habits in 126 games", "Games of the first", "ms"], [[String(value.length), String(value[0].games.length), ms]]);
  }
  const rows = groups.map(({ name, games }) => {
    const moves = games.flatMap((game) => game.moves);
    const unusual = moves.filter((move) => move.unusual).length;
    return [name, String(games.length), moves.length / games.length, unusual / games.length, (100 * unusual) / moves.length, median(games.map(({ ms }) => ms))];
  });
  table(["Games", "Reviewed", "Moves in each", "Unusual in each", "Unusual, %", "Median ms for one"], rows);
}
