/** A cavern, or a part of one, as a picture that does not move. */

import { ENGINE } from "../constants.js";
import { cellsOf, HEIGHT, MARGIN, WIDTH } from "./grid.js";
import { Scene } from "./scene.js";

/** @import { Observation } from "../types.js" */

const SKETCH_PIXELS = 44;
/** @type {Record<string, import("../types.js").Ability>} */
const SIGILS = { c: "curl", g: "gnaw", b: "burrow" };
/** @type {Record<string, import("../types.js").Mode>} */
const BODIES = { w: "walking", f: "falling" };

/**
 * @param {Pick<Observation, "rows"> & Partial<Observation>} seen
 * @param {number} cellPixels in CSS pixels
 */
export function paintStill(seen, cellPixels) {
  const canvas = document.createElement("canvas");
  const untouched = { stage: 1, clockTicks: 0, sigils: [], chalkbacks: [] };
  const wearRows = seen.rows.map((row) => "0".repeat(row.length));
  const shown = /** @type {Observation} */ ({ ...untouched, wearRows, ...seen });
  new Scene(canvas, cellPixels * (WIDTH + 2 * MARGIN)).draw(shown, 0);
  return canvas;
}

/**
 * A few cells of a cavern, to show a rule.
 * @param {string[]} sketch terrain, with the letters of `SIGILS` and `BODIES` for what is in the air
 */
export function paintSketch(sketch) {
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    (sketch[y] ?? "").replace(/[cgbwf]/g, ".").padEnd(WIDTH, "#"),
  );
  const sigils = cellsOf(sketch, "cgb").map(({ x, y }) => ({
    x,
    y,
    ability: SIGILS[sketch[y][x]],
  }));
  /** @type {Observation["chalkbacks"]} */
  const chalkbacks = cellsOf(sketch, "wf").map(({ x, y }, id) => {
    const mode = BODIES[sketch[y][x]];
    return { id, x, y, facing: "right", mode, ticksLeft: ENGINE.moveTicks[mode], fallen: 0 };
  });
  const whole = paintStill({ rows, sigils, chalkbacks }, SKETCH_PIXELS);
  const canvas = document.createElement("canvas");
  const scale = whole.width / (WIDTH + 2 * MARGIN);
  canvas.width = Math.round((sketch[0].length + 2 * MARGIN) * scale);
  canvas.height = Math.round((sketch.length + 2 * MARGIN) * scale);
  canvas.getContext("2d")?.drawImage(whole, 0, 0);
  return canvas;
}
