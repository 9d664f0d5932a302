/** Glowmarch for the replay viewer: any observation, drawn read-only. */

import { el, setText } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { ABILITIES, createAbilityBar } from "./abilities.js";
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

/** @type {Record<string, string>} */
const PLAIN_MOVES = {
  start: "Open the Spouts",
  tick: "Let time pass",
  undo: "Undo",
  advance: "Go on to the next stage",
  retry: "Retry the stage",
  endRun: "End the run",
};

/** @param {{type: string, ability?: string, pace?: string, x: number, y: number}} action */
function describe({ type, ability, pace, x, y }) {
  const cell = `row ${y + 1}, column ${x + 1}`;
  if (type === "place") return `${ABILITIES.find((a) => a.ability === ability)?.name} at ${cell}`;
  if (type === "reclaim") return `Pick up the sigil at ${cell}`;
  if (type === "release") return `Wake the curler at ${cell}`;
  if (type === "setPace") return pace === "steady" ? "Steady on" : "Steady off";
  return PLAIN_MOVES[type];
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
    describe,
    /** @type {(observation: Observation, fraction: number) => void} */
    show(observation, fraction) {
      scene.draw(observation, observation.phase === "playing" ? fraction : 0);
      gauges.show(observation);
      abilities.show(observation);
      setText(title, caption(observation));
    },
  };
}
