// A worksheet's pages: the puzzles, then their answers.

import { el } from "../shell/dom.js";
import { iconButton } from "../shell/header.js";
import { drawPuzzle } from "./figure.js";

/**
 * @typedef {import("../shell/level_link.js").Titled & { tents: number[], grade: number }} Puzzle
 * @typedef {{ heading: string, perPage: number, answers: boolean, puzzles: Puzzle[] }} Worksheet
 * `perPage` is 0 for as many as leave room to write.
 */

export const HEADING = "Tents";
const RULES =
  "Pitch one tent for each tree, right above, below or beside it. Tents never touch, even at a " +
  "corner. Each number counts the tents in its row or column.";

/** @type {Record<number, { across: number, side: number }>} The longest side that suits each. */
const LAYOUTS = {
  1: { across: 1, side: Number.POSITIVE_INFINITY },
  2: { across: 1, side: 16 },
  4: { across: 2, side: 12 },
  6: { across: 2, side: 8 },
  12: { across: 3, side: 5 },
};
// Nobody writes in an answer, so it may have cells this many times smaller.
const ANSWER_SCALE = 2.5;

export const COUNTS = Object.keys(LAYOUTS).map(Number);

/**
 * How many puzzles go on the page that begins with the first of these.
 * @type {(puzzles: Puzzle[], scale: number, most: number) => number}
 */
function suitingCount(puzzles, scale, most) {
  /** @param {number} count */
  const suits = (count) =>
    puzzles
      .slice(0, count)
      .every(({ level }) => Math.max(level.rows, level.cols) <= LAYOUTS[count].side * scale);
  return COUNTS.findLast((count) => count <= most && suits(count)) ?? 1;
}

/** @type {(worksheet: Worksheet, remove: (index: number) => void) => HTMLElement[]} */
export function drawSheets({ heading, perPage, answers, puzzles }, remove) {
  const title = heading.trim() || HEADING;

  /** @type {(puzzle: Puzzle, index: number, solved: boolean) => HTMLElement} */
  function figure({ level, tents, grade, title, author }, index, solved) {
    const name = `${solved ? "Answer" : "Puzzle"} ${index + 1}`;
    return el(
      "figure",
      {},
      el(
        "figcaption",
        {},
        el("b", {}, `${index + 1}.`),
        el(
          "span",
          {},
          el("bdi", {}, title),
          !solved && author && el("i", {}, " by ", el("bdi", {}, author)),
        ),
        !solved && el("small", {}, `Grade ${grade}`),
      ),
      drawPuzzle(level, solved ? tents : [], name),
      !solved && iconButton("close", `Remove puzzle ${index + 1}`, () => remove(index)),
    );
  }

  /** @type {(solved: boolean, countFor: (rest: Puzzle[]) => number) => HTMLElement[]} */
  function pages(solved, countFor) {
    const figures = puzzles.map((puzzle, index) => figure(puzzle, index, solved));
    /** @type {{ first: number, count: number }[]} */
    const spans = [];
    for (let first = 0; first < puzzles.length; first += spans[spans.length - 1].count) {
      spans.push({ first, count: countFor(puzzles.slice(first)) });
    }
    return spans.map(({ first, count }, page) => {
      const { across } = LAYOUTS[count];
      return el(
        "section",
        { class: `sheet ${solved ? "answers" : ""}`, "--across": across, "--down": count / across },
        el(
          "header",
          {},
          el("h2", {}, el("bdi", {}, title), solved && ": answers"),
          !solved && el("span", { class: "name" }, "Name"),
        ),
        !solved && el("p", {}, RULES),
        el("div", {}, ...figures.slice(first, first + count)),
        el("footer", {}, el("span", {}, "Glowwood · Tentwood"), `${page + 1} of ${spans.length}`),
      );
    });
  }

  // A few puzzles are drawn large, so that they fill the page.
  const enough = COUNTS.find((count) => count >= puzzles.length) ?? Math.max(...COUNTS);
  return [
    ...pages(false, (rest) => perPage || suitingCount(rest, 1, enough)),
    ...(answers
      ? pages(true, (rest) => suitingCount(rest, ANSWER_SCALE, Math.max(6, enough)))
      : []),
  ];
}
