// A board's entries: the best three as lanterns, and a page of them as a table.

import { HAS_SERVER } from "../shell/address.js";
import { el, svg } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { boardLink, replayLink } from "./links.js";

/** @typedef {{rank: number, entry: import("./links.js").Entry, hiddenThrough: string | null}} Row */

const PLACES = ["first", "second", "third"];

/** @param {string} day as YYYY-MM-DD */
export function dayName(day) {
  const options = /** @type {const} */ ({ dateStyle: "medium", timeZone: "UTC" });
  return new Date(day).toLocaleDateString("en-GB", options);
}

/**
 * The table below says the same, so a screen reader is spared this.
 * @param {Row[]} rows
 */
export function lanterns(rows) {
  const hung = PLACES.map((place, index) => {
    const entry = rows[index]?.entry;
    return el(
      "div",
      { class: `lantern ${place} ${entry ? "lit" : ""}` },
      svg(
        "svg",
        { viewBox: "0 0 60 84" },
        svg("circle", { class: "ring", cx: 30, cy: 6, r: 4.5 }),
        svg("path", { class: "glass", d: "M17 22h26c9 14 9 34 0 48H17c-9-14-9-34 0-48z" }),
        svg("path", { class: "metal", d: "M24 11h12l10 12H14zM14 69h32l-4 9H18z" }),
        svg("text", { x: 30, y: 55 }, index + 1),
      ),
      entry && el("strong", {}, number(entry.score)),
      el("span", {}, el("bdi", {}, entry?.name ?? "Unclaimed")),
    );
  });
  return el("div", { class: "lanterns", "aria-hidden": "true" }, ...hung);
}

/**
 * @param {Row[]} rows
 * @param {{caption: string, levelName: string, allTime: boolean, picked: number}} options
 */
export function table(rows, { caption, levelName, allTime, picked }) {
  /** @type {(label: string, kind: string) => HTMLElement} */
  const head = (label, kind) => el("th", { scope: "col", class: kind }, label);
  // A run of the player's own goes by its date.
  const dated = allTime && HAS_SERVER;
  const heads = el(
    "tr",
    {},
    head("Rank", "rank"),
    head(HAS_SERVER ? "Name" : "Played", "name"),
    head("Score", "figure"),
    head(levelName, "figure level"),
    allTime && head("Seed", "figure wide"),
    dated && head("Date", "figure wide"),
    head("Replay", "watch"),
  );
  const body = rows.map(({ rank, entry, hiddenThrough }) =>
    el(
      "tr",
      { class: PLACES[rank - 1], "aria-current": rank === picked && "true" },
      el("td", { class: "rank" }, number(rank)),
      el("th", { scope: "row", class: "name" }, el("bdi", {}, entry.name)),
      el("td", { class: "figure score" }, number(entry.score)),
      el("td", { class: "figure level" }, number(entry.level)),
      allTime && el("td", { class: "figure wide" }, seedLink(entry)),
      dated && el("td", { class: "figure wide" }, dayName(entry.day)),
      el("td", { class: "watch" }, hiddenThrough ? locked(hiddenThrough) : watchLink(entry)),
    ),
  );
  return el(
    "table",
    { class: "entries" },
    el("caption", { class: "sr-only" }, caption),
    el("thead", {}, heads),
    el("tbody", {}, ...body),
  );
}

/** @param {Row["entry"]} entry */
function seedLink({ game, seed }) {
  return el("a", { href: boardLink({ game, seed }), title: "This seed’s board" }, seed);
}

/** @param {Row["entry"]} entry */
function watchLink(entry) {
  if (entry.lacksReplay) return el("span", { title: "There was no room to keep it" }, "–");
  const label = `Watch the run ${HAS_SERVER ? "by" : "of"} ${entry.name}`;
  const props = { class: "button round", href: replayLink(entry), title: "Watch" };
  return el("a", { ...props, "aria-label": label }, icon("play"));
}

/** @param {string} day */
function locked(day) {
  const label = `Hidden until ${dayName(day)} is over, UTC`;
  return el(
    "span",
    { class: "locked", role: "img", title: label, "aria-label": label },
    icon("lock"),
  );
}
