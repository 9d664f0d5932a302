/** Crumbs, sparks, rising points and the Chalkbacks that drift away. */

import { HEIGHT, noise, TAU, WIDTH } from "./grid.js";
import {
  ABILITY_COLOURS,
  at,
  BLIGHT_LIGHT,
  blob,
  glow,
  HAVEN_LIGHT,
  label,
  line,
  SPOUT_LIGHT,
} from "./paint.js";

/** @import { Pen } from "../types.js" */
/** @import { Sprites } from "./chalkback.js" */
/** @import { Change } from "./changes.js" */
/**
 * A particle is a function of its age, from 0 to 1.
 * @typedef {(pen: Pen, age: number, sprites: Sprites) => void} Painter
 */

const MOST = 400;
/** @type {Record<string, string>} */
const CRUMBS = {
  o: "#b07c4c",
  "~": "#e3d0a2",
  "=": ABILITY_COLOURS.shelf,
  "*": ABILITY_COLOURS.puffcap,
};

export class Particles {
  /** @type {{ x: number, y: number, born: number, life: number, paint: Painter }[]} */
  #alive = [];
  #now = 0;

  /** @param {Change} change */
  show({ kind, x, y, ability, terrain, points }) {
    /** @type {(life: number, count: number, make: () => Painter) => void} */
    const add = (life, count, make) => {
      for (let i = 0; i < count && this.#alive.length < MOST; i++) {
        this.#alive.push({ x: x + 0.5, y: y + 0.5, born: this.#now, life, paint: make() });
      }
    };
    const colour = ability ? ABILITY_COLOURS[ability] : (CRUMBS[terrain ?? ""] ?? "#8d93b8");
    if (kind === "spawn") add(0.5, 1, () => ripple(SPOUT_LIGHT, 0.9));
    else if (kind === "land") add(0.35, 4, () => dust(colour));
    else if (kind === "crack") add(0.6, 4, () => crumb(colour));
    else if (kind === "crumble") add(0.7, 14, () => crumb(colour));
    else if (kind === "drift") {
      add(1.8, 1, () => ghost);
      add(0.8, 6, () => spark(BLIGHT_LIGHT));
    } else if (kind === "home") {
      add(0.7, 1, () => ripple(HAVEN_LIGHT, 1.5));
      add(1, 9, () => spark(HAVEN_LIGHT));
      if (points) add(1.2, 1, () => rising(`+${points}`));
    } else {
      add(0.45, 1, () => ripple(colour, 1));
      add(0.6, kind === "unmark" ? 3 : 8, () => spark(colour));
    }
  }

  clear() {
    this.#alive = [];
  }

  /** @type {(pen: Pen, sprites: Sprites, time: number) => void} */
  paint(pen, sprites, time) {
    this.#now = time;
    this.#alive = this.#alive.filter(({ born, life }) => time < born + life);
    for (const { x, y, born, life, paint } of this.#alive) {
      const age = (time - born) / life;
      at(pen, x, y, () => {
        pen.globalAlpha = Math.min(1, 2 * (1 - age));
        paint(pen, age, sprites);
      });
    }
  }
}

const spread = () => Math.random() * 2 - 1;
/** @param {number} age */
const eased = (age) => 1 - (1 - age) ** 3;

/** @type {(colour: string, radius: number) => Painter} */
const ripple = (colour, radius) => (pen, age) => {
  const ring = new Path2D();
  ring.arc(0, 0, radius * (0.3 + 0.7 * eased(age)), 0, TAU);
  glow(pen, colour, 0, 0, radius * 1.4, 0.5 * (1 - age));
  line(pen, colour, 0.07 * (1 - age), ring);
};

/** @type {(colour: string) => Painter} */
function spark(colour) {
  const [dx, dy] = [spread() * 1.2, spread() * 0.9];
  return (pen, age) => {
    const [x, y] = [dx * eased(age), dy * eased(age) - age * 0.7];
    glow(pen, colour, x, y, 0.25, 0.9);
    blob(pen, "#ffffff", x, y, 0.028);
  };
}

/** @type {(colour: string) => Painter} */
function crumb(colour) {
  const [x, y, dx, dy] = [spread() * 0.35, spread() * 0.35, spread() * 0.7, -Math.random() * 1.5];
  const size = 0.06 + Math.random() * 0.09;
  return (pen, age) => {
    pen.translate(x + dx * age, y + dy * age + 2 * age * age);
    pen.rotate(dx * age * 9);
    pen.fillStyle = colour;
    pen.fillRect(-size / 2, -size / 2, size, size);
  };
}

/** @type {(colour: string) => Painter} */
function dust(colour) {
  const dx = spread() * 0.6;
  return (pen, age) =>
    blob(pen, `${colour}70`, dx * eased(age), 0.45 - 0.15 * age, 0.05 + 0.08 * age);
}

/** @type {(text: string) => Painter} */
const rising = (text) => (pen, age) => label(pen, text, "#ffe2a3", 0, -1 - 1.3 * age, 0.5);

/** @type {Painter} */
function ghost(pen, age, sprites) {
  pen.translate(0.25 * Math.sin(age * 7), 0.3 - 2.2 * age);
  pen.globalAlpha *= 0.55;
  glow(pen, BLIGHT_LIGHT, 0, 0, 0.9, 0.8);
  pen.rotate(-age * 2);
  pen.scale(1 - 0.4 * age, 1 - 0.4 * age);
  sprites.paint(pen, "curled", 0);
}

/**
 * Spores that hang in the air.
 * @type {(pen: Pen, colour: string, time: number) => void}
 */
export function paintSpores(pen, colour, time) {
  for (let i = 0; i < 22; i++) {
    const x = WIDTH * noise(i, 1) + 0.8 * Math.sin(time * 0.3 + i);
    const y = HEIGHT - ((HEIGHT * noise(i, 2) + time * (0.1 + 0.15 * noise(i, 3))) % HEIGHT);
    glow(pen, colour, x, y, 0.1 + 0.12 * noise(i, 4), 0.55 + 0.4 * Math.sin(time * 1.3 + i * 5));
  }
}
