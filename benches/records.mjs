// Parsing beside other parsers, and the editor's engine.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { convert } from "../pkg/index.js";
import { CORPUS, folder, native, table, timed } from "./measure.mjs";

/** @typedef {{ children: SabakiNode[] }} SabakiNode */
/** @type {{ parse(text: string): SabakiNode[] }} */
const sabaki = createRequire(import.meta.url)("@sabaki/sgf");

/** @returns {Promise<void>} */
export async function parse() {
  const [ours, theirs, { count, nodes }] = native("parse", CORPUS);
  const names = readdirSync(folder(), { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".sgf"));
  const texts = names.map((name) => readFileSync(join(folder(), name), "utf8"));
  /** @type {(node: SabakiNode | undefined) => number} */
  const length = (node) => (node ? 1 + length(node.children[0]) : 0);
  const inNode = timed(() => texts.reduce((sum, text) => sum + length(sabaki.parse(text)[0]), 0));
  // sgf-parse refuses a few files, which then are left out for the crate too.
  assert.ok(count >= texts.length * 0.99 && Math.abs(inNode.value - nodes) <= (texts.length - count) * 500);
  const converted = timed(() => texts.reduce((sum, text) => sum + convert(text, { from: "sgf", to: "sgf" }).length, 0));
  assert.ok(converted.value > nodes * 6);
  const times = [["Katachi, crate", ours.ms], ["sgf-parse", theirs.ms], ["@sabaki/sgf", inNode.ms], ["Katachi, wasm, writing each game out as well", converted.ms]];
  table(["Parser", "Corpus, ms", "Times Katachi's"], times.map(([name, ms]) => [name, ms, ms / ours.ms]));
}

/** @returns {Promise<void>} */
export async function editor() {
  const times = native("editor").map(({ name, ms }) => ({ what: name.split("|")[0], tree: name.split("|")[1], ms }));
  const [whats, trees] = [new Set(times.map(({ what }) => what)), new Set(times.map(({ tree }) => tree))];
  table(["Crate, ms", ...trees], [...whats].map((name) => [name, ...times.filter(({ what }) => what === name).map(({ ms }) => ms)]));
}
