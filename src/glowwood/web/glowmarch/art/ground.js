/** The ground that can change: loam, crust and shelves. */

import { cellsOf, isRock, kindAt, noise } from "./grid.js";
import { outline } from "./outline.js";
import { ABILITY_COLOURS, at, blob, downward, faded, glow, line, shape } from "./paint.js";

/** @import { Pen } from "../types.js" */

// What each step of wear adds to a slab of crust.
const CRACKS = [
  "M.46 0l.08 .2l-.13 .17l.12 .2M.54 .2l.18 .1",
  "M.53 .57l-.1 .3M.41 .37l-.2 .08l-.08 .22M.72 .3l.06 .22l.17 .1M.17 0l.07 .2l-.14 .1M.84 0l-.06 .17",
];

/**
 * Loam is drawn before the basalt and runs on under it, so that no seam shows.
 * @type {(pen: Pen, rows: string[]) => void}
 */
export function paintLoam(pen, rows) {
  const cells = cellsOf(rows, "o");
  if (!cells.length) return;
  const edge = outline((x, y) => kindAt(rows, x, y) === "o");
  const tucked = new Path2D();
  for (const { x, y } of cells) {
    if (kindAt(rows, x - 1, y) === "#") tucked.rect(x - 0.2, y, 0.5, 1);
    if (kindAt(rows, x + 1, y) === "#") tucked.rect(x + 0.7, y, 0.5, 1);
    if (kindAt(rows, x, y - 1) === "#") tucked.rect(x, y - 0.2, 1, 0.5);
    if (kindAt(rows, x, y + 1) === "#") tucked.rect(x, y + 0.7, 1, 0.5);
  }
  line(pen, "#02040a70", 0.14, edge);
  shape(pen, "#3a2317", tucked);
  shape(pen, "#63402a", edge);
  pen.save();
  pen.clip(edge);
  for (const { x, y } of cells) at(pen, x, y, () => soil(pen, x, y));
  line(pen, "#24130a38", 0.45, edge);
  line(pen, "#b9835080", 0.06, edge);
  for (const { x, y } of cells) {
    if (isRock(rows, x, y - 1)) continue;
    pen.fillStyle = downward(pen, y, y + 0.3, "#d9a066d0", "#d9a06600");
    pen.fillRect(x, y - 0.1, 1, 0.4);
  }
  pen.restore();
}

/** @type {(pen: Pen, x: number, y: number) => void} */
function soil(pen, x, y) {
  for (const band of [0.25, 0.72]) {
    const [from, to] = [x, x + 1].map((side) => band + (noise(side, y, band) - 0.5) * 0.24);
    pen.lineCap = "butt";
    line(
      pen,
      band < 0.5 ? "#7d533470" : "#40261670",
      0.17,
      `M0 ${from}C.5 ${from} .5 ${to} 1 ${to}`,
    );
  }
  for (let i = 0; i < 9; i++) {
    const [px, py] = [noise(x, y, i, 1), noise(x, y, i, 2)];
    const size = i < 2 ? 0.05 + 0.05 * noise(x, y, i, 3) : 0.024;
    if (i < 2) blob(pen, "#2c190e", px, py + 0.025, size * 1.3, size);
    blob(pen, i < 2 ? "#9a7350" : i % 2 ? "#c0925f" : "#331d10", px, py, size * 1.3, size);
  }
}

/** @type {(pen: Pen, x: number, y: number, wear: number) => void} */
export function paintCrust(pen, x, y, wear) {
  const hem = [0.86, 0.68, 0.5, 0.32, 0.14]
    .map((px, i) => `${px} ${(i % 2 ? 0.72 : 0.9) + 0.1 * noise(x, y, i) - 0.07 * wear}`)
    .join("L");
  const slab = new Path2D(`M.06 0H.94L1 .07L.98 .7L${hem}L.02 .7L0 .07Z`);
  line(pen, "#02040a90", 0.08, slab);
  shape(pen, downward(pen, 0, 0.95, "#ead9ae", "#b59d72", "#6e5c48"), slab);
  for (const band of [0.22, 0.44, 0.62]) {
    const [from, to] = [0.05 + 0.2 * noise(x, y, band), 0.95 - 0.2 * noise(y, x, band)];
    line(pen, "#5c483355", 0.03, `M${from} ${band}L.5 ${band + 0.03}L${to} ${band - 0.01}`);
  }
  for (let i = 0; i < 5; i++) {
    blob(pen, "#54412e70", 0.12 + 0.76 * noise(x, y, i, 5), 0.12 + 0.5 * noise(x, y, i, 6), 0.028);
  }
  line(pen, "#fff6dc", 0.04, "M.07 .02H.93");
  for (const cracks of CRACKS.slice(0, wear)) {
    line(pen, "#1c0f0a", 0.045 + 0.025 * wear, cracks);
    if (wear > 1) line(pen, "#ff8a4d", 0.025, cracks);
  }
  if (wear > 1) glow(pen, "#ff6a2d", 0.5, 0.4, 0.8, 0.25);
}

/**
 * One cell of shelf: a stack of bracket fungus.
 * @type {(pen: Pen) => void}
 */
export function paintShelf(pen) {
  const colour = ABILITY_COLOURS.shelf;
  glow(pen, colour, 0.5, 0.3, 1.1, 0.2);
  for (const [inset, top] of [
    [0.2, 0.64],
    [0.08, 0.34],
    [-0.03, 0],
  ]) {
    const width = 1 - 2 * inset;
    const gills = `M${inset + 0.02} ${top + 0.14}c.05 .3 ${width - 0.09} .3 ${width - 0.04} 0Z`;
    shape(pen, "#0f5257", gills);
    for (let i = 1; i < 6; i++) {
      const x = inset + (width * i) / 6;
      line(pen, faded(colour, 0.5), 0.022, `M${x} ${top + 0.18}L${(4 * x + 0.5) / 5} ${top + 0.3}`);
    }
    const cap = new Path2D();
    cap.roundRect(inset, top, width, 0.2, 0.09);
    const crown = top ? colour : "#e6fff8";
    shape(pen, downward(pen, top, top + 0.2, crown, top ? "#1f9482" : "#4fd6b6"), cap);
  }
}

/** @type {(pen: Pen, rows: string[], wearRows: string[]) => void} */
export function paintSlabs(pen, rows, wearRows) {
  for (const { x, y } of cellsOf(rows, "~")) {
    at(pen, x, y, () => paintCrust(pen, x, y, Number(wearRows[y]?.[x])));
  }
  for (const { x, y } of cellsOf(rows, "=")) at(pen, x, y, () => paintShelf(pen));
}
