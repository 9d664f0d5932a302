/** Turns square cells into a rough, rounded edge. */

import { HEIGHT, noise, WIDTH } from "./grid.js";

/** @import { Point } from "../types.js" */

const BEYOND = 2;
// Clockwise round a cell: where each side starts, and the way it runs.
const SIDES = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
];

/** @typedef {(typeof SIDES)[number]} Edge */

/** @param {(x: number, y: number) => boolean} holds */
function edgesOf(holds) {
  /** @type {(x: number, y: number) => boolean} */
  const inside = (x, y) =>
    x >= -BEYOND && y >= -BEYOND && x < WIDTH + BEYOND && y < HEIGHT + BEYOND && holds(x, y);
  /** @type {Map<string, Edge>} */
  const edges = new Map();
  for (let y = -BEYOND; y < HEIGHT + BEYOND; y++) {
    for (let x = -BEYOND; x < WIDTH + BEYOND; x++) {
      for (const { x: left, y: top, dx, dy } of SIDES) {
        if (inside(x, y) && !inside(x + dy, y - dx)) {
          edges.set(`${[x + left, y + top, dx, dy]}`, { x: x + left, y: y + top, dx, dy });
        }
      }
    }
  }
  return edges;
}

/** @type {(edge: Edge) => Point[]} */
function roughen({ x, y, dx, dy }) {
  // Floors stay nearly level, so that feet meet them.
  const depth = dx === 1 ? 0.05 : dx === -1 ? 0.26 : 0.17;
  return [0.04, 0.27, 0.5, 0.73, 0.96].map((along, index) => {
    const [px, py] = [x + dx * along, y + dy * along];
    const out = (noise(px, py) - 0.4) * depth * (index % 4 ? 1 : 0.3);
    return { x: px + dy * out, y: py - dx * out };
  });
}

/**
 * The edge of all the cells for which `holds` is true.
 * @param {(x: number, y: number) => boolean} holds
 */
export function outline(holds) {
  const edges = edgesOf(holds);
  const path = new Path2D();
  const seen = new Set();
  for (const first of edges.values()) {
    if (seen.has(first)) continue;
    const walked = [first];
    for (let edge = after(edges, first); edge !== first; edge = after(edges, edge))
      walked.push(edge);
    for (const edge of walked) seen.add(edge);
    smoothLoop(path, walked.flatMap(roughen));
  }
  return path;
}

/**
 * The edge that follows. Turning left first joins cells that meet only at a corner.
 * @type {(edges: Map<string, Edge>, edge: Edge) => Edge}
 */
function after(edges, { x, y, dx, dy }) {
  /** @param {number[]} way */
  const leaving = (way) => edges.get(`${[x + dx, y + dy, ...way]}`);
  return /** @type {Edge} */ (leaving([dy, -dx]) ?? leaving([dx, dy]) ?? leaving([-dy, dx]));
}

/** @type {(path: Path2D, points: Point[]) => void} */
function smoothLoop(path, points) {
  points.forEach((point, index) => {
    const next = points[(index + 1) % points.length] ?? point;
    const before = points.at(index - 1) ?? point;
    if (!index) path.moveTo((before.x + point.x) / 2, (before.y + point.y) / 2);
    path.quadraticCurveTo(point.x, point.y, (point.x + next.x) / 2, (point.y + next.y) / 2);
  });
  path.closePath();
}
