// Checks arguments and carries them to the engine. All the work is in WebAssembly.
import load, { Engine, convert as convertBytes } from "./engine.js";

/** @import * as T from "./types.js" */

/** Deeper than any valid argument, so that one which contains itself is refused. */
const MAX_DEPTH = 12;
/** The longest array that every supported engine can make. */
const MAX_EXPORT_BYTES = 2 ** 31 - 2 ** 21;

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
 * A row from its values, as `src/js/rows.rs` lists them.
 * @param {any[][]} values
 * @returns {T.GameRow}
 */
function gameRow([
  [id, file, collection, black, white, blackRank, whiteRank, event, round, date, winner, result, komi],
  [handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags, name, study],
]) {
  return {
    id, file, collection, black, white, blackRank, whiteRank, event, round, date, winner, result, komi,
    handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags, name, study,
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
 * A copy of an argument that has only what JSON has. The engine can read it without running a caller's getter, whose
 * exception would leave the library locked.
 * @param {any} value
 * @param {(string | number)[]} path The argument's name, then the fields down to `value`.
 * @returns {unknown}
 */
function plain(value, path) {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (value === null || value === undefined) return null;
  // An infinite limit is no limit.
  if (typeof value === "number" && !Number.isNaN(value)) return Number.isFinite(value) ? value : null;
  if (typeof value !== "object" || path.length > MAX_DEPTH) {
    const steps = path.slice(1).map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    throw new TypeError(`${path[0]}${steps.join("")} is not valid`);
  }
  if (Array.isArray(value)) {
    const items = [];
    for (let at = 0; at < value.length; at++) items.push(plainField(value[at], path, at));
    return items;
  }
  if (value instanceof String || value instanceof Number || value instanceof Boolean) return plain(value.valueOf(), path);
  // A Date, for one.
  if (typeof value.toJSON === "function") return plainField(value.toJSON(), path, "toJSON()");
  /** @type {Record<string, unknown>} */
  const fields = {};
  for (const name of Object.keys(value)) {
    // Assigning it would set the prototype, and hide that the field is unknown.
    if (name === "__proto__") throw new TypeError(`${path[0]}: unknown field \`${name}\``);
    const content = value[name];
    if (content !== undefined) fields[name] = plainField(content, path, name);
  }
  return fields;
}

/**
 * @param {unknown} value
 * @param {(string | number)[]} path
 * @param {string | number} field
 * @returns {unknown}
 */
function plainField(value, path, field) {
  path.push(field);
  const copy = plain(value, path);
  path.pop();
  return copy;
}

/**
 * @param {string} what
 * @param {unknown} value
 * @returns {unknown}
 */
function object(what, value) {
  if (Object.prototype.toString.call(value) !== "[object Object]") throw new TypeError(`${what} must be an object`);
  return plain(value, [what]);
}

/** @type {(filter: T.Filter | null | undefined) => unknown} */
const among = (filter) => (filter === undefined || filter === null ? undefined : object("filter", filter));

/**
 * @param {Uint8Array[]} pieces
 * @param {number} length Of them all.
 * @returns {Uint8Array}
 */
function join(pieces, length) {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/**
 * Converts a game file to SGF, JSON or YAML.
 * @param {T.Bytes} file
 * @param {T.ConvertOptions} options
 * @param {(text: string) => void} [onRepair] Hears of each repair, such as "line 3: a closing parenthesis is missing".
 * @returns {string}
 */
export function convert(file, options, onRepair) {
  checkReady();
  if (onRepair !== undefined && typeof onRepair !== "function") throw new Error("onRepair must be a function");
  /** @type {string[]} */
  const repairs = [];
  const text = convertBytes(bytes(file), object("options", options), repairs);
  for (const repair of repairs) onRepair?.(repair);
  return text;
}

/** Games in memory, and their search index. */
export class Library {
  /** @type {Engine | undefined} */
  #held;
  #isExporting = false;

  constructor() {
    checkReady();
    this.#held = new Engine();
  }

  /** @returns {Engine} */
  get #engine() {
    if (!this.#held) throw new Error("this library has been freed");
    if (this.#isExporting) throw new Error("this library cannot be used until its export has ended");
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
    return this.#engine.add(text("name", name), bytes(file), object("options", options ?? {}));
  }

  /**
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.SearchResult}
   */
  search(query, filter) {
    const [result, matches, nearest] = this.#engine.search(object("query", query), among(filter));
    result.matches = matches;
    if (result.byDifferences.length > 1) result.nearest = nearest;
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
    return this.#engine.row(plain(id, ["id"]));
  }

  /**
   * A game's whole record.
   * @param {number} id
   * @returns {string}
   */
  sgf(id) {
    return this.#engine.sgf(plain(id, ["id"]));
  }

  /**
   * Where a pattern occurs in one game.
   * @param {T.Query} query
   * @param {number} id
   * @returns {T.Hit[]}
   */
  hits(query, id) {
    return this.#engine.hits(object("query", query), plain(id, ["id"]));
  }

  /**
   * The whole export as one array, of less than 2 GiB. `exportTo` has no limit.
   * @param {T.ExportFormat} format
   * @param {T.Filter} [filter]
   * @returns {Uint8Array}
   */
  export(format, filter) {
    /** @type {Uint8Array[]} */
    const pieces = [];
    let length = 0;
    /** @type {(piece: Uint8Array) => void} */
    const keep = (piece) => {
      length += piece.length;
      if (length > MAX_EXPORT_BYTES) throw new RangeError("it is past the limit of 2 GiB");
      pieces.push(piece);
    };
    try {
      this.exportTo(format, keep, filter);
      return join(pieces, length);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new Error(`the export is too large for one array (${cause.message}); use exportTo, or a filter`, { cause });
    }
  }

  /**
   * Gives an export to `write` in pieces of at most 1 MiB, which it may keep. What it throws ends the export.
   * @param {T.ExportFormat} format
   * @param {(piece: Uint8Array) => void} write Is not awaited, and cannot use this library.
   * @param {T.Filter} [filter]
   * @returns {void}
   */
  exportTo(format, write, filter) {
    const engine = this.#engine;
    if (typeof write !== "function") throw new TypeError("write must be a function");
    this.#isExporting = true;
    try {
      engine.export(plain(format, ["format"]), write, among(filter));
    } finally {
      this.#isExporting = false;
    }
  }

  /**
   * Win rates by game, and shares by year, of a pattern and each continuation.
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.History}
   */
  history(query, filter) {
    return this.#engine.history(object("query", query), among(filter));
  }

  /**
   * @param {T.Query} query
   * @param {T.Filter} first
   * @param {T.Filter} second
   * @returns {T.Comparison}
   */
  compare(query, first, second) {
    return this.#engine.compare(object("query", query), among(first), among(second));
  }

  /**
   * The 100 commonest orders of moves that reach a pattern.
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.Way[]}
   */
  ways(query, filter) {
    return this.#engine.ways(object("query", query), among(filter));
  }

  /**
   * Up to ten ways in which games mostly went on from a pattern, those with the most games first.
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.MainLine[]}
   */
  mainLines(query, filter) {
    return this.#engine.main_lines(object("query", query), among(filter));
  }

  /**
   * Up to four comments that dictionaries and commented games have on a pattern's position.
   * @param {T.Query} query
   * @param {T.Filter} [filter]
   * @returns {T.Commentary[]}
   */
  commentaries(query, filter) {
    return this.#engine.commentaries(object("query", query), among(filter));
  }

  /**
   * Grows a joseki or opening tree from a pattern.
   * @param {T.Query} query
   * @param {T.TreeOptions} [options]
   * @param {T.Filter} [filter]
   * @returns {T.Tree}
   */
  tree(query, options, filter) {
    return this.#engine.tree(object("query", query), object("options", options ?? {}), among(filter));
  }

  /**
   * What other games did in the place of each move of the first game in an SGF file.
   * @param {T.Bytes} sgf
   * @param {T.ReviewOptions} [options]
   * @param {T.Filter} [reference]
   * @returns {T.Review}
   */
  review(sgf, options, reference) {
    return this.#engine.review(bytes(sgf), object("options", options ?? {}), among(reference));
  }

  /**
   * The rare moves that recur in the games of one player.
   * @param {string[]} names Whole names that are the player's.
   * @param {T.Filter} [reference]
   * @returns {T.Habit[]}
   */
  habits(names, reference) {
    return this.#engine.habits(plain(names, ["names"]), among(reference));
  }

  /**
   * Where the first game of an SGF file leaves known play.
   * @param {T.Bytes} sgf
   * @param {T.Filter} [reference]
   * @returns {T.Novelty[]}
   */
  novelties(sgf, reference) {
    return this.#engine.novelties(bytes(sgf), among(reference));
  }

  /**
   * The 100 commonest ways in which some games leave the play of others.
   * @param {T.Filter} games
   * @param {T.Filter} [reference]
   * @returns {T.Departure[]}
   */
  departures(games, reference) {
    return this.#engine.departures(among(games), among(reference));
  }

  /**
   * @param {string} name
   * @returns {T.Player | null}
   */
  player(name) {
    return this.#engine.player(text("name", name));
  }

  /**
   * Gives a game a tag, or with `on` false takes it away.
   * @param {number} id
   * @param {string} tag
   * @param {boolean} [on]
   * @returns {void}
   */
  setTag(id, tag, on = true) {
    this.#engine.set_tag(plain(id, ["id"]), text("tag", tag), on);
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
   * Names that two records of one game give for the same side, to be passed to `mergePlayers`.
   * @returns {T.LikelySpelling[]}
   */
  likelySpellings() {
    return this.#engine.likely_spellings();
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
    if (this.#held) this.#engine.free();
    this.#held = undefined;
  }
}
