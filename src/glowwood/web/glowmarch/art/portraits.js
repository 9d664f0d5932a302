/** Pieces of the cavern's art, as small pictures for buttons and the lesson. */

import { paintFroth, paintPools } from "./blight.js";
import { paintChalkback } from "./chalkback.js";
import { paintHaven, paintSpout } from "./fixtures.js";
import { paintCrust, paintLoam } from "./ground.js";
import { paintMark } from "./marks.js";
import { at, sheet } from "./paint.js";

/** @import { Ability, Pen } from "../types.js" */

const PIXELS = 144;
/** @param {string} kind */
const alone = (kind) => ["...", `.${kind}.`, "..."];

/** @satisfies {Record<string, (pen: Pen) => void>} */
const SUBJECTS = {
  chalkback: (pen) => at(pen, 0.5, 0.38, () => paintChalkback(pen, "walking")),
  spout(pen) {
    shrink(pen, 0.75);
    paintSpout(pen, 0, 1);
  },
  haven(pen) {
    shrink(pen, 0.66);
    at(pen, 0, 0.3, () => paintHaven(pen, 0));
  },
  loam: (pen) => at(pen, -1, -1, () => paintLoam(pen, alone("o"))),
  crust: (pen) => paintCrust(pen, 0, 0, 1),
  blight(pen) {
    at(pen, -1, -1, () => paintPools(pen, alone("x")));
    paintFroth(pen, alone("x"), 1, 1, 1);
  },
};

/** @typedef {Ability | keyof typeof SUBJECTS} Subject */

/** @type {(pen: Pen, scale: number) => void} */
const shrink = (pen, scale) => pen.transform(scale, 0, 0, scale, (1 - scale) / 2, (1 - scale) / 2);

/** @param {Subject} subject */
export function portrait(subject) {
  const pen = sheet(PIXELS, PIXELS);
  pen.scale(PIXELS, PIXELS);
  pen.lineCap = pen.lineJoin = "round";
  shrink(pen, 0.8);
  if (subject in SUBJECTS) SUBJECTS[/** @type {keyof typeof SUBJECTS} */ (subject)](pen);
  else paintMark(pen, /** @type {Ability} */ (subject), 0);
  pen.canvas.className = "portrait";
  pen.canvas.ariaHidden = "true";
  return pen.canvas;
}
