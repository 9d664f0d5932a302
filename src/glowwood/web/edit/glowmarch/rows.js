// Changes to a cavern's rows. Each gives new rows.

/** @import { Point } from "../types.js" */

export const AIR = ".";
export const SPOUTS = "><";

/** @param {string} kind */
export const turned = (kind) => ({ ">": "<", "<": ">" })[kind] ?? kind;

/** @type {(rows: string[], cells: Point[], kind: string) => string[]} */
export function painted(rows, cells, kind) {
  const grid = rows.map((row) => [...row]);
  for (const { x, y } of cells) grid[y][x] = kind;
  return grid.map((row) => row.join(""));
}

/** @param {string[]} rows */
export const mirrored = (rows) => rows.map((row) => [...row].reverse().map(turned).join(""));

/** @type {(from: Point, to: Point) => Point[]} The box with these corners. */
export function box(from, to) {
  const cells = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) cells.push({ x, y });
  }
  return cells;
}

/** @type {(rows: string[], start: Point) => Point[]} The cells of one kind that join a cell. */
export function region(rows, start) {
  const found = new Map([[`${start.x} ${start.y}`, start]]);
  for (const { x, y } of found.values()) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (rows[next.y]?.[next.x] === rows[y][x]) found.set(`${next.x} ${next.y}`, next);
    }
  }
  return [...found.values()];
}
