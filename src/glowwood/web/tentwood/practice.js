// Practice: one puzzle at a time, with no daylight, no rank and an explanation on request.

import { briefing, openLevelIn, showLesson, singleTools } from "../campaign/briefing.js";
import { recordClear, showResult } from "../campaign/result.js";
import { singleInAddress } from "../campaign/single.js";
import { recordDay } from "../progress/store.js";
import { ApiError } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { showDeadEnd } from "../shell/failure.js";
import { clock, plural } from "../shell/format.js";
import { iconButton, setHeaderTools, shareButton } from "../shell/header.js";
import { reducedMotion } from "../shell/motion.js";
import { isPlaytest } from "../shell/playtest.js";
import { downloadReplay } from "../shell/replay.js";
import { watchSlot } from "../shell/saves.js";
import { randomSeed, share } from "../shell/seed.js";
import { explain } from "../shell/words.js";
import { Campsite } from "./campsite.js";
import { choosePuzzle } from "./chooser.js";
import { earnings, payOf } from "./guide.js";
import { showHelp } from "./help.js";
import { linkTo, orderInLink, slotOf } from "./orders.js";
import { beginPractice, SLUG, savedRun } from "./run.js";
import { Stopwatch } from "./stopwatch.js";
import { boardTools, hintTool } from "./tools.js";
import { Why } from "./why.js";

/** @import { Single } from "../campaign/single.js" */
/** @import { Slot } from "../shell/saves.js" */
/** @import { Order } from "./orders.js" */
/** @import { Tool } from "./tools.js" */
/** @import { LastCamp, Run } from "./types.js" */
/** @typedef {{run: Run, order: Order, slot: Slot | null, single: Single | null}} OpenPuzzle */

// The sky of practice, in ticks of daylight: a dusk that never ends.
const DUSK = 420;
const CELEBRATION_MS = 1300;
const FLAWLESS = "No help";

/** @param {(daylightTicks: number) => void} setLight */
export async function practise(setLight) {
  setLight(DUSK);
  document.body.classList.add("practice");
  new Practice(await openPuzzle()).open();
}

/** @returns {Promise<OpenPuzzle>} The puzzle that the address names, as it was saved or anew. */
async function openPuzzle() {
  const single = await singleInAddress(SLUG).catch(showDeadEnd);
  const { seed, level, startAt } = single?.start ?? {};
  const order = single ? { seed, puzzle: level, level: startAt } : orderInLink();
  const slot = single ? single.slot : slotOf(order);
  try {
    const run = (await savedRun(slot)) ?? (await beginPractice(order));
    if (!single) history.replaceState(null, "", linkTo(order));
    return { run, order, slot, single };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (single) return showDeadEnd(error);
    history.replaceState(null, "", await choosePuzzle(order, explain(error)));
    return openPuzzle();
  }
}

class Practice {
  /** @param {OpenPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.site = new Campsite(puzzle.run, this);
    this.why = new Why(this.site);
    this.stopwatch = new Stopwatch(
      () => Boolean(this.puzzle.single?.day) && !this.site.resting,
      (seconds) => this.site.hud.showTime(seconds),
    );
  }

  open() {
    watchSlot(() => this.puzzle.slot);
    this.site.open({ "?": showHelp });
    this.#show();
  }

  #show() {
    const { run, order, single } = this.puzzle;
    const name = order.seed === undefined ? "Pasted puzzle" : `Seed ${order.seed}`;
    const link = () => shareButton(name, () => share(location.href, "this puzzle"));
    setHeaderTools(
      ...(single ? singleTools(single) : [link()]),
      !isPlaytest && iconButton("download", "Download this run", () => downloadReplay(run.replay)),
      iconButton("help", "How to play", showHelp),
    );
    this.why.reset();
    this.stopwatch.seconds = run.seconds ?? 0;
    this.site.hud.isSingle = single !== null;
    this.site.hud.showDaylight(null);
    this.site.play(run, this.#tools());
    if (single && run.replay.actions.length === 0) showLesson(single);
  }

  /** @returns {Tool[]} */
  #tools() {
    const { single } = this.puzzle;
    /** @param {"edit" | "print"} page */
    const openIn = (page) => () => {
      const { rows, cols, trees, rowClues, colClues } = this.site.board.camp;
      const level = { rows, cols, trees, rowClues, colClues };
      openLevelIn(page, SLUG, { level, title: single?.title, author: single?.author });
    };
    /** @type {Tool[]} */
    const tools = [
      ...boardTools(this.site),
      single ? this.why.hintTool(single.inPack?.entry.idea) : hintTool(this.site, false),
      this.why.tool(),
    ];
    if (isPlaytest) return tools;
    if (!single?.inPack && !single?.day) {
      const title = "Any camp, any size and tier, or one that you paste";
      const use = async () => this.#go(await choosePuzzle(single ? {} : this.puzzle.order));
      tools.push({ label: "New puzzle", icon: "grid", key: "n", title, use });
    }
    return [
      ...tools,
      { label: "Edit", icon: "edit", title: "Edit this level", use: openIn("edit") },
      { label: "Print", icon: "print", title: "Print this level", use: openIn("print") },
    ];
  }

  /** @param {string} link of the puzzle to play now */
  async #go(link) {
    await this.site.session.settle();
    history.replaceState(null, "", link);
    this.puzzle = await openPuzzle();
    this.#show();
  }

  introduction() {
    const { single } = this.puzzle;
    return single && briefing(single, FLAWLESS);
  }

  save() {
    const { run, slot, single } = this.puzzle;
    if (single?.day) run.seconds = this.stopwatch.seconds;
    if (this.site.resting) slot?.clear();
    else slot?.save(run);
  }

  discard = () => this.puzzle.slot?.clear();

  beforeMove() {
    this.why.dismiss();
    return true;
  }

  /**
   * @param {boolean} _solved always, since practice cannot skip
   * @param {number} conflicts
   */
  campOver(_solved, conflicts) {
    const { run, order, single } = this.puzzle;
    const { lastCamp } = run.position.observation;
    if (!lastCamp) return;
    if (single) return this.#finish(single, lastCamp, conflicts);
    recordDay();
    const { seed, level, tier } = order;
    /** @type {(label: string, next: Order) => HTMLElement} */
    const button = (label, next) =>
      el("button", { class: "button primary", onclick: () => this.#go(linkTo(next)) }, label);
    this.site.guide.say(
      "solved",
      "The camp is pitched",
      ...earnings(lastCamp, false),
      level && button("Next camp", { seed, level: level + 1 }),
      tier && button("Another like it", { ...order, seed: randomSeed() }),
    );
  }

  /**
   * @param {Single} single
   * @param {LastCamp} camp
   * @param {number} conflicts
   */
  async #finish(single, camp, conflicts) {
    const { run } = this.puzzle;
    const { rows, cols } = this.site.board.camp;
    const summary = [
      `${rows}×${cols} in ${clock(Math.floor(this.stopwatch.seconds))}`,
      conflicts ? plural(conflicts, "conflict") : "no conflicts",
    ];
    const said = recordClear(single, {
      replay: run.replay,
      score: payOf(camp),
      flawless: { name: FLAWLESS, won: !run.helped },
      summary: summary.join(" · "),
      helped: Boolean(run.helped),
      watched: Boolean(run.watched),
    });
    this.site.guide.say("solved", "The camp is pitched");
    await new Promise((wake) => setTimeout(wake, reducedMotion() ? 0 : CELEBRATION_MS));
    const choice = await showResult(single, [...earnings(camp, false), ...said]);
    await this.#go((choice === "next" && single.inPack?.next) || location.href);
  }
}
