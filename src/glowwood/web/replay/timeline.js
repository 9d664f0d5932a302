// The map of a run, which grows as the server surveys it. Frame 0 is the start, and each step (one
// tick, or any other action) makes the next frame.

import { call } from "../shell/api.js";
import { clock, number } from "../shell/format.js";

// Moves made with no tick between them are shown this far apart.
const MOVE_SECONDS = 0.25;
const STRETCH_CHARACTERS = 50_000;

/**
 * @typedef {{frame: number, level: number, state: unknown}} Keyframe Where a reel of frames begins.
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

export class Timeline {
  /**
   * @param {import("./source.js").Run} run
   * @param {number} ticksPerSecond
   */
  constructor(run, ticksPerSecond) {
    this.run = run;
    this.tickSeconds = 1 / ticksPerSecond;
    this.keyframes = [run.start];
    this.levels = [run.start];
    this.scores = [{ frame: 0, score: 0 }];
    /** @type {Move[]} Every action but the accepted ticks. */
    this.moves = [];
    /** @type {Map<number, any>} The finished level that a frame leaves behind, to show in passing. */
    this.finales = new Map();
    /** Where each action begins, as far as the first that is not yet surveyed to its end. */
    this.starts = [{ frame: 0, seconds: 0, afterTick: false }];
    /** Why the survey stopped short, if it did. */
    this.trouble = "";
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
    return !this.complete && !this.trouble;
  }

  /** Survey one more stretch. */
  async grow() {
    const from = this.keyframes[this.keyframes.length - 1];
    const { levels, frames } = this.run.limits;
    if (this.levels.length > levels || from.frame >= frames) {
      this.trouble = `the viewer stops after ${number(levels)} levels or ${number(frames)} steps`;
      return;
    }
    const found = await call("replays/survey", this.stretch(from.frame, from.state));
    const refusals = new Map(found.refusals);
    for (const end of found.ends) this.#finishAction(from.frame + end, refusals.get(end));
    for (const [frame, score] of found.scores) {
      this.scores.push({ frame: from.frame + frame, score });
    }
    for (const [frame, finale] of found.finales) this.finales.set(from.frame + frame, finale);
    for (const { frame, level, state } of found.keyframes) {
      const cut = { frame: from.frame + frame, level, state };
      if (level !== this.keyframes[this.keyframes.length - 1].level) this.levels.push(cut);
      this.keyframes.push(cut);
    }
  }

  /**
   * What the server needs to play on from a frame.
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
   * @param {Refusal | undefined} refusal
   */
  #finishAction(frame, refusal) {
    const start = this.starts[this.starts.length - 1];
    const action = this.run.replay.actions[this.starts.length - 1];
    const isTick = !refusal && action.type === "tick";
    // A move between ticks took no time in play, so it takes none here.
    const moveSeconds = start.afterTick ? 0 : MOVE_SECONDS;
    const seconds = isTick ? (frame - start.frame) * this.tickSeconds : moveSeconds;
    this.starts.push({ frame, seconds: start.seconds + seconds, afterTick: isTick });
    if (!isTick) this.moves.push({ frame, action, refusal });
  }
}
