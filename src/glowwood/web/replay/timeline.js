// The map of a run, which grows as the engine surveys it. Frame 0 is the start, and each step (one
// tick, or any other action) makes the next frame.

import { call } from "../shell/api.js";
import { clock, number } from "../shell/format.js";

// Moves made with no tick between them are shown this far apart.
const MOVE_SECONDS = 0.25;
const LONGEST_TEXT = 90;
const STRETCH_CHARACTERS = 50_000;

/**
 * @typedef {{frame: number, level: number, state: unknown, observation: any}} Keyframe
 * A whole state, from which a chunk of frames is played. One that begins a level has its observation.
 * @typedef {{reason: string, message: string}} Refusal
 * @typedef {{frame: number, action: unknown, refusal: Refusal | undefined}} Move
 */

/**
 * The index of the last item that begins at or before a frame, or -1.
 * @param {{frame: number}[]} items in order of frame
 * @param {number} frame
 */
export function indexAt(items, frame) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].frame <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * An episode stores in this form what it refused without asking the engine.
 * @param {any} action
 * @returns {action is {reason: unknown, sent: string}}
 */
function isTurnedAway(action) {
  return action?.type === "refused" && typeof action.sent === "string";
}

/** @param {{reason: unknown}} action */
function whyTurnedAway({ reason }) {
  return reason === "not_allowed"
    ? { reason, message: "this episode does not allow it" }
    : { reason: "invalid_action", message: "it could not be read as an action" };
}

export class Timeline {
  /**
   * @param {import("./source.js").Run} run
   * @param {import("./playback.js").Viewer} viewer
   */
  constructor(run, viewer) {
    this.run = run;
    this.viewer = viewer;
    this.tickSeconds = 1 / viewer.ticksPerSecond;
    this.keyframes = [run.start];
    this.levels = [run.start];
    this.scores = [{ frame: 0, score: 0 }];
    /** @type {Move[]} Every action but the accepted ticks. */
    this.moves = [];
    /** @type {Move[]} */
    this.refused = [];
    /** @type {Map<number, any>} The finished level that a frame leaves behind, to show in passing. */
    this.finales = new Map();
    /** Where each action begins, as far as the first that is not yet surveyed to its end. */
    this.starts = [{ frame: 0, seconds: 0, afterTick: false }];
    /** Why the survey stopped short, if it did. */
    this.failure = "";
  }

  get lastFrame() {
    return this.keyframes[this.keyframes.length - 1].frame;
  }

  get lastScore() {
    return this.scores[this.scores.length - 1].score;
  }

  get complete() {
    return this.starts.length > this.run.replay.actions.length;
  }

  get growing() {
    return !this.complete && !this.failure;
  }

  /** Survey one more stretch. */
  async grow() {
    const from = this.keyframes[this.keyframes.length - 1];
    const { levels, frames } = this.run.limits;
    if (this.levels.length > levels || from.frame >= frames) {
      this.failure = `the viewer stops after ${number(levels)} levels or ${number(frames)} steps`;
      return;
    }
    const found = await call("replays/survey", this.stretch(from.frame, from.state));
    const refusals = new Map(found.refusals);
    for (const end of found.ends) this.#finishAction(from.frame + end, refusals.get(end));
    for (const [frame, score] of found.scores) {
      this.scores.push({ frame: from.frame + frame, score });
    }
    for (const [frame, finale] of found.finales) this.finales.set(from.frame + frame, finale);
    for (const keyframe of found.keyframes) {
      keyframe.frame += from.frame;
      if (keyframe.observation) this.levels.push(keyframe);
      this.keyframes.push(keyframe);
    }
  }

  /**
   * What the engine needs to play on from a frame.
   * @param {number} frame
   * @param {unknown} state the state at that frame
   * @param {number} [steps] no more steps than this are wanted
   */
  stretch(frame, state, steps = this.run.limits.stretch) {
    const first = indexAt(this.starts, frame);
    const actions = [];
    let characters = 0;
    for (const action of this.run.replay.actions.slice(first, first + steps)) {
      characters += JSON.stringify(action).length;
      if (actions.length > 0 && characters > STRETCH_CHARACTERS) break;
      actions.push(action);
    }
    const ticksDone = frame - this.starts[first].frame;
    return { game: this.run.replay.game, state, actions, ticksDone };
  }

  /**
   * A move in the game's own words, or as it was sent if it is no action of the game.
   * @param {Move} move
   */
  describe({ frame, action, refusal }) {
    if (isTurnedAway(action)) return action.sent.slice(0, LONGEST_TEXT);
    const { observation } = this.levels[indexAt(this.levels, frame - 1)];
    const isAction = refusal?.reason !== "invalid_action";
    const text = isAction ? this.viewer.describe(action, observation) : JSON.stringify(action);
    return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  }

  /**
   * When a frame is shown, at normal speed.
   * @param {number} frame
   */
  secondsAt(frame) {
    const start = this.starts[indexAt(this.starts, frame)];
    return start.seconds + (frame - start.frame) * this.tickSeconds;
  }

  /**
   * `secondsAt`, as "2:05".
   * @param {number} frame
   */
  clockAt(frame) {
    return clock(Math.floor(this.secondsAt(frame)));
  }

  /**
   * Whether the step from this frame to the next is a tick.
   * @param {number} frame
   */
  ticksFrom(frame) {
    return (
      frame < this.lastFrame && this.moves[indexAt(this.moves, frame + 1)]?.frame !== frame + 1
    );
  }

  /**
   * @param {number} frame
   * @param {Refusal | undefined} verdict the engine's refusal, if any
   */
  #finishAction(frame, verdict) {
    const start = this.starts[this.starts.length - 1];
    const action = this.run.replay.actions[this.starts.length - 1];
    const refusal = verdict && isTurnedAway(action) ? whyTurnedAway(action) : verdict;
    const isTick = !refusal && action.type === "tick";
    // A move between ticks took no time in play, so it takes none here.
    const moveSeconds = start.afterTick ? 0 : MOVE_SECONDS;
    const seconds = isTick ? (frame - start.frame) * this.tickSeconds : moveSeconds;
    this.starts.push({ frame, seconds: start.seconds + seconds, afterTick: isTick });
    if (!isTick) this.moves.push({ frame, action, refusal });
    if (refusal) this.refused.push({ frame, action, refusal });
  }
}
