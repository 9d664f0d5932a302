// Asking the engine about a draft in the background, and showing its verdict.

import { ApiError, call } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { explain } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */
/** @typedef {"good" | "warn" | "bad" | "plain" | "busy"} Tone */

// Long enough that a quick stroke asks once, and too short to notice.
const STROKE_MS = 25;

/** The questions about one form of a draft. Once it has changed, nothing here goes on. */
export class Check {
  #stop = new AbortController();

  /**
   * @param {HTMLElement} panel
   * @param {() => void} proved called when the level is known to be clearable
   */
  constructor(panel, proved) {
    this.panel = panel;
    this.proved = proved;
  }

  /** @param {() => Promise<void>} questions */
  async run(questions) {
    this.say("busy", "Checking…");
    try {
      await this.wait(STROKE_MS);
      await questions();
    } catch (error) {
      if (this.#stop.signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      this.say("bad", "It cannot be checked", explain(error));
    }
    this.panel.ariaBusy = "false";
  }

  cancel() {
    this.#stop.abort();
  }

  /** @type {(name: string, body: object) => Promise<any>} */
  async ask(name, body) {
    const reply = await call(`editing/${name}`, body, { signal: this.#stop.signal });
    this.#stop.signal.throwIfAborted();
    return reply;
  }

  /** @param {number} milliseconds */
  async wait(milliseconds) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    this.#stop.signal.throwIfAborted();
  }

  /** @type {(tone: Tone, title: string, ...body: Child[]) => void} */
  say(tone, title, ...body) {
    this.panel.ariaBusy = "true";
    this.panel.dataset.tone = tone;
    this.panel.replaceChildren(el("h2", {}, title));
    this.add(...body);
  }

  /** @param {...Child} body */
  add(...body) {
    for (const part of body) {
      if (part) this.panel.append(part instanceof Node ? part : el("p", {}, part));
    }
  }
}
