// The player's progress: medals, daily puzzles, days played and past runs. docs/formats.md has
// the format. Every change is merged into what is stored at that moment, so tabs lose nothing.

import { addDays, currentDay } from "../shell/days.js";
import { fingerprint, recall, remember } from "../shell/storage.js";

/** @import { Replay } from "../shell/replay.js" */
/**
 * @typedef {"cleared" | "flawless" | "par"} Medal
 * @typedef {{medals: Medal[], best: number}} LevelRecord
 * @typedef {{id: string, game: string, seed: number, score: number, level: number, date: string}} PastRun
 * @typedef {object} Progress
 * @property {Record<string, LevelRecord>} levels By "game/level".
 * @property {Record<string, string>} dailies The result of each daily puzzle, by "game/day".
 * @property {string[]} days Those on which a level was cleared, in order.
 * @property {PastRun[]} runs Finished ranked runs, newest first.
 * @property {Record<string, Replay>} replays By the id of the run.
 */

export const VERSION = 1;
/** @type {Medal[]} */
export const MEDALS = ["cleared", "flawless", "par"];

const KEY = "progress";
// In characters of JSON. Browsers allow a site about five million.
const REPLAY_BUDGET = 1_500_000;

/** @returns {Progress} */
export function readProgress() {
  const { levels = {}, dailies = {}, days = [], runs = [], replays = {} } = recall(KEY, {});
  return { levels, dailies, days, runs, replays };
}

/**
 * Add to the progress, keeping the better of any two records. Says whether it was saved.
 * @param {Partial<Progress>} more
 */
export function mergeProgress(more) {
  const old = readProgress();
  const levels = { ...old.levels };
  for (const [key, { medals, best }] of Object.entries(more.levels ?? {})) {
    const held = levels[key] ?? { medals: [], best };
    levels[key] = {
      medals: MEDALS.filter((medal) => medals.includes(medal) || held.medals.includes(medal)),
      best: Math.max(best, held.best),
    };
  }
  const known = new Set(old.runs.map(({ id }) => id));
  const runs = [...(more.runs ?? []).filter(({ id }) => !known.has(id)), ...old.runs].sort(
    (one, other) => other.date.localeCompare(one.date),
  );
  return remember(KEY, {
    version: VERSION,
    levels,
    // A day's first result stands.
    dailies: { ...more.dailies, ...old.dailies },
    days: [...new Set([...old.days, ...(more.days ?? [])])].sort(),
    runs,
    replays: replaysToKeep(runs, { ...more.replays, ...old.replays }),
  });
}

/** Count today towards the streak. */
export function recordDay() {
  if (!readProgress().days.includes(currentDay())) mergeProgress({ days: [currentDay()] });
}

/**
 * Keep a finished ranked run. Recording it again changes nothing.
 * @param {Replay} replay
 * @param {number} level the one that it ended on
 */
export function recordRun(replay, level) {
  const { game, seed, score } = replay;
  if (score === 0) return;
  const id = fingerprint(replay);
  const runs = [{ id, game, seed, score, level, date: currentDay() }];
  mergeProgress({ runs, replays: { [id]: replay } });
}

export const pastRuns = () => readProgress().runs;

/** @type {(id: string) => Replay | null} */
export function replayOfRun(id) {
  const { replays } = readProgress();
  return Object.hasOwn(replays, id) ? replays[id] : null;
}

/** @type {(runs: PastRun[], game: string) => PastRun | undefined} */
export const bestRun = (runs, game) =>
  runs.filter((run) => run.game === game).sort((one, other) => other.score - one.score)[0];

/**
 * The days in a row up to today, or up to yesterday while today can still be played, and the most
 * that there have ever been.
 * @param {string[]} days in order
 */
export function streaks(days) {
  let [current, longest, length] = [0, 0, 0];
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === addDays(day, -1) ? length + 1 : 1;
    longest = Math.max(longest, length);
    if ([day, addDays(day, 1)].includes(currentDay())) current = length;
  }
  return { current, longest, playedToday: days.includes(currentDay()) };
}

/**
 * Each game's best run keeps its replay, and then the newest runs do, while there is room.
 * @type {(runs: PastRun[], replays: Progress["replays"]) => Progress["replays"]}
 */
function replaysToKeep(runs, replays) {
  const bests = [...new Set(runs.map(({ game }) => game))].flatMap((g) => bestRun(runs, g) ?? []);
  /** @type {Progress["replays"]} */
  const kept = {};
  let room = REPLAY_BUDGET;
  for (const { id } of new Set([...bests, ...runs])) {
    const size = Object.hasOwn(replays, id) ? JSON.stringify(replays[id]).length : Infinity;
    if (size > room) continue;
    kept[id] = replays[id];
    room -= size;
  }
  return kept;
}
