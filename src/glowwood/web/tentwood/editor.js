// The moves that a player can make on the board, and their undoing. Every move names the mark it
// wants, so grass is always laid directly and never by way of a tent.

import * as sounds from "./sounds.js";
import { EMPTY, GRASS, TENT } from "./types.js";

/**
 * A cell and its new mark. For a tree, it is the cell of the tent to link it to, or `NO_LINK`.
 * @typedef {[cell: number, mark: number]} Change
 */

const NEXT = { [EMPTY]: TENT, [TENT]: GRASS, [GRASS]: EMPTY };
const NO_LINK = -1;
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
    if (this.#isTree(cell)) this.#linkToNextTent(cell);
    else if (this.grassBrush) this.toggle(cell, GRASS);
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
    if (!this.#mayMove() || this.#isTree(cell) || this.markAt(cell) === mark) return;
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
      const under = [...new Set(cells)].filter(
        (cell) => marks[cell] === from && !this.#isTree(cell),
      );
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

  /**
   * Link a tree and a tent that stand side by side, or unlink them. It is only a note.
   * @type {(one: number, other: number) => boolean} Whether the two cells are such a pair.
   */
  toggleLink(one, other) {
    const [tree, tent] = this.#isTree(one) ? [one, other] : [other, one];
    if (!this.#isTree(tree) || !this.#tentsBeside(tree).includes(tent)) return false;
    this.#link(tree, this.#session.run.links[tree] === tent ? NO_LINK : tent);
    return true;
  }

  undo() {
    this.#replay(this.#session.run.undo, this.#session.run.redo);
  }

  redo() {
    this.#replay(this.#session.run.redo, this.#session.run.undo);
  }

  /** A hint is paid for, so neither it nor what it rests on can be undone. */
  forgetMoves() {
    Object.assign(this.#session.run, { undo: [], redo: [] });
  }

  /** @param {number} cell A hint has changed it, after moves made while the hint was on its way. */
  forgetCell(cell) {
    const { run } = this.#session;
    const moves = run.undo.map((move) => move.filter(([changed]) => changed !== cell));
    run.undo = moves.filter((move) => move.length > 0);
  }

  /** @param {number} cell */
  #isTree(cell) {
    return this.#session.observation.trees.includes(cell);
  }

  /** @param {number} tree Clockwise from above. */
  #tentsBeside(tree) {
    const { marks, observation } = this.#session;
    const { cols } = observation;
    const [right, left] = [(tree + 1) % cols ? tree + 1 : -1, tree % cols ? tree - 1 : -1];
    return [tree - cols, right, tree + cols, left].filter((cell) => marks[cell] === TENT);
  }

  /** @param {number} tree */
  #linkToNextTent(tree) {
    const tents = this.#tentsBeside(tree);
    const next = tents[tents.indexOf(this.#session.run.links[tree]) + 1];
    if (tents.length > 0) this.#link(tree, next ?? NO_LINK);
  }

  /** @type {(tree: number, tent: number) => void} A tent belongs to one tree only. */
  #link(tree, tent) {
    const rivals = Object.entries(this.#session.run.links).filter(([, held]) => held === tent);
    const freed = rivals.map(([rival]) => /** @type {Change} */ ([Number(rival), NO_LINK]));
    this.apply([...freed, [tree, tent]]);
  }

  /** @type {(changes: Change[]) => Change[]} The changes that would take these back. */
  #reverse(changes) {
    const { marks, run } = this.#session;
    return changes.map(([cell]) => [
      cell,
      this.#isTree(cell) ? (run.links[cell] ?? NO_LINK) : marks[cell],
    ]);
  }

  /** @type {(from: Change[][], to: Change[][]) => void} */
  #replay(from, to) {
    const changes = this.#mayMove() && from.pop();
    if (!changes) return;
    to.push(this.#reverse(changes));
    this.#session.takeBack(changes[0][0]);
    sounds.undo();
    // Tents go last, so that none is pitched beside one that is about to go.
    this.#send(
      changes.toSorted(([, one], [, other]) => Number(one === TENT) - Number(other === TENT)),
    );
  }

  /**
   * @param {Change[]} changes
   * @param {Change[]} [undo] of the move that this one goes on with
   */
  #move(changes, undo = []) {
    const before = this.#reverse(changes);
    const real = changes.filter(([, mark], index) => mark !== before[index][1]);
    if (real.length > 0) {
      undo.push(...this.#reverse(real));
      this.#keep(undo);
      const [cell, mark] = real[0];
      const pitched = this.#session.marks.filter((other) => other === TENT).length;
      sounds.mark(this.#isTree(cell) ? EMPTY : mark, pitched);
    }
    this.#send(real);
  }

  /** @param {Change[]} undo */
  #keep(undo) {
    const { run } = this.#session;
    if (run.undo.at(-1) !== undo) run.undo.push(undo);
    if (run.undo.length > MOVES_KEPT) run.undo.shift();
    run.redo = [];
  }

  /** @param {Change[]} changes */
  #send(changes) {
    const { links } = this.#session.run;
    const actions = [];
    for (const [cell, mark] of changes) {
      if (!this.#isTree(cell)) actions.push({ type: "setMark", cell, mark });
      else if (mark === NO_LINK) delete links[cell];
      else links[cell] = mark;
    }
    if (actions.length === 1 && actions[0].mark === TENT) this.#session.hold(actions[0]);
    else this.#session.send(...actions);
  }
}
