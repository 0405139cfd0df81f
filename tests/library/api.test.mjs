// The package in pkg/, as a program uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import init, { Library, convert } from "../../pkg/index.js";

await init();
const shared = (name) => ({ skip: !existsSync(`../shared/${name}`) && `../shared/${name} is absent` });
const ko = { topLeft: [7, 7], rows: ["*XO*", "XO.O", "*XO*"] };
const starter = new Library();
starter.add("starter.tgz", readFileSync("tests/fixtures/games.tgz"));

test("near matches say how near they are, and come nearest first", () => {
  const query = { topLeft: [7, 7], rows: [".XO.", "XO.O", ".XOX"], differences: 2 };
  const result = starter.search(query);
  assert.equal(result.byDifferences[0], starter.search({ ...query, differences: 0 }).hits);
  assert.equal(result.byDifferences.reduce((sum, hits) => sum + hits), result.hits);
  const nearest = [...result.nearest].map((id) => starter.hits(query, id)[0]);
  assert.deepEqual(nearest.map((hit) => hit.differing.length), nearest.map((hit) => hit.differences).sort());
  assert.deepEqual(result.nearest.toSorted(), result.matches);
  assert.throws(() => starter.search({ ...query, variations: true }), /differences cannot/);
});

test("a review has an entry for each move, whose query gives its counts", () => {
  const { moves } = starter.review("(;B[pd];W[dp];B[];W[qf];B[nc])", { minGames: 3 });
  assert.deepEqual(moves.map(({ moveNumber, played }) => [moveNumber, played?.point ?? null]), [[1, "pd"], [2, "dp"], [3, null], [4, "qf"], [5, "nc"]]);
  const { query, choices } = moves[4];
  const counts = starter.search(query).continuations.map(({ point, black }) => [point, black.count]);
  assert.deepEqual(choices.map(({ point, count }) => [point, count]).sort(), counts.sort());
  assert.equal(starter.review("(;B[pd])", {}, { player: "nobody" }).moves[0].query, null);
  assert.throws(() => starter.review("(;B[pd])", { least: 1 }), /unknown field/);
  assert.deepEqual(starter.habits(["nobody"]), []);
});

test("main lines and comments cross with their queries and labels", () => {
  const star = { topLeft: [12, 0], rows: [".......", ".......", ".......", "...X...", ".......", ".......", "......."] };
  const lines = starter.mainLines(star);
  assert.ok(lines.length >= 6);
  assert.deepEqual(lines.map((line) => line.games), lines.map((line) => starter.search(line.query).games));
  const library = new Library();
  library.add("joseki.sgf", "(;GN[Corners](;W[dp]C[Solid.]LB[cq:a])(;B[aa]))");
  assert.deepEqual(library.commentaries(star), [{ game: 0, moveNumber: 1, swapped: true, text: "Solid.", labels: [{ point: "qc", text: "a" }] }]);
  assert.deepEqual(library.games({ kind: "studies" }).map(({ name, study }) => [name, study]), [["Corners", true]]);
});

test("the 90 reference queries give their answers", shared("games/pro.tgz"), () => {
  const library = new Library();
  assert.equal(library.add("pro.tgz", readFileSync("../shared/games/pro.tgz")).added, 69_465);
  const lines = readFileSync("tests/queries.jsonl", "utf8").trim().split("\n");
  assert.equal(lines.length, 90);
  for (const { name, class: _class, expected, ...query } of lines.map((line) => JSON.parse(line))) {
    const result = library.search(query);
    const top = result.continuations.slice(0, 5).map(({ point, black, white }) => [point, black.count, white.count]);
    const found = { ...result, wins: [result.wins.black, result.wins.white], top };
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected, name);
    assert.equal(result.matches.length, result.games);
  }
  assert.deepEqual([{ player: "go seigen" }, { event: "nhk" }].map((filter) => library.games(filter).length), [312, 2306]);
});

test("bad arguments throw an error that names the cause, and leave the library usable", () => {
  const before = starter.search(ko);
  const circular = {};
  circular.within = [circular];
  const cases = [
    [() => starter.search({ ...ko, colour: 1 }), /unknown field `colour`/],
    [() => starter.search({ ...ko, next: "red" }), /query\.next/],
    [() => starter.search({ ...ko, moveLimit: -1 }), /moveLimit/],
    [() => starter.search({ ...ko, moveLimit: NaN }), /moveLimit/],
    [() => starter.search({ ...ko, topLeft: [17, 0] }), /do not fit/],
    [() => starter.search({ ...ko, rows: ["XO", "X"] }), /differ in length/],
    [() => starter.search({ ...ko, sequence: [{ color: "black", point: "aa" }] }), /outside/],
    [() => starter.search({ rows: ["X"] }), /topLeft/],
    [() => starter.search(null), /query must be an object/],
    [() => starter.games({ plaier: "x" }), /plaier/],
    [() => starter.add("a.sgf", 7), /bytes must be/],
    [() => starter.add("a.sgf", "(;)", { encoding: "klingon" }), /unknown encoding/],
    [() => starter.games({ within: [{ query: { ...ko, colour: 1 } }] }), /filter\.within\[0\]\.query.*unknown field `colour`/],
    [() => starter.search({ ...ko, sequence: [{ color: "black", point: "hh", at: 1 }] }), /sequence\[0\].*unknown field `at`/],
    [() => starter.games({ within: [{ query: { ...ko, moveLimit: NaN } }] }), /filter\.within\[0\]\.query\.moveLimit is not valid/],
    [() => starter.games({ within: [{ query: ko, without: () => true }] }), /without is not valid/],
    [() => starter.games(JSON.parse('{ "__proto__": {} }')), /unknown field `__proto__`/],
    [() => starter.games(circular), /is not valid/],
    [() => starter.add("a.sgf", "(;)", { get strict() { throw new Error("from a getter"); } }), /from a getter/],
    [() => starter.export("pdf"), /^format: unknown variant/],
    [() => starter.exportTo("sgf"), /write must be a function/],
    [() => starter.row(200), /no game 200/],
    [() => convert("(;)", { from: "sgf", to: "pdf" }), /options\.to/],
    [() => convert("[{", { from: "json", to: "sgf" }), /invalid JSON/],
  ];
  for (const [call, cause] of cases) assert.throws(call, (error) => error instanceof Error && cause.test(error.message), String(cause));
  assert.deepEqual(starter.search(ko), before);
});

test("no call traps on a wrong id", () => {
  const calls = [(id) => starter.row(id), (id) => starter.sgf(id), (id) => starter.hits(ko, id), (id) => starter.setTag(id, "ko")];
  for (const id of [200, 2 ** 32 - 1, 2 ** 32, -1, 0.5, NaN, Infinity, "0", 0n, null, undefined, {}]) {
    for (const call of calls) assert.throws(() => call(id), { message: /^id\b/ }, `${call} with ${id}`);
  }
  assert.equal(starter.row(199).id, 199);
});

test("arguments mean what they would in JSON", () => {
  assert.deepEqual(starter.search({ ...ko, variations: undefined, colour: undefined, moveLimit: Infinity }), starter.search(ko));
  const library = new Library();
  library.add("a.sgf", "(;DT[2016-03-09])(;DT[2016-03-10];B[aa])");
  for (const from of [new Date("2016-03-10"), new String("2016-03-10")]) assert.deepEqual([...library.select({ from })], [1]);
});

test("results are plain data, with decimals as they were written", () => {
  const library = new Library();
  library.add("a.sgf", "(;KM[6.1])");
  assert.deepEqual([library.row(0).komi, library.games({ komi: 6.1 })[0].komi, library.player("nobody")], [6.1, 6.1, null]);
  const { matches: _matches, ...statistics } = starter.search(ko);
  for (const result of [statistics, library.row(0), starter.history(ko), starter.tree(ko), starter.player("GNU Go")]) {
    assert.deepEqual(result, JSON.parse(JSON.stringify(result)));
  }
});

test("an export comes in pieces that make up the whole", () => {
  const pieces = [];
  starter.exportTo("moves.jsonl", (piece) => pieces.push(piece));
  assert.ok(pieces.length > 1 && pieces.every((piece) => piece.length <= 2 ** 20));
  assert.ok(Buffer.concat(pieces).equals(starter.export("moves.jsonl")));
  assert.equal(starter.export("sgf", { player: "nobody" }).length, 0);
});

test("an export that fails leaves the library usable", (context) => {
  const full = context.mock.fn(() => assert.fail("the disk is full"));
  assert.throws(() => starter.exportTo("moves.jsonl", full), /the disk is full/);
  assert.equal(full.mock.callCount(), 1);
  for (const meddle of [() => starter.setTag(0, "ko"), () => starter.free()]) {
    assert.throws(() => starter.exportTo("sgf", meddle), /until its export has ended/);
  }
  context.mock.method(Uint8Array.prototype, "set", function (source, at) {
    if (at === 2 ** 20) throw new RangeError("Array buffer allocation failed");
    Object.getPrototypeOf(Uint8Array.prototype).set.call(this, source, at);
  });
  assert.throws(() => starter.export("moves.jsonl"), /too large for one array.*exportTo/);
  starter.setTag(0, "ko", false);
  assert.equal(starter.select().length, 200);
});

test("the moves of the corpus, over a gigabyte, can be exported", shared("games/pro.tgz"), () => {
  const library = new Library();
  library.add("pro.tgz", readFileSync("../shared/games/pro.tgz"));
  assert.ok(library.export("moves.jsonl").length > 2 ** 30);
  assert.equal(library.select().length, 69_465);
});

test("a file that is no game gives a message and changes nothing", () => {
  assert.deepEqual(starter.add("a.sgf", new Uint8Array()), { added: 0, messages: [{ file: "a.sgf", text: "line 1: the file is empty" }] });
  assert.equal(starter.games().length, 200);
});

test("a chosen encoding outranks the file's", () => {
  const library = new Library();
  library.add("a.sgf", readFileSync("tests/cases/says-utf8-is-gbk.sgf"), { encoding: "GBK" });
  assert.deepEqual([library.games()[0].black, library.games()[0].date], ["赵清和", null]);
});

test("a list's rows are whole, and tags filter it", () => {
  const library = new Library();
  library.add("a.sgf", "\ufeff(;PB[Gō]BR[9p]PW[Bo]WR[1d]EV[Cup]DT[1957]RE[W+R]KM[4.5];B[pd]C[!](;W[dd])(;W[dp]))(;SZ[9]HA[2])");
  library.setTag(1, "ko");
  assert.deepEqual(library.games(), [library.row(0), library.row(1)]);
  assert.deepEqual([library.row(0).black, library.games({ tags: "ko" })[0].id], ["Gō", 1]);
});

test("every study is there", () => {
  const corner = { topLeft: [12, 0], rows: [".......", ".......", ".......", "...X...", ".......", ".......", "......."] };
  const { games, hits, matches } = starter.search(corner);
  assert.equal(starter.history(corner).pattern.games, games);
  assert.equal([...matches].flatMap((id) => starter.hits(corner, id)).length, hits);
  assert.deepEqual(starter.compare(corner, {}, { winner: "draw" }).games, [games, 0]);
  assert.equal(starter.ways(corner).reduce((sum, way) => sum + way.hits, 0), hits);
  assert.equal(starter.tree(corner, { minHits: 5 }).nodes[0].games, games);
  assert.equal(starter.novelties(starter.sgf(0)).length, 5);
  assert.ok(starter.departures({ winner: "black" }, { winner: "white" })[0].games.length > 1);
  assert.equal(starter.player("GNU Go").games, 200);
  assert.equal(new TextDecoder().decode(starter.export("games.csv")).trim().split("\n").length, 201);
});

/** Every value of a raw JSON conversion, apart from those that writing sets. */
const values = (json) => JSON.stringify(JSON.parse(json), (key, value) => (key === "FF" || key === "CA" ? undefined : value));

function checkSaving(folder) {
  const saved = [];
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.(sgf|gib|ngf|ug[fi])$/i.test(name))) {
    const [bytes, from] = [readFileSync(`${folder}/${name}`), name.slice(-3).toLowerCase()];
    if (new Library().add(name, bytes).added === 0) continue;
    const sgf = convert(bytes, { from, to: "sgf" });
    assert.equal(values(convert(sgf, { from: "sgf", to: "json" })), values(convert(bytes, { from, to: "json" })), name);
    saved.push({ name, sgf, games: JSON.parse(convert(sgf, { from: "sgf", to: "json" })).length });
  }
  const script = `
import json, sys
from sgfmill import sgf_grammar
for file in json.load(sys.stdin):
    assert len(sgf_grammar.parse_sgf_collection(file["sgf"].encode())) == file["games"], file["name"]`;
  // sgfmill refuses property names of over 64 letters, which SGF allows.
  const input = JSON.stringify(saved.filter(({ sgf }) => !/[A-Z]{65}\[/.test(sgf)));
  execFileSync(".tools/test/bin/python", ["-c", script], { input });
  return saved.length;
}

test("saving loses no property, and sgfmill reads it: small cases", () => assert.equal(checkSaving("tests/cases"), 54));
test("the same for real files", shared("files/real"), () => assert.ok(checkSaving("../shared/files/real") > 1100));
