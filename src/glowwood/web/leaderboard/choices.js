// The controls that lead from one board to another.

import { el } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { parseSeed, SEED_HELP } from "../shell/seed.js";
import { boardLink, PAGE_SIZE } from "./links.js";

/** @import { Board } from "./main.js" */

const DAY_MS = 86_400_000;

/**
 * @param {Board} board
 * @returns {import("./links.js").BoardName}
 */
function nameOf({ game, day, today, seed }) {
  return { game: game.slug, day: day === today ? "today" : day, seed: day ? null : seed };
}

/** @param {Board} board */
export function tabs(board) {
  const { game, games, day, today, seed, ladder, ladders } = board;
  /** @type {(label: string, to: import("./links.js").BoardName, current: boolean) => HTMLElement} */
  const tab = (label, to, current) =>
    el("a", { href: boardLink(to), "aria-current": current && "page" }, label);
  const here = nameOf(board);
  return el(
    "div",
    { class: "tabs" },
    el(
      "nav",
      { "aria-label": "Game" },
      ...games.map(({ slug, name }) => tab(name, { ...here, game: slug }, slug === game.slug)),
    ),
    el(
      "nav",
      { "aria-label": "Board" },
      tab("All time", { game: game.slug }, seed === null),
      tab("Today", { game: game.slug, day: "today" }, day === today),
      seedForm(game.slug, here.seed ?? null),
    ),
    ladders.length > 1 &&
      el(
        "nav",
        { "aria-label": "Version of the levels" },
        ...ladders.map((n) => tab(`Levels v${n}`, { ...here, ladder: n }, n === ladder)),
      ),
  );
}

/**
 * @param {string} game
 * @param {number | null} shown
 */
function seedForm(game, shown) {
  const box = el("input", {
    value: shown,
    placeholder: "A seed…",
    "aria-label": "See the board of a seed",
    enterkeyhint: "go",
    autocomplete: "off",
    oninput: (event) => event.target.setCustomValidity(""),
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const seed = parseSeed(box.value);
    box.setCustomValidity(seed === null ? SEED_HELP : "");
    if (box.reportValidity()) location.assign(boardLink({ game, seed }));
  }
  const go = el("button", { type: "submit", class: "onward", "aria-label": "Go" }, icon("back"));
  return el("form", { class: shown === null ? "" : "current", onsubmit }, box, go);
}

/**
 * The arrows to the day before and the day after, on a day's board.
 * @param {Board} board
 */
export function dayArrows({ game, day, today }) {
  if (!day) return [];
  /** @type {(days: number, label: string) => HTMLElement} */
  const turn = (days, label) => {
    const other = new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
    return arrow(days, label, other <= today && boardLink({ game: game.slug, day: other }));
  };
  return [turn(-1, "The day before"), turn(1, "The day after")];
}

/** @param {Board} board */
export function pager(board) {
  const page = Math.floor(board.offset / PAGE_SIZE) + 1;
  const pages = Math.max(1, Math.ceil(board.total / PAGE_SIZE));
  if (pages === 1 && page === 1) return null;
  const ladder = board.ladders.length > 1 ? board.ladder : null;
  /** @param {number} other */
  const link = (other) => boardLink({ ...nameOf(board), ladder, page: Math.min(other, pages) });
  return el(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    arrow(-1, "Higher ranks", page > 1 && link(page - 1)),
    `Page ${number(page)} of ${number(pages)}`,
    arrow(1, "Lower ranks", page < pages && link(page + 1)),
  );
}

/**
 * @param {number} way
 * @param {string} label
 * @param {string | false} href `false` where there is no going further
 */
function arrow(way, label, href) {
  const look = `button round ${way > 0 ? "onward" : ""}`;
  const props = { class: look, href, role: "link", title: label, "aria-label": label };
  return el("a", { ...props, "aria-disabled": !href && "true" }, icon("back"));
}
