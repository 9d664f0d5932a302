/** The Glowmarch page: its parts put together, and the loop that draws them. */

import { confirmDialog, openDialog } from "../shell/dialog.js";
import { byId, el, setText } from "../shell/dom.js";
import { iconButton, mountHeader, shareButton } from "../shell/header.js";
import { pause, pauseWhenHidden } from "../shell/pause.js";
import { downloadReplay } from "../shell/replay.js";
import { ABILITIES, createAbilityBar } from "./abilities.js";
import { Board } from "./board.js";
import { ENGINE } from "./constants.js";
import { createControls } from "./controls.js";
import { openEnding } from "./endings.js";
import { halts } from "./frames.js";
import { Game } from "./game.js";
import { createGauges } from "./gauges.js";
import { listenToKeys } from "./keys.js";
import { fieldGuide, isTaught, teach } from "./lesson.js";
import { createPractice } from "./practice/panel.js";
import { beginRun, forgetRun, keepRun, linkOf, openRun, replayOf } from "./run.js";
import { playChanges, playRefusal } from "./sounds.js";

/** @import { Run } from "./run.js" */
/** @import { Frame } from "./types.js" */

const firstRun = await openRun();
/** @type {Game} */
let game;
/** @type {Frame | undefined} */
let drawn;
/** @type {Promise<void> | undefined} */
let ending;
let kept = { revision: -1, tick: 0 };
let lastTime = 0;

const current = () => game;
const board = new Board(current);
const gauges = createGauges();
const abilities = createAbilityBar((ability) => {
  game.ability = ability;
});
const controls = createControls(current);
const practice = firstRun.practice ? createPractice(current, board, play) : undefined;
const seedChip = shareButton("");

/** @param {Run} run */
function play(run) {
  game = new Game(run, {
    refused(action, message) {
      if (action.type === "setPace") return;
      board.refuse(action, message);
      playRefusal();
    },
    failed: (error) => giveUp(run, error),
  });
  drawn = undefined;
  kept = { revision: -1, tick: 0 };
  scrollTo(0, 0);
  history.replaceState(null, "", linkOf(run));
  setText(seedChip.querySelector(".chip-label") ?? seedChip, `Seed ${run.heading.seed}`);
}

async function restart() {
  const { seed, level, startAt } = game.run.heading;
  play(await beginRun(seed, game.run.practice, { level, startAt }));
}

/** @type {(run: Run, error: unknown) => Promise<void>} */
async function giveUp(run, error) {
  const choice = await openDialog({
    title: "This run cannot go on",
    body: [error instanceof Error ? error.message : `${error}`],
    choices: [
      { label: "Start over", value: "over", kind: "danger" },
      { label: "Try again", value: "again", kind: "primary", focus: true },
    ],
    sticky: true,
  }).closed;
  if (choice === "again") return play({ ...run, saved: game.timeline.save() });
  forgetRun(run);
  await restart();
}

async function endRun() {
  const body = ["You keep the score you have, and this stage pays no bonus."];
  if (await confirmDialog("End this run?", body, "End run")) game.act({ type: "endRun" });
}

/** The score that goes with the moves is known only once the server has seen them all. */
function download() {
  const { run, timeline } = game;
  if (timeline.frame && timeline.settled) downloadReplay(replayOf(run, timeline, timeline.frame));
  else requestAnimationFrame(download);
}

/** Keep the run if it has new moves, or has gone `slack` ticks since it was last kept. */
function keep(slack = 1) {
  const { timeline, frame } = game;
  const { revision, tick } = timeline;
  if (!frame || (revision === kept.revision && Math.abs(tick - kept.tick) < slack)) return;
  kept = { revision, tick };
  keepRun(game.run, timeline, frame);
}

/** @param {Frame} frame The first of a stage, or the first since the page was loaded. */
function welcome(frame) {
  if (!frame.charges[game.ability]) {
    game.ability = ABILITIES.find(({ ability }) => frame.charges[ability])?.ability ?? game.ability;
  }
  byId("march").hidden = false;
  board.focus();
  if (halts(frame)) return;
  if (game.run.practice) game.stopped = true;
  else pause("Welcome back", "Your run is where you left it.");
}

/** @param {number} time */
function loop(time) {
  requestAnimationFrame(loop);
  game.update(time - lastTime);
  lastTime = time;
  const { frame, timeline } = game;
  if (!frame) return;
  if (frame.stage !== drawn?.stage) welcome(frame);
  // Behind a dialog the picture stands still, which spares the battery.
  if (frame !== drawn || !document.querySelector("dialog[open]") || ending) {
    playChanges(
      board.draw(frame, () => practice?.paint(frame)),
      frame,
    );
  }
  drawn = frame;
  gauges.show(frame);
  abilities.show(frame, game.ability);
  controls.show(frame);
  practice?.show(frame);
  byId("march").classList.toggle("steady", game.steady);
  keep(ENGINE.ticksPerSecond);
  if (!ending && timeline.settled) {
    ending = openEnding(game, frame, restart)?.then(() => {
      ending = undefined;
      board.focus();
    });
  }
}

play(firstRun);
mountHeader({
  title: "Glowmarch",
  tools: [
    seedChip,
    iconButton("download", "Download the run so far", download),
    iconButton("help", "How to play", teach),
    iconButton("flag", "End run", endRun),
  ],
});
byId("ledger").append(
  el("div", { class: "panel" }, gauges.element),
  practice?.element ?? fieldGuide(),
);
byId("tools").append(abilities.element, ...controls.elements);
// A click on a button leaves the keys with the cavern.
byId("march").addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  board.focus();
});
listenToKeys(current, board, practice?.keys ?? {});
pauseWhenHidden(() => game.running);
addEventListener("pagehide", () => keep());
document.addEventListener("visibilitychange", () => keep());
requestAnimationFrame(loop);
if (!isTaught()) teach();
