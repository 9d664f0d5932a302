// What a game's page shows around a single level: its name, its lesson, and the ways out.

import { readProgress } from "../progress/store.js";
import { ApiError } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { shareButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { levelLink } from "../shell/level_link.js";
import { notice } from "../shell/notice.js";
import { isPlaytest, playtestButton } from "../shell/playtest.js";
import { share } from "../shell/seed.js";
import { explain } from "../shell/words.js";
import { medalList, medalsOf } from "./medals.js";

/** @import { Single } from "./single.js" */
/** @typedef {{level: any, title?: string, author?: string}} Titled */

/**
 * @param {Single} single
 * @param {string} flawless what the second medal asks for
 */
export function briefing({ place, title, author, inPack }, flawless) {
  const held = inPack && (readProgress().levels[inPack.key]?.medals ?? []);
  return el(
    "div",
    { class: "briefing" },
    el("p", { class: "eyebrow" }, place),
    el("h2", {}, el("bdi", {}, title)),
    author && el("p", { class: "muted" }, "by ", el("bdi", {}, author)),
    held && medalList(medalsOf(inPack.entry, flawless), held),
  );
}

/** The last lesson shown, which "Play again" need not repeat. */
let taught = "";

/** @param {Single} single Teach its chapter's trick, if it is the level that does so. */
export async function showLesson({ inPack }) {
  if (!inPack?.lesson || inPack.lesson === taught) return;
  taught = inPack.lesson;
  await openDialog({
    title: inPack.entry.chapter ?? "",
    body: [inPack.lesson],
    choices: [{ label: "Begin", value: "", kind: "primary" }],
  }).closed;
}

/**
 * The header's way back, and its link to share.
 * @param {Single} single
 */
export function singleTools({ game, start, title, author, inPack, hasOwnAddress }) {
  if (isPlaytest) return [playtestButton()];
  const toMap = { class: "button chip", href: inPack?.map, title: "Back to the map" };
  return [
    inPack && el("a", toMap, icon("map"), el("span", { class: "chip-label" }, "Map")),
    hasOwnAddress
      ? shareButton("This level", () => share(location.href, "this level"))
      : shareLevelButton(game, { level: start.level, title, author }),
  ];
}

/**
 * For a level that the page's address would not open for anyone else.
 * @type {(game: string, level: Titled) => HTMLElement}
 */
export function shareLevelButton(game, level) {
  // Asked for now, because Safari lets a page copy only in the very turn of a click.
  const link = levelLink("play", game, level);
  link.catch(() => {});
  return shareButton("This level", () => orNotice(async () => share(await link, "this level")));
}

/**
 * Go to the editor or the print page with a level.
 * @type {(page: "edit" | "print", game: string, level: Titled) => Promise<void>}
 */
export const openLevelIn = (page, game, level) =>
  orNotice(async () => location.assign(await levelLink(page, game, level)));

/** @param {() => Promise<void>} work */
async function orNotice(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    notice(explain(error), "bad");
  }
}
