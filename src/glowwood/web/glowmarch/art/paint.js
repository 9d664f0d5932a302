/** Small strokes that all the art shares. */

import { HEIGHT, MARGIN, TAU, WIDTH } from "./grid.js";

/** @import { Ability, Pen } from "../types.js" */

/** @type {Record<Ability, string>} */
export const ABILITY_COLOURS = {
  curl: "#7cc4ff",
  gnaw: "#ffa04d",
  burrow: "#ffe066",
  shelf: "#6ff0cf",
  puffcap: "#ff9ed2",
};
export const HAVEN_LIGHT = "#ffb84d";
export const SPOUT_LIGHT = "#6fd6ff";
export const BLIGHT_LIGHT = "#c93cff";
export const CHALK = "#f6f1e4";
export const DANGER = "#ff6b7d";

/** @type {(colour: string, alpha: number) => string} A `#rrggbb` colour, made translucent. */
export const faded = (colour, alpha) =>
  colour +
  Math.round(alpha * 255)
    .toString(16)
    .padStart(2, "0");

/** @type {(width: number, height: number) => Pen} */
export function sheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/**
 * Size a pen's canvas to the cavern, at `scale` pixels a cell. This also wipes it.
 * @type {(pen: Pen, scale: number) => Pen}
 */
export function fitCavern(pen, scale) {
  pen.canvas.width = Math.round((WIDTH + 2 * MARGIN) * scale);
  pen.canvas.height = Math.round((HEIGHT + 2 * MARGIN) * scale);
  pen.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** @type {(pen: Pen, layer: Pen) => void} Copy a layer pixel for pixel. */
export function stamp(pen, layer) {
  pen.save();
  pen.resetTransform();
  pen.drawImage(layer.canvas, 0, 0);
  pen.restore();
}

/** @type {(pen: Pen, fill: string | CanvasGradient, x: number, y: number, rx: number, ry?: number) => void} */
export function blob(pen, fill, x, y, rx, ry = rx) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, TAU);
  pen.fill();
}

/** @type {(pen: Pen, colour: string, width: number, path: Path2D | string) => void} */
export function line(pen, colour, width, path) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(typeof path === "string" ? new Path2D(path) : path);
}

/** @type {(pen: Pen, fill: string | CanvasGradient, path: Path2D | string) => void} */
export function shape(pen, fill, path) {
  pen.fillStyle = fill;
  pen.fill(typeof path === "string" ? new Path2D(path) : path);
}

/** @type {(pen: Pen, top: number, bottom: number, ...colours: string[]) => CanvasGradient} */
export function downward(pen, top, bottom, ...colours) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}

/** @type {(pen: Pen, x: number, y: number, draw: () => void) => void} */
export function at(pen, x, y, draw) {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

const HALO = 64;
/** @type {Map<string, HTMLCanvasElement>} */
const halos = new Map();

/** @param {string} colour */
function halo(colour) {
  const pen = sheet(2 * HALO, 2 * HALO);
  const gradient = pen.createRadialGradient(HALO, HALO, 0, HALO, HALO, HALO);
  for (let step = 0; step <= 8; step++) {
    gradient.addColorStop(step / 8, faded(colour, (1 - step / 8) ** 2.2));
  }
  blob(pen, gradient, HALO, HALO, HALO);
  halos.set(colour, pen.canvas);
  return pen.canvas;
}

/** @type {(pen: Pen, colour: string, x: number, y: number, radius: number, strength: number) => void} */
export function glow(pen, colour, x, y, radius, strength) {
  const { globalAlpha, globalCompositeOperation } = pen;
  pen.globalAlpha = globalAlpha * Math.min(1, Math.max(0, strength));
  pen.globalCompositeOperation = "lighter";
  pen.drawImage(halos.get(colour) ?? halo(colour), x - radius, y - radius, 2 * radius, 2 * radius);
  pen.globalAlpha = globalAlpha;
  pen.globalCompositeOperation = globalCompositeOperation;
}

/** @type {(pen: Pen, text: string, colour: string, x: number, y: number, size: number) => void} */
export function label(pen, text, colour, x, y, size) {
  at(pen, x, y, () => {
    // Browsers lay out text badly at a font size under one pixel.
    pen.scale(size / 20, size / 20);
    pen.font = "bold 20px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineWidth = 5;
    pen.strokeStyle = "#070a14";
    pen.strokeText(text, 0, 1);
    pen.fillStyle = colour;
    pen.fillText(text, 0, 1);
  });
}
