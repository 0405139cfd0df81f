// Checks arguments and carries them to the engine. All the work is in WebAssembly.
import load, { Engine, convert as convertBytes } from "./engine.js";

/** @import * as T from "./types.js" */

/** @type {Promise<void> | undefined} */
let loading;
let ready = false;

/**
 * Loads the engine. Calling it again does nothing.
 * @param {string | URL | Response | BufferSource | WebAssembly.Module} [wasm] Where it is, if not beside this file.
 * @returns {Promise<void>}
 */
export default function init(wasm) {
  loading ??= (async () => {
    const beside = new URL("./engine_bg.wasm", import.meta.url);
    // Node cannot fetch a file. The name is in a variable so that bundlers leave the import alone.
    const files = "node:fs/promises";
    const read = async () => (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(beside);
    await load({ module_or_path: wasm ?? (beside.protocol === "file:" && "process" in globalThis ? await read() : beside) });
    ready = true;
  })().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @returns {void} */
function checkReady() {
  if (!ready) throw new Error("katachi is not loaded yet: await init() first");
}

/**
 * @param {string} what
 * @param {unknown} value
 * @returns {string}
 */
function text(what, value) {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string`);
  return value;
}

/**
 * A row from its values, as `values` in `src/js/mod.rs` lists them.
 * @param {any[][]} values
 * @returns {T.GameRow}
 */
function gameRow([
  [id, file, collection, black, white, blackRank, whiteRank, event, date, winner, result, komi],
  [handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags],
]) {
  return {
    id, file, collection, black, white, blackRank, whiteRank, event, date, winner, result, komi,
    handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags,
  };
}

/**
 * @param {T.Bytes} value
 * @returns {Uint8Array}
 */
function bytes(value) {
  // The byte order mark outranks any CA property, which would be about some earlier form of the text.
  if (typeof value === "string") {
    const encoded = new TextEncoder().encode(value.replace(/^\ufeff/, ""));
    const marked = new Uint8Array(3 + encoded.length);
    marked.set([0xef, 0xbb, 0xbf]);
    marked.set(encoded, 3);
    return marked;
  }
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw new TypeError("bytes must be a Uint8Array, an ArrayBuffer or a string");
}

/**
 * @param {string} what
 * @param {unknown} value
 * @returns {string}
 */
function object(what, value) {
  if (Object.prototype.toString.call(value) !== "[object Object]") throw new TypeError(`${what} must be an object`);
  for (const [field, content] of Object.entries(/** @type {object} */ (value))) {
    // JSON would turn these into null or drop them, and the field would silently count as unset.
    if (Number.isNaN(content) || typeof content === "function") throw new TypeError(`${what}.${field} is not valid`);
  }
  return JSON.stringify(value);
}

/** @type {(filter: T.Filter | null | undefined) => string} */
const among = (filter) => (filter === undefined || filter === null ? "" : object("filter", filter));

/** @type {(value: unknown) => string} */
const json = (value) => JSON.stringify(value) ?? "null";

/**
 * Converts a game file to SGF, JSON or YAML.
 * @param {T.Bytes} file
 * @param {T.ConvertOptions} options
 * @returns {string}
 */
export function convert(file, options) {
  checkReady();
  return convertBytes(bytes(file), object("options", options));
}

/** Games in memory, and their search index. */
export class Library {
  /** @type {Engine | undefined} */
  #held;

  constructor() {
    checkReady();
    this.#held = new Engine();
  }

  /** @returns {Engine} */
  get #engine() {
    if (!this.#held) throw new Error("this library has been freed");
    return this.#held;
  }

  /**
   * Adds one game file or an archive. A file that cannot be read gives a message, not an error.
   * @param {string} name
   * @param {T.Bytes} file
   * @param {T.ImportOptions} [options]
   * @returns {T.Report}
   */
  add(name, file, options) {
    return JSON.parse(this.#engine.add(text("name", name), bytes(file), object("options", options ?? {})));
  }

  /**
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.SearchResult}
   */
  search(query, filter) {
    const result = JSON.parse(this.#engine.search(object("query", query), among(filter)));
    result.matches = this.#engine.take_matches();
    return result;
  }

  /**
   * The games that pass a filter, in the order added.
   * @param {T.Filter} [filter]
   * @returns {T.GameRow[]}
   */
  games(filter) {
    return JSON.parse(this.#engine.games(among(filter))).map(gameRow);
  }

  /**
   * Only their ids, which is much quicker for many games.
   * @param {T.Filter} [filter]
   * @returns {Uint32Array}
   */
  select(filter) {
    return this.#engine.select(among(filter));
  }

  /**
   * @param {number} id
   * @returns {T.GameRow}
   */
  row(id) {
    return JSON.parse(this.#engine.row(json(id)));
  }

  /**
   * A game's whole record.
   * @param {number} id
   * @returns {string}
   */
  sgf(id) {
    return this.#engine.sgf(json(id));
  }

  /**
   * Where a pattern occurs in one game.
   * @param {T.Query} query
   * @param {number} id
   * @returns {T.Hit[]}
   */
  hits(query, id) {
    return JSON.parse(this.#engine.hits(object("query", query), json(id)));
  }

  /**
   * @param {T.ExportFormat} format
   * @param {T.Filter} [filter]
   * @returns {Uint8Array}
   */
  export(format, filter) {
    return this.#engine.export(json(format), among(filter));
  }

  /**
   * Win rates by game, and shares by year, of a pattern and each continuation.
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.History}
   */
  history(query, filter) {
    return JSON.parse(this.#engine.history(object("query", query), among(filter)));
  }

  /**
   * @param {T.Query} query
   * @param {T.Filter} first
   * @param {T.Filter} second
   * @returns {T.Comparison}
   */
  compare(query, first, second) {
    return JSON.parse(this.#engine.compare(object("query", query), among(first), among(second)));
  }

  /**
   * The 100 commonest orders of moves that reach a pattern.
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.Way[]}
   */
  ways(query, filter) {
    return JSON.parse(this.#engine.ways(object("query", query), among(filter)));
  }

  /**
   * Grows a joseki or opening tree from a pattern.
   * @param {T.Query} query
   * @param {T.TreeOptions} [options]
   * @param {T.Filter} [filter]
   * @returns {T.Tree}
   */
  tree(query, options, filter) {
    return JSON.parse(this.#engine.tree(object("query", query), object("options", options ?? {}), among(filter)));
  }

  /**
   * Where the first game of an SGF file leaves known play.
   * @param {T.Bytes} sgf
   * @param {T.Filter} [reference]
   * @returns {T.Novelty[]}
   */
  novelties(sgf, reference) {
    return JSON.parse(this.#engine.novelties(bytes(sgf), among(reference)));
  }

  /**
   * The 100 commonest ways in which some games leave the play of others.
   * @param {T.Filter} games
   * @param {T.Filter} [reference]
   * @returns {T.Departure[]}
   */
  departures(games, reference) {
    return JSON.parse(this.#engine.departures(among(games), among(reference)));
  }

  /**
   * @param {string} name
   * @returns {T.Player | null}
   */
  player(name) {
    return JSON.parse(this.#engine.player(text("name", name)));
  }

  /**
   * Gives a game a tag, or with `on` false takes it away.
   * @param {number} id
   * @param {string} tag
   * @param {boolean} [on]
   * @returns {void}
   */
  setTag(id, tag, on = true) {
    this.#engine.set_tag(json(id), text("tag", tag), on);
  }

  /**
   * Counts the games of one spelling as those of another.
   * @param {string} spelling
   * @param {string} name
   * @returns {void}
   */
  mergePlayers(spelling, name) {
    this.#engine.merge_players(text("spelling", spelling), text("name", name));
  }

  /**
   * The memory that the search index takes.
   * @returns {number}
   */
  get indexBytes() {
    return this.#engine.index_bytes();
  }

  /**
   * Gives its memory back now, without waiting for garbage collection.
   * @returns {void}
   */
  free() {
    this.#held?.free();
    this.#held = undefined;
  }
}
