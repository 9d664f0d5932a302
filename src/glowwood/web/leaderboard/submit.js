// The form that ends a ranked run: a name, then the run's place or the cause of its refusal.

import { address } from "../shell/address.js";
import { ApiError } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { requestOnce } from "../shell/server.js";
import { recall, remember } from "../shell/storage.js";
import { boardLink } from "./links.js";

const MAX_NAME = 40;

document.head.append(
  el("link", { rel: "stylesheet", href: address("/static/leaderboard/submit.css") }),
);

/**
 * @param {import("../shell/replay.js").Replay} replay
 * @returns {HTMLElement}
 */
export function submitForm(replay) {
  const name = el("input", {
    class: "input",
    name: "name",
    value: String(recall("name", "")),
    maxlength: MAX_NAME,
    required: true,
    autocomplete: "nickname",
    spellcheck: "false",
  });
  const button = el("button", { class: "button primary", type: "submit" }, "Submit");
  const fields = el(
    "div",
    { class: "submit-fields" },
    el("label", { class: "field" }, "Your name, for the leaderboard", name),
    button,
  );
  const status = el("div", { class: "submit-status", role: "status", tabindex: -1 });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    status.replaceChildren(el("p", { class: "muted" }, "Replaying your run to check its score…"));
    try {
      const receipt = await requestOnce("/ui/leaderboard/entries", {
        body: { name: name.value, replay },
        timeout: 120_000,
      });
      remember("name", receipt.entry.name);
      status.replaceChildren(result(receipt));
      status.focus();
      fields.remove();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      status.replaceChildren(el("p", { class: "error" }, `Not entered: ${error.message}`));
      button.ariaDisabled = null;
    }
  }

  return el("form", { class: "submit-form", onsubmit }, fields, status);
}

/** @param {{entry: import("./links.js").Entry, rank: number, dayRank: number | null, skipped: boolean}} receipt */
function result({ entry, rank, dayRank, skipped }) {
  const places = `${dayRank ? `#${number(dayRank)} today, ` : ""}#${number(rank)} of all time`;
  const day = dayRank ? entry.day : null;
  const href = boardLink({ game: entry.game, day, rank: dayRank ?? rank });
  return el(
    "div",
    { class: "submit-result" },
    icon("trophy"),
    el("strong", {}, places),
    el(
      "p",
      {},
      el("bdi", {}, entry.name),
      ` is entered with ${number(entry.score)} points`,
      skipped ? ", banked before the first skip. " : ". ",
      el("a", { href }, "See the leaderboard"),
    ),
  );
}
