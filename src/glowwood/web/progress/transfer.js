// Progress as a file, to keep or to take to another browser.

import { currentDay, isDay } from "../shell/days.js";
import { download } from "../shell/files.js";
import { GAMES } from "../shell/games.js";
import { MEDALS, mergeProgress, readProgress, VERSION } from "./store.js";

const FORMAT = "glowwood-progress";
const MAX_BYTES = 20_000_000;

/** A file that cannot be imported. The message says why. */
export class ImportError extends Error {}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} slug */
const isGame = (slug) => typeof slug === "string" && Object.hasOwn(GAMES, slug);

/** @type {(isSound: (value: any) => boolean) => (part: any) => boolean} */
const listOf = (isSound) => (part) => Array.isArray(part) && part.every(isSound);
/** @type {(isSound: (value: any, key: string) => boolean) => (part: any) => boolean} */
const tableOf = (isSound) => (part) =>
  isObject(part) && Object.entries(part).every(([key, value]) => isSound(value, key));

/** How to tell that each part of a file is sound. */
const PARTS = {
  levels: tableOf(
    (record, key) =>
      isGame(key.split("/")[0]) &&
      isCount(record?.best) &&
      listOf((medal) => MEDALS.includes(medal))(record.medals),
  ),
  dailies: tableOf(
    (result, key) =>
      typeof result === "string" && isGame(key.split("/")[0]) && isDay(key.split("/")[1]),
  ),
  days: listOf(isDay),
  runs: listOf(
    (run) =>
      typeof run?.id === "string" &&
      /^[a-z\d]+$/.test(run.id) &&
      isGame(run.game) &&
      Number.isSafeInteger(run.seed) &&
      isCount(run.score) &&
      isCount(run.level) &&
      isDay(run.date),
  ),
  replays: tableOf((replay) => isGame(replay?.game) && Array.isArray(replay.actions)),
};

export function exportProgress() {
  const file = { format: FORMAT, version: VERSION, ...readProgress() };
  download(`${FORMAT}-${currentDay()}.json`, `${JSON.stringify(file)}\n`);
}

/**
 * Add a file's progress to this browser's: all of it, or none if any part is damaged.
 * @param {File} file
 * @returns {Promise<import("./store.js").Progress>} what the file held
 * @throws {ImportError}
 */
export async function importProgress(file) {
  /** @param {string} cause */
  const refuse = (cause) => new ImportError(`${file.name} ${cause}. Nothing was changed.`);
  if (file.size > MAX_BYTES) throw refuse("is too large to be a progress file");
  let data;
  try {
    data = JSON.parse(await file.text());
  } catch {
    throw refuse("is not JSON in UTF-8, or has been cut short");
  }
  if (data?.format !== FORMAT) throw refuse("is not a file of Glowwood progress");
  if (data.version > VERSION) throw refuse("comes from a newer release of Glowwood");
  if (data.version !== VERSION) throw refuse("has no version");
  for (const [name, isSound] of Object.entries(PARTS)) {
    if (!isSound(data[name])) throw refuse(`is damaged in its “${name}”`);
  }
  if (!mergeProgress(data)) throw refuse("does not fit in this browser's storage");
  return data;
}
