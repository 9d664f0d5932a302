// Changes to a camp's design. Each gives a new one, whose clues follow its tents if it has any.

/** @import { Design } from "../types.js" */
/** @typedef {"tree" | "tent" | null} Thing */
/** @typedef {"rowClues" | "colClues"} Side */

/** @type {(one: number, other: number) => number} */
const rising = (one, other) => one - other;

/** @type {(rows: number, cols: number, clue: 0 | null) => any} */
export const emptyLevel = (rows, cols, clue) => ({
  rows,
  cols,
  trees: [],
  rowClues: Array(rows).fill(clue),
  colClues: Array(cols).fill(clue),
});

/** @type {(design: Design) => Design} A hidden clue stays hidden. */
export function counted({ level, tents }) {
  if (!tents) return { level };
  /** @type {(side: Side, lineOf: (cell: number) => number) => (number | null)[]} */
  const count = (side, lineOf) =>
    /** @type {(number | null)[]} */ (level[side]).map((clue, line) =>
      clue === null ? null : tents.filter((cell) => lineOf(cell) === line).length,
    );
  const rowClues = count("rowClues", (cell) => Math.floor(cell / level.cols));
  const colClues = count("colClues", (cell) => cell % level.cols);
  return { level: { ...level, rowClues, colClues }, tents };
}

/** @type {(design: Design, cell: number) => Thing} */
export const thingAt = ({ level, tents }, cell) =>
  level.trees.includes(cell) ? "tree" : tents?.includes(cell) ? "tent" : null;

/** @type {(design: Design, cell: number, thing: Thing) => Design} */
export function withThing({ level, tents }, cell, thing) {
  /** @type {(cells: number[], kind: Thing) => number[]} */
  const update = (cells, kind) =>
    [...cells.filter((other) => other !== cell), ...(thing === kind ? [cell] : [])].sort(rising);
  return counted({
    level: { ...level, trees: update(level.trees, "tree") },
    tents: tents && update(tents, "tent"),
  });
}

/** @type {(design: Design, side: Side, line: number, clue: number | null) => Design} */
export const withClue = ({ level, tents }, side, line, clue) =>
  counted({ level: { ...level, [side]: level[side].with(line, clue) }, tents });

/** @type {(design: Design, rows: number, cols: number) => Design} The top left corner stays. */
export function resized(design, rows, cols) {
  const fresh = design.tents ? 0 : null;
  /** @type {(clues: (number | null)[], count: number, length: number) => (number | null)[]} */
  const fit = (clues, count, length) =>
    Array.from({ length: count }, (_, line) =>
      line >= clues.length ? fresh : clues[line] && Math.min(clues[line], length),
    );
  const rowClues = fit(design.level.rowClues, rows, cols);
  const colClues = fit(design.level.colClues, cols, rows);
  return moved(design, { rows, cols, rowClues, colClues }, (row, col) => [row, col]);
}

/** @param {Design} design */
export function mirrored(design) {
  const { cols, colClues } = design.level;
  return moved(design, { colClues: colClues.toReversed() }, (row, col) => [row, cols - 1 - col]);
}

/** @param {Design} design A quarter turn, clockwise. */
export function turned(design) {
  const { rows, cols, rowClues, colClues } = design.level;
  const frame = { rows: cols, cols: rows, rowClues: colClues, colClues: rowClues.toReversed() };
  return moved(design, frame, (row, col) => [col, rows - 1 - row]);
}

/**
 * Give the level a new size and clues, and each tree and tent a new place, if that is on the grid.
 * @type {(design: Design, frame: object, to: (row: number, col: number) => number[]) => Design}
 */
function moved({ level, tents }, frame, to) {
  const { rows, cols } = { ...level, ...frame };
  /** @param {number[]} cells */
  const move = (cells) =>
    cells
      .map((cell) => to(Math.floor(cell / level.cols), cell % level.cols))
      .flatMap(([row, col]) => (row < rows && col < cols ? [row * cols + col] : []))
      .sort(rising);
  return counted({
    level: { ...level, ...frame, trees: move(level.trees) },
    tents: tents && move(tents),
  });
}
