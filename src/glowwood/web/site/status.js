// The note at the foot of the page that says how loading goes.

import { el, setText } from "../shell/dom.js";

const label = el("span");
const bar = el("progress", { "aria-label": "Loading the games" });
const note = el("div", { class: "site-note loading", hidden: true }, label, bar);
document.body.append(note);

/** @param {number | null} share of the download; `null` once the games can be played */
export function showProgress(share) {
  note.hidden = share === null;
  const downloading = share !== null && share < 1;
  setText(label, downloading ? `Loading the games… ${Math.floor(100 * share)}%` : "Starting…");
  if (downloading) bar.value = share;
  else bar.removeAttribute("value");
}

/**
 * @param {string} cause
 * @param {() => void} retry
 */
export function showFailure(cause, retry, what = "The games could not be loaded.") {
  note.hidden = true;
  function onclick() {
    failure.remove();
    retry();
  }
  const failure = el(
    "div",
    { class: "site-note failed", role: "alert" },
    el("p", {}, `${what} Check your connection.`, el("small", {}, cause)),
    el("button", { class: "button primary", type: "button", onclick }, "Try again"),
  );
  // An open dialog would leave the button out of reach.
  (document.querySelector("dialog[open]") ?? document.body).append(failure);
}
