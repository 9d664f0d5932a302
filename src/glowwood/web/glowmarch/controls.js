/** The buttons beside the cavern, and the banner that waits for the player. */

import { byId, el, setText } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { animate } from "../shell/motion.js";
import { pause } from "../shell/pause.js";
import { absorbSecondClick } from "../shell/slips.js";
import { ENGINE } from "./constants.js";
import { atBanner } from "./frames.js";
import { setShare } from "./gauges.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Game } from "./game.js" */
/** @import { Frame } from "./types.js" */

// A press of Steady that lasts fewer ticks than this is a click, which switches it on or off.
const CLICK_TICKS = 3;

/** @type {(element: Element, name: string, value: boolean) => void} */
export function setState(element, name, value) {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {number} ticks */
export const seconds = (ticks) => `${(ticks / ENGINE.ticksPerSecond).toFixed(1)} s`;

/** @type {(name: IconName, label: string, key: string, onclick?: () => void) => HTMLButtonElement} */
const control = (name, label, key, onclick) =>
  el(
    "button",
    {
      class: `button control ${label.toLowerCase()}`,
      type: "button",
      "aria-keyshortcuts": key,
      onclick,
    },
    icon(name),
    el("span", {}, label),
    el("kbd", { "aria-hidden": "true" }, key),
  );

/** @param {Game} game */
export function togglePause(game) {
  if (game.run.practice) game.stopped = !game.stopped;
  else if (game.running) pause();
}

/** @type {(button: HTMLElement, hold: (held: boolean) => void) => void} */
function whileHeld(button, hold) {
  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    hold(true);
  });
  for (const type of ["lostpointercapture", "blur"]) {
    button.addEventListener(type, () => hold(false));
  }
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    button.addEventListener(
      type,
      ({ key }) => [" ", "Enter"].includes(key) && hold(type === "keydown"),
    );
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {() => Game} game */
export function createControls(game) {
  /** @param {string} type */
  const send = (type) => () => game().act({ type });
  const steady = control("hourglass", "Steady", "Space");
  const fast = control("fast", "Fast", "F", () => {
    game().fast = !game().fast;
  });
  const rest = control("pause", "Pause", "P", () => togglePause(game()));
  const offers = {
    undo: control("undo", "Undo", "Z", send("undo")),
    retry: control("retry", "Retry", "R", send("retry")),
    advance: control("skip", "Advance", "A", send("advance")),
    steady,
  };
  const [steadyLeft, undoLeft] = [el("small"), el("small")];
  steady.title = "Hold, or click to keep it on, to slow the stream. Unused Steady pays a bonus.";
  steady.querySelector("span")?.append(steadyLeft);
  offers.undo.querySelector("span")?.append(undoLeft);
  /** @type {number | null} */
  let pressedAt = null;
  whileHeld(steady, (held) => {
    const { tick } = game().timeline;
    const clicked = !held && pressedAt !== null && tick - pressedAt < CLICK_TICKS;
    if (clicked) game().steadyLocked = !game().steadyLocked;
    pressedAt = held ? (pressedAt ?? tick) : null;
    game().steadyHeld = held;
  });

  const [heading, brief] = [el("h2"), el("p")];
  /** @param {MouseEvent} click */
  const begin = (click) => {
    // On a phone, Retry is about to take this button's place.
    absorbSecondClick(click);
    game().proceed();
  };
  const start = el(
    "button",
    { class: "button primary", type: "button", onclick: begin },
    icon("play"),
    "Start",
  );
  const banner = el(
    "section",
    { class: "banner panel", "aria-live": "polite" },
    el("div", {}, heading, brief),
    start,
  );
  const buttons = el(
    "div",
    { class: "controls" },
    steady,
    offers.undo,
    fast,
    rest,
    offers.retry,
    offers.advance,
  );
  let budget = 1;

  /** @param {Frame} frame */
  function show(frame) {
    const waiting = atBanner(frame);
    const title = game().single?.title ?? `Stage ${number(frame.stage)}`;
    if (waiting && (banner.hidden || heading.textContent !== title)) announce(title);
    banner.hidden = !waiting;
    setText(heading, title);
    setText(
      brief,
      `Bring ${frame.need} of ${frame.cohort} home. You can place marks before you start.`,
    );
    for (const [name, button] of Object.entries(offers)) {
      setState(button, "aria-disabled", !frame.offered.includes(name));
    }
    setState(steady, "aria-pressed", game().steady || game().steadyLocked);
    setState(fast, "aria-pressed", game().fast);
    setState(rest, "aria-pressed", game().stopped);
    setState(rest, "aria-disabled", waiting);
    offers.advance.classList.toggle("primary", frame.offered.includes("advance"));
    budget = Math.max(waiting ? 1 : budget, frame.steadyTicks);
    setText(steadyLeft, seconds(frame.steadyTicks));
    setShare(steady, frame.steadyTicks / budget);
    const undoTicks = frame.offered.includes("undo") ? frame.undoTicks : null;
    setText(undoLeft, undoTicks === null ? "" : seconds(undoTicks));
    setShare(offers.undo, (undoTicks ?? 0) / ENGINE.undoTicks);
  }

  return { element: el("div", { class: "deck" }, buttons, banner), show };
}

/** @param {string} title */
function announce(title) {
  const card = byId("title-card");
  setText(card, title);
  animate(card, { opacity: [0, 1, 1, 0], letterSpacing: ["0.02em", "0.08em"] }, 2200);
}
