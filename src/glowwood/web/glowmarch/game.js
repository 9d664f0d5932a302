/** A run in play: the flow of time, and the things that a player can do. */

import { notice } from "../shell/notice.js";
import { isPaused } from "../shell/pause.js";
import { ENGINE } from "./constants.js";
import { atBanner, halts, samePoint } from "./frames.js";
import { Timeline } from "./timeline.js";

/** @import { OpenRun } from "./run.js" */
/** @import { Listener } from "./timeline.js" */
/** @import { Ability, Action, Frame, Move, Point } from "./types.js" */

const STEADY_SPEED = 1 / 3;
const FAST_SPEED = 4;
// After a longer hitch than this, the game does not leap ahead to catch up.
const LONGEST_FRAME_MS = 250;
const TURNING_POINTS = ["start", "tick", "retry", "advance", "endRun"];

export class Game {
  /** @type {Ability} */
  ability = "curl";
  steadyHeld = false;
  /** Whether Steady has been switched on by a click, which leaves the mouse free. */
  steadyLocked = false;
  fast = false;
  /** Practice's own pause, which leaves the cavern in view. */
  stopped = false;
  /** @type {Move[]} Moves to make on the player's behalf as their ticks come. */
  script = [];
  /** @type {{ moves: Move[], from: number } | null} The whole of the script, and its first tick. */
  #plan = null;
  /** @type {Frame | undefined} The last frame there was, for while the next is on its way. */
  frame;

  /**
   * @param {OpenRun} open
   * @param {Listener} listener
   */
  constructor({ run, slot, single }, listener) {
    this.run = run;
    this.slot = slot;
    this.single = single;
    this.timeline = new Timeline(run.saved, listener);
  }

  /** Whether the stream is on the move. */
  get running() {
    const held = this.stopped || isPaused() || document.querySelector("dialog[open]");
    return Boolean(this.frame && !halts(this.frame) && !held);
  }

  get steady() {
    const wanted = this.steadyHeld || this.steadyLocked;
    return wanted && this.running && Boolean(this.frame?.offered.includes("steady"));
  }

  /** Whether a move that begins or ends something is in flight. A second would overshoot. */
  get turning() {
    return this.timeline.pending.some(({ action }) => TURNING_POINTS.includes(action.type));
  }

  /** @param {number} milliseconds since the last call */
  update(milliseconds) {
    const { timeline } = this;
    this.frame = timeline.frame ?? this.frame;
    if (this.frame && (halts(this.frame) || !this.frame.steadyTicks)) this.steadyLocked = false;
    if (this.running) {
      const speed = this.steady ? STEADY_SPEED : this.fast ? FAST_SPEED : 1;
      const seconds = Math.min(milliseconds, LONGEST_FRAME_MS) / 1000;
      this.#play(seconds * ENGINE.ticksPerSecond * speed);
    }
  }

  /** Stop, and play a single tick. */
  step() {
    this.stopped = true;
    this.timeline.fraction = 0;
    this.#play(1);
  }

  /** @param {number} tick Stop there. */
  seek(tick) {
    this.stopped = true;
    this.timeline.seek(tick);
    const now = this.timeline.tick;
    // The moves up to now still stand, so a solution can go on from here.
    if (this.#plan && now >= this.#plan.from) {
      this.script = this.#plan.moves.filter((move) => move.tick > now);
    } else this.#interruptScript();
  }

  /** Stop just before the player's last decision, and unmake it. */
  takeBack() {
    this.stopped = true;
    this.#interruptScript();
    this.timeline.takeBack(({ type }) => type !== "setPace");
  }

  /** @param {number} ticks */
  #play(ticks) {
    const { timeline } = this;
    this.#keepPace();
    timeline.play(ticks, this.script[0]?.tick);
    this.frame = timeline.frame ?? this.frame;
    this.#followScript();
  }

  /** @param {Move[]} moves Make these for the player, from this tick on. */
  playScript(moves) {
    this.#plan = { moves, from: this.timeline.tick };
    this.script = moves;
    this.run.watched = true;
    this.stopped = false;
    if (this.frame && atBanner(this.frame)) this.proceed();
    this.#followScript();
  }

  dropScript() {
    this.#plan = null;
    this.script = [];
  }

  /** Resolves once the frame at the playhead takes account of every move. */
  async settle() {
    while (!this.timeline.settled) await new Promise(requestAnimationFrame);
    this.frame = this.timeline.frame;
  }

  #interruptScript() {
    if (this.script.length) notice("The solution has stopped playing. The moves are yours again.");
    this.dropScript();
  }

  #followScript() {
    while (this.script[0]?.tick === this.timeline.tick) {
      this.timeline.act(this.script[0].action);
      this.script = this.script.slice(1);
    }
  }

  /** Tell the engine the pace before any tick passes at it, so that Steady is always paid for. */
  #keepPace() {
    const { frame, pending } = this.timeline;
    if (!frame || halts(frame) || this.turning) return;
    const asked = pending.findLast(({ action }) => action.type === "setPace")?.action.pace;
    const pace = this.steady ? "steady" : "normal";
    if (pace !== (asked ?? frame.pace)) this.timeline.act({ type: "setPace", pace });
  }

  /** @param {Action} action A move of the player's own. */
  act(action) {
    if (TURNING_POINTS.includes(action.type) && this.turning) return;
    this.#interruptScript();
    if (action.type === "retry" && this.frame?.offered.includes("retry")) this.run.watched = false;
    this.timeline.act(action);
  }

  /** Leave a banner, or a cleared stage, or play the tick that loses the stage. */
  proceed() {
    const { frame } = this;
    if (!frame || !halts(frame) || this.turning) return;
    if (atBanner(frame)) this.stopped = false;
    else this.dropScript();
    const count = Math.max(1, frame.beatTicks);
    this.timeline.act(frame.phase === "waiting" ? { type: "start" } : { type: "tick", count });
  }

  /**
   * What a click on a cell would do. Whatever already lies there comes before a new mark.
   * @param {Point} cell
   * @returns {Action}
   */
  actionAt({ x, y }) {
    const cell = { x, y };
    const curled = this.frame?.chalkbacks.filter(({ mode }) => mode === "curled");
    if (curled?.some((body) => samePoint(body, cell))) return { type: "release", x, y };
    if (this.frame?.sigils.some((sigil) => samePoint(sigil, cell)))
      return { type: "reclaim", x, y };
    return { type: "place", ability: this.ability, x, y };
  }
}
