// Practice: one puzzle at a time, with no daylight, no rank and an explanation on request.

import { ApiError } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { iconButton, mountHeader, shareButton } from "../shell/header.js";
import { downloadReplay } from "../shell/replay.js";
import { randomSeed } from "../shell/seed.js";
import { recall, remember } from "../shell/storage.js";
import { Campsite } from "./campsite.js";
import { choosePuzzle } from "./chooser.js";
import { earnings } from "./guide.js";
import { showHelp } from "./help.js";
import { fill, linkTo } from "./orders.js";
import { Why } from "./why.js";

/** @import { Order } from "./orders.js" */

const SAVED = "practice.tentwood";
// The sky of practice, in ticks of daylight: a dusk that never ends.
const DUSK = 420;

/**
 * @param {Order} order
 * @param {(daylightTicks: number) => void} setLight
 */
export async function practise(order, setLight) {
  setLight(DUSK);
  document.body.classList.add("practice");
  const saved = recall(SAVED);
  try {
    const run = saved?.link === linkTo(order) ? saved.run : await fill(order);
    history.replaceState(null, "", linkTo(order));
    new Practice(order, run).open();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    mountHeader({ title: "Tentwood" });
    await choosePuzzle(order, start, error.message);
  }
}

/**
 * Go to a new puzzle, but only once the server has agreed to it.
 * @param {Order} order
 */
async function start(order) {
  remember(SAVED, { link: linkTo(order), run: await fill(order) });
  location.assign(linkTo(order));
}

class Practice {
  /**
   * @param {Order} order
   * @param {import("./types.js").Run} run
   */
  constructor(order, run) {
    this.order = order;
    this.run = run;
    this.site = new Campsite(run, this);
    this.why = new Why(this.site);
  }

  open() {
    const { seed } = this.order;
    mountHeader({
      title: "Tentwood",
      tools: [
        shareButton(seed === undefined ? "Pasted puzzle" : `Seed ${seed}`),
        iconButton("download", "Download this run", () => downloadReplay(this.run.replay)),
        iconButton("help", "How to play", showHelp),
      ],
    });
    this.site.hud.showDaylight(null);
    this.site.open(
      [
        {
          label: "Why?",
          icon: "help",
          key: "w",
          title: "Explain the next step. Ask again to take it and see the one after",
          use: () => this.why.next(),
        },
        {
          label: "New puzzle",
          icon: "grid",
          key: "n",
          title: "Any camp, any size and tier, or one that you paste",
          use: () => this.#choose(),
        },
      ],
      { "?": showHelp },
    );
  }

  save() {
    remember(SAVED, this.site.resting ? null : { link: linkTo(this.order), run: this.run });
  }

  discard = () => remember(SAVED, null);

  beforeMove() {
    this.why.dismiss();
    return true;
  }

  campOver() {
    const { lastCamp } = this.run.position.observation;
    const { seed, level, tier } = this.order;
    /** @type {(label: string, order: Order) => HTMLElement} */
    const link = (label, order) => el("a", { class: "button primary", href: linkTo(order) }, label);
    this.site.guide.say(
      "solved",
      "The camp is pitched",
      ...(lastCamp ? earnings(lastCamp, false) : []),
      level && link("Next camp", { seed, level: level + 1 }),
      tier && link("Another like it", { ...this.order, seed: randomSeed() }),
    );
  }

  #choose() {
    return choosePuzzle(this.order, start);
  }
}
