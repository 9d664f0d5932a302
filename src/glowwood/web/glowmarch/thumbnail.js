import { paintStill } from "./art/still.js";

const CELL_PIXELS = 9;

/**
 * A small picture of a cavern.
 * @param {{rows: string[]}} level
 * @param {number} [stage] the stage whose light to paint it in
 */
export function thumbnail({ rows }, stage = 1) {
  const canvas = paintStill({ rows, stage }, CELL_PIXELS);
  canvas.className = "thumbnail";
  return canvas;
}
