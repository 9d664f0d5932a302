// The parts of the progress page that go by the day: the streak, and the daily puzzles.

import { copyResult } from "../campaign/result.js";
import { dailyLink } from "../campaign/single.js";
import { addDays, currentDay } from "../shell/days.js";
import { el } from "../shell/dom.js";
import { longDate, plural, shortDate } from "../shell/format.js";
import { iconButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { streaks } from "./store.js";

const DAYS_SHOWN = 28;
const DAILIES_SHOWN = 7;

/** @param {number} count Today and the days before it, newest first. */
const lastDays = (count) => Array.from({ length: count }, (_, ago) => addDays(currentDay(), -ago));

/** @param {string[]} days */
export function streakPanel(days) {
  const { current, longest, playedToday } = streaks(days);
  const squares = lastDays(DAYS_SHOWN).map((day) => {
    const name = `${longDate(day)}: ${days.includes(day) ? "played" : "not played"}`;
    const props = { class: days.includes(day) && "played", title: name, "aria-label": name };
    return el("li", props, Number(day.slice(-2)));
  });
  const advice = playedToday
    ? "Today counts."
    : `Clear any level before midnight UTC to ${current ? "keep it going" : "begin one"}.`;
  return el(
    "section",
    { class: "panel streak-panel", "aria-label": "Streak" },
    el(
      "div",
      {},
      el(
        "h2",
        { class: "streak" },
        icon("flame"),
        current ? `${plural(current, "day")} in a row` : "No streak",
      ),
      el(
        "p",
        { class: "muted" },
        advice,
        longest > current && ` Your longest is ${plural(longest, "day")}.`,
      ),
    ),
    el("ol", { class: "calendar" }, ...squares.reverse()),
  );
}

/** @type {(game: string, results: Record<string, string>) => HTMLElement} */
export function dailyPuzzles(game, results) {
  const rows = lastDays(DAILIES_SHOWN).map((day, ago) => {
    const result = results[`${game}/${day}`];
    const copy = () => copyResult(game, day, result);
    return el(
      "li",
      {},
      el("a", { href: dailyLink(game, day) }, ago ? shortDate(day) : "Today"),
      el("span", { class: result ? "" : "muted" }, result ?? "Still to play"),
      result && iconButton("copy", `Copy the result of ${longDate(day)}`, copy),
    );
  });
  return el("ul", { class: "rows dailies" }, ...rows);
}
