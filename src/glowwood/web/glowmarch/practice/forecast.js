/** The path that the stream will take, with the mark under the cursor if there is one. */

import { ApiError, call } from "../../shell/api.js";
import { el, setText } from "../../shell/dom.js";
import { explain } from "../../shell/words.js";
import { paintTrail } from "../art/guides.js";
import { ABILITY_COLOURS, CHALK } from "../art/paint.js";

/** @import { Board } from "../board.js" */
/** @import { Game } from "../game.js" */
/** @import { Frame, Mark } from "../types.js" */
/** @typedef {{ steps: number[][], losses: number[], homed: number, whole: boolean }} Trail */

// While the stream runs, the path is traced afresh after this many ticks.
const FRESH_TICKS = 9;

/**
 * @param {() => Game} game
 * @param {Board} board
 */
export function createForecast(game, board) {
  const wanted = el("input", { type: "checkbox", checked: true });
  const outcome = el("p", { class: "outcome" });
  const element = el(
    "div",
    { class: "forecast" },
    el("label", { class: "check" }, wanted, "Show the path"),
    outcome,
  );
  /** @type {{ trail: Trail, mark: Mark | null, game: Game, banner: unknown } | null} */
  let traced = null;
  let asked = "";
  let busy = false;

  /** @param {Mark | null} mark */
  async function trace(mark) {
    const { timeline } = game();
    const source = { mark, game: game(), banner: timeline.banner };
    busy = true;
    try {
      const aim = { ...timeline.moment(), mark: mark && { type: "place", ...mark } };
      traced = { trail: await call("glowmarch/trail", aim), ...source };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      wanted.checked = false;
      outcome.textContent = explain(error);
    }
    busy = false;
  }

  /** The latest trail, unless it is from another cavern. */
  const current = () =>
    wanted.checked && traced?.banner === game().timeline.banner ? traced : null;

  /** @param {Frame} frame */
  function show(frame) {
    const { timeline, running } = game();
    if (traced && traced.game !== game()) [traced, asked] = [null, ""];
    const mark = board.aimedMark;
    const tick = running ? timeline.tick - (timeline.tick % FRESH_TICKS) : timeline.tick;
    const question = JSON.stringify([timeline.revision, tick, mark]);
    if (wanted.checked && !busy && timeline.settled && question !== asked) {
      asked = question;
      trace(mark);
    }
    const { trail, mark: placed } = current() ?? {};
    if (!trail) return;
    const given = placed ? `With this ${placed.ability}` : "As things stand";
    const count = `${trail.whole ? "" : "at least "}${trail.homed} of ${frame.cohort}`;
    setText(outcome, `${given}, ${count} get home.`);
    outcome.classList.toggle("met", trail.homed >= frame.need);
  }

  function paint() {
    const { trail, mark } = current() ?? {};
    if (trail)
      paintTrail(
        board.scene.pen,
        trail,
        mark ? ABILITY_COLOURS[mark.ability] : CHALK,
        board.scene.time,
      );
  }

  wanted.addEventListener("change", () => {
    [asked, outcome.textContent] = ["", ""];
  });
  return { element, current, show, paint };
}
