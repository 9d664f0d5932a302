// "Why?": the next deduction, or the player's mistake, lit up on the board.

import { ApiError, call } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { focusBoard } from "./keyboard.js";
import * as sounds from "./sounds.js";
import { EMPTY, GRASS, TENT } from "./types.js";

/** @import { Advice } from "./types.js" */

export class Why {
  /** @type {Advice | null} */
  #advice = null;
  #asking = false;
  #site;

  /** @param {import("./campsite.js").Campsite} site */
  constructor(site) {
    this.#site = site;
  }

  /** Explain the next step. If one is on show already, take it and explain the one after. */
  async next() {
    if (this.#asking) return;
    if (this.#advice) this.#site.editor.apply(changes(this.#advice));
    this.#asking = true;
    try {
      const advice = await this.#ask();
      if (advice) this.#show(advice);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#site.guide.say("refusal", "No answer", error.message);
    } finally {
      this.#asking = false;
    }
  }

  /** Put the lights out: the board is about to change. */
  dismiss() {
    if (!this.#advice) return;
    this.#advice = null;
    this.#site.board.light(null);
    this.#site.guide.element.querySelector("button")?.remove();
  }

  /** @returns {Promise<Advice | null>} */
  async #ask() {
    const { session } = this.#site;
    while (await this.#site.caughtUp()) {
      const { position, queue } = session.run;
      const advice = await call("tentwood/why", { state: position.state });
      // An answer about a board that has changed since would mislead.
      if (session.run.position === position && queue.length === 0) return advice;
    }
    return null;
  }

  /** @param {Advice} advice */
  #show(advice) {
    const { board, guide, editor } = this.#site;
    const mistake = advice.kind === "mistake";
    const onclick = () => {
      editor.apply(changes(advice));
      focusBoard();
    };
    this.#advice = advice;
    (mistake ? sounds.conflict : sounds.hint)();
    board.light(advice);
    guide.say(
      advice.kind,
      advice.title,
      advice.sentence,
      el(
        "button",
        { class: "button primary", type: "button", onclick },
        mistake ? "Clear it" : "Mark it",
      ),
    );
  }
}

/**
 * @param {Advice} advice
 * @returns {import("./editor.js").Change[]}
 */
function changes({ clear, grass, tents }) {
  /** @type {(cells: number[], mark: number) => import("./editor.js").Change[]} */
  const set = (cells, mark) => cells.map((cell) => [cell, mark]);
  return [...set(clear, EMPTY), ...set(grass, GRASS), ...set(tents, TENT)];
}
