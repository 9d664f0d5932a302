// The leaderboard's page. The address names the board, so every board can be linked to.

import { address } from "../shell/address.js";
import { ApiError } from "../shell/api.js";
import { byId, el } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { playLink } from "../shell/seed.js";
import { request } from "../shell/server.js";
import { mountScene } from "../tentwood/scene.js";
import { dayName, lanterns, table } from "./entries.js";
import { boardLink, PAGE_SIZE } from "./links.js";

const DAY_MS = 86_400_000;

/**
 * @typedef {{slug: string, name: string, levelName: string, rankedBy: string}} Game
 * @typedef {object} Board
 * @property {Game} game
 * @property {Game[]} games
 * @property {string} today
 * @property {string | null} day `null` on the board of all time
 * @property {number | null} seed
 * @property {number} total
 * @property {import("./entries.js").Row[]} rows
 */

const query = new URLSearchParams(location.search);
const picked = Number(query.get("rank"));
const page = Math.max(1, Math.ceil(picked / PAGE_SIZE || Number(query.get("page")) || 1));

async function load() {
  const offset = String((page - 1) * PAGE_SIZE);
  const wanted = new URLSearchParams({ offset, limit: String(PAGE_SIZE) });
  for (const name of ["game", "day"]) {
    if (query.get(name)) wanted.set(name, query.get(name) ?? "");
  }
  try {
    show(await request(`/ui/leaderboard/board?${wanted}`));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const cause = el("p", { class: "error", role: "alert" }, `No board to show: ${error.message}.`);
    const back = el("a", { class: "button", href: address("/leaderboard") }, "See the leaderboard");
    byId("board").replaceChildren(el("div", { class: "panel empty" }, cause, back));
  }
}

/** @param {Board} board */
function show(board) {
  const { game, day, rows } = board;
  const when = day === null ? "All time" : day === board.today ? "Today" : dayName(day);
  const caption = `${game.name}, ${when}`;
  document.title = `${caption} · Leaderboard`;
  const options = { caption, levelName: game.levelName, allTime: day === null, picked };
  byId("board").replaceChildren(
    tabs(board),
    page === 1 ? lanterns(rows) : "",
    el(
      "section",
      { class: "panel", "aria-label": caption },
      heading(board, when),
      rows.length > 0 ? table(rows, options) : emptyBoard(board),
      pager(board),
    ),
    smallPrint(board),
  );
  document.querySelector("tr[aria-current]")?.scrollIntoView({ block: "center" });
}

/** @param {Board} board */
function tabs({ game, games, day, today }) {
  /** @type {(label: string, href: string, current: boolean) => HTMLElement} */
  const tab = (label, href, current) => el("a", { href, "aria-current": current && "page" }, label);
  const sameDay = day === today ? "today" : day;
  return el(
    "div",
    { class: "tabs" },
    el(
      "nav",
      { "aria-label": "Game" },
      ...games.map(({ slug, name }) =>
        tab(name, boardLink({ game: slug, day: sameDay }), slug === game.slug),
      ),
    ),
    el(
      "nav",
      { "aria-label": "Board" },
      tab("All time", boardLink({ game: game.slug }), day === null),
      tab("Today’s seed", boardLink({ game: game.slug, day: "today" }), day === today),
    ),
  );
}

/**
 * @param {Board} board
 * @param {string} when
 */
function heading({ game, day, today, seed, total }, when) {
  const about = `${day ? `Seed ${seed}` : "Any seed"} · ${plural(total, "run")}`;
  /** @type {(days: number, label: string) => HTMLElement} */
  const turn = (days, label) => {
    const other = new Date(Date.parse(day ?? today) + days * DAY_MS).toISOString().slice(0, 10);
    return arrow(days, label, other <= today && boardLink({ game: game.slug, day: other }));
  };
  return el(
    "header",
    { class: "heading" },
    el("div", {}, el("h2", {}, when), el("p", { class: "muted" }, about)),
    day && turn(-1, "The day before"),
    day && turn(1, "The day after"),
    el("a", { class: "button primary", href: playHref(game, seed) }, "Play"),
  );
}

/**
 * @param {Game} game
 * @param {number | null} seed
 */
function playHref({ slug }, seed) {
  return seed === null ? address(`/play/${slug}`) : playLink(slug, seed);
}

/** @param {Board} board */
function emptyBoard({ day, today, total }) {
  let text = "No runs yet. Finish one, give your name, and the first lantern is yours.";
  if (day && day !== today) text = "No run was entered on this day.";
  if (total > 0) text = "The board ends before this page.";
  return el("p", { class: "empty muted" }, text);
}

/** @param {Board} board */
function pager({ game, day, total }) {
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  if (pages === 1 && page === 1) return null;
  /** @param {number} other */
  const link = (other) => boardLink({ game: game.slug, day, page: Math.min(other, pages) });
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

/** @param {Board} board */
function smallPrint({ game }) {
  /** @type {(title: string, text: string) => HTMLElement} */
  const point = (title, text) => el("p", {}, el("strong", {}, title), text);
  return el(
    "div",
    { class: "small-print panel" },
    point("Ranking", `${game.rankedBy} Of two equal scores, the earlier entry leads.`),
    point(
      "Checked",
      "The server replays each run. That proves the score, not that a person played.",
    ),
    point("No spoilers", "Replays on today’s seed stay hidden until tomorrow, UTC."),
  );
}

const viewer = { class: "button chip", href: address("/replay") };
mountHeader({
  title: "Leaderboard",
  sound: false,
  tools: [el("a", viewer, icon("play"), el("span", { class: "chip-label" }, "Open a replay"))],
});
// With no daylight left, the lanterns have the night to themselves.
mountScene(byId("valley"))(0);
load();
