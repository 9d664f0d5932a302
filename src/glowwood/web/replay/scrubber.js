// The scrubber: a slider laid over the run's score, with a notch at each level and each refusal.

import { el, svg } from "../shell/dom.js";

const WIDTH = 1000;
const HEIGHT = 40;

/** @param {import("./player.js").Player} player */
export function scrubber(player) {
  const { timeline } = player;
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    id: "scrubber",
    type: "range",
    min: 0,
    "aria-label": "Position in the run",
    oninput: () => player.stopAt(slider.valueAsNumber),
  });
  const charts = el("div", { class: "charts" });
  const element = el("div", { class: "scrubber" }, charts, slider);
  let drawn = -1;

  /** @param {string} position in words */
  function update(position) {
    if (drawn !== timeline.lastFrame) {
      drawn = timeline.lastFrame;
      slider.max = String(drawn);
      const ahead = chart(timeline);
      charts.replaceChildren(ahead, el("div", { class: "played" }, ahead.cloneNode(true)));
    }
    slider.value = String(player.frame);
    slider.ariaValueText = position;
    element.style.setProperty("--played", String(player.frame / Math.max(1, drawn)));
  }

  return { element, update };
}

/** @param {import("./timeline.js").Timeline} timeline */
function chart({ lastFrame, scores, levels, refused }) {
  const top = scores.reduce((most, { score }) => Math.max(most, score), 1);
  /** @param {number} frame */
  const x = (frame) => Math.round((WIDTH * frame) / Math.max(1, lastFrame));
  const climb = scores
    .map(({ frame, score }) => `H${x(frame)}V${((HEIGHT - 4) * (1 - score / top) + 1).toFixed(1)}`)
    .join("");
  const line = `M0 ${HEIGHT - 3}${climb}H${WIDTH}`;
  /** @type {(items: {frame: number}[], from: number) => string} */
  const notches = (items, from) =>
    [...new Set(items.map(({ frame }) => `M${x(frame)} ${from}V${HEIGHT}`))].join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "ground", d: `${line}V${HEIGHT}H0z` }),
    svg("path", { class: "levels", d: notches(levels.slice(1), 0) }),
    svg("path", { class: "line", d: line }),
    svg("path", { class: "refusals", d: notches(refused, HEIGHT - 9) }),
  );
}
