// The list of a run's moves. A long run has thousands, so only those in sight are rows.

import { el } from "../shell/dom.js";
import { indexAt } from "./timeline.js";

// In pixels. Fixed heights let every row's place be known without making the row.
const ROW = 30;
const REFUSED_ROW = 66;
const BEYOND_SIGHT = 300;

/** @import { Move } from "./timeline.js" */

/** @param {Move} move */
const heightOf = (move) => (move.refusal ? REFUSED_ROW : ROW);

/** @param {import("./player.js").Player} player */
export function moveList(player) {
  const { timeline } = player;
  const list = el("ol");
  const props = { class: "moves", tabindex: 0, role: "group", "aria-label": "Moves" };
  const element = el("div", { ...props, onscroll: drawRows }, list);
  let moves = timeline.moves;
  /** Where each move's row begins, and then where the list ends. */
  let tops = [0];
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  let current = -1;

  /** @param {number} index */
  function makeRow(index) {
    const move = moves[index];
    const { frame, refusal } = move;
    const [text, why] = [timeline.describe(move), refusal?.message];
    const title = why ? `${text}: ${why}` : text;
    return el(
      "li",
      {
        class: refusal && "refused",
        "--top": `${tops[index]}px`,
        "--height": `${heightOf(move)}px`,
      },
      el(
        "button",
        { type: "button", tabindex: -1, title, onclick: () => player.stopAt(frame) },
        el("time", {}, timeline.clockAt(frame)),
        el("span", {}, text),
        refusal && el("small", {}, el("code", {}, refusal.reason), ` ${why}`),
      ),
    );
  }

  function drawRows() {
    const from = element.scrollTop - BEYOND_SIGHT;
    const to = element.scrollTop + element.clientHeight + BEYOND_SIGHT;
    const inSight = (/** @type {number} */ index) => tops[index] >= from && tops[index] <= to;
    for (const [index, row] of rows) {
      if (!inSight(index)) row.remove();
      if (!inSight(index)) rows.delete(index);
    }
    /** @type {HTMLElement | undefined} */
    let previous;
    for (let index = tops.findIndex((top) => top >= from); inSight(index); index++) {
      if (index === moves.length) break;
      // A row that stays is left in place, so that a click on it is not lost.
      const row = rows.get(index) ?? makeRow(index);
      if (!rows.has(index) && previous) previous.after(row);
      else if (!rows.has(index)) list.prepend(row);
      rows.set(index, row);
      row.ariaCurrent = index === current ? "step" : null;
      previous = row;
    }
  }

  /** Take in the moves that the survey has found. */
  function grow() {
    for (const move of moves.slice(tops.length - 1))
      tops.push(tops[tops.length - 1] + heightOf(move));
    list.style.height = `${tops[moves.length]}px`;
    drawRows();
  }

  /** Follow the playhead. The list is left where the player put it until the next move. */
  function update() {
    const index = indexAt(moves, player.frame);
    if (index === current) return;
    current = index;
    element.scrollTop = (tops[index] ?? 0) - element.clientHeight / 3;
    drawRows();
  }

  /** @param {boolean} only */
  function showRefusals(only) {
    moves = only ? timeline.refused : timeline.moves;
    [tops, current] = [[0], Number.NaN];
    rows.clear();
    list.replaceChildren();
    grow();
    update();
  }

  new ResizeObserver(drawRows).observe(element);
  return { element, grow, update, showRefusals };
}
