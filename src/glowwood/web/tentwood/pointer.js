// Mouse, pen and touch. A gesture belongs to the board it began on, and ends with it.

import { GRASS } from "./types.js";

const LONG_PRESS_MS = 400;
// Parts of a cell: how far a press may slip and still be a click, and the step of a drag.
const SLIP = 0.45;
const STEP = 0.25;

/**
 * @typedef {object} Gesture
 * @property {number} id
 * @property {number} cell
 * @property {number} x
 * @property {number} y
 * @property {boolean} lifting Whether it began on grass.
 * @property {boolean} spent Whether it can no longer be a click.
 * @property {number} timer
 * @property {(cells: number[]) => void} [stroke]
 */

/**
 * @param {import("./board.js").Board} board
 * @param {import("./editor.js").Editor} editor
 */
export function listenToPointer(board, editor) {
  const { element } = board;
  /** @type {Gesture | null} */
  let gesture = null;
  let pressedAt = Number.NEGATIVE_INFINITY;

  function end() {
    clearTimeout(gesture?.timer);
    gesture = null;
  }

  function layGrass() {
    if (!gesture) return;
    gesture.spent = true;
    editor.toggle(gesture.cell, GRASS);
  }

  element.addEventListener("pointerdown", (event) => {
    // A second finger is the start of a pinch.
    end();
    const { pointerId: id, clientX: x, clientY: y, button } = event;
    const cell = board.cellAt(x, y);
    if (cell === null || !event.isPrimary || (button !== 0 && button !== 2)) return;
    element.setPointerCapture(id);
    editor.press();
    gesture = { id, cell, x, y, lifting: editor.markAt(cell) === GRASS, spent: false, timer: 0 };
    if (button === 2 || event.ctrlKey) layGrass();
    else if (event.pointerType !== "mouse") gesture.timer = setTimeout(layGrass, LONG_PRESS_MS);
  });

  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (gesture?.id !== pointerId) return;
    const { x, y, cell } = gesture;
    const cellsMoved = Math.hypot(clientX - x, clientY - y) / board.cells[0].offsetWidth;
    if (!gesture.stroke && (cellsMoved < SLIP || board.cellAt(clientX, clientY) === cell)) return;
    clearTimeout(gesture.timer);
    gesture.stroke ??= editor.stroke(gesture.lifting);
    Object.assign(gesture, { spent: true, x: clientX, y: clientY });
    // A quick drag reports few points, so walk the line between them.
    const steps = Math.ceil(cellsMoved / STEP) || 1;
    const crossed = Array.from({ length: steps + 1 }, (_, step) =>
      board.cellAt(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps),
    );
    gesture.stroke(crossed.filter((under) => under !== null));
  });

  element.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    if (gesture?.id !== pointerId) return;
    if (!gesture.spent) editor.click(gesture.cell);
    pressedAt = timeStamp;
    end();
  });

  element.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.timeStamp - pressedAt < 100) return;
    const clue = event.target.closest(".clue.met");
    const cell = event.target.closest(".cell");
    if (clue instanceof HTMLElement)
      editor.fillLine(`${clue.dataset.line}`, Number(clue.dataset.number) - 1);
    // A screen reader clicks without a pointer.
    else if (cell instanceof HTMLElement && event.detail === 0)
      editor.click(Number(cell.dataset.cell));
  });

  element.addEventListener("pointercancel", end);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
