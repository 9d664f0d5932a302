// The screen at the end of a ranked run.

import { submitForm } from "../leaderboard/submit.js";
import { address } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { downloadReplay, watchReplay } from "../shell/replay.js";
import { playLink, randomSeed } from "../shell/seed.js";
import * as art from "./art.js";
import * as sounds from "./sounds.js";

// Night may fall in the middle of a flurry of clicks, and none of them may press "Play again".
const DEAF_MS = 800;

/**
 * @param {import("./types.js").Run} run
 * @param {() => void} discard forgets the run, so that its seed can be played again
 */
export function showEnding({ position, replay, scoreAtSkip }, discard) {
  const playAgain = () => {
    discard();
    location.reload();
  };
  const { score, campsSolved, campsSkipped, daylightTicks } = position.observation;
  const skipped = campsSkipped > 0 ? `, ${number(campsSkipped)} skipped` : "";
  sounds.nightfall();
  openDialog({
    title: daylightTicks === 0 ? "Night has fallen" : "The run is over",
    className: "ending",
    deafMs: DEAF_MS,
    sticky: true,
    body: [
      el("div", { class: "vignette" }, art.tree(1), art.tent(), art.tree(0)),
      // The focus rests here, where a last hurried key press can do no harm.
      el(
        "p",
        { class: "final", tabindex: -1, autofocus: true },
        el("strong", {}, number(score)),
        " points",
      ),
      `${plural(campsSolved, "camp")} pitched${skipped}, on seed ${replay.seed}.`,
      scoreAtSkip !== null &&
        `The leaderboard ranks the ${number(scoreAtSkip)} banked before your first skip.`,
      (scoreAtSkip ?? score) > 0 && submitForm(replay),
      el(
        "div",
        { class: "dialog-actions" },
        button("retry", "Play again", playAgain),
        el(
          "a",
          { class: "button", href: playLink("tentwood", randomSeed()) },
          icon("skip"),
          "New seed",
        ),
        button("play", "Watch", () => watchReplay(replay)),
        button("download", "Download", () => downloadReplay(replay)),
      ),
      el("p", {}, el("a", { href: address("/") }, "Back to Glowwood")),
    ],
  });
}

/**
 * @param {import("../shell/icons.js").IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
function button(name, label, onclick) {
  return el("button", { class: "button", type: "button", onclick }, icon(name), label);
}
