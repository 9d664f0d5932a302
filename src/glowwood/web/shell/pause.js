// The one pause of a page: by the player, by a hidden tab or by a lost server. While a clock is
// running, only the player ends a pause, so that play never restarts behind their back.

import { el, setText } from "./dom.js";
import { guardDialog } from "./slips.js";

/** @type {Set<(paused: boolean) => void>} */
const listeners = new Set();
let clockRuns = () => false;
let paused = false;
let serverLost = false;
let needsPlayer = false;

const title = el("h2", { id: "pause-title" });
const text = el("p", { id: "pause-text", role: "status" });
const button = el("button", { class: "button primary", type: "button", onclick: resume }, "Resume");
/** @type {HTMLDialogElement} */
const dialog = el(
  "dialog",
  {
    id: "pause",
    class: "dialog pause",
    "aria-labelledby": "pause-title",
    "aria-describedby": "pause-text",
    oncancel: (event) => serverLost && event.preventDefault(),
    onkeydown: resumeOnP,
    // Escape can close a dialog whatever `cancel` says.
    onclose: () => paused && !dialog.open && (serverLost ? dialog.showModal() : resume()),
  },
  el("div", { class: "pause-spark" }),
  title,
  text,
  el("div", { class: "dialog-actions" }, button),
);

export function isPaused() {
  return paused;
}

/**
 * Hear of each pause and each resumption.
 * @param {(paused: boolean) => void} listener
 */
export function onPause(listener) {
  listeners.add(listener);
}

/**
 * Pause whenever the tab is hidden while `running()` says that the game's clock runs.
 * @param {() => boolean} running
 */
export function pauseWhenHidden(running) {
  clockRuns = running;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && running()) pause("Paused", "The clock stopped while you were away.");
  });
}

/** Pause until the player resumes. */
export function pause(heading = "Paused", message = "The clock is stopped.") {
  needsPlayer = true;
  if (!serverLost) show(heading, message);
}

/** @param {boolean} lost */
export function setServerLost(lost) {
  serverLost = lost;
  if (lost) {
    needsPlayer ||= clockRuns();
    show("Lost the server", "Paused, and nothing is lost. Trying to reach it again…");
  } else if (needsPlayer) {
    show("The server is back", "Everything is as you left it.");
  } else {
    resume();
  }
}

/**
 * @param {string} heading
 * @param {string} message
 */
function show(heading, message) {
  setText(title, heading);
  setText(text, message);
  button.hidden = serverLost;
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) {
    dialog.showModal();
    guardDialog(dialog);
  }
  button.focus();
  announce(true);
}

/** @param {KeyboardEvent} event */
function resumeOnP(event) {
  if (event.key.toLowerCase() !== "p" || event.ctrlKey || event.metaKey) return;
  // The game would hear the same press, and pause again.
  event.stopPropagation();
  if (!event.repeat && !serverLost) resume();
}

function resume() {
  needsPlayer = false;
  dialog.close();
  announce(false);
}

/** @param {boolean} now */
function announce(now) {
  if (now === paused) return;
  paused = now;
  for (const listener of listeners) listener(now);
}
