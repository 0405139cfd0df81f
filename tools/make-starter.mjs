// Writes assets/starter.tgz: GNU Go plays itself on from varied openings.
// Needs `gnugo` (Debian puts it in /usr/games), GNU tar and a built pkg/. Usage: node tools/make-starter.mjs
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import init, { Library } from "../pkg/index.js";
import { seeded } from "./seeded.mjs";

const GAMES = 100;
/** Reading so little, it plays a game in half the time. */
const SHALLOW = "--owl-node-limit 10 --semeai-node-limit 10 --without-break-in -D 4 -B 2 -F 1 -K 1 --branch-depth 2 --aa-depth 1".split(" ");
const run = promisify(execFile);

/** Well-known openings and their usual sequels, so that many games share their first moves. */
const OPENINGS = [
  "pd dp pq dd qk nc pf pb qc kc",
  "pd dp pq dd qk nc qf pb qc kc",
  "pd dp pq dd qk cj fq",
  "pd dp pp dd pj nc pf pb qc kc",
  "pd dp pp dd fc cf db cc ic",
  "pd dp pp dd cc cd dc ed fb",
  "pd dp pp dd cc dc cd de bf",
  "pd dd pq dp cq dq cp do bn",
  "pd dp qp dd oq qj",
  "pd dp pq dd fq cn jp qn",
  "qd dd pq dp od qo",
  "qd dp pq dd fq cn dr cq iq od oc nc pc nd qf jd",
  "qd dd pp dp fc cf db cc ic od oc nc pc nd qf",
  "qd dc pq oc cp qo pe",
];

/** @type {(random: ReturnType<typeof seeded>) => string} */
function knownOpening(random) {
  const moves = random.pick(OPENINGS).split(" ");
  return moves.slice(0, moves.length - random.pick([0, 0, 0, 1, 2])).map((point, move) => `;${"BW"[move % 2]}[${point}]`).join("");
}

/** First moves in a corner, as lines from its two edges, repeated by popularity. */
const CORNER = [[4, 4], [4, 4], [4, 4], [4, 4], [3, 4], [4, 3], [3, 4], [4, 3], [3, 4], [4, 3], [3, 3], [3, 5], [5, 4]];

/**
 * The first four moves of a game, one in each corner.
 * @param {number} number
 * @returns {string}
 */
function opening(number) {
  const random = seeded(number);
  if (random.below(4) > 0) return knownOpening(random);
  const corners = random.pick([[0, 1, 2, 3], [0, 1, 2, 3], [0, 3, 2, 1], [0, 1, 3, 2]]);
  /** @type {(line: number, far: boolean) => string} */
  const letter = (line, far) => String.fromCharCode(97 + (far ? 19 - line : line - 1));
  return corners
    .map((corner, move) => {
      const [x, y] = random.pick(CORNER);
      return `;${"BW"[move % 2]}[${letter(x, corner % 2 === 0)}${letter(y, corner === 1 || corner === 2)}]`;
    })
    .join("");
}

/**
 * @param {number} number
 * @param {number} seed
 * @param {string} folder
 * @returns {Promise<string>}
 */
async function play(number, seed, folder) {
  const file = join(folder, "starter", `${String(number).padStart(3, "0")}.sgf`);
  writeFileSync(file, `(;GM[1]FF[4]SZ[19]KM[6.5]${opening(seed)})`);
  const options = ["--quiet", "--level", "0", "--seed", String(seed), "--never-resign", "--score", "finish", ...SHALLOW];
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const { stdout } = await run("gnugo", [...options, "-l", file, "-o", file], { env });
  const [, winner, margin] = /(Black|White) wins by ([\d.]+)/.exec(stdout) ?? [];
  if (!winner) throw new Error(`GNU Go gave no result for game ${number}: ${stdout}`);
  const moves = readFileSync(file, "latin1").match(/;[BW]\[[a-s]{2}\]/g) ?? [];
  // GNU Go's figure can be an estimate. With this komi, a count ends in a half.
  const score = Math.floor(Number(margin)) + 0.5;
  const info = `PB[GNU Go]PW[GNU Go]EV[Self-play]RO[${number}]KM[6.5]RE[${winner[0]}+${score}]`;
  writeFileSync(file, `(;GM[1]FF[4]SZ[19]${info}\n${moves.join("")})\n`);
  return readFileSync(file, "utf8");
}

const folder = mkdtempSync(join(tmpdir(), "starter-"));
mkdirSync(join(folder, "starter"));
/** @type {string[]} */
const games = [];
let next = 1;
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let number = next++; number <= GAMES; number = next++) games[number] = await play(number, number, folder);
  }),
);
// The same opening sometimes leads to the same game, which is then played again from another.
await init();
const library = new Library();
for (let number = 1; number <= GAMES; number++) {
  for (let seed = number + GAMES; library.add("game.sgf", games[number], { duplicates: "reject" }).added === 0; seed += GAMES) {
    games[number] = await play(number, seed, folder);
  }
}
const reproducible = ["--sort=name", "--mtime=@0", "--owner=0", "--group=0", "--numeric-owner"];
await run("tar", [...reproducible, "-czf", "assets/starter.tgz", "-C", folder, "starter"]);
rmSync(folder, { recursive: true });
