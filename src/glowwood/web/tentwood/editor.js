// The moves that a player can make on the board, and their undoing. Every move names the mark it
// wants, so grass is always laid directly and never by way of a tent.

import * as sounds from "./sounds.js";
import { EMPTY, GRASS, TENT } from "./types.js";

/** @typedef {[cell: number, mark: number]} Change */

const NEXT = { [EMPTY]: TENT, [TENT]: GRASS, [GRASS]: EMPTY };
const MOVES_KEPT = 500;

export class Editor {
  /** Whether a plain click lays grass instead of cycling. */
  grassBrush = false;
  #session;
  #mayMove;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => boolean} mayMove asked before every move
   */
  constructor(session, mayMove) {
    this.#session = session;
    this.#mayMove = mayMove;
  }

  /** @param {number} cell */
  markAt(cell) {
    return this.#session.marks[cell];
  }

  /** A press has begun. It may be the second of a double click, so a held tent waits for it. */
  press() {
    this.#session.keepHolding();
  }

  /** @param {number} cell */
  click(cell) {
    if (this.grassBrush) this.toggle(cell, GRASS);
    else this.set(cell, NEXT[/** @type {0 | 1 | 2} */ (this.markAt(cell))]);
  }

  /**
   * @param {number} cell
   * @param {number} mark
   */
  toggle(cell, mark) {
    this.set(cell, this.markAt(cell) === mark ? EMPTY : mark);
  }

  /**
   * @param {number} cell
   * @param {number} mark
   */
  set(cell, mark) {
    if (!this.#mayMove() || this.markAt(cell) === mark) return;
    if (this.#session.takeBack(cell)) {
      // The held tent never was, so there is nothing of it to undo.
      const moves = this.#session.run.undo;
      const [moved, replaced] = moves.at(-1)?.[0] ?? [];
      if (moved === cell && replaced === this.markAt(cell)) moves.pop();
    }
    this.#move([[cell, mark]]);
  }

  /**
   * Make several changes as one move.
   * @param {Change[]} changes
   */
  apply(changes) {
    if (this.#mayMove()) this.#move(changes);
  }

  /**
   * A brush that lays grass on empty cells, or lifts it, and leaves tents be. All that it does is
   * one move.
   * @param {boolean} lifting
   * @returns {(cells: number[]) => void}
   */
  stroke(lifting) {
    const [from, to] = lifting ? [GRASS, EMPTY] : [EMPTY, GRASS];
    /** @type {Change[]} */
    const undo = [];
    return (cells) => {
      if (!this.#mayMove()) return;
      const { marks } = this.#session;
      const under = [...new Set(cells)].filter((cell) => marks[cell] === from);
      this.#move(
        under.map((cell) => [cell, to]),
        undo,
      );
    };
  }

  /**
   * Lay grass on what is left of a row or a column.
   * @param {string} line "row" or "column"
   * @param {number} index
   */
  fillLine(line, index) {
    const { cols, marks } = this.#session.observation;
    const lineOf = (/** @type {number} */ cell) =>
      line === "row" ? Math.floor(cell / cols) : cell % cols;
    this.stroke(false)([...marks.keys()].filter((cell) => lineOf(cell) === index));
  }

  sweep() {
    if (!this.#mayMove()) return;
    const marked = [...this.#session.marks.entries()].filter(([, mark]) => mark !== EMPTY);
    if (marked.length === 0) return;
    this.#keep(marked);
    sounds.sweep();
    this.#session.send({ type: "sweep" });
  }

  undo() {
    if (!this.#mayMove()) return;
    const changes = this.#session.run.undo.pop();
    if (!changes) return;
    this.#session.takeBack(changes[0][0]);
    sounds.undo();
    this.#send(changes);
  }

  /**
   * @param {Change[]} changes
   * @param {Change[]} [undo] of the move that this one goes on with
   */
  #move(changes, undo = []) {
    const { marks, observation } = this.#session;
    const real = changes.filter(
      ([cell, mark]) => marks[cell] !== mark && !observation.trees.includes(cell),
    );
    if (real.length > 0) {
      for (const [cell] of real) undo.push([cell, marks[cell]]);
      this.#keep(undo);
      sounds.mark(real[0][1], marks.filter((mark) => mark === TENT).length);
    }
    this.#send(real);
  }

  /** @param {Change[]} undo */
  #keep(undo) {
    const moves = this.#session.run.undo;
    if (moves.at(-1) !== undo) moves.push(undo);
    if (moves.length > MOVES_KEPT) moves.shift();
  }

  /** @param {Change[]} changes */
  #send(changes) {
    const actions = changes.map(([cell, mark]) => ({ type: "setMark", cell, mark }));
    if (actions.length === 1 && actions[0].mark === TENT) this.#session.hold(actions[0]);
    else this.#session.send(...actions);
  }
}
