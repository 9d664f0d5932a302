// What comes of clearing a single level: medals or a day's result, and where to go next.

import { mergeProgress, readProgress, recordDay, streaks } from "../progress/store.js";
import { address } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { longDate, plural } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { backToEditor, isPlaytest, reportClear } from "../shell/playtest.js";
import { copy } from "../shell/seed.js";
import { recall, remember } from "../shell/storage.js";
import { medalList, medalsOf } from "./medals.js";
import { dailyLink } from "./single.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Choice } from "../shell/dialog.js" */
/** @import { Single } from "./single.js" */
/**
 * @typedef {object} Clear
 * @property {import("../shell/replay.js").Replay} replay
 * @property {number} score
 * @property {{name: string, won: boolean}} flawless The second medal.
 * @property {string} summary For a daily puzzle's result. It must give nothing away.
 * @property {boolean} helped Whether the player took a hint.
 * @property {boolean} watched Whether the page played the solution, which earns nothing.
 */

/**
 * Record a clear, and give what there is to say of it.
 * @type {(single: Single, clear: Clear) => Child[]}
 */
export function recordClear({ game, day, inPack }, clear) {
  // A day's result must not say "no hints" for a second try at a solution that has been seen.
  if (clear.watched && day) remember(`watched.${game}`, day);
  if (clear.watched) return ["That was the solution. Now clear it yourself, to make it count."];
  reportClear(clear.replay);
  if (isPlaytest) return [];
  recordDay();
  if (day) {
    const helped = clear.helped || recall(`watched.${game}`) === day;
    return dailyResult(game, day, `${clear.summary} · ${helped ? "with hints" : "no hints"}`);
  }
  return inPack ? [awardMedals(inPack, clear)] : [];
}

/**
 * The dialog after a clear. It resolves with "next", "again" or the value of one of `more`.
 * @type {(single: Single, body: Child[], more?: Choice[]) => Promise<string>}
 */
export function showResult({ inPack }, body, more = []) {
  const goBack = () => location.assign(inPack?.map ?? address("/"));
  const leave = isPlaytest
    ? { label: "Back to the editor", value: "", use: backToEditor }
    : { label: inPack ? "Map" : "Home", value: "", use: goBack };
  /** @type {Choice[]} */
  const choices = [...more, { label: "Play again", value: "again" }, leave];
  if (inPack?.next) choices.push({ label: "Next level", value: "next" });
  Object.assign(choices[choices.length - 1], { kind: "primary", focus: true });
  const title = "Level cleared";
  return openDialog({ title, body, choices, sticky: true, className: "result" }).closed;
}

/**
 * Copy a day's result, with a link to its puzzle.
 * @type {(game: string, day: string, summary: string) => Promise<void>}
 */
export function copyResult(game, day, summary) {
  const { emoji, name } = GAMES[game];
  const link = new URL(dailyLink(game, day), location.href);
  const text = `${emoji} ${name} daily, ${longDate(day)}: ${summary}\n${link}`;
  return copy(text, "Result", "Result copied. It gives nothing away.");
}

/** @type {(game: string, day: string, summary: string) => Child[]} */
function dailyResult(game, day, summary) {
  mergeProgress({ dailies: { [`${game}/${day}`]: summary } });
  const { dailies, days } = readProgress();
  const first = dailies[`${game}/${day}`] ?? summary;
  const onclick = () => copyResult(game, day, first);
  return [
    el(
      "div",
      { class: "daily-result" },
      first !== summary && el("p", { class: "eyebrow" }, "Your first result stands"),
      el("p", {}, first),
      el("button", { class: "button chip", type: "button", onclick }, icon("copy"), "Copy result"),
    ),
    el("p", { class: "streak" }, icon("flame"), `${plural(streaks(days).current, "day")} in a row`),
  ];
}

/** @type {(place: import("./single.js").PackPlace, clear: Clear) => HTMLElement} */
function awardMedals({ key, entry }, { score, flawless }) {
  const offered = medalsOf(entry, flawless.name);
  const earned = { cleared: true, flawless: flawless.won, par: score >= (entry.par ?? 0) };
  const medals = offered.map(([kind]) => kind).filter((kind) => earned[kind]);
  const before = readProgress().levels[key]?.medals ?? [];
  mergeProgress({ levels: { [key]: { medals, best: score } } });
  const fresh = medals.filter((kind) => !before.includes(kind));
  return medalList(offered, [...before, ...fresh], fresh);
}
