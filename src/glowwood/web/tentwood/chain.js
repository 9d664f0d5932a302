// A deep what-if, told one step at a time, with the supposed marks shown faintly on the board.

import { el } from "../shell/dom.js";

/**
 * It opens on the conclusion, and returns there after the last step.
 * @param {import("./types.js").Advice} advice
 * @param {import("./board.js").Board} board
 */
export function chainStepper(advice, board) {
  const { chain } = advice;
  const sentence = el("p");
  const back = el("button", { class: "button", type: "button", onclick: () => move(-1) }, "Back");
  const next = el("button", { class: "button", type: "button", onclick: () => move(1) });
  let shown = 0;

  /** @param {number} by */
  function move(by) {
    shown = (shown + by + chain.length + 1) % (chain.length + 1);
    const steps = chain.slice(0, shown);
    const step = steps.at(-1);
    sentence.textContent = step ? `${shown} of ${chain.length}. ${step.sentence}` : advice.sentence;
    next.textContent = step ? "Next" : "Show how";
    if (!step && document.activeElement === back) next.focus();
    back.hidden = !step;
    if (!step) return board.light(advice);
    board.light({
      ...advice,
      because: step.because,
      tents: steps.flatMap((each) => each.tents),
      grass: steps.flatMap((each) => each.grass),
      // The last step is the broken rule, which is ringed in red.
      clear: shown === chain.length ? step.because : [],
    });
  }

  move(0);
  // The card grows upwards, so buttons below the sentence stay put as it changes.
  return el("div", { class: "what-if" }, sentence, el("div", {}, back, next));
}
