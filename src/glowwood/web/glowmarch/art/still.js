/** A cavern, or a part of one, as a picture that does not move. */

import { MARGIN, WIDTH } from "./grid.js";
import { Scene } from "./scene.js";

/** @import { Observation } from "../types.js" */

/**
 * @param {Pick<Observation, "rows"> & Partial<Observation>} seen
 * @param {number} cellPixels in CSS pixels
 * @param {{columns: number, rows: number}} [part] only this much of the top left is shown
 */
export function paintStill(seen, cellPixels, part) {
  const whole = document.createElement("canvas");
  const untouched = { stage: 1, clockTicks: 0, sigils: [], chalkbacks: [] };
  const wearRows = seen.rows.map((row) => "0".repeat(row.length));
  const shown = /** @type {Observation} */ ({ ...untouched, wearRows, ...seen });
  new Scene(whole, cellPixels * (WIDTH + 2 * MARGIN)).draw(shown, 0);
  if (!part) return whole;
  const canvas = document.createElement("canvas");
  const scale = whole.width / (WIDTH + 2 * MARGIN);
  canvas.width = Math.round((part.columns + 2 * MARGIN) * scale);
  canvas.height = Math.round((part.rows + 2 * MARGIN) * scale);
  canvas.getContext("2d")?.drawImage(whole, 0, 0);
  return canvas;
}
