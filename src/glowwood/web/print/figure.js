// A puzzle as a line drawing, black on white.

import { svg } from "../shell/dom.js";

// On a square of 1. Trees are solid and round, and tents hollow and pointed, so that a poor
// photocopy still tells them apart.
const TREE =
  "M.45 .88V.68A.17 .17 0 0 1 .25 .41A.16 .16 0 0 1 .35 .22A.17 .17 0 0 1 .65 .22" +
  "A.16 .16 0 0 1 .75 .41A.17 .17 0 0 1 .55 .68V.88Z";
const TENT = "M.5 .18L.86 .82H.14ZM.38 .82L.5 .54L.62 .82";
// The room for the clues, in cells.
const CLUES = 0.85;

/**
 * @param {any} level
 * @param {number[]} tents
 * @param {string} label
 */
export function drawPuzzle({ rows, cols, trees, rowClues, colClues }, tents, label) {
  /** @type {(kind: string, d: string) => (cell: number) => SVGElement} */
  const place = (kind, d) => (cell) =>
    svg("path", {
      class: kind,
      d,
      transform: `translate(${cell % cols} ${Math.floor(cell / cols)})`,
    });
  /** @type {(clue: number | null, x: number, y: number) => SVGElement} */
  const numeral = (clue, x, y) =>
    // Browsers lay out text badly at a size under one pixel, so it is drawn large and scaled.
    svg("text", { transform: `translate(${x} ${y}) scale(0.01)` }, clue);
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}H${cols}`),
    ...Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 0V${rows}`),
  ];
  const viewBox = `${-CLUES} ${-CLUES} ${cols + CLUES + 0.1} ${rows + CLUES + 0.1}`;
  return svg(
    "svg",
    {
      class: "puzzle",
      viewBox,
      preserveAspectRatio: "xMidYMin",
      role: "img",
      "aria-label": label,
      "--rows": rows,
    },
    svg("path", { class: "lines", d: lines.join("") }),
    svg("rect", { width: cols, height: rows }),
    ...trees.map(place("tree", TREE)),
    ...tents.map(place("tent", TENT)),
    .../** @type {number[]} */ (rowClues).map((clue, row) => numeral(clue, -0.45, row + 0.5)),
    .../** @type {number[]} */ (colClues).map((clue, col) => numeral(clue, col + 0.5, -0.42)),
  );
}
