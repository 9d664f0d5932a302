// Keeping a double click, or a click meant for something else, from costing the player anything.

import { el } from "./dom.js";

/** About the longest gap in a double click. */
export const DOUBLE_CLICK_MS = 450;

/**
 * Cover the spot of a click for a moment, so that the second half of a double click lands on
 * nothing, whatever has come to lie there.
 * @param {MouseEvent} click
 */
export function absorbSecondClick({ detail, clientX, clientY }) {
  // A key press clicks with no count.
  if (detail === 0) return;
  const cover = el("div", {
    class: "click-cover",
    "--x": `${clientX}px`,
    "--y": `${clientY}px`,
    onmousedown: (event) => event.preventDefault(),
  });
  document.body.append(cover);
  after(cover, DOUBLE_CLICK_MS, () => cover.remove());
}

/**
 * A dialog may open in the thick of play, and close over the board. A key that was already down
 * or a click meant for the board must not answer it, and its own clicks must not reach the board.
 * @param {HTMLDialogElement} dialog that has just been opened
 * @param {number} deafMs how long it ignores the pointer
 */
export function guardDialog(dialog, deafMs = 350) {
  const closing = new AbortController();
  const options = { signal: closing.signal, capture: true };
  let pressed = false;
  /** @param {KeyboardEvent} event */
  const guardKey = (event) => {
    pressed ||= event.type === "keydown" && !event.repeat;
    if (!pressed) event.preventDefault();
  };
  dialog.addEventListener("keydown", guardKey, options);
  dialog.addEventListener("keyup", guardKey, options);
  dialog.addEventListener("click", (click) => dialog.open || absorbSecondClick(click), {
    signal: closing.signal,
  });
  dialog.addEventListener("close", () => closing.abort(), options);
  dialog.classList.add("opening");
  after(dialog, deafMs, () => dialog.classList.remove("opening"));
}

/**
 * Chromium takes a quick drag for a fling, even where nothing scrolls, and swallows the next tap.
 * @param {HTMLElement} element
 * @param {() => boolean} isDragging
 */
export function preventFling(element, isDragging) {
  element.addEventListener(
    "touchmove",
    (event) => {
      if (event.cancelable && event.touches.length === 1 && isDragging()) event.preventDefault();
    },
    { passive: false },
  );
}

/**
 * Wait on the clock that draws the page, so that the time counts from when the element is seen.
 * @type {(element: Element, milliseconds: number, then: () => void) => void}
 */
function after(element, milliseconds, then) {
  element.animate([], milliseconds).onfinish = then;
}
