// The camp's grid. It draws what it is given, and is labelled for screen readers.

import { el } from "../shell/dom.js";
import { plural } from "../shell/format.js";
import * as art from "./art.js";
import { GRASS, TENT } from "./types.js";

/** @import { Advice, Fault, Faults, Observation, Unpaired } from "./types.js" */

const MARK_NAMES = ["empty", "tent", "grass"];

/** @type {Record<Fault, string>} */
export const FAULT_WORDS = {
  touching: "touches another tent",
  noTree: "has no tree beside it",
  rowOver: "is in a row with too many tents",
  colOver: "is in a column with too many tents",
};

export class Board {
  /** @param {Observation} camp */
  constructor(camp) {
    const { rows, cols } = camp;
    this.camp = camp;
    this.trees = new Set(camp.trees);
    this.cells = camp.marks.map((_, cell) => this.#cell(cell));
    this.rowClues = camp.rowClues.map((clue, row) => clueAt("row", row, clue));
    this.colClues = camp.colClues.map((clue, col) => clueAt("column", col, clue));
    const corner = el("div", { role: "columnheader" }, el("span", { class: "sr-only" }, "Clues"));
    this.element = el(
      "div",
      {
        class: "board",
        role: "grid",
        "aria-label": `Camp ${camp.camp}, ${rows} rows by ${cols} columns`,
        "data-camp": camp.camp,
        "--rows": rows,
        "--cols": cols,
      },
      el("div", { role: "row" }, corner, ...this.colClues),
      ...this.rowClues.map((clue, row) =>
        el("div", { role: "row" }, clue, ...this.cells.slice(row * cols, (row + 1) * cols)),
      ),
    );
  }

  /**
   * @param {number[]} marks
   * @param {Faults} [faults]
   */
  draw(marks, faults = {}) {
    const { rows, cols, rowClues, colClues } = this.camp;
    const [inRow, inCol] = [Array(rows).fill(0), Array(cols).fill(0)];
    marks.forEach((mark, cell) => {
      if (!this.trees.has(cell)) this.#drawCell(cell, mark, (mark === TENT && faults[cell]) || []);
      if (mark !== TENT) return;
      inRow[Math.floor(cell / cols)]++;
      inCol[cell % cols]++;
    });
    for (const [row, clue] of rowClues.entries()) drawClue(this.rowClues[row], clue, inRow[row]);
    for (const [col, clue] of colClues.entries()) drawClue(this.colClues[col], clue, inCol[col]);
  }

  /**
   * Draw the player's links, and ring the trees and tents that cannot be paired.
   * @param {number[]} marks
   * @param {Record<number, number>} links
   * @param {Unpaired | null} unpaired
   */
  drawPairs(marks, links, unpaired) {
    const { cols } = this.camp;
    const sides = { [-cols]: "above", [cols]: "below", [-1]: "left", 1: "right" };
    const ringed = new Set([...(unpaired?.trees ?? []), ...(unpaired?.tents ?? [])]);
    for (const [cell, element] of this.cells.entries()) {
      element.classList.toggle("unpaired", ringed.has(cell));
      if (!this.trees.has(cell)) continue;
      const side = marks[links[cell]] === TENT ? sides[links[cell] - cell] : "";
      if ((element.dataset.link ?? "") === side) continue;
      element.dataset.link = side;
      element.ariaLabel = `${this.place(cell)}: tree${side && `, linked to the tent ${side}`}`;
    }
  }

  /**
   * Light the cells that some advice is about, or put the lights out.
   * @param {Advice | null} advice
   */
  light(advice) {
    this.element.classList.toggle("advised", advice !== null);
    for (const cell of this.element.querySelectorAll("[data-lit]")) {
      cell.removeAttribute("data-lit");
      cell.querySelector(".ghost")?.remove();
    }
    if (!advice) return;
    for (const role of /** @type {const} */ (["because", "tents", "grass", "clear"])) {
      for (const cell of advice[role]) {
        this.cells[cell].dataset.lit = role;
        const ghost = role === "tents" ? art.tent() : role === "grass" ? art.grass(0) : null;
        if (ghost) this.cells[cell].append(el("span", { class: "ghost" }, ghost));
      }
    }
  }

  /**
   * The cell under a point of the screen, or `null`.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const { rows, cols } = this.camp;
    const first = this.cells[0].getBoundingClientRect();
    const last = this.cells[rows * cols - 1].getBoundingClientRect();
    const col = Math.floor(((x - first.left) / (last.right - first.left)) * cols);
    const row = Math.floor(((y - first.top) / (last.bottom - first.top)) * rows);
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : null;
  }

  /** @param {number} cell */
  place(cell) {
    const { cols } = this.camp;
    return `Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
  }

  /** @param {number} cell */
  #cell(cell) {
    const { rows, cols, camp } = this.camp;
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const isTree = this.trees.has(cell);
    return el(
      "div",
      {
        class: `cell ${(row + col) % 2 ? "odd" : ""}`,
        role: "gridcell",
        "aria-label": isTree && `${this.place(cell)}: tree`,
        "data-cell": cell,
        "data-mark": isTree && "tree",
        "--wave": `${Math.round((450 * (row + col)) / (rows + cols))}ms`,
      },
      isTree && art.tree(art.scatter(cell + 97 * (camp % 1000))),
    );
  }

  /**
   * @param {number} cell
   * @param {number} mark
   * @param {Fault[]} faults
   */
  #drawCell(cell, mark, faults) {
    const element = this.cells[cell];
    const words = [MARK_NAMES[mark], ...faults.map((fault) => FAULT_WORDS[fault])];
    const label = `${this.place(cell)}: ${words.join(", ")}`;
    if (element.getAttribute("aria-label") === label) return;
    element.setAttribute("aria-label", label);
    if (element.dataset.mark !== MARK_NAMES[mark]) {
      element.dataset.mark = MARK_NAMES[mark];
      element.replaceChildren();
      if (mark === TENT) element.append(art.tent());
      if (mark === GRASS) element.append(art.grass(art.scatter(cell)));
    }
    element.classList.toggle("faulty", faults.length > 0);
    element.querySelector(".signs")?.remove();
    if (faults.length > 0) element.append(el("span", { class: "signs" }, ...faults.map(art.sign)));
  }
}

/**
 * @param {"row" | "column"} line
 * @param {number} index
 * @param {number | null} clue
 */
function clueAt(line, index, clue) {
  const name = `${line} ${index + 1}`;
  return el(
    "div",
    { class: "clue", role: `${line}header`, "data-line": line, "data-number": index + 1 },
    el("span", { class: "numeral", "aria-hidden": "true" }, clue ?? "·"),
    el(
      "span",
      { class: "sr-only" },
      clue === null ? `${name} has no clue` : `${name} needs ${plural(clue, "tent")}`,
    ),
    el("span", { class: "sr-only" }),
  );
}

/**
 * @param {HTMLElement} element
 * @param {number | null} clue
 * @param {number} count
 */
function drawClue(element, clue, count) {
  if (clue === null || element.dataset.count === String(count)) return;
  element.dataset.count = String(count);
  element.classList.toggle("met", count === clue);
  element.classList.toggle("over", count > clue);
  element.lastElementChild?.replaceChildren(`, and has ${count}`);
}
