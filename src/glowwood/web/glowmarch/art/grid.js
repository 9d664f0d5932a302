/** The cavern as the art sees it. Everything is drawn in units of one cell. */

import { ENGINE } from "../constants.js";

/** @import { Point } from "../types.js" */

export const { width: WIDTH, height: HEIGHT } = ENGINE;
/** How much of the surrounding rock shows. */
export const MARGIN = 0.3;
export const TAU = 2 * Math.PI;

/** @type {(rows: string[], x: number, y: number) => string} */
export const kindAt = (rows, x, y) => rows[y]?.[x] ?? "#";

/** @type {(rows: string[], x: number, y: number) => boolean} */
export const isRock = (rows, x, y) => "#o~=".includes(kindAt(rows, x, y));

/** @type {(rows: string[], kinds: string) => Point[]} */
export const cellsOf = (rows, kinds) =>
  rows.flatMap((row, y) => [...row].flatMap((kind, x) => (kinds.includes(kind) ? [{ x, y }] : [])));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * A number from 0 to 1 that depends only on its arguments, so that rock keeps its look when the
 * rock beside it is dug away.
 * @param {...number} keys
 */
export function noise(...keys) {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ Math.round(key * 64), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}
