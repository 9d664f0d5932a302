/** "Show me a solution": the planner's moves from where the player stands. */

import { ApiError, call } from "../../shell/api.js";
import { el, setText } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { paintSolution } from "../art/guides.js";
import { seconds } from "../controls.js";
import { atBanner } from "../frames.js";

/** @import { Board } from "../board.js" */
/** @import { Game } from "../game.js" */
/** @import { Frame, Move } from "../types.js" */

const NONE_FOUND = "The planner found no way from here. Rewind or retry, and ask again.";

/**
 * Times are those beside the rewind slider.
 * @type {(move: Move, now: number, start: number) => string}
 */
function describe({ tick, action: { type, ability, x, y } }, now, start) {
  const what = x === undefined ? type : `${ability ?? type} on (${x}, ${y})`;
  return `${what} ${tick === now ? "now" : `at ${seconds(tick - start)}`}`;
}

/** @type {(game: () => Game, board: Board) => { element: HTMLElement, show(): void, paint(frame: Frame): void }} */
export function createSolution(game, board) {
  /** @type {{ moves: Move[], game: Game, banner: unknown, tick: number, made: string } | null} */
  let shown = null;
  const answer = el("div", { class: "solution", role: "status" });
  const label = el("span", {}, "Show me a solution");
  const button = el(
    "button",
    { class: "button", type: "button", onclick: toggle },
    icon("bulb"),
    label,
  );
  const movesMade = () => JSON.stringify(game().timeline.moves.slice(game().timeline.banner.moves));

  function hide() {
    shown = null;
    answer.replaceChildren();
    setText(label, "Show me a solution");
  }

  async function toggle() {
    if (shown) {
      game().script = [];
      hide();
    } else {
      await find();
    }
  }

  async function find() {
    if (button.ariaDisabled === "true") return;
    const { timeline } = game();
    const source = {
      game: game(),
      banner: timeline.banner,
      tick: timeline.tick,
      made: movesMade(),
    };
    game().stopped = true;
    button.ariaDisabled = "true";
    hide();
    answer.append(el("p", { class: "muted" }, "Thinking…"));
    try {
      const found = await call("glowmarch/solution", timeline.moment());
      if (!found) return answer.replaceChildren(el("p", {}, NONE_FOUND));
      shown = { moves: found.moves, ...source };
      const steps = shown.moves.map((move) =>
        el("li", {}, describe(move, source.tick, source.banner.tick)),
      );
      answer.replaceChildren(
        steps.length
          ? el("ol", { tabindex: 0 }, ...steps)
          : el("p", {}, "Let them walk: nothing more is needed."),
        el(
          "button",
          { class: "button primary", type: "button", onclick: follow },
          icon("play"),
          "Play it for me",
        ),
      );
      setText(label, "Hide the solution");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      answer.replaceChildren(el("p", { class: "error" }, error.message));
    } finally {
      button.ariaDisabled = null;
    }
  }

  /** A plan holds only for the moment that it was made in. */
  const holds = () => shown?.tick === game().timeline.tick && shown.made === movesMade();

  async function follow() {
    if (!holds()) await find();
    if (!shown || !holds()) return;
    const playing = game();
    playing.script = shown.moves;
    playing.stopped = false;
    if (playing.frame && atBanner(playing.frame)) playing.proceed();
    playing.followScript();
    board.focus();
  }

  function show() {
    if (shown && (shown.game !== game() || shown.banner !== game().timeline.banner)) hide();
  }

  /** @param {Frame} frame */
  function paint(frame) {
    const { timeline, script } = game();
    // One that is being followed by hand stays up, whatever the time.
    const from = script.length ? timeline.tick : 0;
    if (shown) paintSolution(board.scene.pen, frame, shown.moves, from);
  }

  return { element: el("div", { class: "advice" }, button, answer), show, paint };
}
