/** Hints, in steps: a level's idea, the first move, and the whole solution. */

import { loadProof } from "../../campaign/packs.js";
import { ApiError, call } from "../../shell/api.js";
import { el, setText } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { absorbSecondClick } from "../../shell/slips.js";
import { explain } from "../../shell/words.js";
import { paintSolution } from "../art/guides.js";
import { seconds } from "../controls.js";
import { placeOf } from "../words.js";

/** @import { Single } from "../../campaign/single.js" */
/** @import { Board } from "../board.js" */
/** @import { Game } from "../game.js" */
/** @import { Frame, Move } from "../types.js" */
/** @typedef {{ moves: Move[], allHome: boolean }} Solution */
/** @typedef {"idea" | "first" | "whole"} Step */

const NONE_FOUND = "The planner found no way from here. Rewind or retry, and ask again.";
const TOO_DEEP = "The planner found no way in its short search, though there may be one.";
const NONE_NEEDED = "Let them walk: nothing more is needed.";
/** @type {Record<string, string>} */
const MOVE_NAMES = { reclaim: "take back the sigil", release: "wake the curl", undo: "undo" };
/** @type {Record<Step, string>} */
const LABELS = {
  idea: "Hint: the idea",
  first: "Hint: the first move",
  whole: "Show me a solution",
};

/**
 * The solution that comes with a level, if it has one that holds.
 * @param {Single | null} single
 * @returns {Promise<Solution | null>}
 */
export async function proofOf(single) {
  const replay = single?.inPack && (await loadProof(single.inPack.pack, single.inPack.entry));
  if (!replay) return null;
  const proof = { level: single.start.level, actions: replay.actions };
  return call("glowmarch/proof", proof).catch(() => null);
}

/**
 * Times are those beside the rewind slider.
 * @type {(move: Move, start: number) => string}
 */
function describe({ tick, action: { type, ability, x, y } }, start) {
  const where = x === undefined ? "" : ` on ${placeOf({ x: Number(x), y: Number(y) })},`;
  const when = tick === start ? "before you start" : `at ${seconds(tick - start)}`;
  return `${ability ?? MOVE_NAMES[type] ?? type}${where} ${when}`;
}

/**
 * @param {() => Game} game
 * @param {Board} board
 */
export function createSolution(game, board) {
  /** @type {Solution | null} */
  let proof = null;
  /** @type {Step[]} */
  let steps = [];
  let taken = 0;
  /** @type {{ moves: Move[], banner: unknown, moment: string } | null} */
  let shown = null;
  const idea = el("p", { class: "idea", role: "status" });
  const answer = el("div", { class: "solution", role: "status" });
  const label = el("span");
  const button = el(
    "button",
    { class: "button", type: "button", onclick: next },
    icon("bulb"),
    label,
  );

  function moment() {
    const { tick, moves, banner } = game().timeline;
    return JSON.stringify([tick, moves.slice(banner.moves)]);
  }

  /** @param {number} count of the steps that are on show */
  function setTaken(count) {
    taken = count;
    setText(label, LABELS[steps[taken]] ?? "Hide the solution");
  }

  /** Put the moves away. The idea stays, since it holds for any attempt. */
  function hide() {
    shown = null;
    answer.replaceChildren();
    setTaken(idea.textContent ? 1 : 0);
  }

  /** @param {MouseEvent} click */
  async function next(click) {
    if (button.ariaDisabled === "true") return;
    absorbSecondClick(click);
    const step = steps[taken];
    if (!step) {
      game().dropScript();
      return hide();
    }
    game().run.helped = true;
    if (step === "idea") setText(idea, game().single?.inPack?.entry.idea ?? "");
    if (step === "idea" || (await showMoves(step))) setTaken(taken + 1);
    // A long list may run off the screen, since scrolling to its end would hide the cavern.
    (answer.querySelector("button, li, p") ?? idea).scrollIntoView({ block: "nearest" });
  }

  /** @param {"first" | "whole"} step Says whether there were any to show. */
  async function showMoves(step) {
    const { banner } = game().timeline;
    const asked = moment();
    const moves = await findMoves();
    if (!moves || banner !== game().timeline.banner) return false;
    shown = { moves: step === "first" ? moves.slice(0, 1) : moves, banner, moment: asked };
    const items = shown.moves.map((move) => el("li", {}, describe(move, banner.tick)));
    answer.replaceChildren(items.length ? el("ol", {}, ...items) : el("p", {}, NONE_NEEDED));
    const play = { class: "button primary", type: "button", onclick: follow };
    if (step === "whole") answer.prepend(el("button", play, icon("play"), "Play it for me"));
    return true;
  }

  /** @returns {Promise<Move[] | null>} The proof's from the banner, or the planner's from here. */
  async function findMoves() {
    const { timeline } = game();
    game().stopped = true;
    if (proof)
      return proof.moves.map((move) => ({ ...move, tick: move.tick + timeline.banner.tick }));
    shown = null;
    button.ariaDisabled = "true";
    answer.replaceChildren(el("p", { class: "muted" }, "Thinking…"));
    try {
      const found = await call("glowmarch/solution", timeline.moment());
      const isUntouched = timeline.moves.length === timeline.banner.moves;
      answer.replaceChildren(found ? "" : el("p", {}, isUntouched ? TOO_DEEP : NONE_FOUND));
      return found?.moves ?? null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      answer.replaceChildren(el("p", { class: "error" }, explain(error)));
      return null;
    } finally {
      button.ariaDisabled = null;
    }
  }

  /** A proof holds from the banner, and a plan only for the moment that it was made in. */
  async function follow() {
    const playing = game();
    if (proof) {
      playing.dropScript();
      playing.stopped = true;
      playing.timeline.startOver();
      await playing.settle();
    } else if (shown?.moment !== moment()) await showMoves("whole");
    if (shown && (proof || shown.moment === moment())) playing.playScript(shown.moves);
    board.focus();
  }

  return {
    element: el("div", { class: "advice" }, button, idea, answer),
    current: () => shown,

    /** @param {Solution | null} given the proof of the level that has just opened */
    begin(given) {
      const { single } = game();
      proof = given;
      steps = single ? ["first", "whole"] : ["whole"];
      if (single?.inPack?.entry.idea) steps.unshift("idea");
      setText(idea, "");
      hide();
    },

    show() {
      if (shown && shown.banner !== game().timeline.banner) hide();
    },

    /** @param {Frame} frame */
    paint(frame) {
      const { timeline, script } = game();
      // One that is being followed by hand stays up, whatever the time.
      const from = script.length ? timeline.tick : 0;
      if (shown) paintSolution(board.scene.pen, frame, shown.moves, from);
    },
  };
}
