// The playing screen, which ranked runs and practice share.

import { byId } from "../shell/dom.js";
import { showFailure } from "../shell/failure.js";
import { animate } from "../shell/motion.js";
import { Board } from "./board.js";
import { Editor } from "./editor.js";
import { createGuide } from "./guide.js";
import { createHud } from "./hud.js";
import { focusBoard, listenToKeys, listenToShortcuts } from "./keyboard.js";
import { reportNews, sayStanding } from "./news.js";
import { listenToPointer } from "./pointer.js";
import { Session } from "./session.js";
import * as sounds from "./sounds.js";
import { createToolbar } from "./tools.js";
import { GRASS, TENT } from "./types.js";

/** @import { News } from "./session.js" */
/** @import { Run } from "./types.js" */

/**
 * @typedef {object} Mode What ranked play and practice do differently.
 * @property {() => void} save Called after every change.
 * @property {() => void} discard Forget the saved run.
 * @property {() => boolean} beforeMove Whether a move may be made now.
 * @property {(solved: boolean, conflicts: number) => unknown} campOver The old board stays up
 *   until `showCamp`.
 * @property {() => HTMLElement | null} [introduction] Heads the guide in place of the camp's number.
 */

export class Campsite {
  hud = createHud();
  guide = createGuide();
  /** Whether the board on show is of a camp that is over. It takes no moves. */
  resting = false;
  /** When the player last tried a move, by `performance.now`. */
  triedAt = 0;
  #toolbar = createToolbar();

  /**
   * @param {Run} run
   * @param {Mode} mode
   */
  constructor(run, mode) {
    this.mode = mode;
    this.session = new Session(run, {
      changed: (news) => this.#changed(news),
      failed: (error) => showFailure(error, this.session.run.replay, mode.discard),
    });
    this.editor = new Editor(this.session, () => this.#mayMove());
    this.board = new Board(this.session.observation);
  }

  /** @param {Record<string, () => unknown>} shortcuts besides those of the tools */
  open(shortcuts) {
    byId("left").append(this.hud.element);
    byId("right").append(this.guide.element, this.#toolbar.element);
    listenToShortcuts((key) => shortcuts[key] ?? this.#toolbar.shortcut(key));
    addEventListener("resize", () => this.#toolbar.refresh());
  }

  /**
   * Show a run, and send whatever was still queued when it was saved.
   * @param {Run} run
   * @param {import("./tools.js").Tool[]} tools
   */
  play(run, tools) {
    this.session.run = run;
    this.#toolbar.fill(tools);
    this.guide.clear();
    this.showCamp();
    this.session.settle();
  }

  showCamp() {
    const hadFocus = this.board.element.contains(document.activeElement);
    this.board = new Board(this.session.observation);
    this.resting = false;
    listenToPointer(this.board, this.editor);
    listenToKeys(this.board, this.editor);
    byId("clearing").replaceChildren(this.board.element);
    animate(
      this.board.element,
      { scale: [0.94, 1], opacity: [0, 1] },
      { duration: 250, easing: "ease-out" },
    );
    if (hadFocus) focusBoard();
    // The last camp's earnings stay up until the first move on this one.
    if (this.guide.topic !== "solved") sayStanding(this);
    this.draw();
  }

  draw() {
    const { marks, observation, run } = this.session;
    const waiting = run.queue.some(({ type }) => type !== "tick");
    if (!this.resting) {
      this.board.draw(marks, run.position.faults);
      this.board.drawPairs(marks, run.links, waiting ? null : run.position.unpaired);
      this.hud.show(observation, marks.filter((mark) => mark === TENT).length);
    }
    this.board.element.dataset.state = this.resting ? "over" : waiting ? "sending" : "ready";
    this.#toolbar.refresh();
  }

  /** @param {"hint" | "breakCamp" | "endRun"} type */
  act(type) {
    if (!this.#mayMove()) return;
    if (type === "hint" && this.session.observation.hintsLeft > 0) this.editor.forgetMoves();
    this.session.send({ type });
  }

  /** Wait for the engine to catch up, and say whether the same camp is still in play. */
  async caughtUp() {
    const { board } = this;
    await this.session.settle();
    return board === this.board && !this.resting && !this.session.leaving;
  }

  #mayMove() {
    this.triedAt = performance.now();
    return !this.resting && !this.session.leaving && this.mode.beforeMove();
  }

  /** @param {News} [news] */
  #changed(news) {
    if (news?.hinted != null) this.editor.forgetCell(news.hinted);
    if (news && news.before.camp !== this.session.observation.camp) this.#leaveCamp(news);
    else if (news && !this.resting) reportNews(this, news);
    this.draw();
    this.mode.save();
  }

  /** @param {News} news */
  #leaveCamp({ before, solution, conflicts }) {
    this.resting = true;
    this.board.light(null);
    this.board.drawPairs([], {}, null);
    this.guide.clear();
    if (solution) {
      this.board.draw(before.marks.map((_, cell) => (solution.includes(cell) ? TENT : GRASS)));
      this.board.element.classList.add("solved");
      this.hud.show({ ...before, score: this.session.observation.score }, before.trees.length);
    }
    (solution ? sounds.solved : sounds.skipped)();
    this.mode.campOver(solution !== null, conflicts);
  }
}
