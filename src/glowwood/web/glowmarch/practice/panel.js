/** All that practice adds to the page. */

import { openLevelIn } from "../../campaign/briefing.js";
import { el } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { isPlaytest } from "../../shell/playtest.js";
import { SLUG } from "../run.js";
import { createForecast } from "./forecast.js";
import { pickCavern } from "./picker.js";
import { createSolution } from "./solution.js";
import { createTransport } from "./transport.js";

/** @import { IconName } from "../../shell/icons.js" */
/** @import { Board } from "../board.js" */
/** @import { Game } from "../game.js" */
/** @import { Frame } from "../types.js" */

/** @type {(name: IconName, label: string, onclick: () => unknown) => HTMLElement} */
const button = (name, label, onclick) =>
  el("button", { class: "button", type: "button", onclick }, icon(name), label);

/**
 * @param {() => Game} game
 * @param {Board} board
 * @param {(link: string) => Promise<void>} go
 */
export function createPractice(game, board, go) {
  const transport = createTransport(game);
  const forecast = createForecast(game, board);
  const solution = createSolution(game, board);
  const choose = button("grid", "Choose a cavern", () => pickCavern(game(), go));
  const edit = button("edit", "Edit this level", () => {
    const { single, timeline } = game();
    const { title, author } = single ?? {};
    openLevelIn("edit", SLUG, { level: timeline.banner.state.cavern, title, author });
  });
  const element = el(
    "section",
    { class: "practice panel", "aria-label": "Practice tools" },
    el("h2", { class: "eyebrow" }, "Practice · unranked"),
    transport.element,
    forecast.element,
    solution.element,
    !isPlaytest && el("div", { class: "doors" }, choose, edit),
  );
  return {
    element,
    keys: transport.keys,
    /** @param {import("./solution.js").Solution | null} proof of the level that has just opened */
    begin(proof) {
      choose.hidden = Boolean(game().single?.inPack || game().single?.day);
      solution.begin(proof);
    },
    /** @param {Frame} frame */
    show(frame) {
      transport.show();
      forecast.show(frame);
      solution.show();
    },
    /** What `paint` would draw. */
    contents: () => [forecast.current(), solution.current(), game().script],
    /** @param {Frame} frame */
    paint(frame) {
      forecast.paint();
      solution.paint(frame);
    },
  };
}
