// Mouse, pen and touch. A gesture belongs to the board it began on, and ends with it.

import { DOUBLE_CLICK_MS, preventFling } from "../shell/slips.js";
import { GRASS, TENT } from "./types.js";

const LONG_PRESS_MS = 400;
const SAME_CLICK_MS = 100;
// Parts of a cell: how far a press may slip and still be a click, and the step of a drag.
const SLIP = 0.45;
const STEP = 0.25;

/**
 * @typedef {object} Gesture
 * @property {number} id
 * @property {number} cell
 * @property {number} x
 * @property {number} y
 * @property {boolean} dragging
 * @property {boolean} spent Whether it can no longer be a click.
 * @property {number} timer
 * @property {(cells: number[]) => void} stroke
 */

/**
 * @param {import("./board.js").Board} board
 * @param {import("./editor.js").Editor} editor
 */
export function listenToPointer(board, editor) {
  const { element } = board;
  /** @type {Gesture | null} */
  let gesture = null;
  let releasedAt = Number.NEGATIVE_INFINITY;
  let liftedGrass = { cell: -1, at: 0 };

  /** @type {(cell: number, at: number) => void} */
  function click(cell, at) {
    // A double click on grass only lifts it. Its second click would pitch a tent.
    const isSecond = cell === liftedGrass.cell && at - liftedGrass.at < DOUBLE_CLICK_MS;
    liftedGrass = { cell: editor.markAt(cell) === GRASS ? cell : -1, at };
    if (!isSecond) editor.click(cell);
  }

  function end() {
    clearTimeout(gesture?.timer);
    gesture = null;
  }

  function layGrass() {
    if (!gesture) return;
    gesture.spent = true;
    if (editor.markAt(gesture.cell) === TENT) editor.set(gesture.cell, GRASS);
    else gesture.stroke([gesture.cell]);
  }

  element.addEventListener("pointerdown", (event) => {
    // A second finger is the start of a pinch.
    end();
    const { pointerId: id, clientX: x, clientY: y, button } = event;
    const cell = board.cellAt(x, y);
    // In a zoomed camp, the clues lie over cells that have scrolled away.
    const onClue = event.target instanceof Element && event.target.closest("[role$=header]");
    if (cell === null || onClue || !event.isPrimary || (button !== 0 && button !== 2)) return;
    element.setPointerCapture(id);
    editor.press();
    const stroke = editor.stroke(editor.markAt(cell) === GRASS);
    gesture = { id, cell, x, y, stroke, dragging: false, spent: false, timer: 0 };
    if (button === 2 || event.ctrlKey) layGrass();
    else if (event.pointerType !== "mouse") gesture.timer = setTimeout(layGrass, LONG_PRESS_MS);
  });

  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (gesture?.id !== pointerId) return;
    const { x, y, cell } = gesture;
    const cellsMoved = Math.hypot(clientX - x, clientY - y) / board.cells[0].offsetWidth;
    const reached = board.cellAt(clientX, clientY);
    if (!gesture.dragging && (cellsMoved < SLIP || reached === cell)) return;
    if (!gesture.spent && reached !== null && editor.toggleLink(cell, reached)) return end();
    clearTimeout(gesture.timer);
    Object.assign(gesture, { dragging: true, spent: true, x: clientX, y: clientY });
    // A quick drag reports few points, so walk the line between them.
    const steps = Math.ceil(cellsMoved / STEP) || 1;
    const crossed = Array.from({ length: steps + 1 }, (_, step) =>
      board.cellAt(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps),
    );
    gesture.stroke(crossed.filter((under) => under !== null));
  });

  element.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    if (gesture?.id !== pointerId) return;
    if (!gesture.spent) click(gesture.cell, timeStamp);
    releasedAt = timeStamp;
    end();
  });

  element.addEventListener("click", ({ target, detail, timeStamp }) => {
    const hit = target instanceof Element && target.closest(".clue.met, .cell");
    if (!(hit instanceof HTMLElement)) return;
    const { line, number, cell } = hit.dataset;
    // A screen reader clicks with no count of presses, and mostly with no press.
    const unpressed = detail === 0 && timeStamp - releasedAt > SAME_CLICK_MS;
    if (line) editor.fillLine(line, Number(number) - 1);
    else if (unpressed) editor.click(Number(cell));
  });

  element.addEventListener("pointercancel", end);
  // In a zoomed camp, a drag scrolls.
  preventFling(element, () => gesture !== null && !element.closest(".zoomed"));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
