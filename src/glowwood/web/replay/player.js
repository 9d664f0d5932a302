// The playhead: where it stands, and how it moves.

import { indexAt } from "./timeline.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
// After a stall or a hidden tab, play goes on from where it was.
const LONGEST_STEP_SECONDS = 0.25;
const FINALE_SECONDS = 1;

export class Player {
  frame = 0;
  playing = false;
  speed = 1;
  /** @type {any} An observation that is on show for a moment, in place of the frame's own. */
  finale;
  /** Seconds of the run that have passed since `frame`. */
  #spare = 0;
  #request = 0;

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(frame: number) => boolean} isReady whether a frame can be drawn yet
   * @param {() => void} onChange
   */
  constructor(timeline, isReady, onChange) {
    this.timeline = timeline;
    this.isReady = isReady;
    this.onChange = onChange;
  }

  /** The part of the next tick that has passed. */
  get fraction() {
    const moving = this.timeline.ticksFrom(this.frame);
    return moving ? Math.min(1, this.#spare / this.timeline.tickSeconds) : 0;
  }

  get atEnd() {
    return this.frame === this.timeline.lastFrame && !this.timeline.growing && !this.finale;
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  play() {
    if (this.atEnd) this.frame = 0;
    this.playing = true;
    let before = performance.now();
    const animate = () => {
      const now = performance.now();
      this.#request = requestAnimationFrame(animate);
      this.#advance(Math.min(LONGEST_STEP_SECONDS, (now - before) / 1000) * this.speed);
      before = now;
    };
    cancelAnimationFrame(this.#request);
    animate();
  }

  pause() {
    cancelAnimationFrame(this.#request);
    this.playing = false;
    this.#spare = 0;
    this.finale = undefined;
    this.onChange();
  }

  /** @param {number} frame */
  seek(frame) {
    this.frame = Math.max(0, Math.min(this.timeline.lastFrame, frame));
    this.#spare = 0;
    this.finale = undefined;
    this.onChange();
  }

  /** @param {number} frame */
  stopAt(frame) {
    this.pause();
    this.seek(frame);
  }

  /** @param {1 | -1} way */
  step(way) {
    this.stopAt(this.frame + way);
  }

  /** @param {1 | -1} way */
  stepMove(way) {
    this.stopAt(this.#nearest(this.timeline.moves, way));
  }

  /** @param {1 | -1} way */
  stepRefusal(way) {
    const { refused } = this.timeline;
    const index = way < 0 ? indexAt(refused, this.frame - 1) : indexAt(refused, this.frame) + 1;
    // Past either end, the search goes on from the other.
    const found = refused.at(index % refused.length);
    if (found) this.stopAt(found.frame);
  }

  /** @param {1 | -1} way */
  jumpLevel(way) {
    // In play the head has always left a level's start, so going back needs a second's grace.
    const grace = this.playing && way < 0 ? this.speed / this.timeline.tickSeconds : 0;
    this.seek(this.#nearest(this.timeline.levels, way, this.frame - grace));
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.onChange();
  }

  /** @param {1 | -1} way */
  shiftSpeed(way) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed);
  }

  /**
   * The frame of the next or the last of some items, or else that end of the run.
   * @param {{frame: number}[]} items
   * @param {1 | -1} way
   */
  #nearest(items, way, from = this.frame) {
    if (way < 0) return items[indexAt(items, from - 1)]?.frame ?? 0;
    return items[indexAt(items, from) + 1]?.frame ?? this.timeline.lastFrame;
  }

  /** @param {number} seconds */
  #advance(seconds) {
    const { timeline } = this;
    this.#spare += seconds;
    for (;;) {
      if (this.finale) {
        if (this.#spare < FINALE_SECONDS) break;
        this.#spare -= FINALE_SECONDS;
        this.finale = undefined;
      }
      const wait = timeline.secondsAt(this.frame + 1) - timeline.secondsAt(this.frame);
      if (this.#spare < wait) break;
      if (this.frame === timeline.lastFrame || !this.#nextIsReady()) {
        this.#spare = wait;
        break;
      }
      this.#spare -= wait;
      this.finale = timeline.finales.get(++this.frame);
    }
    if (this.atEnd) this.pause();
    else this.onChange();
  }

  #nextIsReady() {
    return this.isReady(this.frame) && this.isReady(this.frame + 1);
  }
}
