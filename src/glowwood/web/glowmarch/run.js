/** Which run the page plays: opening it, saving it, and writing its replay. */

import { singleInAddress } from "../campaign/single.js";
import { ApiError, call } from "../shell/api.js";
import { showDeadEnd } from "../shell/failure.js";
import { newReplay } from "../shell/replay.js";
import { Slot, savedRuns } from "../shell/saves.js";
import { playLink, randomSeed, readLink } from "../shell/seed.js";
import { ENGINE } from "./constants.js";

/** @import { Single } from "../campaign/single.js" */
/** @import { Replay } from "../shell/replay.js" */
/** @import { Saved, Timeline } from "./timeline.js" */
/** @import { Frame } from "./types.js" */
/**
 * @typedef {object} Run
 * @property {boolean} practice
 * @property {Replay} heading The run's replay, without its actions and score.
 * @property {Saved} saved
 * @property {boolean} [helped] The player has seen a hint.
 * @property {boolean} [watched] The page has played moves of this attempt.
 */
/** @typedef {{ run: Run, slot: Slot | null, single: Single | null }} OpenRun */

export const SLUG = "glowmarch";

/** @type {(seed: number, stage: number) => Slot} */
export const practiceSlot = (seed, stage) => new Slot(SLUG, `practice&seed=${seed}&level=${stage}`);

/** @returns {Promise<OpenRun>} The run that the address names, as it was saved or else anew. */
export async function openRun() {
  try {
    const single = await singleInAddress(SLUG);
    if (single) return await resume(single.slot, single, () => beginRun(true, single.start));
    const { practice, level, ...link } = readLink();
    const seed = link.seed ?? (practice ? null : savedRuns(SLUG)[0]?.seed) ?? randomSeed();
    history.replaceState(null, "", playLink(SLUG, seed, practice ? level : undefined));
    const slot = practice ? practiceSlot(seed, level) : new Slot(SLUG, seed);
    return await resume(slot, null, () =>
      beginRun(practice, { seed, startAt: practice ? level : 1 }),
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return showDeadEnd(error);
  }
}

/** @type {(slot: Slot | null, single: Single | null, begin: () => Promise<Run>) => Promise<OpenRun>} */
async function resume(slot, single, begin) {
  const run = slot?.load();
  const isWhole = run?.heading && Array.isArray(run.saved?.moves) && run.saved.checkpoints?.length;
  return { run: isWhole ? run : await begin(), slot, single };
}

/**
 * @param {boolean} practice
 * @param {{ seed: number, level?: unknown, startAt?: number }} start
 * @returns {Promise<Run>}
 */
export async function beginRun(practice, start) {
  const init = await call(practice ? "glowmarch/practice" : "init", { game: SLUG, ...start });
  const checkpoints = [{ tick: 0, moves: 0, state: init.state }];
  return {
    practice,
    heading: newReplay(SLUG, init, start),
    saved: { tick: 0, moves: [], checkpoints },
  };
}

/** @type {(open: OpenRun, timeline: Timeline, frame: Frame) => void} */
export function saveRun({ run, slot, single }, timeline, { phase, stage, score }) {
  // A single level that has been cleared opens afresh.
  if (single && phase === "stageClear") slot?.clear();
  else {
    const summary = { level: stage, score, finished: phase === "done" };
    slot?.save({ ...run, saved: timeline.save() }, summary);
  }
}

/**
 * The run up to the playhead. A stage can end only on the last tick before a move, so no batch
 * of ticks is cut short.
 * @type {(run: Run, timeline: Timeline, frame: { score: number }) => Replay}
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
