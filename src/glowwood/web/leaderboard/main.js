// The leaderboard's page. The address names the board, so every board can be linked to.

import { address, HAS_SERVER } from "../shell/address.js";
import { ApiError } from "../shell/api.js";
import { byId, el } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { playLink } from "../shell/seed.js";
import { request } from "../shell/server.js";
import { explain } from "../shell/words.js";
import { mountScene } from "../tentwood/scene.js";
import { dayArrows, pager, tabs } from "./choices.js";
import { dayName, lanterns, table } from "./entries.js";
import { BOARDS_TITLE, PAGE_SIZE, replayLink } from "./links.js";
import { ownBoard } from "./own_runs.js";

/**
 * @import { Entry, Standing } from "./links.js"
 * @typedef {{slug: string, name: string, levelName: string, rankedBy: string}} Game
 * @typedef {object} Board
 * @property {Game} game
 * @property {Game[]} games
 * @property {string} today
 * @property {string | null} day `null` but on a day's board
 * @property {number | null} seed `null` on the board of all time
 * @property {number} ladder
 * @property {number[]} ladders
 * @property {Entry | null} wanted The entry that the address names.
 * @property {Standing | null} standing Where that entry's name stands.
 * @property {number} offset
 * @property {number} total
 * @property {import("./entries.js").Row[]} rows
 */

const query = new URLSearchParams(location.search);
// Links from release 1.0 name a rank, and not an entry.
const linkedRank = Number(query.get("rank"));

async function load() {
  const page = Math.max(1, Math.ceil(linkedRank / PAGE_SIZE || Number(query.get("page")) || 1));
  const wanted = new URLSearchParams({
    offset: `${(page - 1) * PAGE_SIZE}`,
    limit: `${PAGE_SIZE}`,
  });
  for (const name of ["game", "day", "seed", "ladder", "entry"]) {
    if (query.get(name)) wanted.set(name, query.get(name) ?? "");
  }
  try {
    show(HAS_SERVER ? await request(`/ui/leaderboard/board?${wanted}`) : ownBoard(wanted));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const cause = el("p", { class: "error", role: "alert" }, `No board to show. ${explain(error)}`);
    const back = el("a", { class: "button", href: address("/leaderboard") }, "See the leaderboard");
    byId("board").replaceChildren(el("div", { class: "panel empty" }, cause, back));
  }
}

/** @param {Board} board */
function show(board) {
  const { game, seed, rows, standing } = board;
  const caption = `${game.name}, ${titleOf(board)}`;
  document.title = `${caption} · ${BOARDS_TITLE}`;
  const picked = standing?.rank ?? linkedRank;
  const options = { caption, levelName: game.levelName, allTime: seed === null, picked };
  byId("board").replaceChildren(
    tabs(board),
    board.offset === 0 ? lanterns(rows) : "",
    el(
      "section",
      { class: "panel", "aria-label": caption },
      heading(board),
      query.get("entry") && aboutLinkedEntry(board),
      rows.length > 0 ? table(rows, options) : emptyBoard(board),
      pager(board),
    ),
    smallPrint(board),
  );
  document.querySelector("tr[aria-current]")?.scrollIntoView({ block: "center" });
}

/** @param {Board} board */
function titleOf({ day, today, seed }) {
  if (day) return day === today ? "Today" : dayName(day);
  return seed === null ? "All time" : `Seed ${seed}`;
}

/** @param {Board} board */
function heading(board) {
  const { game, day, seed, total } = board;
  const scope = seed === null ? "Any seed" : day ? `Seed ${seed}` : "Any day";
  const about = el(
    "p",
    { class: "muted" },
    `${scope} · ${plural(total, HAS_SERVER ? "player" : "run")}`,
  );
  const href = seed === null ? address(`/play/${game.slug}`) : playLink(game.slug, seed);
  return el(
    "header",
    { class: "heading" },
    el("div", {}, el("h2", {}, titleOf(board)), about),
    ...dayArrows(board),
    el("a", { class: "button primary", href }, "Play"),
  );
}

/**
 * A note, if the entry that the link names is not the row that is lit.
 * @param {Board} board
 */
function aboutLinkedEntry({ wanted, standing }) {
  if (wanted && wanted.id === standing?.best.id) return null;
  if (!wanted) return el("p", { class: "linked" }, "This link's entry has been removed.");
  return el(
    "p",
    { class: "linked" },
    "This link is to ",
    el("a", { href: replayLink(wanted) }, `a run of ${number(wanted.score)} points`),
    " by ",
    el("bdi", {}, wanted.name),
    standing ? ". The board shows that name's best." : ", which is not on this board.",
  );
}

/** @param {Board} board */
function emptyBoard({ day, today, seed, total }) {
  let text = "No runs yet. Finish one, give your name, and the first lantern is yours.";
  if (seed !== null && !day)
    text = "No runs yet. Send this page to friends, and play the same levels.";
  if (!HAS_SERVER) text = "No runs yet. Finish one, and the first lantern is lit.";
  if (day && day !== today) text = "No run was entered on this day.";
  if (total > 0) text = "The board ends before this page.";
  return el("p", { class: "empty muted" }, text);
}

/** @param {Board} board */
function smallPrint({ game }) {
  const ownPoints = [
    [
      "Yours alone",
      "This site has no server. Your runs are kept in this browser, and sent nowhere.",
    ],
    [
      "Proof",
      "Watch a run, and download its replay. Anyone can open that, and see its score checked.",
    ],
  ];
  const points = [
    [
      "Ranking",
      `${game.rankedBy} Each name shows its best, and of two equal scores the earlier leads.`,
    ],
    ["Checked", "The server replays each run. That proves the score, not that a person played."],
    ["No spoilers", "Replays on today’s seed stay hidden until tomorrow, UTC."],
  ];
  const paragraphs = (HAS_SERVER ? points : ownPoints).map(([title, text]) =>
    el("p", {}, el("strong", {}, title), text),
  );
  return el("div", { class: "small-print panel" }, ...paragraphs);
}

const viewer = { class: "button chip", href: address("/replay") };
mountHeader({
  title: BOARDS_TITLE,
  sound: false,
  tools: [el("a", viewer, icon("play"), el("span", { class: "chip-label" }, "Open a replay"))],
});
// With no daylight, the scene is drawn at night.
mountScene(byId("valley"))(0);
load();
