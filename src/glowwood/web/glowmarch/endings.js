/** The dialogs for a cleared stage, a stage about to be lost, and the end of a run. */

import { submitForm } from "../leaderboard/submit.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { downloadReplay, watchReplay } from "../shell/replay.js";
import { playLink, randomSeed } from "../shell/seed.js";
import { tally } from "../shell/tally.js";
import { ENGINE } from "./constants.js";
import { forgetRun, replayOf, SLUG } from "./run.js";
import { playClear, playLoss } from "./sounds.js";

/** @import { Choice } from "../shell/dialog.js" */
/** @import { Game } from "./game.js" */
/** @import { Frame } from "./types.js" */

const REWIND_SECONDS = 3;
const STRAY_CLICK_MS = 350;
/** @type {Record<string, string>} */
const BONUSES = {
  stage: "Stage cleared",
  charges: "Charges kept",
  allHome: "Everyone home",
  clock: "Time left",
  steady: "Steady unused",
};

/**
 * The dialog that this frame calls for, if any. It resolves once the player's choice is made.
 * @type {(game: Game, frame: Frame, restart: () => Promise<void>) => Promise<void> | undefined}
 */
export function openEnding(game, frame, restart) {
  if (frame.phase === "stageClear") return cleared(game, frame);
  if (frame.phase === "done") return over(game, frame, restart);
  return frame.brink ? brink(game, frame) : undefined;
}

/** @type {(game: Game, title: string, body: (Node | string)[], choices: Choice[]) => Promise<void>} */
async function ask(game, title, body, choices) {
  if (game.run.practice) choices.splice(-1, 0, { label: "Rewind", value: "rewind" });
  const dialog = openDialog({ title, body, choices, sticky: true, className: "ending" });
  ignoreStrayInput(dialog.element);
  const choice = await dialog.closed;
  game.fast = false;
  game.script = [];
  if (choice === "proceed") game.proceed();
  else if (choice === "rewind")
    game.seek(game.timeline.tick - REWIND_SECONDS * ENGINE.ticksPerSecond);
  else game.act({ type: choice });
}

/**
 * These dialogs open in the thick of play. A key that was already down, or a click meant for the
 * cavern, must not answer them.
 * @param {HTMLElement} dialog
 */
function ignoreStrayInput(dialog) {
  let pressed = false;
  /** @param {KeyboardEvent} event */
  const guard = (event) => {
    pressed ||= event.type === "keydown" && !event.repeat;
    if (!pressed) event.preventDefault();
  };
  dialog.addEventListener("keydown", guard);
  dialog.addEventListener("keyup", guard);
  dialog.classList.add("opening");
  setTimeout(() => dialog.classList.remove("opening"), STRAY_CLICK_MS);
}

/** @type {(game: Game, frame: Frame) => Promise<void>} */
function cleared(game, { stage, homed, cohort, score, stageScore, clearBonus }) {
  playClear();
  const lines = Object.entries(clearBonus ?? {}).map(([key, points]) => ({
    label: BONUSES[key] ?? key,
    points,
  }));
  const arrivals = lines.reduce((rest, { points }) => rest - points, stageScore);
  const body = [
    tally(
      [{ label: "Arrivals", note: `${homed} of ${cohort}`, points: arrivals }, ...lines],
      "This stage",
    ),
    el("p", {}, "Your score is ", el("strong", {}, number(score))),
  ];
  return ask(game, `Stage ${number(stage)} clear`, body, [
    { label: "Next cavern", value: "proceed", kind: "primary", focus: true },
  ]);
}

/** @type {(game: Game, frame: Frame) => Promise<void>} */
function brink(game, { homed, need, clockTicks }) {
  playLoss();
  const body = [
    `${homed} of the ${need} needed are home, and the stage is about to be lost.`,
    "Retry gives you the same cavern again, and costs only the points of this attempt.",
  ];
  return ask(game, clockTicks > 1 ? "Too few came home" : "Out of time", body, [
    { label: "End run", value: "proceed", kind: "danger" },
    { label: "Retry", value: "retry", kind: "primary", focus: true },
  ]);
}

/** @type {(game: Game, frame: Frame, restart: () => Promise<void>) => Promise<void>} */
async function over({ run, timeline }, frame, restart) {
  const replay = replayOf(run, timeline, frame);
  /** @type {(name: "play" | "download", label: string, use: typeof watchReplay) => HTMLElement} */
  const button = (name, label, use) =>
    el(
      "button",
      { class: "button chip", type: "button", onclick: () => use(replay) },
      icon(name),
      label,
    );
  const body = [
    el("p", { class: "final-score" }, el("strong", {}, number(frame.score)), " points"),
    `You reached stage ${number(frame.stage)} and led ${plural(frame.totalHomed, "Chalkback")} home.`,
    !run.practice && frame.score > 0 && submitForm(replay),
    el(
      "div",
      { class: "dialog-actions" },
      button("play", "Watch replay", watchReplay),
      button("download", "Download replay", downloadReplay),
    ),
  ];
  /** @type {Choice[]} */
  const choices = [
    { label: "New seed", value: "new" },
    { label: "Play again", value: "again", kind: "primary" },
  ];
  const choice = await openDialog({ title: "The march is over", body, choices, sticky: true })
    .closed;
  forgetRun(run);
  if (choice === "again") return restart();
  location.assign(playLink(SLUG, randomSeed(), run.practice ? 1 : undefined));
  return new Promise(() => {});
}
