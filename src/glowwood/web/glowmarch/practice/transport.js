/** Practice's hold on time: stop, step and rewind. */

import { el, setText } from "../../shell/dom.js";
import { iconButton } from "../../shell/header.js";
import { icon } from "../../shell/icons.js";
import { ENGINE } from "../constants.js";
import { seconds, togglePause } from "../controls.js";
import { atBanner } from "../frames.js";

/** @import { Game } from "../game.js" */

/** @param {() => Game} game */
export function createTransport(game) {
  /** @param {number} ticks */
  const back = (ticks) => () => game().seek(game().timeline.tick - ticks);
  const keys = {
    b: back(ENGINE.ticksPerSecond),
    ",": back(1),
    ".": () => game().step(),
    backspace: () => game().takeBack(),
  };
  const toggle = iconButton("pause", "Stop or play (P)", () => {
    if (isWaiting()) game().proceed();
    else togglePause(game());
  });
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    type: "range",
    min: 0,
    "aria-label": "Rewind",
    oninput: () => game().seek(game().timeline.banner.tick + slider.valueAsNumber),
  });
  const time = el("span", { class: "muted" });
  const element = el(
    "div",
    { class: "transport" },
    el(
      "div",
      { class: "transport-buttons" },
      iconButton("undo", "Take back the last move (Backspace)", keys.backspace),
      iconButton("rewind", "Back one second (B)", keys.b),
      iconButton("stepBack", "Back one tick (,)", keys[","]),
      toggle,
      iconButton("skip", "Forward one tick (.)", keys["."]),
    ),
    el("div", { class: "scrubber" }, slider, time),
  );

  function isWaiting() {
    const { frame } = game();
    return Boolean(frame && atBanner(frame));
  }

  function show() {
    const { tick, furthest, banner } = game().timeline;
    const [max, value] = [`${furthest - banner.tick}`, `${tick - banner.tick}`];
    if (slider.max !== max || slider.value !== value) {
      Object.assign(slider, { max, value, ariaValueText: seconds(tick - banner.tick) });
    }
    setText(time, seconds(tick - banner.tick));
    const face = game().stopped || isWaiting() ? "play" : "pause";
    if (toggle.dataset.face !== face) {
      toggle.dataset.face = face;
      toggle.replaceChildren(icon(face));
    }
  }

  return { element, keys, show };
}
