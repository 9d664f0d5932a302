// The observations of a run, fetched a reel at a time. Only the reels last fetched are kept.

import { call } from "../shell/api.js";
import { indexAt } from "./timeline.js";

const REELS_KEPT = 48;

export class Film {
  /** @type {Map<number, any[]>} */
  #reels = new Map();
  #busy = false;

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {() => void} onReel
   * @param {(error: Error) => void} onError after which nothing more is fetched
   */
  constructor(timeline, onReel, onError) {
    this.timeline = timeline;
    this.onReel = onReel;
    this.onError = onError;
  }

  /**
   * A frame's observation, or `undefined` until it has come. One reel is fetched at a time, so a
   * fast scrub builds up no queue.
   * @param {number} frame
   */
  at(frame) {
    const { keyframes } = this.timeline;
    const index = indexAt(keyframes, frame);
    const observation = this.#reels.get(index)?.[frame - keyframes[index].frame];
    // The survey's last cut holds one frame until the next is known, and is then fetched again.
    if (!observation) this.#fetch(index);
    else if (index + 1 < keyframes.length && !this.#reels.has(index + 1)) this.#fetch(index + 1);
    return observation;
  }

  /** @param {number} index */
  #fetch(index) {
    if (this.#busy) return;
    this.#busy = true;
    this.#develop(index).then((frames) => {
      this.#reels.delete(index);
      this.#reels.set(index, frames);
      if (this.#reels.size > REELS_KEPT) this.#reels.delete([...this.#reels.keys()][0]);
      this.#busy = false;
      this.onReel();
    }, this.onError);
  }

  /** @param {number} index */
  async #develop(index) {
    const { keyframes } = this.timeline;
    let { frame, state } = keyframes[index];
    const last = (keyframes[index + 1]?.frame ?? frame + 1) - 1;
    /** @type {any[]} */
    const frames = [];
    do {
      const maxSteps = last - frame;
      const stretch = this.timeline.stretch(frame, state, maxSteps);
      const shot = await call("replays/frames", { ...stretch, maxSteps });
      if (frames.length === 0) frames.push(shot.first);
      for (const changes of shot.changes) frames.push({ ...frames.at(-1), ...changes });
      frame += shot.changes.length;
      state = shot.state;
    } while (frame < last);
    return frames;
  }
}
