/** All that practice adds to the page. */

import { el } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { createForecast } from "./forecast.js";
import { pickCavern } from "./picker.js";
import { createSolution } from "./solution.js";
import { createTransport } from "./transport.js";

/** @import { Board } from "../board.js" */
/** @import { Game } from "../game.js" */
/** @import { Run } from "../run.js" */
/** @import { Frame } from "../types.js" */

/**
 * @param {() => Game} game
 * @param {Board} board
 * @param {(run: Run) => void} play
 */
export function createPractice(game, board, play) {
  const transport = createTransport(game);
  const forecast = createForecast(game, board);
  const solution = createSolution(game, board);
  const element = el(
    "section",
    { class: "practice panel" },
    el("h2", { class: "eyebrow" }, "Practice · unranked"),
    transport.element,
    forecast.element,
    solution.element,
    el(
      "button",
      { class: "button", type: "button", onclick: () => pickCavern(game(), play) },
      icon("grid"),
      "Choose a cavern",
    ),
  );
  return {
    element,
    keys: transport.keys,
    /** @param {Frame} frame */
    show(frame) {
      transport.show();
      forecast.show(frame);
      solution.show();
    },
    /** @param {Frame} frame */
    paint(frame) {
      forecast.paint();
      solution.paint(frame);
    },
  };
}
