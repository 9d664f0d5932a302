/** The five marks, each drawn in a cell whose corner is the origin. */

import { paintPuffcap } from "./fixtures.js";
import { TAU } from "./grid.js";
import { paintShelf } from "./ground.js";
import { ABILITY_COLOURS, at, blob, downward, faded, glow, line } from "./paint.js";

/** @import { Ability, Pen } from "../types.js" */

const RUNES = {
  curl: "M0 0a.045 .045 0 0 1 .09 0a.1 .1 0 0 1 -.2 0a.155 .155 0 0 1 .31 0a.21 .21 0 0 1 -.21 .21",
  gnaw: "M-.22 -.04l.07 -.13l.075 .13l.075 -.13l.075 .13l.075 -.13l.07 .13M-.22 .17l.07 -.1l.075 .1l.075 -.1l.075 .1l.075 -.1l.07 .1",
  burrow: "M-.16 -.17L0 -.03L.16 -.17M-.16 .04L0 .2L.16 .04",
};

/** @type {(pen: Pen, ability: Ability, time: number) => void} */
export function paintMark(pen, ability, time) {
  if (ability === "shelf") at(pen, 0, 0, () => paintShelf(pen));
  else if (ability === "puffcap") at(pen, 0, 0, () => paintPuffcap(pen, time));
  else paintSigil(pen, ability, time);
}

/** @type {(pen: Pen, sigil: keyof typeof RUNES, time: number) => void} */
function paintSigil(pen, sigil, time) {
  const colour = ABILITY_COLOURS[sigil];
  pen.fillStyle = downward(pen, 0.3, 1, faded(colour, 0), faded(colour, 0.4));
  pen.fillRect(0.14, 0.3, 0.72, 0.7);
  blob(pen, colour, 0.5, 0.98, 0.42, 0.045);
  at(pen, 0.5, 0.46 + 0.025 * Math.sin(time * 2.6), () => {
    blob(pen, "#080c1ad0", 0, 0, 0.38);
    glow(pen, colour, 0, 0, 1.15, 0.5 + 0.1 * Math.sin(time * 2.6));
    const ring = new Path2D();
    for (let i = 0; i < 3; i++) {
      const from = time * 0.7 + (i * TAU) / 3;
      ring.moveTo(0.38 * Math.cos(from), 0.38 * Math.sin(from));
      ring.arc(0, 0, 0.38, from, from + 1.75);
    }
    line(pen, colour, 0.045, ring);
    line(pen, colour, 0.085, RUNES[sigil]);
    line(pen, "#ffffff", 0.035, RUNES[sigil]);
  });
}
