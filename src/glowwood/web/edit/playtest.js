// A playtest: the game's own page in a frame over the editor, which keeps its undo history.

import { el } from "../shell/dom.js";

/**
 * Resolves when the author comes back.
 * @param {string} link to the level on the game's page
 * @param {(actions: unknown[]) => void} cleared
 * @returns {Promise<void>}
 */
export function playtest(link, cleared) {
  const url = new URL(link);
  url.search = "playtest";
  const frame = el("iframe", { src: url.href, title: "Playtest", onload: () => frame.focus() });
  const dialog = el("dialog", { class: "playtest", "aria-label": "Playtest" }, frame);
  const over = new AbortController();
  const { signal } = over;
  let leaving = false;

  // The playtest has a place in the tab's history, so that a phone's Back button ends it too.
  function leave() {
    if (!leaving) history.back();
    leaving = true;
  }

  addEventListener(
    "message",
    ({ source, origin, data }) => {
      if (source !== frame.contentWindow || origin !== location.origin) return;
      if (data?.playtest === "cleared") cleared(data.actions);
      if (data?.playtest === "over") leave();
    },
    { signal },
  );
  dialog.addEventListener("close", leave, { signal });
  history.pushState(null, "");
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    const end = () => {
      over.abort();
      dialog.close();
      dialog.remove();
      resolve();
    };
    addEventListener("popstate", end, { signal });
  });
}
