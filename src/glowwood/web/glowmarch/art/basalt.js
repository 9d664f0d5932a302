/** Basalt: cobbled stone that is lit where it meets the air, and all that grows on it. */

import { cellsOf, HEIGHT, kindAt, noise, WIDTH } from "./grid.js";
import { outline } from "./outline.js";
import { at, blob, downward, faded, glow, line, shape } from "./paint.js";

/** @import { Pen, Point } from "../types.js" */
/** @import { Mood } from "./moods.js" */

const STONE = { width: 0.74, height: 0.52 };

/** @type {(pen: Pen, rows: string[], mood: Mood) => void} */
export function paintBasalt(pen, rows, mood) {
  const edge = outline((x, y) => kindAt(rows, x, y) === "#");
  const basalt = cellsOf(rows, "#");
  const floors = basalt.filter(({ x, y }) => !"#o~=x".includes(kindAt(rows, x, y - 1)));
  line(pen, "#02040a30", 0.5, edge);
  line(pen, "#02040a70", 0.16, edge);
  for (const { x, y } of basalt) {
    if (kindAt(rows, x, y + 1) === ".") at(pen, x, y + 1, () => hang(pen, mood, x, y));
  }
  shape(pen, `hsl(${mood.stone} 36% 5%)`, edge);
  pen.save();
  pen.clip(edge);
  cobble(pen, rows, mood);
  line(pen, `hsl(${mood.stone} 40% 70% / 0.1)`, 0.26, edge);
  line(pen, `hsl(${mood.stone} 35% 62% / 0.55)`, 0.06, edge);
  for (const { x, y } of floors) at(pen, x, y, () => moss(pen, mood, x, y));
  pen.restore();
  for (const { x, y } of floors) {
    if (kindAt(rows, x, y - 1) === ".") at(pen, x, y, () => sprout(pen, mood, x, y));
  }
  for (const { x, y } of basalt) {
    if (noise(x, y, 31) < 0.1 && depthAt(rows, x + 0.5, y + 0.5) > 0.6) {
      at(pen, x + 0.5, y + 0.65, () => gems(pen, mood, x, y));
    }
  }
}

/**
 * How far a point is from the nearest cell that is not basalt, up to three cells.
 * @type {(rows: string[], px: number, py: number) => number}
 */
function depthAt(rows, px, py) {
  let depth = 3;
  for (let y = Math.floor(py) - 3; y <= py + 3; y++) {
    for (let x = Math.floor(px) - 3; x <= px + 3; x++) {
      if (kindAt(rows, x, y) === "#") continue;
      const [dx, dy] = [Math.max(x - px, px - x - 1, 0), Math.max(y - py, py - y - 1, 0)];
      depth = Math.min(depth, Math.hypot(dx, dy));
    }
  }
  return depth;
}

/** @type {(column: number, row: number) => Point} */
const stoneAt = (column, row) => ({
  x: (column + (row & 1) / 2 + (noise(column, row, 1) - 0.5) * 0.85) * STONE.width,
  y: (row + (noise(column, row, 2) - 0.5) * 0.85) * STONE.height,
});

/**
 * The corners of a stone lie between it and each pair of its six neighbours.
 * @type {(column: number, row: number) => Point[]}
 */
function cornersOf(column, row) {
  const right = column + (row & 1);
  const centre = stoneAt(column, row);
  const ring = [
    stoneAt(column + 1, row),
    stoneAt(right, row + 1),
    stoneAt(right - 1, row + 1),
    stoneAt(column - 1, row),
    stoneAt(right - 1, row - 1),
    stoneAt(right, row - 1),
  ];
  return ring.map((one, index) => {
    const other = ring[(index + 1) % 6] ?? one;
    return {
      x: centre.x + ((one.x + other.x - 2 * centre.x) / 3) * 0.9,
      y: centre.y + ((one.y + other.y - 2 * centre.y) / 3) * 0.87,
    };
  });
}

/** @type {(pen: Pen, rows: string[], mood: Mood) => void} */
function cobble(pen, rows, mood) {
  for (let row = -1; row <= (HEIGHT + 1) / STONE.height; row++) {
    for (let column = -2; column <= (WIDTH + 1) / STONE.width; column++) {
      const { x, y } = stoneAt(column, row);
      const light = Math.exp(-1.25 * depthAt(rows, x, y));
      const tone = 6.5 + light * 20 + noise(column, row, 3) * (2 + 8 * light);
      const hue = mood.stone + (noise(column, row, 4) - 0.5) * 22;
      const corners = cornersOf(column, row).map((corner) => `${corner.x} ${corner.y}`);
      shape(pen, `hsl(${hue} 25% ${tone}%)`, `M${corners.join("L")}Z`);
      shape(pen, `hsl(${hue} 30% ${tone * 0.78}%)`, `M${x} ${y}L${corners.slice(0, 3).join("L")}Z`);
      line(pen, `hsl(${hue} 25% ${tone * 1.45}%)`, 0.028, `M${corners.slice(3).join("L")}`);
    }
  }
}

/** @type {(pen: Pen, mood: Mood, x: number, y: number) => void} */
function moss(pen, mood, x, y) {
  const fringe = new Path2D();
  fringe.rect(0, -0.1, 1, 0.19);
  for (let i = 0; i < 6; i++) {
    fringe.roundRect(i / 6, 0, 0.17, 0.12 + 0.17 * noise(x, y, i) ** 2, 0.08);
  }
  pen.fillStyle = downward(pen, 0, 0.7, faded(mood.moss, 0.16), faded(mood.moss, 0));
  pen.fillRect(0, 0, 1, 0.7);
  shape(pen, downward(pen, 0, 0.26, faded(mood.moss, 0.9), faded(mood.moss, 0.2)), fringe);
}

/** @type {(pen: Pen, mood: Mood, x: number, y: number) => void} */
function sprout(pen, mood, x, y) {
  glow(pen, mood.moss, 0.5, 0, 0.9, 0.09);
  const lushness = noise(x, y, 11);
  for (let i = 0; i < lushness * 7; i++) {
    const [root, lean] = [0.08 + 0.84 * noise(x, y, i, 12), (noise(x, y, i, 13) - 0.5) * 0.22];
    const tall = 0.07 + 0.2 * noise(x, y, i, 14) * lushness;
    line(pen, faded(mood.moss, 0.6), 0.028, `M${root} 0q0 ${-tall * 0.7} ${lean} ${-tall}`);
  }
  if (lushness > 0.8) {
    const [root, tall] = [0.25 + 0.5 * noise(x, y, 15), 0.35 + 0.25 * noise(x, y, 16)];
    line(pen, faded(mood.moss, 0.5), 0.025, `M${root} 0q-.1 ${-tall} .1 ${-tall}`);
    glow(pen, mood.gem, root + 0.12, 0.04 - tall, 0.4, 0.55);
    blob(pen, mood.gem, root + 0.12, 0.04 - tall, 0.035, 0.05);
  }
}

/** @type {(pen: Pen, mood: Mood, x: number, y: number) => void} */
function hang(pen, mood, x, y) {
  const chance = noise(x, y, 21);
  const root = 0.25 + 0.5 * noise(x, y, 22);
  const long = 0.25 + 0.35 * noise(x, y, 23);
  if (chance < 0.42) {
    const fill = downward(pen, 0, long, `hsl(${mood.stone} 26% 20%)`, `hsl(${mood.stone} 26% 44%)`);
    shape(
      pen,
      fill,
      `M${root - 0.17} -.1q.13 .2 .17 ${long + 0.1}q.03 ${-long * 0.8} .17 ${-long - 0.1}Z`,
    );
    shape(pen, fill, `M${root + 0.1} -.1l.1 ${long * 0.55 + 0.1}l.1 ${-long * 0.55 - 0.1}Z`);
  } else if (chance < 0.62) {
    line(pen, faded(mood.moss, 0.28), 0.02, `M${root} 0q.06 ${long} 0 ${long * 1.7}`);
    for (const share of [0.7, 1.2, 1.7]) {
      blob(pen, faded(mood.moss, share / 2), root + 0.015, long * share, 0.018 + 0.01 * share);
    }
    glow(pen, mood.moss, root, long * 1.7, 0.35, 0.4);
  }
}

/** @type {(pen: Pen, mood: Mood, x: number, y: number) => void} */
function gems(pen, mood, x, y) {
  glow(pen, mood.gem, 0, -0.15, 1.5, 0.26);
  pen.rotate(noise(x, y, 32) * 1.6 - 0.8);
  for (const lean of [-0.6, 0.55, 0]) {
    const tall = (lean ? 0.22 : 0.38) + 0.12 * noise(x, y, lean);
    at(pen, lean * 0.1, 0, () => {
      pen.rotate(lean);
      shape(
        pen,
        faded(mood.gem, 0.42),
        `M-.04 0L-.07 ${0.08 - tall}L0 ${-tall}L.07 ${0.08 - tall}L.04 0Z`,
      );
      shape(pen, faded(mood.gem, 0.55), `M-.04 0L-.07 ${0.08 - tall}L0 ${-tall}V0Z`);
    });
  }
}
