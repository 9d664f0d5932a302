// A game's page inside an editor's frame: the way back, and word of a clear.

import { el } from "./dom.js";
import { icon } from "./icons.js";

/** The key that leads from an editor to its playtest, and back. */
export const PLAYTEST_KEY = "e";

export const isPlaytest = parent !== window && new URLSearchParams(location.search).has("playtest");

export function backToEditor() {
  parent.postMessage({ playtest: "over" }, location.origin);
}

/**
 * Tell the editor, if there is one, how its level was cleared.
 * @param {{ actions: unknown[] }} replay
 */
export function reportClear({ actions }) {
  if (isPlaytest) parent.postMessage({ playtest: "cleared", actions }, location.origin);
}

export function playtestButton() {
  return el(
    "button",
    {
      class: "button chip",
      type: "button",
      title: `Back to the editor (${PLAYTEST_KEY.toUpperCase()})`,
      onclick: backToEditor,
    },
    icon("back"),
    el("span", { class: "chip-label" }, "Back to the editor"),
  );
}

if (isPlaytest) {
  addEventListener("keydown", (event) => {
    const held = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    // A playtest has no text box, and the key must work over a dialog too.
    if (event.key.toLowerCase() === PLAYTEST_KEY && !held) backToEditor();
  });
}
