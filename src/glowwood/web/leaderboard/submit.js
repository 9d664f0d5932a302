// The form that ends a ranked run: a name, then the run's place or the cause of its refusal.
// On the static site, the run's place among the player's own stands in for it.

import { address, HAS_SERVER } from "../shell/address.js";
import { ApiError } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { longDate, number } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { requestOnce } from "../shell/server.js";
import { fingerprint, recall, remember } from "../shell/storage.js";
import { explain } from "../shell/words.js";
import { boardLink } from "./links.js";
import { ownRuns } from "./own_runs.js";

/**
 * @import { Entry, Standing } from "./links.js"
 * @typedef {object} Receipt
 * @property {Entry} entry
 * @property {boolean} isNew
 * @property {boolean} skipped
 * @property {Standing} allTime
 * @property {Standing} onSeed
 * @property {Standing | null} onDay
 * @property {string | null} seedDay The day whose seed the run is on, if any.
 */

const MAX_NAME = 40;
const SLOW_MS = 5000;
const GIVE_UP_MS = 30_000;
const NO_ANSWER =
  "No answer came, so the run may or may not be entered. Submit it again: it will not count twice.";

document.head.append(
  el("link", { rel: "stylesheet", href: address("/static/leaderboard/submit.css") }),
);

/**
 * @param {import("../shell/replay.js").Replay} replay
 * @returns {HTMLElement}
 */
export function submitForm(replay) {
  if (!HAS_SERVER) return el("div", { class: "submit-form" }, ownPlace(replay));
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
  /** @type {(tone: string, text: string) => void} */
  const say = (tone, text) => status.replaceChildren(el("p", { class: tone }, text));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    say("muted", "Replaying your run to check its score…");
    const slow = setTimeout(say, SLOW_MS, "muted", "The server is slow to answer. Still waiting…");
    try {
      const body = { name: name.value, replay };
      const receipt = await requestOnce("/ui/leaderboard/entries", { body, timeout: GIVE_UP_MS });
      remember("name", receipt.entry.name);
      status.replaceChildren(result(receipt));
      status.focus();
      fields.remove();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      say("error", error.status === 0 ? NO_ANSWER : `Not entered. ${explain(error)}`);
      button.ariaDisabled = null;
    } finally {
      clearTimeout(slow);
    }
  }

  return el("form", { class: "submit-form", onsubmit }, fields, status);
}

/** @param {Receipt} receipt */
function result(receipt) {
  const { entry, isNew, skipped, allTime, onSeed, onDay } = receipt;
  const { game, seed, day, id } = entry;
  const near = onDay ?? onSeed;
  const where = onDay ? "on the daily board" : `on seed ${seed}`;
  const href = boardLink({ game, ...(onDay ? { day } : { seed }), entry: id });
  return placeCard(
    `#${number(near.rank)} ${where}, #${number(allTime.rank)} of all time`,
    el("bdi", {}, entry.name),
    ` ${isNew ? "is" : "was already"} entered with ${number(entry.score)} points`,
    skipped ? ", banked before the first skip. " : ". ",
    [near, allTime].some(({ best }) => best.id !== id) &&
      `A board ranks each name's best, and this name has ${number(allTime.best.score)}. `,
    whyNotDaily(receipt),
    el("a", { href }, "See the leaderboard"),
  );
}

/** @param {import("../shell/replay.js").Replay} replay which has been recorded */
function ownPlace(replay) {
  const [runs, id] = [ownRuns(replay.game), fingerprint(replay)];
  const rank = runs.findIndex((run) => run.id === id) + 1;
  if (rank === 0)
    return el("p", { class: "error" }, "This run could not be saved. Download it to keep it.");
  return placeCard(
    rank === 1 ? "Your best run yet" : `#${number(rank)} of your ${number(runs.length)} runs`,
    rank > 1 ? `Your best is ${number(runs[0].score)}. ` : "It is kept in this browser. ",
    el("a", { href: boardLink({ game: replay.game, entry: id }) }, "See your bests"),
  );
}

/** @type {(title: string, ...text: import("../shell/dom.js").Child[]) => HTMLElement} */
function placeCard(title, ...text) {
  const parts = [icon("trophy"), el("strong", {}, title), el("p", {}, ...text)];
  return el("div", { class: "submit-result" }, ...parts);
}

/** @param {Receipt} receipt */
function whyNotDaily({ entry, onDay, seedDay }) {
  if (onDay) return "";
  if (!seedDay) return "The daily board takes only runs on the day's seed. ";
  const when = seedDay < entry.day ? "after that day ended" : "before that day began";
  return `It is not on the daily board of ${longDate(seedDay)}, as it was entered ${when}, UTC. `;
}
