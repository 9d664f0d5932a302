// An order for a practice puzzle, which is also its link.

import { address } from "../shell/address.js";
import { call } from "../shell/api.js";
import { newReplay } from "../shell/replay.js";
import { readLink } from "../shell/seed.js";

/**
 * A camp of the seed's ladder (`level`), one made to order (`rows`, `cols` and `tier`), or a
 * pasted `puzzle`.
 * @typedef {{seed?: number, level?: number, rows?: number, cols?: number, tier?: number, puzzle?: string}} Order
 */

/**
 * @param {number} seed for a link that gives none
 * @returns {Order}
 */
export function orderInLink(seed) {
  const query = new URLSearchParams(location.search);
  const puzzle = query.get("puzzle");
  if (puzzle) return { puzzle };
  if (!query.has("tier")) return { seed, level: readLink().level };
  const [rows, cols, tier] = ["rows", "cols", "tier"].map((name) => Number(query.get(name)) || 0);
  return { seed, rows, cols, tier };
}

/** @param {Order} order */
export function linkTo(order) {
  const fields = Object.entries(order).map(([name, value]) => [name, String(value)]);
  return address(`/play/tentwood?practice&${new URLSearchParams(fields)}`);
}

/**
 * Have the server make the puzzle, and begin a run on it.
 * @param {Order} order
 * @returns {Promise<import("./types.js").Run>}
 */
export async function fill(order) {
  const { seed, ladder, level, ...position } = await call("tentwood/practice", order);
  const start = { level, startAt: order.level };
  const replay = newReplay("tentwood", { seed, ladder, state: position.state }, start);
  return { position, replay, queue: [], undo: [], scoreAtSkip: null };
}
