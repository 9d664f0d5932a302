// The card that shows the camp, the daylight and the score.

import { el, setText, svg } from "../shell/dom.js";
import { clock, number } from "../shell/format.js";
import { animate } from "../shell/motion.js";
import { TICKS_PER_SECOND } from "./types.js";

const FULL_DIAL_TICKS = 3000;
export const LOW_TICKS = 150;
const ARC = "M10 60a50 50 0 0 1 100 0";

export function createHud() {
  const [camp, score, tents, conflicts, time] = ["camp", "score", "tents", "conflicts", "time"].map(
    (name) => el("strong", { "data-hud": name }),
  );
  const caption = el("span", { class: "eyebrow" });
  const dial = el(
    "div",
    { class: "dial" },
    svg(
      "svg",
      { viewBox: "0 0 120 68", "aria-hidden": "true" },
      svg("path", { class: "dial-track", d: ARC }),
      svg("path", { class: "dial-fill", d: ARC, pathLength: 1 }),
      svg("circle", { class: "dial-sun", cx: 10, cy: 60, r: 6.5 }),
    ),
    el("div", { role: "timer" }, time, caption),
  );
  const [campLabel, scoreLabel] = [el("span"), el("span")];
  /** @type {(label: string | HTMLElement, value: HTMLElement) => HTMLElement} */
  const stat = (label, value) =>
    el("div", { class: "stat" }, el("span", { class: "eyebrow" }, label), value);
  const element = el(
    "section",
    { class: "hud card", "aria-label": "Run" },
    dial,
    stat(campLabel, camp),
    stat(scoreLabel, score),
    stat("Tents", tents),
    stat("Conflicts", conflicts),
  );
  let shownTicks = /** @type {number | null} */ (-1);

  return {
    element,
    /** A level played on its own has no number and no score, but a size and a worth. */
    isSingle: false,

    /**
     * @param {import("./types.js").Observation} observation
     * @param {number} pitched
     */
    show(observation, pitched) {
      const { isSingle } = this;
      setText(campLabel, isSingle ? "Size" : "Camp");
      setText(scoreLabel, isSingle ? "Worth" : "Score");
      setText(
        camp,
        isSingle ? `${observation.rows}×${observation.cols}` : number(observation.camp),
      );
      setText(tents, `${pitched}/${observation.trees.length}`);
      change(score, number(isSingle ? observation.campValue : observation.score));
      change(conflicts, number(observation.conflicts));
      conflicts.classList.toggle("error", observation.conflicts > 0);
    },

    /** @param {number} seconds spent so far, in place of the daylight */
    showTime(seconds) {
      shownTicks = -1;
      setText(time, clock(Math.floor(seconds)));
      setText(caption, "Time");
    },

    /** @param {number | null} ticks `null` where there is no daylight to lose */
    showDaylight(ticks) {
      const rounded = ticks && Math.ceil(ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND;
      if (rounded === shownTicks) return;
      shownTicks = rounded;
      setText(time, rounded === null ? "∞" : clock(rounded / TICKS_PER_SECOND));
      setText(caption, rounded === null ? "Practice" : "Daylight");
      dial.style.setProperty(
        "--left",
        String(Math.min(1, (rounded ?? FULL_DIAL_TICKS) / FULL_DIAL_TICKS)),
      );
      dial.classList.toggle("low", rounded !== null && rounded <= LOW_TICKS);
    },
  };
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function change(element, text) {
  if (element.textContent && element.textContent !== text)
    animate(element, { scale: [1.45, 1] }, 350);
  setText(element, text);
}
