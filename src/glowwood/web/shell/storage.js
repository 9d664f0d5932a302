// What the browser remembers: settings, and runs in progress.

import { notice } from "./notice.js";

const PREFIX = "glowwood.";
const VERSION = 1;
const RUNS_KEPT = 8;

/**
 * @typedef {object} RunSummary
 * @property {number} seed
 * @property {number} level
 * @property {number} score
 */

let warned = false;

/**
 * @param {string} key
 * @param {any} [fallback]
 * @returns {any}
 */
export function recall(key, fallback = null) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Keep a JSON value, or forget the key if it is `null`.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    if (!warned)
      notice("This browser's storage is full or off, so a reload will lose the run.", "bad");
    warned = true;
  }
}

/**
 * Keep a ranked run under its seed. The home page offers the newest from its summary.
 * @param {string} slug
 * @param {RunSummary} summary
 * @param {unknown} run
 */
export function saveRun(slug, summary, run) {
  const runs = [summary, ...savedRuns(slug).filter(({ seed }) => seed !== summary.seed)];
  for (const { seed } of runs.splice(RUNS_KEPT)) remember(`run.${slug}.${seed}`, null);
  remember(`run.${slug}.${summary.seed}`, { version: VERSION, run });
  remember(`runs.${slug}`, runs);
}

/**
 * @param {string} slug
 * @param {number} seed
 * @returns {any} What `saveRun` was given, or `null`.
 */
export function loadRun(slug, seed) {
  const saved = recall(`run.${slug}.${seed}`);
  return saved?.version === VERSION ? saved.run : null;
}

/**
 * @param {string} slug
 * @param {number} seed
 */
export function dropRun(slug, seed) {
  remember(`run.${slug}.${seed}`, null);
  remember(
    `runs.${slug}`,
    savedRuns(slug).filter((run) => run.seed !== seed),
  );
}

/**
 * A game's saved runs, newest first.
 * @param {string} slug
 * @returns {RunSummary[]}
 */
export function savedRuns(slug) {
  const runs = recall(`runs.${slug}`);
  return Array.isArray(runs) ? runs : [];
}
