/** A Chalkback, facing right, with the middle of its cell at the origin and the floor at y = 0.5. */

import { TAU } from "./grid.js";
import { ABILITY_COLOURS, at, blob, CHALK, downward, line, shape, sheet } from "./paint.js";

/** @import { Mode, Pen } from "../types.js" */

const INK = "#1b1d33";
const SKIN = "#565c8f";
const PLATES = [-0.27, -0.13, 0.01, 0.13];
const POSES = 12;
const REACH = 0.8;

/** @type {(pen: Pen, swing: number, stride: number) => void} */
function legs(pen, swing, stride) {
  [-0.26, -0.09, 0.08].forEach((x, index) => {
    for (const side of [Math.PI, 0]) {
      const angle = swing + index * 2.1 + side;
      const [dx, lift] = [Math.sin(angle) * stride, Math.max(0, Math.cos(angle)) * stride * 0.7];
      line(pen, side ? "#4a4f7d" : "#a9aed6", 0.055, `M${x} .3L${x + dx} ${0.47 - lift}h.035`);
    }
  });
}

/** @type {(pen: Pen, trim: string) => void} */
function shell(pen, trim) {
  const dome = new Path2D(
    "M-.45 .34C-.47 -.02 -.26 -.17 -.06 -.17C.14 -.17 .28 -.02 .27 .34Q-.1 .4 -.45 .34Z",
  );
  line(pen, INK, 0.06, dome);
  shape(pen, downward(pen, -0.17, 0.4, "#ffffff", CHALK, "#a7a3c2"), dome);
  pen.save();
  pen.clip(dome);
  for (const x of PLATES)
    line(pen, "#7f7ba3", 0.028, `M${x + 0.06} -.2Q${x - 0.09} .08 ${x - 0.02} .4`);
  line(pen, trim, 0.07, "M-.46 .32Q-.1 .38 .28 .32");
  pen.restore();
}

/** @type {(pen: Pen, wave: number, eye: number, jaw: number) => void} */
function head(pen, wave, eye, jaw) {
  for (const [x, y] of /** @type {const} */ ([
    [0.33, -0.2],
    [0.48, -0.11],
  ])) {
    line(pen, "#a9aed6", 0.026, `M.3 .08Q.3 ${y} ${x + wave} ${y}`);
    blob(pen, "#9ff5ff", x + wave, y, 0.04);
  }
  blob(pen, INK, 0.3, 0.2, 0.195, 0.18);
  blob(pen, SKIN, 0.3, 0.2, 0.17, 0.155);
  if (jaw) {
    shape(pen, INK, `M.33 .28L.5 ${0.27 - jaw}V${0.29 + jaw}Z`);
    line(pen, "#ffffff", 0.045, `M.44 ${0.25 - jaw}l.1 .04M.42 ${0.31 + jaw}l.1 -.04`);
  }
  blob(pen, "#ffffff", 0.345, 0.165, 0.075 * eye, 0.085 * eye);
  blob(pen, INK, 0.37, 0.17, 0.04, 0.05);
  blob(pen, "#ffffff", 0.382, 0.148, 0.015);
}

/** @type {Record<Mode, (pen: Pen, beat: number) => void>} `beat` runs once round a circle. */
const FIGURES = {
  walking(pen, beat) {
    legs(pen, beat, 0.075);
    pen.translate(0, -0.018 * Math.sin(2 * beat));
    pen.rotate(0.03 * Math.sin(beat));
    shell(pen, "#8f8bb3");
    head(pen, 0.035 * Math.sin(beat), 1, 0);
  },
  falling(pen, beat) {
    pen.rotate(-0.45 + 0.16 * Math.sin(beat));
    pen.translate(0, -0.1);
    legs(pen, 2 * beat, 0.14);
    shell(pen, "#8f8bb3");
    head(pen, -0.12, 1.35, 0.05);
  },
  gnawing(pen, beat) {
    legs(pen, beat, 0.04);
    pen.translate(0.045 * Math.sin(beat), 0);
    shell(pen, ABILITY_COLOURS.gnaw);
    head(pen, -0.14, 0.8, 0.06 + 0.055 * Math.cos(beat));
  },
  burrowing(pen, beat) {
    pen.translate(0.1, 0.08 + 0.03 * Math.sin(2 * beat));
    pen.rotate(1.15 + 0.1 * Math.sin(beat));
    legs(pen, 2 * beat, 0.13);
    shell(pen, ABILITY_COLOURS.burrow);
    head(pen, -0.16, 0.8, 0.03);
  },
  curled(pen, beat) {
    const radius = 0.37 + 0.012 * Math.sin(beat);
    at(pen, 0, 0.48 - radius, () => {
      blob(pen, INK, 0, 0, radius + 0.03);
      blob(pen, downward(pen, -radius, radius, "#ffffff", CHALK, "#a7a3c2"), 0, 0, radius);
      for (let i = 0; i < 7; i++) {
        const [from, to] = [i * 0.76 + 1.3, i * 0.76 + 1.6];
        const [x, y] = [Math.cos(to) * radius, Math.sin(to) * radius];
        line(
          pen,
          "#7f7ba3",
          0.028,
          `M.07 .07Q${Math.cos(from) * 0.26} ${Math.sin(from) * 0.26} ${x} ${y}`,
        );
      }
      blob(pen, ABILITY_COLOURS.curl, 0.1, 0.09, 0.17);
      blob(pen, SKIN, 0.1, 0.09, 0.135);
      line(pen, "#ffffff", 0.03, "M.04 .08q.06 .07 .13 0");
    });
  },
};

/** @type {(pen: Pen, mode: Mode) => void} */
export const paintChalkback = (pen, mode) => at(pen, 0, 0, () => FIGURES[mode](pen, 1));

/** Chalkbacks at one size. Each pose is drawn once and then copied: there may be hundreds. */
export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #poses = new Map();

  /** @param {number} scale Pixels a cell. */
  constructor(scale) {
    // Twice as fine as the screen, so that they stay crisp between pixels.
    this.side = Math.ceil(2 * REACH * scale * 2);
  }

  /** @type {(pen: Pen, mode: Mode, cycle: number) => void} The fraction of `cycle` picks the pose. */
  paint(pen, mode, cycle) {
    const pose = Math.floor((cycle - Math.floor(cycle)) * POSES);
    let sprite = this.#poses.get(mode + pose);
    if (!sprite) {
      const small = sheet(this.side, this.side);
      small.scale(this.side / (2 * REACH), this.side / (2 * REACH));
      small.translate(REACH, REACH);
      small.lineCap = small.lineJoin = "round";
      FIGURES[mode](small, (pose / POSES) * TAU);
      sprite = small.canvas;
      this.#poses.set(mode + pose, sprite);
    }
    pen.drawImage(sprite, -REACH, -REACH, 2 * REACH, 2 * REACH);
  }
}
