// A run in play. An action shows at once, waits in a queue, and goes to the server in order.

import { ApiError, call } from "../shell/api.js";
import { record } from "../shell/replay.js";
import { DOUBLE_CLICK_MS } from "../shell/slips.js";
import { positionIn } from "./run.js";
import { EMPTY } from "./types.js";

/** @import { Action } from "../shell/replay.js" */
/** @import { Observation, Run } from "./types.js" */

const LARGEST_BATCH = 200;

/**
 * @typedef {object} News What came of a batch of actions.
 * @property {Observation} before
 * @property {string | null} refusal The engine's reason.
 * @property {number} conflicts Those of the camp that the batch was played on.
 * @property {number | null} hinted The cell that a hint changed.
 * @property {number[] | null} solution The tents of a camp that the batch solved.
 */

/**
 * @typedef {object} Listener
 * @property {(news?: News) => void} changed
 * @property {(error: ApiError) => void} failed
 */

export class Session {
  /** @type {Action | null} */
  #held = null;
  #holdTimer = 0;
  /** @type {Promise<void> | null} */
  #sending = null;
  #listener;

  /**
   * @param {Run} run
   * @param {Listener} listener
   */
  constructor(run, listener) {
    this.run = run;
    this.#listener = listener;
  }

  get observation() {
    return this.run.position.observation;
  }

  /** The marks as they will be once the queue is played. */
  get marks() {
    const marks = [...this.observation.marks];
    for (const { type, cell, mark } of this.run.queue) {
      if (type === "setMark") marks[Number(cell)] = Number(mark);
      if (type === "sweep") marks.fill(EMPTY);
    }
    return marks;
  }

  /** The daylight as it will be once the queue is played. */
  get daylightTicks() {
    const spent = this.run.queue.reduce((sum, { count = 0 }) => sum + count, 0);
    return this.observation.daylightTicks - spent;
  }

  /** Whether the clock runs, or will once the queue is played. */
  get started() {
    const marking = this.run.queue.some(({ type }) => type === "setMark" || type === "hint");
    const { status } = this.observation;
    return status === "playing" || (status === "waiting" && marking);
  }

  /** Whether the camp on show is over, or is about to be left. */
  get leaving() {
    const queued = this.run.queue.some(({ type }) => type === "breakCamp" || type === "endRun");
    return queued || this.observation.status === "done";
  }

  /** @param {...Action} actions */
  send(...actions) {
    if (actions.some(({ type }) => type !== "tick")) this.#held = null;
    this.run.queue.push(...actions);
    this.#listener.changed();
    this.#pump();
  }

  /**
   * Show a mark now but send it in a moment, or with the next move. Until then it can be taken
   * back without a trace, so that two clicks make grass and never pitch a tent on the way.
   * @param {Action} action
   */
  hold(action) {
    this.#held = action;
    this.run.queue.push(action);
    this.keepHolding();
    this.#listener.changed();
    this.#pump();
  }

  keepHolding() {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = setTimeout(() => this.settle(), DOUBLE_CLICK_MS);
  }

  /**
   * Drop the held mark if it is on this cell, and say whether it was.
   * @param {number} cell
   */
  takeBack(cell) {
    if (this.#held?.cell !== cell) return false;
    this.run.queue.splice(this.run.queue.indexOf(this.#held), 1);
    this.#held = null;
    return true;
  }

  /** Send all that waits, and resolve when the server has answered. */
  async settle() {
    this.#held = null;
    await this.#pump();
  }

  #pump() {
    if (!this.#sending && this.#batch().length > 0) this.#sending = this.#drain();
    return this.#sending;
  }

  #batch() {
    const { queue } = this.run;
    return queue.slice(
      0,
      Math.min(LARGEST_BATCH, this.#held ? queue.indexOf(this.#held) : queue.length),
    );
  }

  async #drain() {
    try {
      for (let actions = this.#batch(); actions.length > 0; actions = this.#batch()) {
        this.#accept(await call("tentwood/play", { state: this.run.position.state, actions }));
      }
      this.#sending = null;
    } catch (error) {
      // `#sending` stays set: the same batch would only be turned away again.
      if (!(error instanceof ApiError)) throw error;
      this.#listener.failed(error);
    }
  }

  /** @param {any} reply */
  #accept(reply) {
    const { observation, applied, refusal, hinted, solution, conflicts } = reply;
    const { run } = this;
    const before = this.observation;
    for (const action of run.queue.splice(0, applied)) record(run.replay.actions, action);
    if (refusal) run.queue.shift();
    run.position = positionIn(reply);
    run.replay.score = observation.score;
    if (observation.campsSkipped > 0) run.scoreAtSkip ??= observation.score;

    const over = observation.status === "done";
    if (over || observation.camp !== before.camp) {
      // What is still queued was meant for the camp just left.
      run.queue = run.queue.filter(({ type }) => type === "endRun" && !over);
      Object.assign(run, { undo: [], redo: [], links: {} });
      this.#held = null;
    }
    this.#listener.changed({ before, refusal, hinted, solution, conflicts });
  }
}
