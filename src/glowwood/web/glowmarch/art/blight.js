/** Blight: a still pool, kept with the scenery, and the froth that moves on it. */

import { cellsOf, isRock, kindAt, noise, TAU } from "./grid.js";
import { downward, faded, line, shape } from "./paint.js";

/** @import { Pen } from "../types.js" */

const [BRIGHT, DEEP, FOAM] = ["#bb36ea", "#450e6b", "#f5b8ff"];
// How far below the top of its cell the still pool begins.
const LEVEL = 0.26;

/**
 * Pools are drawn before the rock and run on under it, so that they take its rough edge.
 * @type {(pen: Pen, rows: string[]) => void}
 */
export function paintPools(pen, rows) {
  for (const { x, y } of cellsOf(rows, "x")) {
    /** @type {(dx: number, dy: number) => number} */
    const spill = (dx, dy) =>
      isRock(rows, x + dx, y + dy) ? 0.15 : kindAt(rows, x + dx, y + dy) === "x" ? 0.03 : 0;
    const [left, right, below] = [spill(-1, 0), spill(1, 0), spill(0, 1)];
    const covered = kindAt(rows, x, y - 1) === "x";
    const top = covered ? y : y + LEVEL;
    const corners = [0, 0, right || below ? 0 : 0.35, left || below ? 0 : 0.35];
    const pool = new Path2D();
    pool.roundRect(x - left, top, 1 + left + right, y + 1 + below - top, corners);
    shape(pen, covered ? DEEP : downward(pen, top, y + 1, BRIGHT, DEEP), pool);
  }
}

/**
 * Drawn with the cell's corner at the origin.
 * @type {(pen: Pen, rows: string[], x: number, y: number, time: number) => void}
 */
export function paintFroth(pen, rows, x, y, time) {
  const covered = kindAt(rows, x, y - 1) === "x";
  if (!covered) {
    const surface = new Path2D();
    for (let along = 0; along <= 1; along += 0.125) {
      const swell = 0.045 * Math.sin((x + along) * 4.2 + time * 1.9);
      surface.lineTo(along, 0.16 + swell + 0.025 * Math.sin((x + along) * 7.7 - time * 2.6));
    }
    const wave = new Path2D(surface);
    wave.lineTo(1.02, LEVEL + 0.04);
    wave.lineTo(-0.02, LEVEL + 0.04);
    shape(pen, "#dd55ff", wave);
    line(pen, FOAM, 0.05, surface);
  }
  for (let i = 0; i < 3; i++) {
    const turn = time * (0.3 + 0.25 * noise(x, y, i)) + noise(y, x, i);
    const age = turn % 1;
    const burst = Math.max(0, age - 0.8) * 5;
    const bubble = new Path2D();
    const across = 0.18 + 0.64 * noise(x, y, i, Math.floor(turn));
    bubble.arc(across, 0.9 - age * (covered ? 0.8 : 1), 0.03 + 0.07 * age + 0.06 * burst, 0, TAU);
    line(pen, faded(FOAM, 0.75 * (1 - burst)), 0.028, bubble);
  }
}
