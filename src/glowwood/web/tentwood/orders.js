// An order for a practice puzzle, which is also its link.

import { address } from "../shell/address.js";
import { Slot } from "../shell/saves.js";
import { randomSeed, readLink } from "../shell/seed.js";
import { SLUG } from "./run.js";

/**
 * A camp of the seed's ladder (`level`), one made to order (`rows`, `cols` and `tier`), or a
 * given `puzzle`.
 * @typedef {{seed?: number, level?: number, rows?: number, cols?: number, tier?: number, puzzle?: string}} Order
 */

/** @returns {Order} */
export function orderInLink() {
  const query = new URLSearchParams(location.search);
  const puzzle = query.get("puzzle");
  if (puzzle) return { puzzle };
  const link = readLink();
  const seed = link.seed ?? randomSeed();
  if (!query.has("tier")) return { seed, level: link.level };
  const [rows, cols, tier] = ["rows", "cols", "tier"].map((name) => Number(query.get(name)) || 0);
  return { seed, rows, cols, tier };
}

/** @param {Order} order */
function queryOf(order) {
  const fields = Object.entries(order).map(([name, value]) => [name, String(value)]);
  return `practice&${new URLSearchParams(fields)}`;
}

/** @param {Order} order */
export const linkTo = (order) => address(`/play/${SLUG}?${queryOf(order)}`);

/** @param {Order} order */
export const slotOf = (order) => new Slot(SLUG, queryOf(order));
