// The cavern being drawn: the game's own art, with a grid, a cursor, the paths and a way's marks.

import { cellsOf, clamp, HEIGHT, WIDTH } from "../../glowmarch/art/grid.js";
import { paintSolution, paintTrail } from "../../glowmarch/art/guides.js";
import { CHALK, faded, HAVEN_LIGHT, line, shape } from "../../glowmarch/art/paint.js";
import { Scene } from "../../glowmarch/art/scene.js";
import { placeOf } from "../../glowmarch/words.js";
import { el, keyIsTaken, setText } from "../../shell/dom.js";
import { reducedMotion } from "../../shell/motion.js";
import { ARROWS, listenToStrokes } from "../strokes.js";
import { SPOUTS } from "./rows.js";

/** @import { Point, Stroke } from "../types.js" */

const GRID = [
  ...Array.from({ length: WIDTH + 1 }, (_, x) => `M${x} 0V${HEIGHT}`),
  ...Array.from({ length: HEIGHT + 1 }, (_, y) => `M0 ${y}H${WIDTH}`),
].join("");
const UNWORN = Array(HEIGHT).fill("0".repeat(WIDTH));

/**
 * @param {import("../editor.js").Editor} editor
 * @param {ReturnType<typeof import("./brushes.js").createBrushes>} brushes
 * @param {Record<string, string>} legend
 */
export function createCanvas(editor, brushes, legend) {
  const canvas = el("canvas", {
    id: "cavern",
    tabindex: 0,
    role: "application",
    "aria-label": "The cavern. Arrow keys aim at a cell, and Space paints it.",
  });
  const readout = el("p", { class: "readout", role: "status" });
  const scene = new Scene(canvas);
  scene.isEdited = true;
  /** @type {{ rows: string[], cursor: Point | null, paths: any, way: any }} */
  const shown = { rows: [], cursor: null, paths: null, way: null };
  let stale = true;
  /** @type {Stroke | null} The stroke of Shift and the arrows. */
  let keyStroke = null;

  /** @param {Partial<typeof shown>} change */
  function show(change) {
    Object.assign(shown, change);
    stale = true;
    const { cursor, rows } = shown;
    setText(readout, cursor ? `${placeOf(cursor)}: ${legend[rows[cursor.y][cursor.x]]}` : "");
  }

  function draw() {
    requestAnimationFrame(draw);
    const still = reducedMotion() || document.querySelector("dialog[open]");
    if (!shown.rows.length || !canvas.isConnected || (still && !stale)) return;
    stale = false;
    const { pen, time } = scene;
    const { rows, cursor, paths, way } = shown;
    /** @type {any} Only as much of a frame as the art reads. */
    const frame = { stage: 1, clockTicks: 0, rows, wearRows: UNWORN, sigils: [], chalkbacks: [] };
    scene.draw(frame, 0, () => {
      line(pen, faded(CHALK, 0.07), 0.025, GRID);
      if (paths) paintTrail(pen, paths, CHALK, time);
      if (way) paintTrail(pen, { steps: way.steps, losses: [] }, HAVEN_LIGHT, time);
    });
    if (way) paintSolution(pen, { ...frame, floorable: way.floored }, way.moves, 0);
    if (!cursor) return;
    // The row and the column are lit too, since a finger hides the cell under it.
    shape(pen, faded(CHALK, 0.06), `M0 ${cursor.y}H${WIDTH}v1H0zM${cursor.x} 0h1V${HEIGHT}h-1z`);
    line(pen, CHALK, 0.07, `M${cursor.x} ${cursor.y}h1v1h-1z`);
  }

  /** @type {(x: number, y: number) => Point | null} */
  const cellAt = (x, y) => scene.cellAt(x, y);
  listenToStrokes(canvas, editor, cellAt, (from, { altKey, button, ctrlKey }) => {
    if (!altKey) return brushes.begin(from, button === 2 || ctrlKey);
    return brushes.pick;
  });
  canvas.addEventListener("pointermove", (event) => {
    keyStroke = null;
    show({ cursor: cellAt(event.clientX, event.clientY) });
  });
  canvas.addEventListener("pointerleave", () => show({ cursor: null }));
  canvas.addEventListener("keydown", (event) => {
    if (keyIsTaken(event)) return;
    const { key, shiftKey, repeat } = event;
    const from = shown.cursor ?? cellsOf(shown.rows, SPOUTS)[0] ?? { x: 0, y: 0 };
    const step = ARROWS[key];
    if (!step || !shiftKey) keyStroke = null;
    if (step) {
      const x = clamp(from.x + step.x, 0, WIDTH - 1);
      const y = clamp(from.y + step.y, 0, HEIGHT - 1);
      // The first press only shows the cursor.
      if (shown.cursor && shiftKey) {
        keyStroke ??= brushes.begin(from);
        keyStroke({ x, y });
      }
      show({ cursor: shown.cursor ? { x, y } : from });
    } else if ([" ", "Enter", "Delete", "Backspace"].includes(key)) {
      if (shown.cursor && !repeat) brushes.begin(from, key !== " " && key !== "Enter")(from);
    } else {
      return;
    }
    event.preventDefault();
  });
  new ResizeObserver(() => show({})).observe(canvas);
  requestAnimationFrame(draw);
  return {
    element: el("div", { class: "cavern" }, canvas, readout),
    focus: () => canvas.focus({ preventScroll: true }),
    show,
  };
}
