// The time that a player spends on a daily puzzle, while it is in sight.

const TICK_MS = 250;
// A longer gap between two looks means that the computer slept.
const LONGEST_GAP_MS = 3000;

export class Stopwatch {
  seconds = 0;

  /**
   * @param {() => boolean} running
   * @param {(seconds: number) => void} show
   */
  constructor(running, show) {
    let lookedAt = performance.now();
    setInterval(() => {
      const gap = Math.min(performance.now() - lookedAt, LONGEST_GAP_MS);
      lookedAt = performance.now();
      if (!running() || document.hidden || document.querySelector("dialog[open]")) return;
      this.seconds += gap / 1000;
      show(this.seconds);
    }, TICK_MS);
  }
}
