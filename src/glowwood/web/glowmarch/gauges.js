/** The stage, score, quota, clock and flow meter. The replay viewer shows them too. */

import { el, setText } from "../shell/dom.js";
import { clock, number } from "../shell/format.js";
import { ENGINE } from "./constants.js";

/** @import { Observation } from "./types.js" */

const LOW_SECONDS = 10;

/** @type {(element: HTMLElement, share: number) => void} */
export function setShare(element, share) {
  const value = share.toFixed(2);
  if (element.style.getPropertyValue("--share") !== value)
    element.style.setProperty("--share", value);
}

/** @type {(name: string, ...parts: HTMLElement[]) => HTMLElement} */
const gauge = (name, ...parts) =>
  el(
    "div",
    { class: `gauge gauge-${name.toLowerCase()}` },
    el("span", { class: "eyebrow" }, name),
    ...parts,
  );

export function createGauges() {
  const [stage, score, home, time, flow] = Array.from({ length: 5 }, () => el("strong"));
  const pips = el("div", { class: "pips", "aria-hidden": "true" });
  const census = el("small", { class: "muted" });
  const flowBar = el("div", { class: "meter" });
  const element = el(
    "div",
    { class: "gauges" },
    gauge("Stage", stage),
    gauge("Score", score),
    gauge("Home", home, pips, census),
    gauge("Clock", time),
    gauge("Flow", flow, flowBar),
  );
  let counted = "";

  /** @param {Observation} seen */
  function show(seen) {
    setText(stage, number(seen.stage));
    setText(score, number(seen.score));
    setText(home, `${seen.homed} / ${seen.need}`);
    // Only whole seconds pay.
    setText(time, clock(Math.floor(seen.clockTicks / ENGINE.ticksPerSecond)));
    setText(flow, `×${seen.multiplier}`);
    setShare(flowBar, seen.flowTicks / ENGINE.flowTicks);
    home.classList.toggle("met", seen.homed >= seen.need);
    time.classList.toggle("low", seen.clockTicks <= LOW_SECONDS * ENGINE.ticksPerSecond);
    flow.classList.toggle("met", seen.multiplier > 1);
    const count = `${[seen.cohort, seen.need, seen.spawned, seen.homed, seen.drifted]}`;
    if (count === counted) return;
    counted = count;
    pips.replaceChildren(...Array.from({ length: seen.cohort }, (_, index) => pip(seen, index)));
    const parts = [
      `${seen.cohort - seen.spawned} to come`,
      `${seen.spawned - seen.homed - seen.drifted} out`,
      `${seen.drifted} drifted`,
    ];
    setText(census, parts.join(" · "));
  }

  return { element, show };
}

/**
 * One for each of the cohort: home from the left, drifted from the right.
 * @type {(seen: Observation, index: number) => HTMLElement}
 */
function pip({ cohort, need, spawned, homed, drifted }, index) {
  const out = index < spawned - drifted ? "out" : "";
  const state = index < homed ? "home" : index >= cohort - drifted ? "drifted" : out;
  return el("i", { class: `${state} ${index === need - 1 ? "quota" : ""}` });
}
