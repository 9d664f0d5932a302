// The three medals that a level of a pack can give.

import { MEDALS } from "../progress/store.js";
import { el } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { icon } from "../shell/icons.js";

/** @import { Medal } from "../progress/store.js" */

/** @type {Record<Medal, import("../shell/icons.js").IconName>} */
const ICONS = { cleared: "check", flawless: "star", par: "trophy" };

/**
 * The medals on offer, with their names. A level without a par has two.
 * @param {{par?: number}} level
 * @param {string} flawless what the second medal asks for
 * @returns {[Medal, string][]}
 */
export function medalsOf({ par }, flawless = "Flawless") {
  /** @type {[Medal, string][]} */
  const medals = [
    ["cleared", "Cleared"],
    ["flawless", flawless],
  ];
  return par == null ? medals : [...medals, ["par", `Par ${number(par)}`]];
}

/** @type {(kind: Medal, held: boolean) => HTMLElement} */
export const medal = (kind, held) =>
  el("span", { class: `medal ${kind}`, "data-held": held }, icon(ICONS[kind]));

/**
 * @param {[Medal, string][]} offered
 * @param {Medal[]} held
 * @param {Medal[]} [fresh] those that have just been won
 */
export function medalList(offered, held, fresh = []) {
  const items = offered.map(([kind, name], order) =>
    el(
      "li",
      { class: fresh.includes(kind) && "fresh", "--order": order },
      medal(kind, held.includes(kind)),
      el("span", {}, name),
      el("span", { class: "sr-only" }, held.includes(kind) ? ": won" : ": not yet won"),
    ),
  );
  return el("ul", { class: "medals", "aria-label": "Medals" }, ...items);
}

/**
 * How many of each medal some records hold.
 * @param {{medals: Medal[]}[]} records
 * @param {boolean} [hasPars]
 */
export function medalCounts(records, hasPars = true) {
  const counts = MEDALS.filter((kind) => hasPars || kind !== "par").map((kind) => {
    const count = records.filter(({ medals }) => medals.includes(kind)).length;
    const name = el("span", { class: "sr-only" }, ` ${kind} `);
    return el("span", { title: `Medals: ${kind}` }, medal(kind, count > 0), count, name);
  });
  return el("span", { class: "medal-counts" }, ...counts);
}
