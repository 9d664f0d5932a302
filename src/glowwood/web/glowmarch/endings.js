/** The dialogs for a cleared stage, a stage about to be lost, and the end of a run. */

import { recordClear, showResult } from "../campaign/result.js";
import { submitForm } from "../leaderboard/submit.js";
import { recordDay, recordRun } from "../progress/store.js";
import { address } from "../shell/address.js";
import { confirmDialog, openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { downloadReplay, watchReplay } from "../shell/replay.js";
import { playLink, randomSeed } from "../shell/seed.js";
import { tally } from "../shell/tally.js";
import { ENGINE } from "./constants.js";
import { replayOf, SLUG } from "./run.js";
import { playClear, playLoss } from "./sounds.js";

/** @import { Single } from "../campaign/single.js" */
/** @import { Choice } from "../shell/dialog.js" */
/** @import { Game } from "./game.js" */
/** @import { Frame } from "./types.js" */
/**
 * @typedef {object} Page
 * @property {(link?: string) => Promise<void>} go Open another run, or this one from its start.
 * @property {boolean} allCanGetHome Whether a proof has shown so.
 */

const REWIND_SECONDS = 3;
const REWIND = { label: "Rewind", value: "rewind" };
const SUMMARY_PIPS = 20;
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
 * @type {(game: Game, frame: Frame, page: Page) => Promise<void> | undefined}
 */
export function openEnding(game, frame, page) {
  if (frame.phase === "done") return over(game, frame, page);
  if (frame.brink) return aboutToLose(game, frame);
  if (frame.phase !== "stageClear") return undefined;
  playClear();
  return game.single ? singleCleared(game, game.single, frame, page) : cleared(game, frame);
}

/** @param {Page} page What the second medal asks for. */
export const flawlessName = (page) => (page.allCanGetHome ? "Everyone home" : "No help");

export function confirmEnd() {
  const body = ["You keep the score you have, and this stage pays no bonus."];
  return confirmDialog("End this run?", body, "End run");
}

/** @type {(game: Game, title: string, body: (Node | string)[], choices: Choice[]) => Promise<string>} */
function ask(game, title, body, choices) {
  const all = game.run.practice ? choices.toSpliced(-1, 0, REWIND) : choices;
  game.fast = false;
  return openDialog({ title, body, choices: all, sticky: true, className: "ending" }).closed;
}

/** @param {Game} game */
const rewind = (game) => game.seek(game.timeline.tick - REWIND_SECONDS * ENGINE.ticksPerSecond);

/** @param {Frame} frame */
function earnings({ homed, cohort, stageScore, clearBonus }) {
  const lines = Object.entries(clearBonus ?? {}).map(([key, points]) => ({
    label: BONUSES[key] ?? key,
    points,
  }));
  const arrivals = lines.reduce((rest, { points }) => rest - points, stageScore);
  const first = { label: "Arrivals", note: `${homed} of ${cohort}`, points: arrivals };
  return tally([first, ...lines], "This stage");
}

/** @type {(game: Game, frame: Frame) => Promise<void>} */
async function cleared(game, frame) {
  if (!game.run.watched) recordDay();
  const total = el("p", {}, "Your score is ", el("strong", {}, number(frame.score)));
  const choice = await ask(
    game,
    `Stage ${number(frame.stage)} clear`,
    [earnings(frame), total],
    [{ label: "Next cavern", value: "next", kind: "primary", focus: true }],
  );
  if (choice === "rewind") return rewind(game);
  game.run.watched = false;
  game.proceed();
}

/** @type {(game: Game, single: Single, frame: Frame, page: Page) => Promise<void>} */
async function singleCleared(game, single, frame, page) {
  const { run, timeline } = game;
  const { homed, cohort, stageScore: score } = frame;
  const pips = cohort > SUMMARY_PIPS ? "" : `${"●".repeat(homed)}${"○".repeat(cohort - homed)} `;
  const said = recordClear(single, {
    replay: replayOf(run, timeline, frame),
    score,
    flawless: {
      name: flawlessName(page),
      won: page.allCanGetHome ? homed === cohort : !run.helped,
    },
    summary: `${pips}${homed} of ${cohort} home · ${number(score)} points`,
    helped: Boolean(run.helped),
    watched: Boolean(run.watched),
  });
  game.fast = false;
  const choice = await showResult(single, [earnings(frame), ...said], [REWIND]);
  if (choice === "rewind") rewind(game);
  else await page.go(choice === "next" ? single.inPack?.next : undefined);
}

/** @type {(game: Game, frame: Frame) => Promise<void>} */
async function aboutToLose(game, { homed, need, clockTicks }) {
  playLoss();
  const body = [
    `${homed} of the ${need} needed are home, and the stage is about to be lost.`,
    "Retry gives you the same cavern again, and costs only the points of this attempt.",
  ];
  /** @type {Choice[]} */
  const choices = [{ label: "Retry", value: "retry", kind: "primary", focus: true }];
  if (!game.single) choices.unshift({ label: "End run", value: "end", kind: "danger" });
  for (;;) {
    const choice = await ask(
      game,
      clockTicks > 1 ? "Too few came home" : "Out of time",
      body,
      choices,
    );
    if (choice === "rewind") return rewind(game);
    if (choice === "retry") return game.act({ type: "retry" });
    if (await confirmEnd()) return game.proceed();
  }
}

/** @type {(game: Game, frame: Frame, page: Page) => Promise<void>} */
async function over({ run, timeline }, frame, page) {
  const replay = replayOf(run, timeline, frame);
  if (!run.practice) recordRun(replay, frame.stage);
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
    { label: "Home", value: "", use: () => location.assign(address("/")) },
    { label: "New seed", value: "new" },
    { label: "Play again", value: "again", kind: "primary" },
  ];
  const choice = await openDialog({ title: "The march is over", body, choices, sticky: true })
    .closed;
  const another = playLink(SLUG, randomSeed(), run.practice ? 1 : undefined);
  await page.go(choice === "new" ? another : undefined);
}
