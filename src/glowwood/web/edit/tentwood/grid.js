// The camp being made, on the game's own board.

import { el, keyIsTaken } from "../../shell/dom.js";
import { Board } from "../../tentwood/board.js";
import { EMPTY, TENT } from "../../tentwood/types.js";
import { same } from "../drafts.js";
import { ARROWS, listenToStrokes } from "../strokes.js";
import { mountClues } from "./clues.js";

/** @import { Design, Point, Stroke } from "../types.js" */

/**
 * What the engine says of a camp.
 * @typedef {object} Finding
 * @property {"unfinished" | "none" | "one" | "several" | "unknown"} kind
 * @property {string} sentence
 * @property {number[][]} solutions
 * @property {number[]} lit
 * @property {import("../../tentwood/types.js").Faults} faults
 */

export class Grid {
  element = el("div", { class: "clearing" });
  /** @type {Finding | null} */
  finding = null;
  /** Whether a typed puzzle shows its solution. It may be one that the typist wants to solve. */
  reveal = false;
  /** @type {{ board: Board, clues: ReturnType<typeof mountClues>, key: unknown } | undefined} */
  #built;
  #cursor = { x: 0, y: 0 };
  /** @type {Stroke | null} The stroke of Shift and the arrows. */
  #keyStroke = null;

  /**
   * @param {import("../editor.js").Editor} editor
   * @param {(from: Point, thing?: "tent" | null) => Stroke} begin
   */
  constructor(editor, begin) {
    this.editor = editor;
    this.begin = begin;
    /** @type {(x: number, y: number) => Point | null} */
    const cellAt = (x, y) => {
      const [cell, { cols }] = [this.#built?.board.cellAt(x, y) ?? null, editor.design.level];
      return cell === null ? null : { x: cell % cols, y: Math.floor(cell / cols) };
    };
    listenToStrokes(this.element, editor, cellAt, (from, { button, ctrlKey }) => {
      this.#moveCursor(from);
      return begin(from, button === 2 || ctrlKey ? "tent" : undefined);
    });
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  focus() {
    const cell = this.element.querySelector(".cell[tabindex='0']");
    if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
  }

  /** @param {Design} design */
  show({ level, tents }) {
    const key = [level.rows, level.cols, level.trees, Boolean(tents)];
    if (!this.#built || !same(key, this.#built.key)) this.#build(level, key);
    this.#built?.clues.show(level);
    this.finding = null;
    this.draw();
  }

  draw() {
    const { level, tents } = this.editor.design;
    const { kind, solutions = [], lit = [], faults = {} } = this.finding ?? {};
    const [first = [], second = []] = solutions;
    const shown = new Set(tents ?? (this.reveal ? first : []));
    const cells = Array.from({ length: level.rows * level.cols }, (_, cell) => cell);
    const ghosts = kind === "several" ? lit.filter((cell) => second.includes(cell)) : [];
    const because = lit.filter((cell) => !ghosts.includes(cell));
    /** @type {any} Only as much of some advice as the board reads. */
    const lights = { because, tents: ghosts, grass: [], clear: [] };
    this.#built?.board.light(null);
    this.#built?.board.draw(
      cells.map((cell) => (shown.has(cell) ? TENT : EMPTY)),
      faults,
    );
    if (lit.length) this.#built?.board.light(lights);
  }

  /** @type {(level: any, key: unknown) => void} A board is made for one set of trees. */
  #build(level, key) {
    const { rows, cols } = level;
    const hadFocus = this.element.contains(document.activeElement);
    const board = new Board({
      ...level,
      camp: 1,
      marks: Array(rows * cols).fill(EMPTY),
      // The clues' places get controls, which the board must leave alone.
      rowClues: Array(rows).fill(null),
      colClues: Array(cols).fill(null),
    });
    board.element.ariaLabel = `The camp, ${rows} rows by ${cols} columns`;
    this.#built = { board, clues: mountClues(board, this.editor), key };
    this.element.replaceChildren(board.element);
    this.#moveCursor(this.#cursor);
    if (hadFocus) this.focus();
  }

  /** @param {Point} to */
  #moveCursor({ x, y }) {
    const { rows, cols } = this.editor.design.level;
    const within = (/** @type {number} */ index, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, index));
    this.#cursor = { x: within(x, cols), y: within(y, rows) };
    for (const [index, cell] of this.#built?.board.cells.entries() ?? []) {
      cell.tabIndex = index === this.#cursor.y * cols + this.#cursor.x ? 0 : -1;
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, shiftKey, repeat, target } = event;
    if (keyIsTaken(event) || target instanceof HTMLButtonElement) return;
    const [from, step] = [this.#cursor, ARROWS[key]];
    if (!step || !shiftKey) this.#keyStroke = null;
    if (step) {
      this.#moveCursor({ x: from.x + step.x, y: from.y + step.y });
      this.focus();
      if (shiftKey) {
        this.#keyStroke ??= this.begin(from);
        this.#keyStroke(this.#cursor);
      }
    } else if ([" ", "Enter", "Delete", "Backspace"].includes(key)) {
      if (!repeat) this.begin(from, key === " " || key === "Enter" ? undefined : null)(from);
    } else {
      return;
    }
    event.preventDefault();
  }
}
