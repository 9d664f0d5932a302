// Beginning a run, or taking up a saved one.

import { call } from "../shell/api.js";
import { newReplay } from "../shell/replay.js";

/** @import { Order } from "./orders.js" */
/** @import { Position, Run } from "./types.js" */

export const SLUG = "tentwood";

/** @type {(position: Position, replay: Run["replay"]) => Run} */
function newRun(position, replay) {
  return { position, replay, queue: [], undo: [], redo: [], links: {}, scoreAtSkip: null };
}

/** @type {(reply: any) => Position} */
export function positionIn({ state, observation, faults, unpaired, treeless, starryNight }) {
  return { state, observation, faults, unpaired, treeless, starryNight };
}

/** @param {unknown} state */
const positionOf = async (state) => positionIn(await call("tentwood/play", { state, actions: [] }));

/** @param {number} seed */
export async function beginRanked(seed) {
  const init = await call("init", { game: SLUG, seed });
  return newRun(await positionOf(init.state), newReplay(SLUG, init));
}

/**
 * Have the engine make or read a puzzle, and begin a run on it.
 * @param {Order} order
 */
export async function beginPractice(order) {
  const reply = await call("tentwood/practice", order);
  const replay = newReplay(SLUG, reply, { level: reply.level, startAt: order.level });
  return newRun(positionIn(reply), replay);
}

/**
 * @param {import("../shell/saves.js").Slot | null} slot
 * @returns {Promise<Run | null>}
 */
export async function savedRun(slot) {
  const run = slot?.load();
  if (!run?.position?.observation || !run.replay || !Array.isArray(run.queue)) return null;
  if (run.links) return run;
  // Release 1 saved less. If the engine refuses the state, the first move will say why.
  const position = await positionOf(run.position.state).catch(() => run.position);
  return { ...run, position, redo: [], links: {} };
}
