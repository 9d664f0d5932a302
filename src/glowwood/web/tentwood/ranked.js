// A ranked run: the seed's ladder from camp 1, against the daylight.

import { recordDay, recordRun } from "../progress/store.js";
import { confirmDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { iconButton, setHeaderTools, shareButton } from "../shell/header.js";
import { reducedMotion } from "../shell/motion.js";
import { isPaused, pause, pauseWhenHidden } from "../shell/pause.js";
import { downloadReplay } from "../shell/replay.js";
import { Slot, watchSlot } from "../shell/saves.js";
import { playLink } from "../shell/seed.js";
import { Campsite } from "./campsite.js";
import { Daylight } from "./daylight.js";
import { showEnding } from "./ending.js";
import { earnings, payOf } from "./guide.js";
import { showHelp } from "./help.js";
import { LOW_TICKS } from "./hud.js";
import { beginRanked, SLUG, savedRun } from "./run.js";
import * as sounds from "./sounds.js";
import { boardTools, hintTool } from "./tools.js";
import { TICKS_PER_SECOND } from "./types.js";

/** @import { Run } from "./types.js" */

const CELEBRATION_MS = 2000;
// The next camp waits for the player's hand to be still, so that no late click lands on it.
const STILL_MS = 500;

/**
 * @param {number} seed
 * @param {(daylightTicks: number) => void} setLight
 */
export async function playRanked(seed, setLight) {
  const slot = new Slot(SLUG, seed);
  const run = (await savedRun(slot)) ?? (await beginRanked(seed));
  history.replaceState(null, "", playLink(SLUG, seed));
  new RankedRun(run, slot, setLight).open();
}

class RankedRun {
  #ended = false;
  #shownTicks;
  #setLight;

  /**
   * @param {Run} run
   * @param {Slot} slot
   * @param {(daylightTicks: number) => void} setLight
   */
  constructor(run, slot, setLight) {
    this.run = run;
    this.slot = slot;
    this.site = new Campsite(run, this);
    this.session = this.site.session;
    this.daylight = new Daylight(
      this.session,
      () => this.#draining(),
      () => this.#showDaylight(),
    );
    this.#shownTicks = this.daylight.ticksLeft;
    this.#setLight = setLight;
  }

  open() {
    const { replay } = this.run;
    const stop = () => pause("Paused", "The sun is waiting for you.");
    setHeaderTools(
      shareButton(`Seed ${replay.seed}`),
      iconButton("download", "Download this run", () => downloadReplay(replay)),
      iconButton("help", "How to play", showHelp),
      iconButton("pause", "Pause", stop),
    );
    this.site.open({ p: stop, "?": showHelp });
    this.site.play(this.run, [
      ...boardTools(this.site),
      hintTool(this.site, true),
      {
        label: "Break camp",
        icon: "skip",
        key: "k",
        title: "Skip this camp, for no points and no daylight",
        use: () => this.#skip(),
      },
      {
        label: "End run",
        icon: "flag",
        key: "e",
        title: "Stop here and keep every point",
        use: () => this.#end(),
      },
    ]);
    this.#showDaylight();
    watchSlot(() => this.slot);
    pauseWhenHidden(() => this.session.started);
    if (this.session.started) pause("Welcome back", "Your run is just as you left it.");
    else if (this.session.observation.status === "done") this.save();
  }

  save() {
    const { run } = this;
    const { camp, score, status } = run.position.observation;
    if (this.#ended || run.queue.length + run.replay.actions.length === 0) return;
    this.#ended = status === "done";
    this.slot.save(run, { level: camp, score, finished: this.#ended });
    if (!this.#ended) return;
    recordRun(run.replay, camp);
    showEnding(run, this.discard);
  }

  discard = () => {
    this.#ended = true;
    this.slot.clear();
  };

  beforeMove() {
    this.daylight.flush();
    return !isPaused() && this.daylight.ticksLeft > 0;
  }

  /** @param {boolean} solved */
  async campOver(solved) {
    const { site } = this;
    const { lastCamp } = this.session.observation;
    if (solved && lastCamp) {
      recordDay();
      site.board.element.dataset.pay = `+${number(payOf(lastCamp))}`;
      site.guide.say(
        "solved",
        `Camp ${number(lastCamp.camp)} is pitched`,
        ...earnings(lastCamp, true),
      );
    } else site.guide.say("skipped", "On to the next camp");
    await wait(solved ? CELEBRATION_MS : STILL_MS);
    while (performance.now() - site.triedAt < STILL_MS) await wait(STILL_MS / 5);
    site.showCamp();
  }

  /** Daylight drains only while the player can see a camp and move on it. */
  #draining() {
    const open =
      !this.site.resting && !this.session.leaving && !document.querySelector("dialog[open]");
    return open && this.session.observation.status === "playing";
  }

  #showDaylight() {
    const left = this.daylight.ticksLeft;
    const before = this.#shownTicks;
    // The sun climbs back gradually when a camp earns daylight.
    const climbing = left > before && !reducedMotion();
    this.#shownTicks = climbing ? Math.min(left, before + Math.max(20, (left - before) / 4)) : left;
    this.site.hud.showDaylight(this.#shownTicks);
    this.#setLight(this.#shownTicks);
    const second = (/** @type {number} */ ticks) => Math.ceil(ticks / TICKS_PER_SECOND);
    if (left <= LOW_TICKS && second(left) < second(before)) sounds.cricket();
    if (left <= LOW_TICKS && before > LOW_TICKS) {
      this.site.guide.say(
        "dusk",
        "Night is falling",
        `Less than ${second(LOW_TICKS)} seconds of daylight are left.`,
      );
    }
  }

  async #skip() {
    if (!(await this.site.caughtUp())) return;
    const banked = el("strong", {}, `${number(this.session.observation.score)} points`);
    const isFirst = this.run.scoreAtSkip === null;
    const warning = [
      "You move on to the next camp, with no points and no daylight for this one.",
      isFirst &&
        el(
          "p",
          {},
          "The leaderboard ranks only the score banked before your first skip: ",
          banked,
          ". You can play on, but that figure will not grow.",
        ),
    ];
    if (await confirmDialog("Break camp?", warning, "Break camp")) this.site.act("breakCamp");
  }

  async #end() {
    if (!(await this.site.caughtUp())) return;
    const kept = `You keep all ${number(this.session.observation.score)} points.`;
    if (await confirmDialog("End the run?", [kept], "End run")) this.site.act("endRun");
  }
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
