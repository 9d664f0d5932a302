// What a player is told when a level will not open, or a run cannot go on.

import { address } from "./address.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { downloadReplay } from "./replay.js";
import { explain } from "./words.js";

/**
 * The engine has refused a run, as it does when a saved one is damaged. Say why, let the player
 * keep what they have played, and load the page again.
 * @param {unknown} error
 * @param {import("./replay.js").Replay} replay
 * @param {() => void} discard forgets the saved run
 */
export async function showFailure(error, replay, discard) {
  const download = el(
    "button",
    { class: "button", type: "button", onclick: () => downloadReplay(replay) },
    "Download the run",
  );
  const choice = await openDialog({
    title: "This run cannot go on",
    body: [explain(error), download],
    choices: [
      { label: "Start over", value: "discard", kind: "danger" },
      { label: "Try again", value: "", kind: "primary", focus: true },
    ],
    sticky: true,
  }).closed;
  if (choice === "discard") discard();
  location.reload();
}

/**
 * Say why the address leads to no level. It never resolves, since there is nothing to play.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
export function showDeadEnd(error) {
  const home = el("a", { class: "button primary", href: address("/") }, "Back to Glowwood");
  openDialog({
    title: "This level will not open",
    body: [
      el("p", { role: "alert" }, explain(error)),
      el("div", { class: "dialog-actions" }, home),
    ],
    sticky: true,
  });
  return new Promise(() => {});
}
