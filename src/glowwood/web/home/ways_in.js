// The ways into a game, on its card: the campaign, the daily puzzle, and the seed's levels.

import { medalCounts } from "../campaign/medals.js";
import { mapLink, recordsOf } from "../campaign/packs.js";
import { copyResult } from "../campaign/result.js";
import { dailyLink } from "../campaign/single.js";
import { bestRun } from "../progress/store.js";
import { currentDay } from "../shell/days.js";
import { el } from "../shell/dom.js";
import { number, plural, shortDate } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { iconButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { savedRuns } from "../shell/saves.js";
import { isDailySeed, playLink, randomSeed } from "../shell/seed.js";

/** @import { Progress } from "../progress/store.js" */
/** @import { Child } from "../shell/dom.js" */

/** @type {(href: string, name: import("../shell/icons.js").IconName, title: string, detail: string, more?: Child) => HTMLElement} */
const door = (href, name, title, detail, more) =>
  el(
    "a",
    { class: "button door", href },
    icon(name),
    el("span", {}, title, " ", el("small", {}, detail)),
    more,
  );

/** @type {(game: string, pack: import("../campaign/packs.js").Pack | undefined, progress: Progress) => HTMLElement[]} */
export function singleLevels(game, pack, { levels, dailies }) {
  const held = pack ? recordsOf(pack, levels) : [];
  const size = pack ? plural(pack.levels.length, "level") : "Levels";
  const count = held.length ? `${held.length} of ${size}` : `${size}, one idea at a time`;
  const day = currentDay();
  const result = dailies[`${game}/${day}`];
  return [
    door(mapLink(game), "map", "Campaign", count, held.length > 0 && medalCounts(held)),
    el(
      "div",
      { class: "daily" },
      door(
        dailyLink(game, day),
        result ? "check" : "sun",
        "Daily puzzle",
        result ?? `${shortDate(day)}, a few minutes`,
      ),
      result && iconButton("copy", "Copy result", () => copyResult(game, day, result)),
    ),
  ];
}

/**
 * @param {string} game
 * @param {number | null} seed `null` if the seed box holds none
 * @param {number} today the day's seed
 * @param {Progress} progress
 */
export function onSeed(game, seed, today, { runs: past }) {
  const best = bestRun(past, game);
  const name = seed === today ? "today's seed" : `seed ${seed ?? "?"}`;
  const heading = el(
    "h3",
    { class: "eyebrow" },
    el("span", {}, `Ranked run · ${name}`),
    best && el("span", {}, `Best ${number(best.score)}`),
  );
  if (seed === null) {
    return [
      heading,
      ...["Play", "Practice"].map((label) =>
        el("button", { class: "button", disabled: true }, label),
      ),
    ];
  }
  const { level } = GAMES[game];
  const runs = savedRuns(game);
  const saved = runs.find((run) => run.seed === seed);
  const other = runs.find((run) => run !== saved && !run.finished);
  const verb = !saved
    ? "Play"
    : saved.finished
      ? "See your result"
      : `Resume ${level} ${saved.level}`;
  const practiceSeed = isDailySeed(seed) && seed >= today ? randomSeed() : seed;
  const links = [
    heading,
    el(
      "a",
      { class: "button primary", href: playLink(game, seed) },
      icon(saved?.finished ? "trophy" : "play"),
      verb,
    ),
    el("a", { class: "button", href: playLink(game, practiceSeed, 1) }, "Practice"),
  ];
  if (!other) return links;
  const label = `Resume seed ${other.seed}: ${level} ${other.level}, ${number(other.score)} points`;
  return [...links, el("a", { class: "resume", href: playLink(game, other.seed) }, label)];
}
