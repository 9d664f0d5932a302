// Help in practice, lit up on the board: "Why?", and a single level's hints, which come in steps.

import { ApiError, call } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { explain } from "../shell/words.js";
import { chainStepper } from "./chain.js";
import { focusBoard } from "./keyboard.js";
import { sayStanding } from "./news.js";
import * as sounds from "./sounds.js";
import { EMPTY, GRASS, TENT } from "./types.js";

/** @import { Tool } from "./tools.js" */
/** @import { Advice } from "./types.js" */

/** @type {Record<string, string>} */
const VERBS = { mistake: "Clear it", solution: "Pitch them" };

export class Why {
  /** @type {Advice | null} */
  #advice = null;
  #asking = false;
  #hintsTaken = 0;
  #site;

  /** @param {import("./campsite.js").Campsite} site */
  constructor(site) {
    this.#site = site;
  }

  /** @returns {Tool} */
  tool() {
    return {
      label: "Why?",
      icon: "help",
      key: "w",
      title: "Explain the next step. Ask again to take it and see the one after",
      use: () => this.#ask("tentwood/why", this.#advice?.kind === "solution" ? null : this.#advice),
    };
  }

  /**
   * @param {string} [idea] the level's own
   * @returns {Tool}
   */
  hintTool(idea) {
    const steps = [
      { name: "the idea", show: () => this.#sayIdea(idea ?? "") },
      { name: "a move", show: () => this.#ask("tentwood/why") },
      { name: "solution", show: () => this.#ask("tentwood/solution") },
    ].slice(idea ? 0 : 1);
    const step = () => steps[this.#hintsTaken % steps.length];
    return {
      label: "Hint",
      icon: "bulb",
      key: "i",
      title: "First the idea, then a move, then the solution",
      costly: true,
      use: async () => {
        if (this.#asking || this.#site.resting) return;
        await step().show();
        this.#hintsTaken++;
        this.#site.draw();
      },
      look: () => ({ detail: step().name }),
    };
  }

  /** Begin afresh, on another puzzle. */
  reset() {
    this.#advice = null;
    this.#hintsTaken = 0;
  }

  /** Put the advice away: the board is about to change. */
  dismiss() {
    if (!this.#advice) return;
    this.#advice = null;
    this.#site.board.light(null);
    if (!this.#asking) sayStanding(this.#site);
  }

  /** @param {string} idea */
  #sayIdea(idea) {
    this.dismiss();
    this.#noteHelp();
    this.#site.guide.say("idea", "The idea", idea);
  }

  #noteHelp() {
    this.#site.session.run.helped = true;
    this.#site.mode.save();
  }

  /**
   * @param {string} question the name of a call
   * @param {Advice | null} [taken] advice to follow first
   */
  async #ask(question, taken) {
    if (this.#asking) return;
    const { session, editor, guide } = this.#site;
    this.#asking = true;
    if (taken) editor.apply(changes(taken));
    try {
      while (await this.#site.caughtUp()) {
        const { position, queue } = session.run;
        const advice = await call(question, { state: position.state });
        // An answer about a board that has changed since would mislead.
        if (session.run.position === position && queue.length === 0) return this.#show(advice);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      guide.say("refusal", "No answer", explain(error));
    } finally {
      this.#asking = false;
    }
  }

  /** @param {Advice} advice */
  #show(advice) {
    const { board, guide, editor, session } = this.#site;
    const onclick = () => {
      if (advice.kind === "solution") session.run.watched = true;
      editor.apply(changes(advice));
      focusBoard();
    };
    this.#advice = advice;
    this.#noteHelp();
    (advice.kind === "mistake" ? sounds.conflict : sounds.hint)();
    board.light(advice);
    const props = { class: "button primary", type: "button", onclick };
    const isDeep = advice.chain.length > 0;
    const button = el("button", props, isDeep ? "Rule it out" : (VERBS[advice.kind] ?? "Mark it"));
    const argument = isDeep ? chainStepper(advice, board) : advice.sentence;
    guide.say(advice.kind, advice.title, argument, button);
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
