// Recording a run in the replay format, and handing it to the player.

import { address } from "./address.js";
import { download } from "./files.js";

/**
 * @typedef {{type: string, count?: number, [field: string]: unknown}} Action
 * @typedef {object} Replay
 * @property {number} version
 * @property {number} ladder
 * @property {string} game
 * @property {number} seed
 * @property {unknown} [level]
 * @property {number} [startAt]
 * @property {Action[]} actions
 * @property {number} score
 */

/**
 * An empty replay for the run that `init` answered with.
 * @param {string} game
 * @param {{seed: number, ladder: number, state: {version: number}}} init
 * @param {{level?: unknown, startAt?: number}} [start]
 * @returns {Replay}
 */
export function newReplay(game, { seed, ladder, state }, { level, startAt = 1 } = {}) {
  return {
    version: state.version,
    ladder,
    game,
    seed,
    ...(level != null && { level }),
    ...(startAt !== 1 && { startAt }),
    actions: [],
    score: 0,
  };
}

/**
 * Append an action that the server accepted. A tick joins the tick before it if their counts come
 * to at most `mergeUpTo`, the game's largest batch. Pass 0 where one batch would not play as the
 * two did: after a tick that ended a stage, since a batch stops there.
 * @param {Action[]} actions
 * @param {Action} action
 */
export function record(actions, action, mergeUpTo = Number.POSITIVE_INFINITY) {
  const last = actions.at(-1);
  if (action.type === "tick" && last?.type === "tick") {
    const count = (last.count ?? 1) + (action.count ?? 1);
    if (count <= mergeUpTo) {
      actions[actions.length - 1] = { type: "tick", count };
      return;
    }
  }
  actions.push(action);
}

/** @param {Replay} replay */
export function downloadReplay(replay) {
  const name = `${replay.game}-seed-${replay.seed}-score-${replay.score}.json`;
  download(name, `${JSON.stringify(replay)}\n`);
}

/**
 * Open the replay viewer on a run.
 * @param {Replay} replay
 */
export function watchReplay(replay) {
  sessionStorage.setItem("glowwood.replay", JSON.stringify(replay));
  location.assign(address("/replay"));
}
