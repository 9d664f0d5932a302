// What stands in for the server on the static site. Importing this starts it.

import { Python } from "./python.js";

function startEngine() {
  const main = new Python(true);
  /** @type {Python | undefined} A second worker, so that a long search holds up no play. */
  let searcher;
  return {
    ready: main.ready,
    /** @type {Python["run"]} */
    async run(call, signal) {
      if (!(await main.ready).includes(call.name)) return main.run(call, signal);
      searcher ??= new Python(false);
      return searcher.run(call, signal);
    },
  };
}

/** @typedef {{glowwoodEngine?: ReturnType<typeof startEngine>}} Host */

// A page in a frame of this site, such as a playtest, shares its parent's engine.
const shared = frameElement && /** @type {Host} */ (parent).glowwoodEngine;
export const engine = shared || startEngine();
/** @type {Host} */ (window).glowwoodEngine = engine;
