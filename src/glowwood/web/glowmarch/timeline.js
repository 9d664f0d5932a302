/**
 * A run as a list of moves, each stamped with the tick that was on the screen, and the frames
 * that the server has worked out from them.
 *
 * Frames are fetched ahead of the playhead. A move does not stop play: the old frames play on
 * while the server goes back to the move's tick, and its answer then takes their place.
 */

import { call } from "../shell/api.js";
import { ENGINE } from "./constants.js";
import { atBanner, halts, unpack } from "./frames.js";

/** @import { Action, Frame, Mark, Move } from "./types.js" */
/**
 * @typedef {{ tick: number, moves: number, state: any }} Checkpoint
 *   The server's state at a tick, with that many of the run's moves made.
 * @typedef {{ tick: number, moves: Move[], checkpoints: Checkpoint[] }} Saved
 * @typedef {object} Listener
 * @property {(action: Action, reason: string) => void} refused
 * @property {(sigil: Mark) => void} wasted A sigil has been taken, with nothing to dig.
 * @property {(error: unknown) => void} failed
 */

// All three are in ticks: the frames to keep in hand, how far to play past a move that the server
// has not yet seen, and the frames to keep for rewinding without a call.
const LEAD = 75;
const TRUST = 30;
const KEPT = 1800;

export class Timeline {
  /** @type {Map<number, Frame>} */
  #frames = new Map();
  /** @type {Checkpoint[]} In order. The first is the banner of this attempt. */
  #checkpoints;
  /** How many of the moves the frames take account of. */
  #confirmed;
  /** @type {{ urgent: boolean } | null} */
  #request = null;
  /** @type {Move[]} Moves that `seek` has gone back past. Seeking forward makes them again. */
  #undone = [];
  #listener;

  /** The part of the next tick that has passed. */
  fraction = 0;
  /** Rises whenever the moves change. */
  revision = 0;

  /**
   * @param {Saved} saved
   * @param {Listener} listener
   */
  constructor({ tick, moves, checkpoints }, listener) {
    this.tick = tick;
    /** The last tick that `seek` can go to. */
    this.furthest = tick;
    this.moves = moves;
    this.#checkpoints = checkpoints;
    this.#confirmed = checkpoints[checkpoints.length - 1].moves;
    this.#listener = listener;
    this.#fetch();
  }

  /** The frame at the playhead, unless it is still on its way. */
  get frame() {
    return this.#frames.get(this.tick);
  }

  /** The moves that the frames do not yet show. */
  get pending() {
    return this.moves.slice(this.#confirmed);
  }

  /** Whether the frame at the playhead takes account of every move. */
  get settled() {
    return this.#confirmed === this.moves.length && this.#frames.has(this.tick);
  }

  get banner() {
    return this.#checkpoints[0];
  }

  /** @returns {Saved} */
  save() {
    const checkpoints = [...new Set([this.banner, this.#checkpointFor(this.tick)])];
    return { tick: this.tick, moves: this.moves, checkpoints };
  }

  /** The playhead, in the form that the server's routes take. */
  moment(at = this.tick) {
    const { tick, state, moves: made } = this.#checkpointFor(at);
    const moves = this.moves.slice(made, made + ENGINE.maxMoves);
    return { state, tick, moves, at: Math.min(at, tick + ENGINE.maxTickCount) };
  }

  /** @param {Action} action */
  act(action) {
    this.#cutFuture();
    this.moves.push({ tick: this.tick, action });
    this.#revise();
    if (!this.#request?.urgent) this.#request = null;
    this.#fetch();
  }

  /** Play on, as far as there are frames and no further than `limit`. */
  play(/** @type {number} */ ticks, limit = Number.POSITIVE_INFINITY) {
    this.fraction += ticks;
    while (this.fraction >= 1 && this.tick < limit && this.#canStep()) {
      this.fraction -= 1;
      if (this.settled) this.#reportWaste(this.tick);
      this.#frames.delete(++this.tick - KEPT);
    }
    this.fraction = Math.min(this.fraction, 0.999);
    this.#cutFuture();
    this.#fetch();
  }

  /** Go to any tick of this attempt, from its banner to the furthest played. */
  seek(/** @type {number} */ tick) {
    this.tick = Math.max(this.banner.tick, Math.min(this.furthest, tick));
    const all = [...this.moves, ...this.#undone];
    const kept = all.findLastIndex((move) => move.tick <= this.tick) + 1;
    this.#undone = all.slice(kept);
    this.#replaceMoves(all.slice(0, kept));
  }

  /** Go back to the moment before the latest move of this attempt for which `counts` is true. */
  takeBack(/** @type {(action: Action) => boolean} */ counts) {
    const index = this.moves.findLastIndex((move) => counts(move.action));
    if (index < this.banner.moves) return;
    this.tick = this.moves[index].tick;
    this.#cutFuture();
    this.#replaceMoves(this.moves.slice(0, index));
  }

  /** Go back to the banner of this attempt, before any move. */
  startOver() {
    this.tick = this.banner.tick;
    this.#cutFuture();
    this.#replaceMoves(this.moves.slice(0, this.banner.moves));
  }

  /** @param {number} tick that the playhead has left behind */
  #reportWaste(tick) {
    const sigil = this.#frames.get(tick)?.wasting;
    if (sigil) this.#listener.wasted(sigil);
  }

  /** @param {Move[]} moves They begin as the present ones do. */
  #replaceMoves(moves) {
    this.fraction = 0;
    if (moves.length !== this.moves.length) {
      const parting = this.moves[moves.length] ?? moves[this.moves.length];
      this.#dropFrames((tick) => tick >= Math.min(parting.tick, this.#firstPendingTick()));
      this.moves = moves;
      this.#confirmed = Math.min(this.#confirmed, moves.length);
      this.#request = null;
      this.#revise();
    }
    this.#fetch();
  }

  #cutFuture() {
    this.#undone = [];
    this.furthest = this.tick;
  }

  #firstPendingTick() {
    return this.moves[this.#confirmed]?.tick ?? Number.POSITIVE_INFINITY;
  }

  #canStep() {
    const [now, next] = [this.frame, this.#frames.get(this.tick + 1)];
    if (!now || !next || halts(now)) return false;
    // A move in flight may yet put off the end of the stage.
    return (
      this.settled || (next.phase === "playing" && this.tick < this.#firstPendingTick() + TRUST)
    );
  }

  /** Forget the checkpoints that the moves no longer lead through. */
  #revise() {
    this.revision++;
    this.#checkpoints = this.#checkpoints.filter(
      ({ tick, moves }) => moves <= this.moves.length && tick <= (this.moves[moves]?.tick ?? tick),
    );
  }

  /** @param {(tick: number) => boolean} stale */
  #dropFrames(stale) {
    for (const tick of this.#frames.keys()) if (stale(tick)) this.#frames.delete(tick);
  }

  /** @param {number} at */
  #checkpointFor(at) {
    return this.#checkpoints.findLast(({ tick }) => tick <= at) ?? this.banner;
  }

  /** The tick to ask for frames from, or null if there are enough. */
  #wanted() {
    if (!this.settled) return Math.min(this.tick, this.#firstPendingTick());
    for (let tick = this.tick; tick < this.tick + LEAD; tick++) {
      const frame = this.#frames.get(tick);
      if (!frame) return tick - 1;
      if (halts(frame)) break;
    }
    return null;
  }

  async #fetch() {
    const at = this.#request ? null : this.#wanted();
    if (at === null) return;
    const request = { urgent: !this.settled };
    const made = this.#checkpointFor(at).moves;
    this.#request = request;
    try {
      const reply = await call("glowmarch/frames", this.moment(at));
      if (this.#request !== request) return;
      this.#splice(made, reply);
      this.#request = null;
      this.#fetch();
    } catch (error) {
      if (this.#request === request) this.#listener.failed(error);
    }
  }

  /**
   * @param {number} made How many moves came before those that were sent.
   * @param {{ first: number, frames: any[], verdicts: { ok: boolean, reason: string }[],
   *   checkpoints: { tick: number, state: any }[] }} reply
   */
  #splice(made, { first, frames: changes, verdicts, checkpoints }) {
    const frames = unpack(first, changes);
    const last = first + frames.length - 1;
    const ending = frames[frames.length - 1];
    const wasAhead = this.pending.length > 0;
    const judged = this.moves.splice(made, verdicts.length);
    const accepted = judged.filter((_, index) => verdicts[index].ok);
    this.moves.splice(made, 0, ...accepted);
    if (made + verdicts.length > this.#confirmed) this.#dropFrames((tick) => tick > last);
    this.#confirmed = made + accepted.length;
    for (const [index, frame] of frames.entries()) this.#frames.set(first + index, frame);

    const reached = checkpoints.map((checkpoint) => ({ ...checkpoint, moves: this.#confirmed }));
    const newAttempt = accepted.some(({ action }) => ["retry", "tick"].includes(action.type));
    if (newAttempt && atBanner(ending)) {
      this.#checkpoints = reached.slice(0, 1);
      this.#dropFrames((tick) => tick < last);
    } else {
      this.#checkpoints.push(...reached);
      this.#checkpoints.sort((a, b) => a.tick - b.tick || a.moves - b.moves);
    }
    // A move can stop the stream at a tick that the playhead has already passed.
    if (halts(ending) && this.tick > last) {
      this.tick = last;
      this.moves = this.moves.filter((move) => move.tick <= last);
      this.#cutFuture();
    }
    if (verdicts.length) this.#revise();
    else
      this.#checkpoints = this.#checkpoints.filter(({ tick }) => tick <= this.#firstPendingTick());

    for (const [index, { ok, reason }] of verdicts.entries()) {
      if (!ok) this.#listener.refused(judged[index].action, reason);
    }
    // These ticks were played while the moves were on their way.
    if (wasAhead) for (let tick = first; tick < this.tick; tick++) this.#reportWaste(tick);
  }
}
