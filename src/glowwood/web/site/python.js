// One Python worker, and the calls that wait for it.

import { showFailure, showProgress } from "./status.js";

/**
 * @typedef {{name: string, body: string, today: number}} Call
 * @typedef {{status: number, text: string}} Reply
 * @typedef {{call: Call, signal?: AbortSignal, resolve: (reply: Reply) => void}} Job
 */

export class Python {
  /** @type {Job[]} They wait here and not in the worker, so that an aborted one is never run. */
  #queue = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {Worker | undefined} Set while a worker is ready for calls. */
  #worker;
  /** @type {(longCalls: string[]) => void} */
  #onReady = () => {};
  /** @type {Promise<string[]>} The calls that are long searches. It settles once Python runs. */
  ready = new Promise((resolve) => {
    this.#onReady = resolve;
  });

  /** @param {boolean} showsProgress */
  constructor(showsProgress) {
    this.showsProgress = showsProgress;
    this.#start("default");
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal] once it is aborted, the promise may never settle
   * @returns {Promise<Reply>}
   */
  run(call, signal) {
    return new Promise((resolve) => {
      this.#queue.push({ call, signal, resolve });
      this.#next();
    });
  }

  /** @param {RequestCache} cache */
  #start(cache) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {(share: number | null) => unknown} */
    const progress = (share) => this.showsProgress && showProgress(share);
    /** @param {string} cause */
    const fail = (cause) => {
      worker.onmessage = null;
      worker.terminate();
      this.#worker = undefined;
      if (this.#running) this.#queue.unshift(this.#running);
      this.#running = undefined;
      // The browser's cache may hold what was damaged.
      showFailure(cause, () => this.#start("reload"));
    };
    worker.onerror = () => fail("a script did not arrive");
    worker.onmessage = ({ data }) => {
      if ("progress" in data) progress(data.progress);
      else if ("failure" in data) fail(data.failure);
      else if ("reply" in data) this.#finish(data.reply);
      else {
        progress(null);
        this.#worker = worker;
        this.#onReady(data.longCalls);
        this.#next();
      }
    };
    progress(0);
    worker.postMessage({ cache });
  }

  /** @param {Reply} reply */
  #finish(reply) {
    this.#running?.resolve(reply);
    this.#running = undefined;
    if (reply.status === 500) {
      // After a fault, such as running out of memory, Python may be beyond use.
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#start("default");
    }
    this.#next();
  }

  #next() {
    if (!this.#worker || this.#running) return;
    this.#queue = this.#queue.filter(({ signal }) => !signal?.aborted);
    this.#running = this.#queue.shift();
    if (this.#running) this.#worker.postMessage({ call: this.#running.call });
  }
}
