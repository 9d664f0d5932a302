/** The cavern on a canvas. The game and the replay viewer both draw through this. */

import { reducedMotion } from "../../shell/motion.js";
import { Sprites } from "./chalkback.js";
import { changesBetween } from "./changes.js";
import { paintFixtures } from "./fixtures.js";
import { HEIGHT, MARGIN, WIDTH } from "./grid.js";
import { Herd } from "./herd.js";
import { paintMark } from "./marks.js";
import { moodOf } from "./moods.js";
import { at, fitCavern, stamp } from "./paint.js";
import { Particles, paintSpores } from "./particles.js";
import { Scenery } from "./scenery.js";

/** @import { Observation, Pen, Point } from "../types.js" */
/** @import { Change } from "./changes.js" */

// A longer step than this is a jump in time, which is not animated.
const LONGEST_STEP = 20;
const MOST_PIXELS_A_CELL = 84;

export class Scene {
  #scenery = new Scenery();
  #herd = new Herd();
  #particles = new Particles();
  #sprites = new Sprites(1);
  #scale = 0;
  #width = 0;
  /** @type {{ seen: Observation, fraction: number } | null} */
  #last = null;

  /** @type {number | undefined} The stage whose light to paint in, if not the observation's. */
  litAs;
  /** Whether any cell may become anything, as in the editor. */
  isEdited = false;

  /**
   * @param {HTMLCanvasElement} canvas Its size on the page is left to the style sheet.
   * @param {number} [width] in CSS pixels, for a canvas that is not on the page
   */
  constructor(canvas, width = 0) {
    this.#width = width;
    this.canvas = canvas;
    this.pen = /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
    new ResizeObserver(() => {
      this.#width = canvas.clientWidth;
    }).observe(canvas);
  }

  /** Seconds, for what moves on its own. It stands still for those who ask for less motion. */
  get time() {
    return reducedMotion() ? 0 : performance.now() / 1000;
  }

  get pixelsWide() {
    return this.#width * devicePixelRatio;
  }

  /**
   * @param {Observation} seen
   * @param {number} fraction The part of the next tick that has passed.
   * @param {() => void} [underlay] Draws between the rock and the Chalkbacks.
   * @returns {Change[]} What has happened since the last call.
   */
  draw(seen, fraction, underlay) {
    const changes = this.#follow(seen, fraction);
    if (!this.#fit()) return changes;
    const { pen, time } = this;
    const stage = this.litAs ?? seen.stage;
    stamp(pen, this.#scenery.picture({ ...seen, stage }, this.#scale, this.isEdited));
    paintFixtures(pen, seen.rows, time);
    underlay?.();
    for (const { ability, x, y } of seen.sigils) at(pen, x, y, () => paintMark(pen, ability, time));
    this.#herd.paint(pen, this.#sprites, fraction - seen.clockTicks);
    if (!reducedMotion()) {
      paintSpores(pen, moodOf(stage).moss, time);
      this.#particles.paint(pen, this.#sprites, time);
      for (const change of changes) this.#particles.show(change);
    }
    return changes;
  }

  /** @type {(clientX: number, clientY: number) => Point | null} The cell at a point of the window. */
  cellAt(clientX, clientY) {
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * (WIDTH + 2 * MARGIN) - MARGIN);
    const y = Math.floor(((clientY - box.top) / box.height) * (HEIGHT + 2 * MARGIN) - MARGIN);
    return x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT ? { x, y } : null;
  }

  /** @type {(seen: Observation, fraction: number) => Change[]} */
  #follow(seen, fraction) {
    const last = this.#last;
    this.#last = { seen, fraction };
    const elapsed = last ? last.seen.clockTicks - seen.clockTicks + fraction - last.fraction : 0;
    const continuous =
      last?.seen.stage === seen.stage &&
      last.seen.spawned <= seen.spawned &&
      seen.clockTicks <= last.seen.clockTicks &&
      elapsed <= LONGEST_STEP;
    this.#herd.move(seen, fraction, continuous ? Math.max(0, elapsed) : null);
    if (!continuous) this.#particles.clear();
    return continuous && last.seen !== seen ? changesBetween(last.seen, seen) : [];
  }

  #fit() {
    this.#width ||= this.canvas.clientWidth;
    const wanted = this.pixelsWide / (WIDTH + 2 * MARGIN);
    const scale = Math.min(MOST_PIXELS_A_CELL, wanted);
    if (scale && scale !== this.#scale) {
      this.#scale = scale;
      this.#sprites = new Sprites(scale);
      fitCavern(this.pen, scale);
    }
    return scale > 0;
  }
}
