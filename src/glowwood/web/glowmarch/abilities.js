/** The five marks: what each is for, and the bar that chooses one. */

import { el, setText } from "../shell/dom.js";
import { ABILITY_COLOURS } from "./art/paint.js";
import { portrait } from "./art/portraits.js";
import { ENGINE } from "./constants.js";

/** @import { Ability, Observation } from "./types.js" */

const curlSeconds = ENGINE.moveTicks.curled / ENGINE.ticksPerSecond;

/** @type {{ ability: Ability, name: string, use: string }[]} In the order of their keys. */
export const ABILITIES = [
  { ability: "curl", name: "Curl", use: `Blocks the way for ${curlSeconds} s` },
  { ability: "gnaw", name: "Gnaw", use: `Digs up to ${ENGINE.digCells.gnawing} cells ahead` },
  { ability: "burrow", name: "Burrow", use: `Digs up to ${ENGINE.digCells.burrowing} cells down` },
  { ability: "shelf", name: "Shelf", use: `Lays ${ENGINE.shelfSpan.length} cells of floor` },
  { ability: "puffcap", name: "Puffcap", use: "Breaks a long fall" },
];

/** @param {(ability: Ability) => void} [choose] Without it the bar only shows the charges. */
export function createAbilityBar(choose) {
  const slots = ABILITIES.map(({ ability, name, use }, index) => {
    const count = el("b", { class: "charges" });
    const button = choose && {
      type: "button",
      "aria-keyshortcuts": index + 1,
      onclick: () => choose(ability),
    };
    const slot = el(
      choose ? "button" : "div",
      { class: "ability", "--tint": ABILITY_COLOURS[ability], ...button },
      choose && el("kbd", { "aria-hidden": "true" }, index + 1),
      portrait(ability),
      el("span", { class: "ability-name" }, name, choose && el("small", {}, use)),
      count,
      el("span", { class: "sr-only" }, "left"),
    );
    return { ability, slot, count };
  });

  /** @type {(seen: Observation, chosen?: Ability) => void} */
  function show({ charges }, chosen) {
    for (const { ability, slot, count } of slots) {
      setText(count, charges[ability]);
      slot.classList.toggle("spent", !charges[ability]);
      const pressed = chosen ? String(ability === chosen) : null;
      if (slot.ariaPressed !== pressed) slot.ariaPressed = pressed;
    }
  }

  return { element: el("div", { class: "abilities" }, ...slots.map(({ slot }) => slot)), show };
}
