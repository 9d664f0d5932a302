// The addresses of boards and of their replays.

import { address } from "../shell/address.js";

export const PAGE_SIZE = 25;

/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {string} game
 * @property {number} seed
 * @property {string} name
 * @property {number} score
 * @property {number} level
 * @property {string} day When it was submitted, as YYYY-MM-DD in UTC.
 */

/**
 * A game's board for one `day` ("today" or a date), or of all time. `rank` picks out a row.
 * @param {{game: string, day?: string | null, page?: number, rank?: number}} board
 */
export function boardLink({ game, day, page = 1, rank }) {
  const query = new URLSearchParams({ game });
  if (day) query.set("day", day);
  if (rank) query.set("rank", String(rank));
  else if (page > 1) query.set("page", String(page));
  return address(`/leaderboard?${query}`);
}

/** @param {Entry} entry */
export function replayLink(entry) {
  return address(`/replay?entry=${entry.id}`);
}
