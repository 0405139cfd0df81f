export type Bytes = ArrayBufferView | ArrayBuffer | string;
export type Color = "black" | "white";
/** Two SGF letters, such as "pd". */
export type Point = string;
/** "1846", "1846-09" or "1846-09-11". */
export type Day = string;
export interface ByColor<Value> { black: Value; white: Value }
export interface Step { color: Color; point: Point }

export interface ImportOptions {
  /** The charset of every file, such as "GBK", whatever the files say. */
  encoding?: string | null;
  /** Refuse files that would need repair. */
  strict?: boolean;
  /** The endings of the files to read in an archive. */
  endings?: string[];
  duplicates?: "countOnce" | "keepAll" | "reject";
  collection?: string;
}
export interface Report { added: number; messages: { file: string; text: string }[] }

export interface ConvertOptions {
  from: "sgf" | "json" | "yaml" | "gib" | "ngf" | "ugf";
  to: "sgf" | "json" | "yaml";
  verbose?: boolean;
  encoding?: string | null;
  strict?: boolean;
}
export type ExportFormat = "zip" | "utf8.zip" | "sgf" | "games.csv" | "games.jsonl" | "moves.csv" | "moves.jsonl";

export interface Query {
  /** Top row first: X black, O white, . empty, x black or empty, o white or empty, * anything. */
  rows: string[];
  /** [x, y] of the first cell, from 0 at the upper left. */
  topLeft: [number, number];
  size?: [number, number];
  fixedColor?: boolean;
  fixedAnchor?: boolean;
  next?: Color | null;
  moveLimit?: number | null;
  variations?: boolean;
  sequence?: Step[];
}
export interface Tally { count: number; tenuki: number; wins: ByColor<number> }
export interface Statistics {
  games: number;
  hits: number;
  /** Hits with the colours swapped. */
  swapped: number;
  wins: ByColor<number>;
  /** The most frequent first. */
  continuations: { point: Point; black: Tally; white: Tally }[];
  continued: number;
  tenuki: number;
  /** Hits whose very next move was outside the rectangle, or a pass. */
  elsewhere: number;
  moveNumberSum: number;
}
export interface SearchResult extends Statistics {
  /** The ids of the games that have a hit. */
  matches: Uint32Array;
}
export interface Hit {
  moveNumber: number;
  swapped: boolean;
  rect: { min: Point; max: Point };
  continuation: (Step & { tenuki: boolean }) | null;
}

/** Every condition must hold. Texts match as substrings, ignoring case and accents. */
export interface Filter {
  player?: string;
  fate?: "won" | "lost";
  opponent?: string;
  black?: string;
  white?: string;
  event?: string;
  from?: Day;
  to?: Day;
  minRank?: string;
  maxRank?: string;
  winner?: Color | "draw";
  result?: string;
  komi?: number;
  handicap?: number;
  even?: boolean;
  size?: [number, number];
  collection?: string;
  /** Such as "joseki and (ko or not seen)". */
  tags?: string;
  commented?: boolean;
  referenced?: boolean;
  duplicate?: boolean;
  text?: string;
  signature?: string;
  within?: { query: Query; without?: boolean }[];
  exact?: boolean;
  wholeNames?: boolean;
}
export interface GameRow {
  id: number;
  file: string;
  collection: string;
  black: string | null;
  white: string | null;
  blackRank: string | null;
  whiteRank: string | null;
  event: string | null;
  date: Day | null;
  winner: Color | "draw" | null;
  result: string | null;
  komi: number | null;
  handicap: number;
  size: [number, number];
  /** Moves and passes on the main line. */
  moves: number;
  /** Black and white stones at its end. */
  stones: [number, number];
  /** The symmetrised Dyer signature. */
  signature: string;
  variations: boolean;
  commented: boolean;
  duplicate: boolean;
  /** Always false here: only the page edits games. */
  edited: boolean;
  tags: string[];
  references: string[];
}

/** Games won and lost. */
export interface WinLoss { won: number; lost: number }
/** A win rate with its 95% interval, each from 0 to 1. */
export interface Interval { rate: number; low: number; high: number }
export interface Sighting { date: Day; game: number; by: Color | null }
export interface MoveHistory {
  point: Point | null;
  games: number;
  records: ByColor<WinLoss>;
  winRates: ByColor<Interval | null>;
  /** For the pattern, out of all games of that year. For a continuation, out of those with the pattern. */
  years: { year: number; games: number; of: number }[];
  first: Sighting | null;
  last: Sighting | null;
}
export interface History { pattern: MoveHistory; continuations: MoveHistory[] }
export interface Side { count: number; share: number; record: WinLoss }
export interface Comparison { games: [number, number]; moves: (Step & { sides: [Side, Side] })[] }
export interface Way { hits: number; query: Query }

export interface TreeOptions { minHits?: number; branches?: number; depth?: number }
export interface TreeNode {
  parent: number | null;
  played: Step | null;
  depth: number;
  count: number;
  record: WinLoss;
  query: Query;
  games: number;
  example: number | null;
  transposesTo: number | null;
}
export interface Tree { sgf: string; nodes: TreeNode[]; truncated: boolean }

export interface Novelty {
  region: "wholeBoard" | "upperLeft" | "upperRight" | "lowerLeft" | "lowerRight";
  /** The move after which the game had its last known position. */
  moveNumber: number;
  query: Query;
  played: (Step & { moveNumber: number }) | null;
  known: Statistics;
}
export interface Departure { query: Query; played: Step; games: [id: number, moveNumber: number][]; known: Statistics }

export interface Favourite { query: Query; games: number; share: number; average: number }
export interface Player {
  name: string;
  spellings: string[];
  games: number;
  records: ByColor<WinLoss>;
  years: { year: number; games: number; record: WinLoss }[];
  opponents: { name: string; games: number; record: WinLoss }[];
  openings: ByColor<Favourite[]>;
  corners: Favourite[];
}
