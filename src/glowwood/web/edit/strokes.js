// Strokes on a grid by mouse, pen or finger, and the arrow keys.

import { preventFling } from "../shell/slips.js";
import { same } from "./drafts.js";

/** @import { Point, Stroke } from "./types.js" */

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {HTMLElement} element
 * @param {import("./editor.js").Editor} editor
 * @param {(clientX: number, clientY: number) => Point | null} cellAt
 * @param {(from: Point, press: PointerEvent) => Stroke} begin
 */
export function listenToStrokes(element, editor, cellAt, begin) {
  /** @type {{ id: number, at: Point, stroke: Stroke, before: import("./types.js").Design } | null} */
  let held = null;

  element.addEventListener("pointerdown", (event) => {
    const at = cellAt(event.clientX, event.clientY);
    if (!at || !event.isPrimary || ![0, 2].includes(event.button)) return;
    // A number that is still being typed takes effect first.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    element.setPointerCapture(event.pointerId);
    const before = editor.design;
    held = { id: event.pointerId, at, before, stroke: begin(at, event) };
    held.stroke(at);
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const at = cellAt(clientX, clientY);
    if (held?.id !== pointerId || !at || (at.x === held.at.x && at.y === held.at.y)) return;
    held.at = at;
    held.stroke(at);
  });
  // The browser cancels a touch that turns out to be a pinch, which was not meant to draw.
  element.addEventListener("pointercancel", ({ pointerId }) => {
    if (held?.id === pointerId && !same(held.before, editor.design)) editor.undo();
    held = null;
  });
  element.addEventListener("pointerup", ({ pointerId }) => {
    if (held?.id === pointerId) held = null;
  });
  preventFling(element, () => held !== null);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * The cells from one to another, since a quick stroke reports few.
 * @type {(from: Point, to: Point) => Point[]}
 */
export function between(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + (dx * step) / (steps || 1)),
    y: Math.round(from.y + (dy * step) / (steps || 1)),
  }));
}
