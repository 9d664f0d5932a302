// Play by keyboard. One cell at a time is in the tab order, and the arrows move it.

import { keyIsTaken } from "../shell/dom.js";
import { EMPTY, GRASS, TENT } from "./types.js";

/** @type {Record<string, [rows: number, cols: number]>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, Number.NEGATIVE_INFINITY],
  end: [0, Number.POSITIVE_INFINITY],
  pageup: [Number.NEGATIVE_INFINITY, 0],
  pagedown: [Number.POSITIVE_INFINITY, 0],
};

/**
 * @param {import("./board.js").Board} board
 * @param {import("./editor.js").Editor} editor
 */
export function listenToKeys(board, editor) {
  const { element, cells } = board;
  const { rows, cols } = board.camp;
  let cursor = 0;
  for (const [index, cell] of cells.entries()) cell.tabIndex = index === cursor ? 0 : -1;

  element.addEventListener("focusin", ({ target }) => {
    cells[cursor].tabIndex = -1;
    cursor = Math.max(0, cells.indexOf(/** @type {HTMLDivElement} */ (target)));
    cells[cursor].tabIndex = 0;
  });

  /** @type {Record<string, () => void>} */
  const edits = {
    " ": () => editor.click(cursor),
    enter: () => editor.click(cursor),
    t: () => editor.toggle(cursor, TENT),
    g: () => editor.toggle(cursor, GRASS),
    backspace: () => editor.set(cursor, EMPTY),
    delete: () => editor.set(cursor, EMPTY),
    r: () => editor.fillLine("row", Math.floor(cursor / cols)),
    c: () => editor.fillLine("column", cursor % cols),
  };

  element.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (keyIsTaken(event) || !(key in MOVES || key in edits)) return;
    event.preventDefault();
    if (key in edits) {
      if (!event.repeat) edits[key]();
      return;
    }
    const row = within(Math.floor(cursor / cols) + MOVES[key][0], rows);
    const col = within((cursor % cols) + MOVES[key][1], cols);
    const next = row * cols + col;
    if (event.shiftKey && key.startsWith("arrow")) editor.stroke(false)([cursor, next]);
    cells[next].focus({ focusVisible: true });
  });
}

/**
 * Keys that work anywhere on the page. An arrow brings the focus back to the board.
 * @param {(key: string) => (() => unknown) | undefined} commandFor a lower-case key
 */
export function listenToShortcuts(commandFor) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const pressed = event.key.toLowerCase();
    const key = pressed === "z" && event.shiftKey ? "y" : pressed;
    // Undo and redo repeat, and work with Control or Command too.
    const isHistory = key === "z" || key === "y";
    if (keyIsTaken(event) && !(isHistory && (event.ctrlKey || event.metaKey))) return;
    const command = key.startsWith("arrow") ? focusBoard : commandFor(key);
    if (!command) return;
    if (!event.repeat || isHistory) command();
    event.preventDefault();
  });
}

export function focusBoard() {
  const cursor = document.querySelector(".cell[tabindex='0']");
  if (cursor instanceof HTMLElement) cursor.focus({ preventScroll: true });
}

/** @type {(index: number, count: number) => number} */
const within = (index, count) => Math.max(0, Math.min(count - 1, index));
