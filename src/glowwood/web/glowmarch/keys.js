/** The keyboard. */

import { keyIsTaken } from "../shell/dom.js";
import { ABILITIES } from "./abilities.js";
import { togglePause } from "./controls.js";
import { atBanner } from "./frames.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */

const LEAP = 4;
/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, string>} */
const COMMANDS = { z: "undo", r: "retry", a: "advance" };

/** What the lesson and the rules page list. */
export const KEYS = [
  ["1 to 5", "Choose a mark"],
  ["Arrows", "Aim; with Shift, four cells at a time"],
  ["Enter", "Place, reclaim or release"],
  ["Space", "Start; then hold for Steady"],
  ["F", "Fast-forward"],
  ["Z", "Undo a shelf or puffcap"],
  ["A", "Advance, once the quota is met"],
  ["R", "Retry the stage"],
  ["P", "Pause"],
];

/**
 * @param {() => Game} game
 * @param {Board} board
 * @param {Record<string, () => void>} more Further keys, which repeat while they are held.
 */
export function listenToKeys(game, board, more) {
  /** @type {(key: string) => (() => unknown) | undefined} */
  const once = (key) => {
    const slot = ABILITIES[Number(key) - 1];
    if (slot) return () => Object.assign(game(), { ability: slot.ability });
    if (key in COMMANDS) return () => game().act({ type: COMMANDS[key] });
    if (key === "f") return () => Object.assign(game(), { fast: !game().fast });
    if (key === "p") return () => togglePause(game());
    if (key === "enter") return () => board.write();
    return key === " " ? () => space(game()) : undefined;
  };

  addEventListener("keydown", (event) => {
    // Some layouts need Shift for digits, so those go by the key's place.
    const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
    const onButton = event.target instanceof Element && event.target.closest("button, a");
    if (keyIsTaken(event) || (onButton && [" ", "enter"].includes(key))) return;
    const command = once(key);
    if (key in ARROWS) board.moveCursor(...ARROWS[key], event.shiftKey ? LEAP : 1);
    else if (key in more) more[key]();
    else if (!command) return;
    else if (!event.repeat) command();
    event.preventDefault();
  });
  const letGo = () => {
    game().steadyHeld = false;
  };
  addEventListener("keyup", (event) => event.key === " " && letGo());
  addEventListener("blur", letGo);
}

/** @param {Game} game */
function space(game) {
  if (game.frame && atBanner(game.frame)) game.proceed();
  else game.steadyHeld = true;
}
