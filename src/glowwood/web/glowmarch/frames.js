/** Reading the frames that the server sends. */

import { ENGINE } from "./constants.js";

/** @import { Frame, Mode, Point } from "./types.js" */
/** @typedef {[cell: number, facing: number, mode: Mode, due: number, fallen: number]} Body */

/** @type {(cell: number) => Point} */
export const pointOf = (cell) => ({ x: cell % ENGINE.width, y: Math.floor(cell / ENGINE.width) });

/** @type {(one: Point | null | undefined, other: Point | null | undefined) => boolean} */
export const samePoint = (one, other) => !!one && one.x === other?.x && one.y === other.y;

/** @type {(cells: string, point: Point) => boolean} Whether a set from the server holds a cell. */
export function holds(cells, { x, y }) {
  const bit = x + y * ENGINE.width;
  const digit = Number.parseInt(cells.at(-1 - (bit >> 2)) ?? "0", 16);
  return x >= 0 && x < ENGINE.width && ((digit >> (bit & 3)) & 1) === 1;
}

/** @param {Frame} frame Whether time stands still here until the player acts. */
export const halts = (frame) => frame.phase !== "playing" || frame.brink;

/** @param {Frame} frame */
export const atBanner = (frame) => frame.phase === "waiting" || frame.phase === "stageIntro";

/**
 * Whole frames, from a first frame and the changes of each tick after it.
 * @param {number} first The tick of the first.
 * @param {any[]} changes
 * @returns {Frame[]}
 */
export function unpack(first, changes) {
  /** @type {Map<number, Body>} */
  const bodies = new Map();
  /** @type {any} */
  let frame;
  return changes.map(({ bodies: stirred = {}, ...changed }, index) => {
    for (const [id, body] of Object.entries(stirred)) {
      if (body) bodies.set(Number(id), body);
      else bodies.delete(Number(id));
    }
    const chalkbacks = [...bodies].map(([id, [cell, facing, mode, due, fallen]]) => ({
      id,
      ...pointOf(cell),
      facing: facing > 0 ? "right" : "left",
      mode,
      ticksLeft: due - first - index,
      fallen,
    }));
    frame = { ...frame, ...changed, chalkbacks };
    return frame;
  });
}
