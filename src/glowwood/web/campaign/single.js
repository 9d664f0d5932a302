// A level that is played on its own: one of a pack, a day's puzzle, or one that a link holds.

import { readProgress } from "../progress/store.js";
import { address } from "../shell/address.js";
import { ApiError } from "../shell/api.js";
import { currentDay, isDay } from "../shell/days.js";
import { longDate } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { hasLinkedLevel, linkedLevel } from "../shell/level_link.js";
import { isPlaytest } from "../shell/playtest.js";
import { Slot } from "../shell/saves.js";
import { fingerprint } from "../shell/storage.js";
import {
  isPublic,
  loadPack,
  mapLink,
  packLevelLink,
  placeOf,
  recordKey,
  titleOf,
} from "./packs.js";

/**
 * @typedef {object} Single
 * @property {string} game
 * @property {{seed: number, level?: any, startAt?: number}} start
 * @property {Slot | null} slot A playtest has none.
 * @property {string} place Where the level belongs, such as its chapter.
 * @property {string} title
 * @property {string} [author]
 * @property {string} [day] Of a daily puzzle.
 * @property {boolean} [hasOwnAddress] Whether the page's address opens it for anyone.
 * @property {PackPlace} [inPack]
 */
/**
 * @typedef {object} PackPlace
 * @property {import("./packs.js").Pack} pack
 * @property {import("./packs.js").PackLevel} entry
 * @property {number} chapter From 0.
 * @property {string} [lesson] The chapter's, if this level opens it and is still to be cleared.
 * @property {string} key Of its medals.
 * @property {string} map
 * @property {string} [next]
 */

/** @type {(game: string, day: string) => string} */
export const dailyLink = (game, day) => address(`/play/${game}?daily=${day}`);

export function isSingleInAddress() {
  const query = new URLSearchParams(location.search);
  return hasLinkedLevel() || query.has("daily") || Boolean(query.get("pack"));
}

/**
 * The level that the address names, or `null` if it names a run.
 * @param {string} game
 * @returns {Promise<Single | null>}
 * @throws {ApiError}
 */
export async function singleInAddress(game) {
  const query = new URLSearchParams(location.search);
  if (hasLinkedLevel()) return fromLink(game);
  if (query.has("daily")) return daily(game, query.get("daily") || currentDay());
  const source = query.get("pack");
  return source ? fromPack(game, source, query.get("id")) : null;
}

/** @type {(game: string) => Promise<Single>} */
async function fromLink(game) {
  const { level, title, author } = await linkedLevel(game);
  return {
    game,
    start: { seed: 0, level },
    slot: isPlaytest ? null : new Slot(game, `level.${fingerprint(level)}`),
    place: isPlaytest ? "Playtest" : "A shared level",
    title: title || "Untitled",
    author,
    hasOwnAddress: !isPlaytest,
  };
}

/** @type {(game: string, day: string) => Single} */
function daily(game, day) {
  if (!isDay(day)) throw new ApiError("this link's date is not valid", 400);
  if (day > currentDay()) throw new ApiError(`this puzzle opens on ${longDate(day)} (UTC)`, 400);
  history.replaceState(null, "", dailyLink(game, day));
  // The day's own seed is kept for ranked runs, and this one gives none of it away.
  const seed = -Number(day.replaceAll("-", ""));
  return {
    game,
    start: { seed, startAt: GAMES[game].dailyLevels[new Date(day).getUTCDay()] },
    slot: new Slot(game, `daily.${day}`),
    place: "Daily puzzle",
    title: longDate(day),
    day,
    hasOwnAddress: true,
  };
}

/** @type {(game: string, source: string, id: string | null) => Promise<Single>} */
async function fromPack(game, source, id) {
  const pack = await loadPack(game, source);
  const index = pack.levels.findIndex((level) => id === null || level.id === id);
  const [entry, next] = [pack.levels[index], pack.levels[index + 1]];
  if (!entry || pack.game !== game) throw new ApiError("the pack has no such level", 404);
  const chapter = pack.chapters?.findIndex(({ title }) => title === entry.chapter) ?? -1;
  const key = recordKey(pack, entry);
  const opensChapter = pack.levels[index - 1]?.chapter !== entry.chapter;
  const isNew = opensChapter && !(key in readProgress().levels);
  return {
    game,
    start: { seed: 0, level: entry.level },
    slot: new Slot(game, `level.${fingerprint(entry.level)}`),
    place: placeOf(pack, entry),
    title: titleOf(pack, entry),
    author: entry.author,
    hasOwnAddress: isPublic(source),
    inPack: {
      pack,
      entry,
      chapter: Math.max(0, chapter),
      lesson: isNew ? pack.chapters?.[chapter]?.lesson : undefined,
      key,
      map: mapLink(game, source),
      next: next && packLevelLink(pack, next),
    },
  };
}
