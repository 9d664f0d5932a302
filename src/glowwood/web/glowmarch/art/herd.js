/**
 * Smooth motion for bodies that the engine moves a whole cell at a time.
 *
 * A body is drawn crossing its own cell, and reaches the far edge as its move completes. So the
 * cell that a player sees it in is the cell that it is in, and nothing has to be predicted.
 */

import { ENGINE } from "../constants.js";
import { clamp, isRock, TAU } from "./grid.js";
import { ABILITY_COLOURS, at, DANGER, glow, label, line } from "./paint.js";

/** @import { Chalkback, Mode, Observation, Pen, Point } from "../types.js" */
/** @import { Sprites } from "./chalkback.js" */
/** @typedef {Point & { turn: number, body: Chalkback }} Pose */

/** @type {Record<Mode, { light: string, ticks: number }>} `ticks` is the length of its animation. */
const LOOKS = {
  walking: { light: "#bfe6ff", ticks: 11 },
  falling: { light: "#bfe6ff", ticks: 10 },
  gnawing: { light: ABILITY_COLOURS.gnaw, ticks: 6 },
  burrowing: { light: ABILITY_COLOURS.burrow, ticks: 8 },
  curled: { light: ABILITY_COLOURS.curl, ticks: 70 },
};
// In cells a tick: how fast a body settles on the floor after a climb or a fall.
const SETTLING = 0.3;

/** @param {Chalkback} body */
const heading = (body) => (body.facing === "right" ? 1 : -1);

/**
 * Where the body will be drawn when its move completes, from the middle of its cell.
 * @type {(body: Chalkback, seen: Observation) => Point}
 */
function reach(body, seen) {
  const way = heading(body);
  if (body.mode === "falling") return { x: 0, y: body.fallen ? 0.5 : 0.3 };
  if (body.mode === "burrowing") return { x: 0, y: 0.4 };
  if (body.mode === "gnawing") return { x: way * 0.3, y: 0 };
  if (body.mode === "curled") return { x: 0, y: 0 };
  const blocked =
    isRock(seen.rows, body.x + way, body.y) ||
    seen.chalkbacks.some((c) => c.mode === "curled" && c.x === body.x + way && c.y === body.y);
  return { x: way * (blocked ? 0.14 : 0.5), y: 0 };
}

export class Herd {
  /** @type {Map<number, Pose>} */
  poses = new Map();

  /**
   * @param {Observation} seen
   * @param {number} fraction The part of the next tick that has passed.
   * @param {number | null} elapsed Ticks since the last call, or null after a jump in time.
   */
  move(seen, fraction, elapsed) {
    const before = elapsed === null ? new Map() : this.poses;
    this.poses = new Map();
    for (const body of seen.chalkbacks) {
      const end = reach(body, seen);
      const left = Math.max(0, body.ticksLeft - fraction);
      /** @type {Pose | undefined} */
      const pose = before.get(body.id);
      if (pose && elapsed !== null) {
        this.poses.set(body.id, glide(pose, body, end, left, elapsed));
      } else {
        const share = Math.max(0, 1 - (2 * left) / ENGINE.moveTicks[body.mode]);
        const [x, y] = [body.x + end.x * share, body.y + end.y * share];
        this.poses.set(body.id, { x, y, turn: heading(body), body });
      }
    }
  }

  /** @type {(pen: Pen, sprites: Sprites, ticks: number) => void} `ticks` drives the legs. */
  paint(pen, sprites, ticks) {
    const poses = [...this.poses.values()];
    const strength = Math.min(1, 25 / poses.length);
    for (const { x, y, body } of poses) {
      const role = body.mode !== "walking" && body.mode !== "falling";
      const light = body.fallen > ENGINE.safeFall ? DANGER : LOOKS[body.mode].light;
      glow(pen, light, x + 0.5, y + 0.6, 1, role ? 0.5 : 0.22 * strength);
    }
    for (const { x, y, turn, body } of poses.reverse()) {
      at(pen, x + 0.5, y + 0.5, () => {
        if (body.mode === "curled") paintNap(pen, body, ticks);
        pen.scale(Math.sign(turn || 1) * Math.max(0.35, Math.abs(turn)), 1);
        sprites.paint(pen, body.mode, ticks / LOOKS[body.mode].ticks + body.id * 0.37);
      });
    }
  }
}

/** @type {(pose: Pose, body: Chalkback, end: Point, left: number, elapsed: number) => Pose} */
function glide(pose, body, end, left, elapsed) {
  const span = body.mode === "curled" ? 2 : left;
  const share = elapsed ? elapsed / (span + elapsed) : 0;
  const [dx, dy] = [body.x + end.x - pose.x, body.y + end.y - pose.y];
  const step = SETTLING * elapsed;
  return {
    x: clamp(pose.x + dx * share, body.x - 0.9, body.x + 0.9),
    y: clamp(pose.y + (end.y ? dy * share : clamp(dy, -step, step)), body.y - 1, body.y + 1),
    turn: clamp(pose.turn + heading(body) * elapsed * 0.6, -1, 1),
    body,
  };
}

/**
 * A ring that runs down with the curl.
 * @type {(pen: Pen, body: Chalkback, ticks: number) => void}
 */
function paintNap(pen, body, ticks) {
  const ring = new Path2D();
  ring.arc(0, 0.11, 0.5, -TAU / 4, TAU * (body.ticksLeft / ENGINE.moveTicks.curled - 0.25));
  line(pen, ABILITY_COLOURS.curl, 0.055, ring);
  const age = (((ticks / 50) % 1) + 1) % 1;
  pen.globalAlpha = Math.sin(age * Math.PI);
  label(pen, "z", "#cfe8ff", 0.35 + 0.2 * age, -0.45 - 0.4 * age, 0.3 + 0.15 * age);
  pen.globalAlpha = 1;
}
