/** What is drawn on the cavern to guide the player's hand. */

import { ENGINE } from "../constants.js";
import { holds, pointOf } from "../frames.js";
import { HEIGHT, WIDTH } from "./grid.js";
import { paintMark } from "./marks.js";
import {
  ABILITY_COLOURS,
  at,
  blob,
  CHALK,
  DANGER,
  faded,
  glow,
  label,
  line,
  shape,
  sheet,
} from "./paint.js";

/** @import { Ability, Action, Frame, Mark, Move, Pen, Point } from "../types.js" */

const BRACKETS = "M0 .25V0H.25M.75 0H1V.25M1 .75V1H.75M.25 1H0V.75";

const LAMP_PIXELS = 96;
/** @type {Map<Ability, HTMLCanvasElement>} */
const lamps = new Map();

/**
 * What lights a cell that would take this mark.
 * @param {Ability} ability
 */
function lamp(ability) {
  const pen = sheet(LAMP_PIXELS, LAMP_PIXELS);
  const colour = ABILITY_COLOURS[ability];
  pen.scale(LAMP_PIXELS, LAMP_PIXELS);
  // A work can go almost anywhere, so its lights are faint.
  if (ability === "shelf" || ability === "puffcap") {
    glow(pen, colour, 0.5, 0.5, 0.4, 0.2);
    shape(
      pen,
      faded(colour, 0.55),
      "M.5 .41Q.51 .49 .59 .5Q.51 .51 .5 .59Q.49 .51 .41 .5Q.49 .49 .5 .41",
    );
  } else {
    glow(pen, colour, 0.5, 0.66, 0.5, 0.5);
    shape(pen, faded(colour, 0.9), "M.5 .53L.585 .66L.5 .79L.415 .66Z");
    blob(pen, "#ffffffb0", 0.5, 0.66, 0.028);
  }
  lamps.set(ability, pen.canvas);
  return pen.canvas;
}

/** @type {(pen: Pen, frame: Frame, ability: Ability) => void} */
export function paintOpenCells(pen, frame, ability) {
  const light = lamps.get(ability) ?? lamp(ability);
  for (let cell = 0; cell < WIDTH * HEIGHT; cell++) {
    const point = pointOf(cell);
    if (holds(frame.open[ability], point)) pen.drawImage(light, point.x, point.y, 1, 1);
  }
}

/**
 * A mark as it would be.
 * @type {(pen: Pen, frame: Frame, mark: Mark, alpha: number) => void}
 */
export function paintGhost(pen, frame, { ability, x, y }, alpha) {
  const cells =
    ability === "shelf"
      ? ENGINE.shelfSpan.map((dx) => ({ x: x + dx, y })).filter((c) => holds(frame.floorable, c))
      : [{ x, y }];
  pen.globalAlpha = alpha;
  for (const cell of cells) at(pen, cell.x, cell.y, () => paintMark(pen, ability, 0));
  pen.globalAlpha = 1;
}

/**
 * The cursor, and what a click there would do. Under a finger, lines run out to the edges.
 * @type {(pen: Pen, frame: Frame, cell: Point, action: Action, touch: boolean) => void}
 */
export function paintAim(pen, frame, { x, y }, action, touch) {
  const ability = /** @type {Ability | undefined} */ (action.ability);
  const open = ability && holds(frame.open[ability], { x, y });
  const colour = open ? ABILITY_COLOURS[ability] : ability ? DANGER : CHALK;
  if (touch) {
    pen.fillStyle = faded(colour, 0.16);
    pen.fillRect(-1, y, WIDTH + 2, 1);
    pen.fillRect(x, -1, 1, HEIGHT + 2);
  }
  if (open) paintGhost(pen, frame, { ability, x, y }, 0.6);
  at(pen, x, y, () => line(pen, colour, 0.06, BRACKETS));
  if (!ability) {
    label(
      pen,
      action.type,
      CHALK,
      Math.min(WIDTH - 1, Math.max(1, x + 0.5)),
      y ? y - 0.35 : 1.35,
      0.42,
    );
  }
}

/** @type {(pen: Pen, trail: { steps: number[][], losses: number[] }, colour: string, time: number) => void} */
export function paintTrail(pen, { steps, losses }, colour, time) {
  const path = new Path2D();
  const beads = new Path2D();
  const along = (time * 1.2 + 0.5) % 1;
  for (const [from, to] of steps.map((step) => step.map(pointOf))) {
    // The two ways along a floor run at different heights, so that both can be seen.
    const height = 0.55 + 0.13 * Math.sign(to.x - from.x);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    path.moveTo(from.x + 0.5, from.y + height);
    path.lineTo(to.x + 0.5, to.y + height);
    const [x, y] = [from.x + 0.5 + dx * along, from.y + height + dy * along];
    beads.moveTo(x - 0.09 * (dx + dy), y - 0.09 * (dy - dx));
    beads.lineTo(x, y);
    beads.lineTo(x - 0.09 * (dx - dy), y - 0.09 * (dy + dx));
  }
  line(pen, faded(colour, 0.22), 0.07, path);
  line(pen, colour, 0.05, beads);
  for (const { x, y } of losses.map(pointOf)) {
    at(pen, x, y, () => {
      blob(pen, "#1a0710c0", 0.5, 0.5, 0.34);
      line(pen, DANGER, 0.1, "M.34 .34L.66 .66M.66 .34L.34 .66");
    });
  }
}

/**
 * The moves of a solution, numbered.
 * @type {(pen: Pen, frame: Frame, moves: Move[], tick: number) => void}
 */
export function paintSolution(pen, frame, moves, tick) {
  for (const [index, move] of [...moves.entries()].reverse()) {
    if (move.tick < tick || move.action.x === undefined) continue;
    const mark = /** @type {Mark} */ (/** @type {unknown} */ (move.action));
    if (mark.ability) paintGhost(pen, frame, mark, 0.5);
    at(pen, mark.x, mark.y, () => {
      line(pen, CHALK, 0.04, BRACKETS);
      blob(pen, CHALK, 0.98, 0, 0.3);
      blob(pen, "#070a14", 0.98, 0, 0.26);
      label(pen, `${index + 1}`, CHALK, 0.98, 0, 0.38);
    });
  }
}
