/** A line that says when it is time to advance, or to try again. */

import { ApiError, call } from "../shell/api.js";
import { el, setText } from "../shell/dom.js";
import { absorbSecondClick } from "../shell/slips.js";
import { ENGINE } from "./constants.js";

/** @import { Game } from "./game.js" */
/** @import { Frame } from "./types.js" */

// With nothing dug, placed, lost or brought home for this long, the stream may be stuck.
const STUCK_SECONDS = 20;

/** @param {() => Game} game */
export function createPrompt(game) {
  const text = el("p", { role: "status" });
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    absorbSecondClick(click);
    game().act({ type: "retry" });
  };
  const retry = el("button", { class: "button primary", type: "button", onclick }, "Try again");
  const element = el("div", { class: "prompt" }, text, retry);
  /** @type {{ game?: Game, revision?: number, hopeless?: boolean }} */
  let outlook = {};
  let lastChange = { scene: "", tick: 0 };

  /** @param {Frame} frame */
  function isHopeless({ outOfMoves }) {
    const { timeline } = game();
    if (!outOfMoves || !timeline.settled) return false;
    // Until the player moves again, the answer cannot change.
    if (outlook.game !== game() || outlook.revision !== timeline.revision) {
      outlook = { game: game(), revision: timeline.revision };
      lookAhead(outlook);
    }
    return Boolean(outlook.hopeless);
  }

  /** @param {typeof outlook} answer */
  async function lookAhead(answer) {
    try {
      answer.hopeless = await call("glowmarch/hopeless", game().timeline.moment());
    } catch (error) {
      // The timeline reports a run that the engine refuses.
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /** @param {Frame} frame */
  function seemsStuck({ spawned, homed, drifted, rows, sigils }) {
    const { tick } = game().timeline;
    const scene = `${[spawned, homed, drifted, sigils.length, rows]}`;
    if (scene !== lastChange.scene || tick < lastChange.tick) lastChange = { scene, tick };
    return tick - lastChange.tick > STUCK_SECONDS * ENGINE.ticksPerSecond;
  }

  /** @param {Frame} frame */
  function setback(frame) {
    const stuck = seemsStuck(frame);
    if (frame.phase !== "playing" || frame.homed >= frame.need) return "";
    if (frame.outOfReach) return "Too many have drifted to meet the quota.";
    if (isHopeless(frame)) return "No marks are left, and too few will get home.";
    return stuck ? "Is the stream stuck? Place a mark, or begin the stage again." : "";
  }

  /** @param {Frame} frame */
  function show(frame) {
    const bad = setback(frame);
    const good =
      frame.offered.includes("advance") && "Quota met. Advance now, or bring the rest home.";
    setText(text, bad || good || "");
    retry.hidden = !bad;
  }

  return { element, show };
}
