// Turning real time into the ticks that the engine counts.

import { onPause } from "../shell/pause.js";
import { TICKS_PER_SECOND } from "./types.js";

const TICK_MS = 1000 / TICKS_PER_SECOND;
// A longer gap between two looks means that the computer slept, not that the player thought.
const LONGEST_GAP_MS = 3000;

export class Daylight {
  #unsentMs = 0;
  #lookedAt = performance.now();
  #wasRunning = false;
  #session;
  #running;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => boolean} running
   * @param {() => void} onTick
   */
  constructor(session, running, onTick) {
    this.#session = session;
    this.#running = running;
    setInterval(() => {
      this.#look();
      if (this.#unsent >= TICKS_PER_SECOND || this.ticksLeft === 0 || !running()) this.flush();
      onTick();
    }, TICK_MS);
    onPause(() => this.flush());
    addEventListener("pagehide", () => this.flush());
  }

  get ticksLeft() {
    return this.#session.daylightTicks - this.#unsent;
  }

  /** Queue the ticks that have passed, so that the next action comes after them. */
  flush() {
    this.#look();
    const count = this.#unsent;
    this.#unsentMs -= count * TICK_MS;
    if (count > 0 && !this.#session.leaving) this.#session.send({ type: "tick", count });
  }

  get #unsent() {
    return Math.min(Math.floor(this.#unsentMs / TICK_MS), this.#session.daylightTicks);
  }

  #look() {
    const now = performance.now();
    if (this.#wasRunning) this.#unsentMs += Math.min(now - this.#lookedAt, LONGEST_GAP_MS);
    this.#lookedAt = now;
    this.#wasRunning = this.#running();
  }
}
