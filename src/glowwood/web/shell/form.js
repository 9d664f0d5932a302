// One of the small forms of a dialog that offers several ways to choose something.

import { ApiError } from "./api.js";
import { el } from "./dom.js";
import { explain } from "./words.js";

/**
 * @param {string} title
 * @param {Record<string, HTMLElement>} fields by label
 * @param {string} verb
 * @param {() => Promise<unknown>} submit may throw an `ApiError`, which is shown in the form
 */
export function form(title, fields, verb, submit) {
  const error = el("p", { class: "error", role: "alert" });
  const button = el("button", { class: "button primary" }, verb);
  const labels = Object.entries(fields).map(([label, input]) =>
    el("label", { class: "field" }, label, input),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    await showingErrors(error, submit);
    button.ariaDisabled = null;
  }
  return el(
    "form",
    { class: "choice", "aria-label": title, onsubmit },
    el("h3", {}, title),
    el("div", {}, ...labels, button),
    error,
  );
}

/**
 * Do something that the engine may refuse, and put the cause in `place` if it does.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export async function showingErrors(place, work) {
  place.textContent = "";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    place.textContent = explain(error);
  }
}
