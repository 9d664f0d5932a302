// The one thing that the home page leads with.

import { nextLevel, packLevelLink, placeOf, titleOf } from "../campaign/packs.js";
import { dailyLink } from "../campaign/single.js";
import { thumbnailOf } from "../campaign/thumbnails.js";
import { streaks } from "../progress/store.js";
import { currentDay } from "../shell/days.js";
import { el } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { lastPlayed, savedRuns } from "../shell/saves.js";
import { playLink } from "../shell/seed.js";

/** @import { Pack } from "../campaign/packs.js" */
/** @import { Progress } from "../progress/store.js" */
/** @import { IconName } from "../shell/icons.js" */
/**
 * @typedef {object} Suggestion
 * @property {string} game
 * @property {string} why
 * @property {string} title
 * @property {string} detail
 * @property {HTMLElement} picture
 * @property {Record<string, string>} links by label
 */

/**
 * @param {Progress} progress
 * @param {Record<string, Pack | undefined>} campaigns
 * @param {{shared: number | null, today: number}} seeds
 */
export function nextUp(progress, campaigns, seeds) {
  const { game, why, title, detail, picture, links } = suggest(progress, campaigns, seeds);
  const buttons = Object.entries(links).map(([label, href]) =>
    el("a", { class: "button primary", href }, icon("play"), label),
  );
  return el(
    "section",
    { class: "next-up panel", "data-game": game, "aria-label": "Play next" },
    picture,
    el(
      "div",
      {},
      el("p", { class: "eyebrow" }, why),
      el("h2", {}, title),
      el("p", { class: "muted" }, detail),
    ),
    el("div", { class: "next-links" }, ...buttons),
  );
}

/** @type {(...given: Parameters<typeof nextUp>) => Suggestion} */
function suggest(progress, campaigns, { shared, today }) {
  if (shared !== null) return onSeed(shared, "A shared seed");
  const last = lastPlayed();
  // The game played last comes first. After an import there is none, so go by the levels cleared.
  /** @param {string} game */
  const interest = (game) =>
    game === last?.game
      ? Number.MAX_VALUE
      : Object.keys(progress.levels).filter((key) => key.startsWith(`${game}/`)).length;
  const games = Object.keys(GAMES).sort((a, b) => interest(b) - interest(a));
  const runs = games.flatMap((game) => unfinishedRun(game, last) ?? []);
  const dailies = games.flatMap((game) => daily(game, progress) ?? []);
  const levels = games.flatMap((game) => campaignLevel(campaigns[game], progress) ?? []);
  const isFirstVisitToday = progress.days.length > 0 && !progress.days.includes(currentDay());
  const [best] = [...runs, ...(isFirstVisitToday ? dailies : []), ...levels, ...dailies];
  return best ?? onSeed(today, "Today's ranked run");
}

/** @param {IconName} name */
const emblem = (name) => el("span", { class: "picture emblem" }, icon(name));

/** @type {(seed: number, why: string) => Suggestion} */
function onSeed(seed, why) {
  const links = Object.entries(GAMES).map(([game, { name }]) => [name, playLink(game, seed)]);
  const detail = "Everyone on this seed gets the same levels.";
  return {
    game: "",
    why,
    title: `Seed ${seed}`,
    detail,
    picture: emblem("flag"),
    links: Object.fromEntries(links),
  };
}

/**
 * A run that the player left for something else is not pressed on them.
 * @type {(game: string, last: ReturnType<typeof lastPlayed>) => Suggestion | null}
 */
function unfinishedRun(game, last) {
  const [run] = savedRuns(game);
  if (!run || run.finished || (last && !(last.ranked && last.game === game))) return null;
  const { name, level } = GAMES[game];
  return {
    game,
    why: "Where you left off",
    title: `${name}, ${level} ${run.level}`,
    detail: `${number(run.score)} points so far, on seed ${run.seed}`,
    picture: emblem("flag"),
    links: { Continue: playLink(game, run.seed) },
  };
}

/** @type {(game: string, progress: Progress) => Suggestion | null} */
function daily(game, { dailies, days }) {
  if (`${game}/${currentDay()}` in dailies) return null;
  const { current, playedToday } = streaks(days);
  return {
    game,
    why: "New today",
    title: `${GAMES[game].name}'s daily puzzle`,
    detail:
      current && !playedToday
        ? `Clear it to make ${plural(current + 1, "day")} in a row.`
        : "One level, the same for everyone.",
    picture: emblem("sun"),
    links: { Begin: dailyLink(game, currentDay()) },
  };
}

/** @type {(pack: Pack | undefined, progress: Progress) => Suggestion | null} */
function campaignLevel(pack, { levels }) {
  const level = pack && nextLevel(pack, levels);
  if (!level) return null;
  const isFirst = level === pack.levels[0];
  return {
    game: pack.game,
    why: `${isFirst ? "Start here" : "Up next"} · ${GAMES[pack.game].name}`,
    title: titleOf(pack, level),
    detail: placeOf(pack, level),
    picture: thumbnailOf(pack, level),
    links: { [isFirst ? "Begin" : "Continue"]: packLevelLink(pack, level) },
  };
}
