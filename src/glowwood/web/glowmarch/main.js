/** The Glowmarch page: its parts put together, and the loop that draws them. */

import { briefing, shareLevelButton, showLesson, singleTools } from "../campaign/briefing.js";
import { byId, el } from "../shell/dom.js";
import { showFailure } from "../shell/failure.js";
import { iconButton, mountHeader, setHeaderTools, shareButton } from "../shell/header.js";
import { reducedMotion } from "../shell/motion.js";
import { pause, pauseWhenHidden } from "../shell/pause.js";
import { isPlaytest } from "../shell/playtest.js";
import { downloadReplay } from "../shell/replay.js";
import { watchSlot } from "../shell/saves.js";
import { ABILITIES, createAbilityBar } from "./abilities.js";
import { Board } from "./board.js";
import { ENGINE } from "./constants.js";
import { createControls } from "./controls.js";
import { confirmEnd, flawlessName, openEnding } from "./endings.js";
import { halts } from "./frames.js";
import { Game } from "./game.js";
import { createGauges } from "./gauges.js";
import { listenToKeys } from "./keys.js";
import { fieldGuide, isTaught, teach } from "./lesson.js";
import { createPractice } from "./practice/panel.js";
import { proofOf } from "./practice/solution.js";
import { createPrompt } from "./prompt.js";
import { openRun, replayOf, SLUG, saveRun } from "./run.js";
import { playChanges, playRefusal } from "./sounds.js";
import { refusalOf, wasteOf } from "./words.js";

/** @import { OpenRun } from "./run.js" */
/** @import { Frame } from "./types.js" */

mountHeader({ title: "Glowmarch" });
addEventListener("hashchange", () => location.reload());

const first = await openRun();
/** @type {Game} */
let game;
/** @type {Frame | undefined} */
let drawn;
/** @type {unknown[]} */
let painted = [];
/** @type {Promise<void> | undefined} */
let ending;
let saved = { mark: "", tick: 0 };
let lastTime = 0;

const current = () => game;
const page = { go, allCanGetHome: false };
const board = new Board(current);
const gauges = createGauges();
const abilities = createAbilityBar((ability) => {
  game.ability = ability;
});
const controls = createControls(current);
const prompt = createPrompt(current);
const practice = first.run.practice ? createPractice(current, board, go) : undefined;
const about = el("div", { class: "about panel" });

/** @param {OpenRun} open */
async function play(open) {
  const { run, slot, single } = open;
  const proof = await proofOf(single);
  const { need, cohort } = single?.start.level ?? {};
  page.allCanGetHome = Boolean(proof?.allHome) && need < cohort;
  game = new Game(open, {
    refused(action, reason) {
      if (action.type === "setPace") return;
      board.explain(action, refusalOf(action, reason));
      playRefusal();
    },
    wasted: (sigil) => board.explain(sigil, wasteOf(sigil)),
    failed(error) {
      const { timeline, frame } = game;
      showFailure(error, replayOf(run, timeline, frame ?? { score: 0 }), () => slot?.clear());
    },
  });
  drawn = undefined;
  saved = { mark: markOfSave(), tick: game.timeline.tick };
  board.scene.litAs = single?.inPack && single.inPack.chapter + 1;
  practice?.begin(proof);
  about.replaceChildren(...(single ? [briefing(single, flawlessName(page))] : []));
  byId("march").classList.toggle("single", single !== null);
  scrollTo(0, 0);
  const { seed, level } = run.heading;
  // Practice that release 1 saved may be on a file's cavern, under a seed's address.
  const link = () => (level ? shareLevelButton(SLUG, { level }) : shareButton(`Seed ${seed}`));
  setHeaderTools(
    ...(single ? singleTools(single) : [link()]),
    !isPlaytest && iconButton("download", "Download the run so far", download),
    iconButton("help", "How to play", teach),
    !single && iconButton("flag", "End run", endRun),
  );
  introduce();
}

async function introduce() {
  const { single, timeline } = game;
  if (!isTaught() && !isPlaytest) await teach();
  if (single && timeline.moves.length === 0) await showLesson(single);
}

/** @param {string} [link] Without one, the same run begins again. */
async function go(link) {
  if (link) history.replaceState(null, "", link);
  else game.slot?.clear();
  // The run that is being left must not write to its slot while the next one opens.
  game.slot = null;
  await play(await openRun());
}

async function endRun() {
  if (await confirmEnd()) game.act({ type: "endRun" });
}

/** The score that goes with the moves is known only once the engine has seen them all. */
async function download() {
  await game.settle();
  if (game.frame) downloadReplay(replayOf(game.run, game.timeline, game.frame));
}

/** Changes when there is more to save than the passing of time. */
function markOfSave() {
  const { timeline, run, frame } = game;
  const isOver = frame?.phase === "stageClear" || frame?.phase === "done";
  return `${[timeline.revision, run.helped, run.watched, isOver]}`;
}

/** Save the run if it has new moves, or has gone `slack` ticks since it was last saved. */
function save(slack = 1) {
  const { timeline, frame } = game;
  const mark = markOfSave();
  if (!frame || (mark === saved.mark && Math.abs(timeline.tick - saved.tick) < slack)) return;
  saved = { mark, tick: timeline.tick };
  saveRun(game, timeline, frame);
}

/** @param {Frame} frame The first of a stage, or the first since the page was loaded. */
function welcome(frame) {
  if (!frame.charges[game.ability]) {
    game.ability = ABILITIES.find(({ ability }) => frame.charges[ability])?.ability ?? game.ability;
  }
  // Opening a run changes nothing, and must not claim it from another tab.
  if (!drawn) saved.mark = markOfSave();
  byId("march").hidden = false;
  board.focus();
  if (halts(frame)) return;
  if (game.run.practice) game.stopped = true;
  else pause("Welcome back", "Your run is where you left it.");
}

/**
 * Behind a dialog, and for those who ask for less motion, the picture stands still until something
 * in it changes, which spares the battery.
 * @param {Frame} frame
 */
function needsPaint(frame) {
  const before = painted;
  painted = [frame, ...board.contents(), ...(practice?.contents() ?? [])];
  const isStill = reducedMotion() || (document.querySelector("dialog[open]") && !ending);
  return !isStill || painted.some((part, index) => part !== before[index]);
}

/** @param {number} time */
function loop(time) {
  requestAnimationFrame(loop);
  // No time passes until the player has seen the run, and a resumed one has been paused.
  game.update(drawn ? time - lastTime : 0);
  lastTime = time;
  const { frame, timeline } = game;
  if (!frame) return;
  if (frame.stage !== drawn?.stage) welcome(frame);
  if (needsPaint(frame)) {
    playChanges(
      board.draw(frame, () => practice?.paint(frame)),
      frame,
    );
  }
  drawn = frame;
  gauges.show(frame);
  abilities.show(frame, game.ability);
  controls.show(frame);
  prompt.show(frame);
  practice?.show(frame);
  byId("march").classList.toggle("steady", game.steady);
  save(ENGINE.ticksPerSecond);
  if (!ending && timeline.settled) {
    ending = openEnding(game, frame, page)?.then(() => {
      ending = undefined;
      board.focus();
    });
  }
}

await play(first);
byId("ledger").append(
  about,
  el("div", { class: "readings panel" }, gauges.element),
  practice?.element ?? fieldGuide(),
);
byId("tools").append(abilities.element, controls.element, prompt.element);
// A click on a button leaves the keys with the cavern.
byId("march").addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  board.focus();
});
listenToKeys(current, board, practice?.keys ?? {});
pauseWhenHidden(() => game.running);
watchSlot(() => game.slot);
addEventListener("pagehide", () => save());
document.addEventListener("visibilitychange", () => save());
requestAnimationFrame(loop);
