import { svg } from "../shell/dom.js";

// In units of a cell.
const TREE = "l.27 .4h-.13l.22 .33h-.3v.13h-.12v-.13h-.3l.22-.33h-.13z";

/**
 * A small picture of a camp: its size and its trees.
 * @param {{rows: number, cols: number, trees: number[]}} level
 */
export function thumbnail({ rows, cols, trees }) {
  /** @type {(cells: number[], draw: (x: number, y: number) => string) => string} */
  const path = (cells, draw) => cells.map((at) => draw(at % cols, Math.floor(at / cols))).join("");
  /** @type {(x: number, y: number) => string} */
  const tile = (x, y) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`;
  const rounded = { "stroke-width": 0.04, "stroke-linejoin": "round" };
  const everywhere = [...Array(rows * cols).keys()];
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `-.3 -.3 ${cols + 0.6} ${rows + 0.6}`, "aria-hidden": "true" },
    svg("path", { d: path(everywhere, tile), fill: "#31423a", stroke: "#31423a", ...rounded }),
    svg("path", { d: path(trees, tile), fill: "#72aa60", stroke: "#72aa60", ...rounded }),
    svg("path", { d: path(trees, (x, y) => `M${x + 0.5} ${y + 0.06}${TREE}`), fill: "#12483c" }),
  );
}
