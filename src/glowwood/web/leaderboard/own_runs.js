// On the static site there is no leaderboard, and the boards rank the player's own runs.

import { readProgress } from "../progress/store.js";
import { currentDay, isDay } from "../shell/days.js";
import { GAMES } from "../shell/games.js";
import { parseSeed } from "../shell/seed.js";
import { dayName } from "./entries.js";

/**
 * A game's finished runs, best first, and of two equal scores the earlier first.
 * @param {string} game
 * @param {number | null} [seed]
 */
export function ownRuns(game, seed = null) {
  const { runs, replays } = readProgress();
  return runs
    .filter((run) => run.game === game && (seed === null || run.seed === seed))
    .reverse()
    .sort((one, other) => other.score - one.score)
    .map(({ date, ...run }) => ({
      ...run,
      name: dayName(date),
      day: date,
      lacksReplay: !Object.hasOwn(replays, run.id),
    }));
}

/**
 * What the server would answer to this query.
 * @param {URLSearchParams} query
 * @returns {import("./main.js").Board}
 */
export function ownBoard(query) {
  const games = Object.entries(GAMES).map(([slug, { name, level }]) => ({
    slug,
    name,
    levelName: level[0].toUpperCase() + level.slice(1),
    rankedBy: "",
  }));
  const game = games.find(({ slug }) => slug === query.get("game")) ?? games[0];
  const today = currentDay();
  const named = query.get("day") === "today" ? today : query.get("day");
  const day = isDay(named) ? named : null;
  const seed = parseSeed(day?.replaceAll("-", "") ?? query.get("seed") ?? "");
  const rows = ownRuns(game.slug, seed)
    .filter((entry) => !day || entry.day === day)
    .map((entry, index) => ({ rank: index + 1, entry, hiddenThrough: null }));
  const linked = rows.find(({ entry }) => entry.id === query.get("entry"));
  const limit = Number(query.get("limit"));
  const offset = linked
    ? linked.rank - 1 - ((linked.rank - 1) % limit)
    : Number(query.get("offset"));
  return {
    game,
    games,
    today,
    day,
    seed,
    ladder: 1,
    ladders: [1],
    wanted: linked?.entry ?? null,
    standing: linked ? { rank: linked.rank, best: linked.entry } : null,
    offset,
    total: rows.length,
    rows: rows.slice(offset, offset + limit),
  };
}
