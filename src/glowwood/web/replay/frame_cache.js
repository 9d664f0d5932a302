// The observations of a run, fetched a chunk at a time. Only the chunks last fetched are kept.

import { call } from "../shell/api.js";
import { indexAt } from "./timeline.js";

const CHUNKS_KEPT = 48;

export class FrameCache {
  /** @type {Map<number, any[]>} By the index of the keyframe that each begins at. */
  #chunks = new Map();
  #busy = false;

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {() => void} onChunk
   * @param {(error: Error) => void} onError after which nothing more is fetched
   */
  constructor(timeline, onChunk, onError) {
    this.timeline = timeline;
    this.onChunk = onChunk;
    this.onError = onError;
  }

  /**
   * A frame's observation, or `undefined` until it has come. One chunk is fetched at a time, so a
   * fast scrub builds up no queue.
   * @param {number} frame
   */
  at(frame) {
    const { keyframes } = this.timeline;
    const index = indexAt(keyframes, frame);
    const observation = this.#chunks.get(index)?.[frame - keyframes[index].frame];
    // The last chunk holds one frame until the survey goes further, and is then fetched again.
    if (!observation) this.#fetch(index);
    else if (index + 1 < keyframes.length && !this.#chunks.has(index + 1)) this.#fetch(index + 1);
    return observation;
  }

  /** @param {number} index */
  #fetch(index) {
    if (this.#busy) return;
    this.#busy = true;
    this.#play(index).then((frames) => {
      this.#chunks.delete(index);
      this.#chunks.set(index, frames);
      if (this.#chunks.size > CHUNKS_KEPT) this.#chunks.delete([...this.#chunks.keys()][0]);
      this.#busy = false;
      this.onChunk();
    }, this.onError);
  }

  /** @param {number} index */
  async #play(index) {
    const { keyframes } = this.timeline;
    let { frame, state } = keyframes[index];
    const last = (keyframes[index + 1]?.frame ?? frame + 1) - 1;
    /** @type {any[]} */
    const frames = [];
    do {
      const maxSteps = last - frame;
      const stretch = this.timeline.stretch(frame, state, maxSteps);
      const played = await call("replays/frames", { ...stretch, maxSteps });
      if (frames.length === 0) frames.push(played.first);
      for (const changes of played.changes) frames.push({ ...frames.at(-1), ...changes });
      frame += played.changes.length;
      state = played.state;
    } while (frame < last);
    return frames;
  }
}
