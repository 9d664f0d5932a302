/** The engine's refusals and events, in a player's words. */

import { ENGINE } from "./constants.js";

/** @import { Action, Mark, Point } from "./types.js" */

const undoSeconds = ENGINE.undoTicks / ENGINE.ticksPerSecond;

/** @type {Record<string, (action: Action) => string>} By the engine's reason. */
const REFUSALS = {
  no_charges: ({ ability }) => `You have no ${ability} left.`,
  not_passable: ({ ability }) => `A ${ability} goes in an open cell, on top of the ground.`,
  no_ground: ({ ability }) => `A ${ability} needs solid ground right under it.`,
  already_marked: () => "A sigil is in the way. Pick it to take it back.",
  not_air: ({ ability }) =>
    ability === "shelf"
      ? "A shelf goes in the air, or over blight."
      : "A puffcap grows only in the air.",
  no_sigil: () => "That sigil has been taken.",
  not_curled: () => "That Chalkback is already awake.",
  nothing_to_undo: () =>
    `Only a shelf or puffcap can be undone: for ${undoSeconds} s, and until it is used. To take back a sigil, pick it.`,
  quota_not_met: () => "You can advance once enough are home.",
  no_steady: () => "This stage's Steady is used up.",
  wrong_phase: ({ type }) =>
    ["retry", "advance"].includes(type)
      ? "The march has not begun. Press Start."
      : "Too late: the stage is over.",
};

/** @type {(action: Action, reason: string) => string} */
export const refusalOf = (action, reason) =>
  REFUSALS[reason]?.(action) ?? "Too late: the stage is over.";

/** @param {Mark} sigil */
export const wasteOf = ({ ability }) =>
  ability === "gnaw"
    ? "Wasted: there was nothing to dig here. A gnaw must touch the loam that the Chalkback is facing."
    : "Wasted: there was nothing to dig here. A burrow must lie right on top of loam.";

/** @param {Point} cell */
export const placeOf = ({ x, y }) => `column ${x + 1}, row ${y + 1}`;
