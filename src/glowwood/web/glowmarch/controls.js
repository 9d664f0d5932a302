/** The buttons beside the cavern, and the banner that waits for the player. */

import { byId, el, setText } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { animate } from "../shell/motion.js";
import { pause } from "../shell/pause.js";
import { ENGINE } from "./constants.js";
import { atBanner } from "./frames.js";
import { setShare } from "./gauges.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Game } from "./game.js" */
/** @import { Frame } from "./types.js" */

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
  for (const type of ["lostpointercapture", "blur"])
    button.addEventListener(type, () => hold(false));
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
  steady.title = "Hold to slow the stream. Unused Steady pays a bonus.";
  steady.querySelector("span")?.append(steadyLeft);
  offers.undo.querySelector("span")?.append(undoLeft);
  whileHeld(steady, (held) => {
    game().steadyHeld = held;
  });

  const [heading, brief] = [el("h2"), el("p")];
  const start = el(
    "button",
    { class: "button primary", type: "button", onclick: () => game().proceed() },
    icon("play"),
    "Start",
  );
  const banner = el(
    "section",
    { class: "banner panel", "aria-live": "polite" },
    el("div", {}, heading, brief),
    start,
  );
  const prompt = el("p", { class: "prompt", role: "status" });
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
    if (waiting && (banner.hidden || !heading.textContent)) announce(frame);
    banner.hidden = !waiting;
    setText(heading, `Stage ${number(frame.stage)}`);
    setText(
      brief,
      `Bring ${frame.need} of ${frame.cohort} home. You can place marks before you start.`,
    );
    setText(prompt, promptFor(frame));
    for (const [name, button] of Object.entries(offers)) {
      setState(button, "aria-disabled", !frame.offered.includes(name));
    }
    setState(steady, "aria-pressed", game().steady);
    setState(fast, "aria-pressed", game().fast);
    setState(rest, "aria-pressed", game().stopped);
    setState(rest, "aria-disabled", waiting);
    offers.advance.classList.toggle("primary", frame.offered.includes("advance"));
    offers.retry.classList.toggle("primary", frame.outOfReach);
    budget = Math.max(waiting ? 1 : budget, frame.steadyTicks);
    setText(steadyLeft, seconds(frame.steadyTicks));
    setShare(steady, frame.steadyTicks / budget);
    const undoTicks = frame.offered.includes("undo") ? frame.undoTicks : null;
    setText(undoLeft, undoTicks === null ? "" : seconds(undoTicks));
    setShare(offers.undo, (undoTicks ?? 0) / ENGINE.undoTicks);
  }

  return { elements: [buttons, banner, prompt], show };
}

/** @param {Frame} frame */
function promptFor({ phase, outOfReach, offered }) {
  if (phase !== "playing") return "";
  if (outOfReach) return "Too many have drifted to meet the quota. Retry starts the stage again.";
  return offered.includes("advance") ? "Quota met. Advance now, or bring the rest home." : "";
}

/** @param {Frame} frame */
function announce({ stage }) {
  const card = byId("title-card");
  setText(card, `Stage ${number(stage)}`);
  animate(card, { opacity: [0, 1, 1, 0], letterSpacing: ["0.02em", "0.12em"] }, 2200);
}
