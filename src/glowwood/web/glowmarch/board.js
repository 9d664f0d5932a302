/** The cavern on the page: aiming at a cell by mouse, finger or keys, and drawing the result. */

import { byId, el, setText } from "../shell/dom.js";
import { preventFling } from "../shell/slips.js";
import { cellsOf, clamp, HEIGHT, MARGIN, WIDTH } from "./art/grid.js";
import { paintAim, paintGhost, paintOpenCells } from "./art/guides.js";
import { Scene } from "./art/scene.js";
import { atBanner, holds, samePoint } from "./frames.js";
import { placeOf } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Action, Frame, Mark, Point } from "./types.js" */

const NOTE_MS = 2500;
const NOTE_MS_PER_LETTER = 35;

export class Board {
  /** @type {Point | null} */
  cursor = null;
  #touch = false;
  #canvas = /** @type {HTMLCanvasElement} */ (byId("cavern"));
  #game;
  scene = new Scene(this.#canvas);

  /** @param {() => Game} game */
  constructor(game) {
    this.#game = game;
    const canvas = this.#canvas;
    /** @type {Point | null} */
    let aimedBefore = null;
    /** @param {PointerEvent} event */
    const aim = (event) => {
      this.#touch = event.pointerType !== "mouse";
      this.cursor = this.scene.cellAt(event.clientX, event.clientY);
    };
    canvas.addEventListener("pointermove", aim);
    canvas.addEventListener("pointerdown", (event) => {
      aimedBefore = this.cursor;
      aim(event);
      if (!this.#touch && event.button === 0) this.write();
    });
    // A finger hides the cell under it, so it may slide to the right one before it lifts.
    canvas.addEventListener("pointerup", (event) => {
      if (event.pointerType === "mouse") return;
      aim(event);
      // In practice the first tap only shows the path that the mark would give.
      if (game().run.practice && this.aimedMark && !samePoint(aimedBefore, this.cursor)) return;
      this.write();
      this.cursor = null;
    });
    canvas.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.cursor = null;
    });
    canvas.addEventListener("pointercancel", () => {
      this.cursor = null;
    });
    preventFling(canvas, () => true);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @returns {Mark | null} The mark under the cursor, if it could be placed there. */
  get aimedMark() {
    const game = this.#game();
    const { cursor } = this;
    if (!cursor || !game.frame || game.actionAt(cursor).type !== "place") return null;
    return holds(game.frame.open[game.ability], cursor)
      ? { ability: game.ability, ...cursor }
      : null;
  }

  focus() {
    this.#canvas.focus({ preventScroll: true });
  }

  write() {
    if (this.cursor) this.#game().act(this.#game().actionAt(this.cursor));
  }

  /** @type {(dx: number, dy: number, cells: number) => void} The first press shows the cursor. */
  moveCursor(dx, dy, cells) {
    const { frame } = this.#game();
    if (!frame) return;
    const from = this.cursor;
    this.#touch = false;
    this.cursor = from
      ? {
          x: clamp(from.x + dx * cells, 0, WIDTH - 1),
          y: clamp(from.y + dy * cells, 0, HEIGHT - 1),
        }
      : cellsOf(frame.rows, "<>")[0];
    this.focus();
    const { x, y } = this.cursor;
    const { type } = this.#game().actionAt(this.cursor);
    const offer = type === "place" ? this.aimedMark && `takes ${this.aimedMark.ability}` : type;
    setText(
      byId("cursor"),
      `${placeOf(this.cursor)}: ${frame.legend[frame.rows[y][x]]}${offer ? `, ${offer}` : ""}`,
    );
  }

  /** @type {(about: Action | Mark, message: string) => void} Say something beside its cell. */
  explain({ x, y }, message) {
    const [column, row] = [Number(x ?? (WIDTH - 1) / 2), Number(y ?? HEIGHT - 1)];
    const note = el(
      "p",
      {
        class: `refusal ${row < 4 ? "below" : ""}`,
        "--x": (column + 0.5 + MARGIN) / (WIDTH + 2 * MARGIN),
        "--y": (row + 0.5 + MARGIN) / (HEIGHT + 2 * MARGIN),
      },
      message,
    );
    byId("refusals").replaceChildren(note);
    setTimeout(() => note.remove(), NOTE_MS + NOTE_MS_PER_LETTER * message.length);
  }

  /** @returns {unknown[]} All that `draw` depends on, other than the frame and the time. */
  contents() {
    const { ability, timeline } = this.#game();
    const { fraction, revision, settled, tick } = timeline;
    return [ability, fraction, revision, settled, tick, this.cursor, this.scene.pixelsWide];
  }

  /** @type {(frame: Frame, underlay?: () => void) => import("./art/changes.js").Change[]} */
  draw(frame, underlay) {
    const game = this.#game();
    const { pen } = this.scene;
    const { fraction, pending, tick, settled } = game.timeline;
    const changes = this.scene.draw(frame, fraction, () => {
      paintOpenCells(pen, frame, game.ability);
      underlay?.();
      // A mark shows the moment that it is made, though the server has yet to hear of it.
      for (const { action } of pending) {
        const mark = /** @type {Mark} */ (/** @type {unknown} */ (action));
        if (mark.ability && holds(frame.open[mark.ability], mark))
          paintGhost(pen, frame, mark, 0.9);
      }
    });
    if (this.cursor && (frame.phase === "playing" || atBanner(frame))) {
      paintAim(pen, frame, this.cursor, game.actionAt(this.cursor), this.#touch);
    }
    Object.assign(this.#canvas.dataset, { tick, settled, phase: frame.phase });
    return changes;
  }
}
