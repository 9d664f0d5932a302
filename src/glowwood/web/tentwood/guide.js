// The card that talks to the player: the rules, what just happened, or why.

import { el } from "../shell/dom.js";
import { clock, plural } from "../shell/format.js";
import { tally } from "../shell/tally.js";
import { TICKS_PER_SECOND } from "./types.js";

/** @import { Child } from "../shell/dom.js" */

export function createGuide() {
  const element = el("section", {
    class: "guide card",
    "aria-label": "Guide",
    "aria-live": "polite",
  });
  return {
    element,

    /** What the card is about just now. */
    get topic() {
      return element.dataset.topic;
    },

    /**
     * @param {string} topic
     * @param {string} title
     * @param {...Child} body
     */
    say(topic, title, ...body) {
      const parts = body.map((part) => (typeof part === "string" ? el("p", {}, part) : part));
      this.show(topic, el("h2", {}, title), ...parts);
    },

    /**
     * @param {string} topic
     * @param {...Child} parts
     */
    show(topic, ...parts) {
      const card = el("div", {}, ...parts);
      // A screen reader would read the same words out again.
      const isSame = card.textContent === element.textContent && !card.querySelector("button");
      if (!isSame) element.replaceChildren(card);
      element.dataset.topic = topic;
    },

    clear() {
      this.show("");
    },
  };
}

/** @typedef {ReturnType<typeof createGuide>} Guide */

/** @param {import("./types.js").LastCamp} camp */
export const payOf = (camp) => Object.values(camp.points).reduce((sum, points) => sum + points);

/**
 * What a solved camp paid, item by item.
 * @param {import("./types.js").LastCamp} camp
 * @param {boolean} timed
 */
export function earnings({ points, hintsUsed, daylightTicks }, timed) {
  const lines = [
    { label: "Camp", points: points.base },
    { label: plural(hintsUsed, "hint"), points: points.hints },
    { label: "Tidy Camp", points: points.tidy },
    { label: "Full Camp", points: points.fullCamp },
    { label: "Starry Night", points: points.starryNight },
  ];
  const gained = `+${clock(daylightTicks / TICKS_PER_SECOND)} of daylight`;
  return [tally(lines), timed && daylightTicks > 0 && el("p", { class: "gained" }, gained)];
}
