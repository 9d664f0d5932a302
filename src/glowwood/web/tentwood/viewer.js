// Tentwood in the replay viewer: any observation, read-only.

import { el } from "../shell/dom.js";
import { Board } from "./board.js";
import { createHud } from "./hud.js";
import { mountScene } from "./scene.js";
import { TENT, TICKS_PER_SECOND } from "./types.js";

/** @import { Observation } from "./types.js" */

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
