/** The far side of the cavern: haze, pillars and glow-worms. */

import { HEIGHT, noise, WIDTH } from "./grid.js";
import { blob, downward, faded, glow, line, shape } from "./paint.js";

/** @import { Pen } from "../types.js" */
/** @import { Mood } from "./moods.js" */

/** @type {(pen: Pen, mood: Mood, stage: number) => void} */
export function paintBackdrop(pen, mood, stage) {
  pen.fillStyle = mood.deep;
  pen.fillRect(-1, -1, WIDTH + 2, HEIGHT + 2);
  for (let i = 0; i < 7; i++) {
    const x = WIDTH * (0.15 + 0.7 * noise(stage, i, 1));
    glow(pen, mood.haze, x, 1 + i * 3, 8 + 3 * noise(stage, i, 2), 0.62);
  }
  for (let i = 0; i < 7; i++) {
    pillar(pen, faded(mood.far, 0.3), i * 2.9 + noise(stage, i, 3), noise(stage, i, 4), 0.8);
  }
  for (let i = 0; i < 4; i++) {
    pillar(pen, faded(mood.far, 0.55), i * 5.4 + 2 * noise(stage, i, 5), noise(stage, i, 6), 1.3);
  }
  for (let i = 0; i < 90; i++) {
    const [x, y] = [WIDTH * noise(stage, i, 7), HEIGHT * noise(stage, i, 8)];
    const size = noise(stage, i, 9);
    blob(pen, faded(mood.gem, 0.1 + 0.3 * size), x, y, 0.012 + 0.02 * size);
    if (size > 0.8) line(pen, faded(mood.gem, 0.07), 0.015, `M${x} ${y}v${-size}`);
  }
}

/** @type {(pen: Pen, fill: string, x: number, key: number, girth: number) => void} */
function pillar(pen, fill, x, key, girth) {
  const waist = HEIGHT * (0.25 + 0.5 * key);
  const gap = key * 100 - Math.floor(key * 100) < 0.5 ? 0 : 1.6;
  /** @type {(side: number, end: number) => string[]} */
  const flank = (side, end) =>
    Array.from({ length: 15 }, (_, step) => {
      const tip = waist + Math.sign(end - waist) * gap;
      const share = step / 14;
      const half = girth * ((gap ? 0.02 : 0.22) + 0.5 * share + share ** 3);
      const wobble = step ? (noise(key * 99, step, side, end) - 0.5) * 0.28 * girth : 0;
      return `${x + side * half + wobble} ${tip + (end - tip) * share}`;
    });
  for (const end of [-1, HEIGHT + 1]) {
    const points = [...flank(-1, end).reverse(), ...flank(1, end)].join("L");
    const colours = [faded(fill.slice(0, 7), 0.22), fill];
    shape(pen, downward(pen, waist, end, ...colours), `M${points}Z`);
  }
}
