/** The parts of a cavern that stir: Havens, Spouts, blight and puffcaps. `time` is in seconds. */

import { paintFroth } from "./blight.js";
import { cellsOf, kindAt, noise, TAU } from "./grid.js";
import {
  ABILITY_COLOURS,
  at,
  BLIGHT_LIGHT,
  blob,
  downward,
  faded,
  glow,
  HAVEN_LIGHT,
  line,
  SPOUT_LIGHT,
  shape,
} from "./paint.js";

/** @import { Pen } from "../types.js" */

/**
 * The light that fixtures throw on the rock.
 * @type {(pen: Pen, rows: string[]) => void}
 */
export function paintLight(pen, rows) {
  /** @type {(kinds: string, colour: string, radius: number, strength: number) => void} */
  const shine = (kinds, colour, radius, strength) => {
    const cells = cellsOf(rows, kinds);
    // However many there are, they must not wash out the picture.
    const each = strength / Math.max(1, cells.length ** 0.6);
    for (const { x, y } of cells) glow(pen, colour, x + 0.5, y + 0.4, radius, each);
  };
  shine("H", "#ff8f2e", 6.5, 0.5);
  shine("<>", SPOUT_LIGHT, 3.6, 0.32);
  shine("x", BLIGHT_LIGHT, 2.6, 0.55);
}

/** @type {(pen: Pen, time: number) => void} */
export function paintHaven(pen, time) {
  const flicker = 0.06 * Math.sin(time * 2.1) + 0.03 * Math.sin(time * 5.3);
  shape(
    pen,
    downward(pen, -0.4, 1, "#8a5228", "#3d2113"),
    "M-.22 1Q-.02 .8 -.04 .3Q0 -.25 .5 -.3Q1 -.25 1.04 .3Q1.02 .8 1.22 1Z",
  );
  line(pen, "#2a150c90", 0.03, "M-.04 .92Q.06 .6 .04 .25M1.04 .92Q.94 .6 .96 .25");
  const door = new Path2D("M.15 1V.48a.35 .38 0 0 1 .7 0V1Z");
  line(pen, "#2a150c", 0.1, door);
  shape(pen, downward(pen, 0.1, 1, "#ff9d2e", "#ffd479", "#fffbe6"), door);
  shape(
    pen,
    downward(pen, -0.65, 0.1, "#ffbe55", "#d9622b"),
    "M-.28 .08Q-.15 -.6 .5 -.62Q1.15 -.6 1.28 .08Q.5 -.16 -.28 .08Z",
  );
  line(pen, "#ffe2a3", 0.045, "M-.26 .08Q.5 -.16 1.26 .08");
  blob(pen, "#fff1c9", 0.16, -0.27, 0.1, 0.065);
  blob(pen, "#fff1c9", 0.56, -0.43, 0.12, 0.07);
  blob(pen, "#fff1c9", 0.92, -0.22, 0.08, 0.055);
  glow(pen, HAVEN_LIGHT, 0.5, 0.6, 1.7, 0.55 + flicker);
  for (let i = 0; i < 6; i++) {
    const age = (time * 0.22 + i / 6) % 1;
    const x = 0.5 + Math.sin(i * 2.4 + age * 4) * (0.3 + age * 0.7);
    blob(pen, faded("#ffe2a3", Math.sin(age * Math.PI)), x, 0.5 - age * 2.2, 0.03);
  }
}

/** @type {(pen: Pen, time: number, facing: number) => void} */
export function paintSpout(pen, time, facing) {
  pen.translate(0.5, 0.5);
  pen.scale(facing, 1);
  for (let i = 0; i < 7; i++) {
    at(pen, 0, 0, () => {
      pen.rotate(-2.9 + i * 0.62);
      const tip = -0.62 - 0.2 * noise(i, 3);
      shape(pen, "#2b6a94", `M-.15 -.3L-.11 ${tip + 0.12}L0 ${tip}L.11 ${tip + 0.12}L.15 -.3Z`);
      shape(pen, "#8fdcff", `M-.15 -.3L-.11 ${tip + 0.12}L0 ${tip}V-.3Z`);
    });
  }
  blob(pen, "#bfeeff", 0, 0.02, 0.46);
  blob(pen, "#071c33", 0.015, 0.03, 0.42);
  for (let i = 0; i < 3; i++) {
    const age = (time * 0.45 + i / 3) % 1;
    pen.beginPath();
    pen.arc(0, 0.03, 0.05 + age * 0.36, 0, TAU);
    pen.lineWidth = 0.04;
    pen.strokeStyle = faded(SPOUT_LIGHT, 0.5 * Math.sin(age * Math.PI));
    pen.stroke();
  }
  line(pen, "#e2f8ff", 0.08, "M-.06 -.14L.12 .03L-.06 .2");
  glow(pen, SPOUT_LIGHT, 0, 0, 1.1, 0.35);
}

/** @type {(pen: Pen, time: number) => void} */
export function paintPuffcap(pen, time) {
  const colour = ABILITY_COLOURS.puffcap;
  const breath = Math.sin(time * 2.2);
  glow(pen, colour, 0.5, 0.45, 1.1, 0.4);
  pen.translate(0.5, 0.52 + 0.025 * breath);
  pen.scale(1 + 0.03 * breath, 1 - 0.03 * breath);
  for (const x of [-0.24, -0.08, 0.08, 0.24]) {
    const sway = 0.06 * Math.sin(time * 2.2 + x * 9);
    line(pen, "#ffd9eeb0", 0.035, `M${x} .05q${sway} .16 ${-sway} ${0.4 - Math.abs(x) / 2}`);
  }
  shape(
    pen,
    downward(pen, -0.42, 0.14, "#ffe3f2", colour, "#d1569e"),
    "M-.48 .04C-.48 -.55 .48 -.55 .48 .04q-.12 .16 -.24 .03q-.12 .16 -.24 .02q-.12 .14 -.24 -.02q-.12 .13 -.24 -.03Z",
  );
  blob(pen, "#fff8fc", -0.22, -0.13, 0.07, 0.055);
  blob(pen, "#fff8fc", 0.04, -0.25, 0.08, 0.055);
  blob(pen, "#fff8fc", 0.26, -0.09, 0.055, 0.045);
}

/** @type {(pen: Pen, rows: string[], time: number) => void} */
export function paintFixtures(pen, rows, time) {
  for (const { x, y } of cellsOf(rows, "x*<>H")) {
    const kind = kindAt(rows, x, y);
    at(pen, x, y, () => {
      if (kind === "x") paintFroth(pen, rows, x, y, time);
      else if (kind === "*") paintPuffcap(pen, time + x);
      else if (kind === "H") paintHaven(pen, time);
      else paintSpout(pen, time, kind === ">" ? 1 : -1);
    });
  }
}
