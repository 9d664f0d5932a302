import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { downloadReplay } from "../shell/replay.js";

/**
 * The server will not go on with a run, as when a saved one is damaged. Say why, and let the
 * player keep what they have played.
 * @param {Error} error
 * @param {import("../shell/replay.js").Replay} replay
 * @param {() => void} discard
 */
export async function showFailure(error, replay, discard) {
  const download = el(
    "button",
    { class: "button", type: "button", onclick: () => downloadReplay(replay) },
    "Download the run",
  );
  const choice = await openDialog({
    title: "This run cannot go on",
    body: [error.message, download],
    choices: [
      { label: "Try again", value: "" },
      { label: "Start afresh", value: "discard", kind: "danger" },
    ],
    sticky: true,
  }).closed;
  if (choice === "discard") discard();
  location.reload();
}
