// Tentwood in the replay viewer: any observation, read-only.

import { el } from "../shell/dom.js";
import { Board } from "./board.js";
import { createHud } from "./hud.js";
import { mountScene } from "./scene.js";
import { TENT, TICKS_PER_SECOND } from "./types.js";

/** @import { Observation } from "./types.js" */

const MARKS = ["Clear", "Tent at", "Grass at"];
/** @type {Record<string, string>} */
const PLAIN_MOVES = {
  hint: "Take a hint",
  sweep: "Sweep the board",
  breakCamp: "Break camp",
  tick: "Let time pass",
  endRun: "End the run",
};

/**
 * @param {{type: string, cell: number, mark: number}} action
 * @param {Observation} camp
 */
function describe({ type, cell, mark }, { rows, cols }) {
  if (type in PLAIN_MOVES) return PLAIN_MOVES[type];
  const onBoard = cell >= 0 && cell < rows * cols;
  const place = `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
  return `${type === "cycle" ? "Tap" : MARKS[mark]} ${onBoard ? place : "a cell off the board"}`;
}

/** @param {HTMLElement} container */
export function createViewer(container) {
  const hud = createHud();
  const clearing = el("div", { class: "clearing" });
  const view = el("div", { class: "tentwood-view" }, hud.element, clearing);
  const setLight = mountScene(view);
  container.replaceChildren(view);
  /** @type {Board | undefined} */
  let board;
  /** @type {Observation | undefined} */
  let shown;

  return {
    ticksPerSecond: TICKS_PER_SECOND,
    describe,

    /** @param {Observation} observation */
    show(observation) {
      if (observation === shown) return;
      shown = observation;
      if (board?.camp.camp !== observation.camp) {
        board = new Board(observation);
        board.element.ariaReadOnly = "true";
        clearing.replaceChildren(board.element);
      }
      board.draw(observation.marks);
      hud.show(observation, observation.marks.filter((mark) => mark === TENT).length);
      hud.showDaylight(observation.daylightTicks);
      setLight(observation.daylightTicks);
    },
  };
}
