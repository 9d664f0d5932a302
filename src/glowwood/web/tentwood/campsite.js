// The playing screen, which ranked runs and practice share.

import { byId } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { animate } from "../shell/motion.js";
import { Board, FAULT_WORDS } from "./board.js";
import { Editor } from "./editor.js";
import { createGuide } from "./guide.js";
import { createHud } from "./hud.js";
import { focusBoard, listenToKeys, listenToShortcuts } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Session } from "./session.js";
import * as sounds from "./sounds.js";
import { boardTools, createToolbar } from "./tools.js";
import { showFailure } from "./trouble.js";
import { GRASS, TENT } from "./types.js";

/** @import { News } from "./session.js" */

const RULES =
  "Give each tree a tent of its own, right beside it. Tents never touch, even at a corner. " +
  "The numbers count the tents in each line.";

/**
 * @typedef {object} Mode What ranked play and practice do differently.
 * @property {() => void} save Called after every change.
 * @property {() => void} discard Forget the saved run.
 * @property {() => boolean} beforeMove Whether a move may be made now.
 * @property {(solved: boolean) => void} campOver The old board stays up until `showCamp`.
 */

export class Campsite {
  hud = createHud();
  guide = createGuide();
  /** Whether the board on show is of a camp that is over. It takes no moves. */
  resting = false;
  /** When the player last tried a move, by `performance.now`. */
  triedAt = 0;
  #toolbar = createToolbar([]);
  #mode;

  /**
   * @param {import("./types.js").Run} run
   * @param {Mode} mode
   */
  constructor(run, mode) {
    this.#mode = mode;
    this.session = new Session(run, {
      changed: (news) => this.#changed(news),
      failed: (error) => showFailure(error, run.replay, mode.discard),
    });
    this.editor = new Editor(this.session, () => this.#mayMove());
    this.board = new Board(this.session.observation);
  }

  /**
   * Put the screen up, and send whatever was still queued when the page was last closed.
   * @param {import("./tools.js").Tool[]} tools those of the mode
   * @param {Record<string, () => unknown>} shortcuts
   */
  open(tools, shortcuts) {
    this.#toolbar = createToolbar([...boardTools(this), ...tools]);
    byId("left").append(this.hud.element);
    byId("right").append(this.guide.element, this.#toolbar.element);
    listenToShortcuts({ ...this.#toolbar.shortcuts, ...shortcuts });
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
    if (this.guide.topic !== "solved") this.sayRules();
    this.draw();
  }

  draw() {
    const { marks, observation, run } = this.session;
    if (!this.resting) {
      this.board.draw(marks, run.position.faults);
      this.hud.show(observation, marks.filter((mark) => mark === TENT).length);
    }
    const waiting = run.queue.some(({ type }) => type !== "tick");
    this.board.element.dataset.state = this.resting ? "over" : waiting ? "sending" : "ready";
    this.#toolbar.refresh();
  }

  sayRules() {
    const { camp, campValue } = this.session.observation;
    this.guide.say("rules", `Camp ${number(camp)}, worth ${number(campValue)}`, RULES);
  }

  /** @param {"hint" | "breakCamp" | "endRun"} type */
  act(type) {
    if (this.#mayMove()) this.session.send({ type });
  }

  /** Wait for the server to catch up, and say whether the same camp is still in play. */
  async caughtUp() {
    const { board } = this;
    await this.session.settle();
    return board === this.board && !this.resting && !this.session.leaving;
  }

  #mayMove() {
    this.triedAt = performance.now();
    return !this.resting && !this.session.leaving && this.#mode.beforeMove();
  }

  /** @param {News} [news] */
  #changed(news) {
    if (news && news.before.camp !== this.session.observation.camp) this.#leaveCamp(news);
    else if (news && !this.resting) this.#report(news);
    this.draw();
    this.#mode.save();
  }

  /** @param {News} news */
  #leaveCamp({ before, solution }) {
    this.resting = true;
    this.board.light(null);
    if (solution) {
      this.board.draw(before.marks.map((_, cell) => (solution.includes(cell) ? TENT : GRASS)));
      this.board.element.classList.add("solved");
      this.hud.show({ ...before, score: this.session.observation.score }, before.trees.length);
    }
    (solution ? sounds.solved : sounds.skipped)();
    this.#mode.campOver(solution !== null);
  }

  /** @param {News} news */
  #report({ before, refusal, hinted }) {
    const { observation, faults } = this.session.run.position;
    const faulty = Object.keys(faults).map(Number);
    if (observation.conflicts > before.conflicts) {
      sounds.conflict();
      const cell = faulty.find((at) => before.marks[at] !== TENT);
      const broken =
        cell === undefined ? "" : faults[cell].map((fault) => FAULT_WORDS[fault]).join(" and ");
      const words =
        cell === undefined
          ? "A tent broke a rule."
          : `${this.board.place(cell)}: this tent ${broken}.`;
      this.guide.say("conflict", "A conflict", `${words} Conflicts shrink the Tidy Camp bonus.`);
    } else if (hinted !== null) {
      sounds.hint();
      const words =
        observation.marks[hinted] === TENT ? "a tent belongs here" : "no tent belongs here";
      this.guide.say("hint", "A hint", `${this.board.place(hinted)}: ${words}.`);
      const glow = ["0 0 0 5px #fff3c9, 0 0 40px 14px #ffc861", "0 0 0 0 transparent"];
      animate(this.board.cells[hinted], { boxShadow: glow, zIndex: [2, 2] }, 1400);
    } else if (refusal && observation.status !== "done") {
      this.guide.say("refusal", "Not now", refusal);
    } else if (this.guide.topic === "conflict" && faulty.length === 0) {
      this.sayRules();
    } else if (this.guide.topic === "solved" && observation.marks.some(Boolean)) {
      this.sayRules();
    }
  }
}
