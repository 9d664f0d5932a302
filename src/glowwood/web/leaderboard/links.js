// The addresses of boards and of their replays.

import { address, HAS_SERVER } from "../shell/address.js";

export const PAGE_SIZE = 25;
export const BOARDS_TITLE = HAS_SERVER ? "Leaderboard" : "Your bests";

/**
 * @typedef {object} Entry
 * @property {number | string} id
 * @property {string} game
 * @property {number} seed
 * @property {string} name
 * @property {number} score
 * @property {number} level
 * @property {string} day When it was submitted, as YYYY-MM-DD in UTC.
 * @property {boolean} [lacksReplay] The browser had no room to keep it.
 *
 * @typedef {{rank: number, best: Entry}} Standing A name's place, and the entry that earns it.
 *
 * @typedef {object} BoardName With neither `day` nor `seed`, it is the board of all time.
 * @property {string} game
 * @property {string | null} [day] "today" or a date
 * @property {number | null} [seed]
 * @property {number | null} [ladder]
 * @property {number | null} [page]
 * @property {Entry["id"]} [entry] Finds this entry, wherever it now stands.
 */

/** @param {BoardName} board */
export function boardLink(board) {
  const given = Object.entries(board).filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return address(`/leaderboard?${query}`);
}

/** @param {Entry} entry */
export function replayLink({ id }) {
  return address(`/replay?${HAS_SERVER ? "entry" : "run"}=${encodeURIComponent(id)}`);
}
