/** Which run the page plays: beginning one, keeping it through a reload, and writing its replay. */

import { ApiError, call, today } from "../shell/api.js";
import { notice } from "../shell/notice.js";
import { newReplay } from "../shell/replay.js";
import { playLink, randomSeed, readLink } from "../shell/seed.js";
import { dropRun, loadRun, recall, remember, savedRuns, saveRun } from "../shell/storage.js";
import { ENGINE } from "./constants.js";

/** @import { Replay } from "../shell/replay.js" */
/** @import { Saved, Timeline } from "./timeline.js" */
/** @import { Frame } from "./types.js" */
/**
 * @typedef {object} Run
 * @property {boolean} practice
 * @property {Replay} heading The run's replay, without its actions and score.
 * @property {Saved} saved
 */

export const SLUG = "glowmarch";
// Practice and finished runs come back after a reload, but are never offered again.
const ASIDE = "glowmarch.aside";

/** @param {Run} run */
export const linkOf = ({ practice, heading }) =>
  playLink(SLUG, heading.seed, practice ? (heading.startAt ?? 1) : undefined);

/** @returns {Promise<Run>} The run that the address names. */
export async function openRun() {
  const link = readLink();
  const seed = link.seed ?? (link.practice ? null : savedRuns(SLUG)[0]?.seed) ?? randomSeed();
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const aside = visit?.type === "navigate" ? null : recall(ASIDE);
  if (aside?.link === location.pathname + location.search && isWhole(aside.run)) return aside.run;
  if (!link.practice) {
    const run = loadRun(SLUG, seed);
    return isWhole(run) ? run : beginRun(seed, false);
  }
  try {
    return await beginRun(seed, true, { startAt: link.level });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    notice(`${error.message}. Here is another cavern.`, "bad");
    return beginRun(randomSeed(), true);
  }
}

/** @param {any} run */
const isWhole = (run) =>
  Boolean(run?.heading && Array.isArray(run.saved?.moves) && run.saved.checkpoints?.length);

/**
 * @param {number} seed
 * @param {boolean} practice
 * @param {{ level?: unknown, startAt?: number }} [start]
 * @returns {Promise<Run>}
 */
export async function beginRun(seed, practice, start = {}) {
  if (practice && seed === (await today()).seed) {
    throw new ApiError("Today's seed is for ranked runs only", 400);
  }
  const init = await call("init", { game: SLUG, seed, ...start });
  const checkpoints = [{ tick: 0, moves: 0, state: init.state }];
  return {
    practice,
    heading: newReplay(SLUG, init, start),
    saved: { tick: 0, moves: [], checkpoints },
  };
}

/** @type {(run: Run, timeline: Timeline, frame: Frame) => void} */
export function keepRun(run, timeline, { phase, stage, score }) {
  const { seed } = run.heading;
  const kept = { ...run, saved: timeline.save() };
  if (run.practice || phase === "done") {
    remember(ASIDE, { link: linkOf(run), run: kept });
    if (!run.practice) dropRun(SLUG, seed);
  } else if (timeline.moves.length) {
    saveRun(SLUG, { seed, level: stage, score }, kept);
  }
}

/** @param {Run} run */
export function forgetRun(run) {
  remember(ASIDE, null);
  if (!run.practice) dropRun(SLUG, run.heading.seed);
}

/**
 * The run up to the playhead. A stage can end only on the last tick before a move, so no batch
 * of ticks is cut short.
 * @type {(run: Run, timeline: Timeline, frame: Frame) => Replay}
 */
export function replayOf({ heading }, timeline, { score }) {
  /** @type {Replay["actions"]} */
  const actions = [];
  let now = 0;
  /** @param {number} tick */
  const waitFor = (tick) => {
    for (; now < tick; now = Math.min(tick, now + ENGINE.maxTickCount)) {
      actions.push({ type: "tick", count: Math.min(tick - now, ENGINE.maxTickCount) });
    }
  };
  for (const { tick, action } of timeline.moves) {
    waitFor(tick);
    actions.push(action);
  }
  waitFor(timeline.tick);
  return { ...heading, actions, score };
}
