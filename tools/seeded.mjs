import { createHash } from "node:crypto";

/**
 * Random choices that repeat for a seed.
 * @param {number} seed
 * @returns {{ below(limit: number): number, pick<T>(items: T[]): T }}
 */
export function seeded(seed) {
  let drawn = 0;
  /** @type {(limit: number) => number} */
  const below = (limit) => createHash("sha1").update(`${seed}/${drawn++}`).digest().readUInt32LE() % limit;
  return { below, pick: (items) => items[below(items.length)] };
}
