import { chime, noise, note, tone } from "../shell/sound.js";
import { GRASS, TENT } from "./types.js";

/**
 * @param {number} kind
 * @param {number} tents already pitched: each one rings a step higher than the last
 */
export function mark(kind, tents) {
  if (kind === TENT) {
    noise(700, { to: 200, length: 0.12, gain: 0.3 });
    tone(note(tents % 10), { length: 0.45, delay: 0.04, wave: "triangle" });
  } else if (kind === GRASS) {
    noise(3200 + Math.random() * 2400, { length: 0.09, gain: 0.13 });
  } else {
    tone(330, { to: 240, length: 0.08, gain: 0.1 });
  }
}

export const undo = () => tone(440, { to: 300, length: 0.1, gain: 0.1 });
export const sweep = () => noise(900, { to: 5000, length: 0.45, gain: 0.25 });
export const hint = () => chime([7, 9, 12], 0.06);
export const skipped = () => chime([3, 1], 0.12);
export const solved = () => chime([0, 2, 3, 5, 7, 8, 10]);
export const nightfall = () => chime([7, 5, 4, 2, -1], 0.24);

export function conflict() {
  tone(150, { to: 110, length: 0.18, wave: "triangle", gain: 0.3 });
  tone(140, { to: 95, length: 0.24, delay: 0.13, wave: "triangle", gain: 0.3 });
}

/** A cricket, for each of the last seconds of daylight. */
export function cricket() {
  for (const delay of [0, 0.06, 0.12]) tone(4200, { length: 0.04, delay, gain: 0.04 });
}
