/** Glowmarch for the replay viewer: any observation, drawn read-only. */

import { el, setText } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { createAbilityBar } from "./abilities.js";
import { Scene } from "./art/scene.js";
import { ENGINE } from "./constants.js";
import { createGauges } from "./gauges.js";

/** @import { Observation } from "./types.js" */

/** @param {Observation} seen */
function caption({ phase, stage, pace, clearBonus }) {
  const bonus = Object.values(clearBonus ?? {}).reduce((sum, points) => sum + points, 0);
  if (phase === "stageClear") return `Stage clear: +${number(bonus)}`;
  if (phase === "done") return "Run over";
  if (phase === "playing") return pace === "steady" ? "Steady" : "";
  return `Stage ${number(stage)}`;
}

/** @param {HTMLElement} container */
export function createViewer(container) {
  const canvas = el("canvas", { role: "img", "aria-label": "The cavern" });
  const title = el("p", { class: "march-caption" });
  const gauges = createGauges();
  const abilities = createAbilityBar();
  const board = el("div", { class: "march-board" }, canvas, title);
  const layout = el(
    "div",
    { class: "march-layout" },
    gauges.element,
    el("div", { class: "march-well" }, board),
    abilities.element,
  );
  container.replaceChildren(el("div", { class: "march-viewer" }, layout));
  const scene = new Scene(canvas);
  return {
    ticksPerSecond: ENGINE.ticksPerSecond,
    /** @type {(observation: Observation, fraction: number) => void} */
    show(observation, fraction) {
      scene.draw(observation, observation.phase === "playing" ? fraction : 0);
      gauges.show(observation);
      abilities.show(observation);
      setText(title, caption(observation));
    },
  };
}
