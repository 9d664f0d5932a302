// Saved runs, for both games. Each run has a slot of its own, and a tab may write to a slot only
// if it has seen what is there, so an older run never replaces a newer one.

import { openDialog } from "./dialog.js";
import { onStorageChange, recall, recallList, remember } from "./storage.js";

const VERSION = 1;
const RANKED_KEPT = 12;
const UNRANKED_KEPT = 40;

/**
 * What the home page shows of a ranked run.
 * @typedef {object} RunSummary
 * @property {number} seed
 * @property {number} level
 * @property {number} score
 * @property {boolean} [finished]
 */

/**
 * A game's saved ranked runs, newest first.
 * @param {string} slug
 * @returns {RunSummary[]}
 */
export function savedRuns(slug) {
  return recallList(`runs.${slug}`);
}

/** @returns {{game: string, ranked: boolean} | null} The kind of run that was saved last. */
export const lastPlayed = () => recall("last");

export class Slot {
  /** The slot's content when this tab last read or wrote it, as JSON. */
  #seen;
  #outdated = false;
  #slug;
  #name;

  /**
   * @param {string} slug
   * @param {number | string} name a ranked run's seed, or a text that tells unranked ones apart
   */
  constructor(slug, name) {
    this.#slug = slug;
    this.#name = name;
    this.#seen = this.#read();
  }

  /** @returns {any} The run that `save` was last given, or `null`. */
  load() {
    const saved = JSON.parse(this.#seen);
    return saved?.version === VERSION ? saved.run : null;
  }

  /**
   * @param {unknown} run
   * @param {Omit<RunSummary, "seed">} [summary] of a ranked run
   */
  save(run, summary) {
    if (!this.#write({ version: VERSION, run })) return;
    const ranked = typeof this.#name === "number";
    const list = [ranked ? { seed: this.#name, ...summary } : this.#name, ...this.#others()];
    if (list.length > (ranked ? RANKED_KEPT : UNRANKED_KEPT)) {
      // A finished run makes way first, since it is also among the past runs.
      const finished = list.findLastIndex((item, index) => index > 0 && item.finished);
      const [old] = list.splice(finished, 1);
      remember(this.#keyOf(old.seed ?? old), null);
    }
    remember(this.#listKey, list);
    remember("last", { game: this.#slug, ranked });
  }

  clear() {
    if (this.#write(null)) remember(this.#listKey, this.#others());
  }

  /** If another tab has changed the slot, stop play in this one and offer the newer run. */
  checkIsCurrent() {
    if (!this.#outdated && this.#read() !== this.#seen) {
      this.#outdated = true;
      offerNewerRun();
    }
    return !this.#outdated;
  }

  /** @param {unknown} content */
  #write(content) {
    const text = JSON.stringify(content);
    if (text === this.#seen || !this.checkIsCurrent()) return false;
    if (!remember(this.#keyOf(this.#name), content)) return false;
    this.#seen = text;
    return true;
  }

  #read() {
    return JSON.stringify(recall(this.#keyOf(this.#name)));
  }

  /** @param {number | string} name */
  #keyOf(name) {
    return `run.${this.#slug}.${name}`;
  }

  get #listKey() {
    return `${typeof this.#name === "number" ? "runs" : "unranked"}.${this.#slug}`;
  }

  #others() {
    return recallList(this.#listKey).filter((item) => (item.seed ?? item) !== this.#name);
  }
}

/**
 * Tell the player as soon as another tab plays on with this tab's run.
 * @param {() => Slot | null} slot
 */
export function watchSlot(slot) {
  onStorageChange(() => slot()?.checkIsCurrent());
}

async function offerNewerRun() {
  await openDialog({
    title: "This run went on in another tab",
    body: ["Every move made there is saved. You can take the run up here, or close this tab."],
    choices: [{ label: "Continue here", value: "", kind: "primary" }],
    sticky: true,
  }).closed;
  location.reload();
}

/**
 * Release 1 had one place a game for practice, which for Glowmarch also held a finished run, and
 * kept a finished Tentwood run in the tab's history. Move each into a slot.
 */
function moveOldSaves() {
  const places = { glowmarch: "glowmarch.aside", tentwood: "practice.tentwood" };
  for (const [slug, key] of Object.entries(places)) {
    const old = recall(key);
    if (typeof old?.link !== "string") continue;
    const query = old.link.split("?")[1];
    const slot = new Slot(slug, query.startsWith("practice") ? query : old.run.heading.seed);
    if (!slot.load()) slot.save(old.run, { level: 1, score: 0, finished: true });
    if (slot.load()) remember(key, null);
    // Nobody knows whether this was played last.
    remember("last", null);
  }
  const finished = history.state?.finished;
  if (!finished) return;
  const { seed, score } = finished.replay;
  const slot = new Slot("tentwood", seed);
  if (!slot.load()) slot.save(finished, { level: 1, score, finished: true });
  history.replaceState(null, "");
}

moveOldSaves();
