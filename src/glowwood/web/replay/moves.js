// The list of a run's moves. A long run has thousands, so only those near the playhead are rows.

import { el } from "../shell/dom.js";
import { indexAt } from "./timeline.js";

const ROWS_AROUND = 40;
const LONGEST_TEXT = 90;

/**
 * Any JSON value that was sent as an action, in a few words.
 * @param {any} action
 */
export function describe(action) {
  if (typeof action?.type !== "string") return shorten(JSON.stringify(action));
  const { type, ...fields } = action;
  const details = Object.entries(fields).map(
    ([name, value]) => `${name} ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return shorten([type, ...details].join(" · "));
}

/** @param {string} text */
function shorten(text) {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

/** @param {import("./player.js").Player} player */
export function moveList(player) {
  const { timeline } = player;
  const element = el("ol", { class: "moves", tabindex: 0, "aria-label": "Moves" });
  let [first, end, current] = [0, 0, -1];

  /** @param {import("./timeline.js").Move} move */
  function row({ frame, action, refusal }) {
    return el(
      "li",
      { class: refusal && "refused" },
      el(
        "button",
        { type: "button", tabindex: -1, onclick: () => player.stopAt(frame) },
        el("time", {}, timeline.clockAt(frame)),
        el("span", {}, describe(action)),
        refusal && el("small", {}, el("code", {}, refusal.reason), ` ${refusal.message}`),
      ),
    );
  }

  function update() {
    const { moves } = timeline;
    const index = indexAt(moves, player.frame);
    const margin = ROWS_AROUND / 2;
    const covered =
      first <= Math.max(0, index - margin) && end >= Math.min(moves.length, index + margin);
    if (covered && index === current) return;
    if (!covered) {
      first = Math.max(0, index - ROWS_AROUND);
      end = Math.min(moves.length, index + ROWS_AROUND);
      element.replaceChildren(...moves.slice(first, end).map(row));
    }
    current = index;
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const now = element.children[index - first];
    now?.setAttribute("aria-current", "step");
    element.scrollTop = now instanceof HTMLElement ? now.offsetTop - element.clientHeight / 3 : 0;
  }

  return { element, update };
}
