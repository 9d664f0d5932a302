/** What the cavern sounds like. */

import { chime, noise, note, tone } from "../shell/sound.js";

/** @import { Change, Kind } from "./art/changes.js" */
/** @import { Frame } from "./types.js" */

/** @type {Record<Kind, (frame: Frame) => void>} */
const SOUNDS = {
  spawn: () => tone(240, { to: 420, length: 0.1, gain: 0.05 }),
  land: () => noise(180, { length: 0.07, gain: 0.12 }),
  // Each arrival is a step up the scale, and the flow lifts the whole tune.
  home: ({ homed, multiplier }) => chime([2 + multiplier + (homed % 3), 7 + multiplier], 0.06),
  drift: () => tone(note(7), { to: note(-1), length: 0.6, gain: 0.09, wave: "triangle" }),
  crumble: () => noise(700, { to: 160, length: 0.22, gain: 0.3 }),
  crack: () => noise(2600, { length: 0.05, gain: 0.25 }),
  take: () => tone(note(5), { to: note(10), length: 0.25, gain: 0.12, wave: "triangle" }),
  mark: () => chime([8], 0),
  unmark: () => tone(note(6), { to: note(3), length: 0.15, gain: 0.12 }),
};

/** @type {(changes: Change[], frame: Frame) => void} */
export function playChanges(changes, frame) {
  for (const kind of new Set(changes.map((change) => change.kind))) SOUNDS[kind](frame);
}

export const playRefusal = () => tone(140, { to: 100, length: 0.16, gain: 0.16, wave: "triangle" });
export const playClear = () => chime([0, 2, 3, 5, 7, 10]);
export const playLoss = () => chime([4, 2, 1, -1], 0.2);
