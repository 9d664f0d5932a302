// Finding packs. A pack's source is a shipped pack's name, the path of a file on this site, or
// "file:" and a fingerprint, for one that the player has opened from their own disk.

import { address } from "../shell/address.js";
import { ApiError, call, loadFile } from "../shell/api.js";
import { MAX_FILE_BYTES, readText, tooLarge } from "../shell/files.js";
import { GAMES } from "../shell/games.js";
import { fingerprint, recall, recallList, remember } from "../shell/storage.js";

/** @import { Progress } from "../progress/store.js" */
/**
 * @typedef {object} PackLevel
 * @property {string} id
 * @property {any} level
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [chapter]
 * @property {string} [idea]
 * @property {number} [par]
 * @property {number} [grade]
 */
/**
 * @typedef {object} Pack
 * @property {string} source
 * @property {string} game
 * @property {string} name
 * @property {{title: string, lesson?: string}[]} [chapters]
 * @property {PackLevel[]} levels
 * @property {string[]} [faults] Why each of the file's other levels cannot be played.
 */

export const CAMPAIGN = "campaign";
export const CHALLENGE = "challenge-v1";
const OWN_FILE = "file:";
const PACKS_KEPT = 8;

/** @param {string} source */
const isShipped = (source) => /^[\w-]+$/.test(source);

/** @param {string} source Whether other people can open it by the same link. */
export const isPublic = (source) => !source.startsWith(OWN_FILE);

/** @type {(game: string, source?: string) => string} */
export function mapLink(game, source = CAMPAIGN) {
  const pack = source === CAMPAIGN ? "" : `&pack=${encodeURIComponent(source)}`;
  return address(`/campaign?game=${game}${pack}`);
}

/** @type {(pack: Pack, level: PackLevel) => string} */
export function packLevelLink({ game, source }, { id }) {
  return address(`/play/${game}?${new URLSearchParams({ pack: source, id })}`);
}

/**
 * Where a level's medals are kept. Outside the campaign they go with the level itself, so they
 * survive a pack's being renamed or rearranged.
 * @type {(pack: Pack, level: PackLevel) => string}
 */
export function recordKey({ game, source }, { id, level }) {
  return `${game}/${source === CAMPAIGN ? `${CAMPAIGN}/${id}` : fingerprint(level)}`;
}

/** @type {(pack: Pack, level: PackLevel) => string} */
export const titleOf = (pack, level) => level.title || `Level ${pack.levels.indexOf(level) + 1}`;

/** @type {(pack: Pack, level: PackLevel) => string} Such as "The Meadow · 3 of 48". */
export function placeOf(pack, level) {
  const name = level.chapter || (pack.source === CAMPAIGN ? "Campaign" : pack.name);
  return `${name} · ${pack.levels.indexOf(level) + 1} of ${pack.levels.length}`;
}

/**
 * The records of those of a pack's levels that have been cleared.
 * @type {(pack: Pack, records: Progress["levels"]) => Progress["levels"][string][]}
 */
export const recordsOf = (pack, records) =>
  pack.levels.flatMap((level) => records[recordKey(pack, level)] ?? []);

/**
 * The level to play next: the first still to clear after the last one cleared, or else before it.
 * @type {(pack: Pack, records: Record<string, unknown>) => PackLevel | undefined}
 */
export function nextLevel(pack, records) {
  /** @param {PackLevel} level */
  const isCleared = (level) => recordKey(pack, level) in records;
  return (
    pack.levels[pack.levels.findLastIndex(isCleared) + 1] ?? pack.levels.find((l) => !isCleared(l))
  );
}

/** @returns {{source: string, game: string, name: string}[]} Packs opened before, newest first. */
export const keptPacks = () => recallList("packs");

/**
 * @param {string} game for a file that does not name its own
 * @param {string} source
 * @param {{fresh?: boolean}} [options] `fresh` reads a file of the site again, though it is kept
 * @returns {Promise<Pack>}
 * @throws {ApiError}
 */
export async function loadPack(game, source, { fresh = false } = {}) {
  if (isShipped(source)) {
    const pack = JSON.parse(await loadFile(`/static/packs/${game}/${source}.json`));
    return chapteredByGrade({ ...pack, source });
  }
  const kept = recall(`pack.${source}`);
  if (kept && !(fresh && isPublic(source))) return kept;
  if (!isPublic(source)) {
    throw new ApiError("this pack came from a file, which this browser does not have", 404);
  }
  const pack = await read(game, await loadFile(source), source.split("/").at(-1) ?? "", source);
  keep(pack);
  return pack;
}

/** @returns {Promise<Record<string, Pack | undefined>>} By game. One that is lost is left out. */
export async function loadCampaigns() {
  const loads = Object.keys(GAMES).map((game) => loadPack(game, CAMPAIGN).catch(() => undefined));
  const packs = await Promise.all(loads);
  return Object.fromEntries(Object.keys(GAMES).map((game, index) => [game, packs[index]]));
}

/**
 * Open a file of the player's: its map, or the level itself if it holds just one.
 * @param {string} game for a file that does not name its own
 * @param {File} file
 * @throws {ApiError}
 */
export async function openPackFile(game, file) {
  const text = await readText(file);
  const pack = await read(game, text, file.name, OWN_FILE + fingerprint(text));
  if (!keep(pack)) throw new ApiError(`${file.name} does not fit in this browser's storage`, 400);
  const isLevel = pack.levels.length === 1 && !pack.faults?.length;
  location.assign(isLevel ? packLevelLink(pack, pack.levels[0]) : mapLink(pack.game, pack.source));
}

/**
 * The replay that clears a level, if the pack has one in the usual place beside it. The
 * challenge's are not installed.
 * @param {Pack} pack
 * @param {PackLevel} level
 * @returns {Promise<import("../shell/replay.js").Replay | null>}
 */
export async function loadProof({ game, source }, { id }) {
  if (!isPublic(source) || source === CHALLENGE) return null;
  const path = isShipped(source) ? `/static/packs/${game}/${source}.json` : source;
  const folder = path.replace(/([^/]*?)(\.\w+)?$/, "proofs/$1");
  return loadFile(`${folder}/${encodeURIComponent(id)}.json`)
    .then(JSON.parse)
    .catch(() => null);
}

/** @type {(game: string, text: string, fileName: string, source: string) => Promise<Pack>} */
async function read(game, text, fileName, source) {
  if (text.length > MAX_FILE_BYTES) throw tooLarge(fileName);
  const named = /"game"\s*:\s*"(\w+)"/.exec(text)?.[1] ?? "";
  const file = {
    game: Object.hasOwn(GAMES, named) ? named : game,
    text,
    name: fileName.replace(/\.\w+$/, ""),
  };
  try {
    const { pack, faults } = await call("packs/read", file);
    return chapteredByGrade({ ...pack, faults, source });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new ApiError(`${fileName}: ${error.message}`, error.status);
  }
}

/**
 * A pack that has no chapters, and rises through several grades, gets a chapter for each.
 * @type {(pack: Pack) => Pack}
 */
function chapteredByGrade(pack) {
  const rises = pack.levels.every(
    ({ chapter, grade }, at) => !chapter && grade && grade >= (pack.levels[at - 1]?.grade ?? 0),
  );
  const levels = pack.levels.map((level) => ({ ...level, chapter: `Grade ${level.grade}` }));
  const titles = [...new Set(levels.map(({ chapter }) => chapter))];
  if (!rises || titles.length < 2) return pack;
  return { ...pack, levels, chapters: titles.map((title) => ({ title })) };
}

/** @param {Pack} pack Says whether the browser had room for it. */
function keep(pack) {
  const { source, game, name } = pack;
  const list = [{ source, game, name }, ...keptPacks().filter((kept) => kept.source !== source)];
  // Runs and progress need most of the browser's room.
  let room = 2 * MAX_FILE_BYTES;
  const fitting = list.filter((kept, index) => {
    room -= JSON.stringify(index ? recall(`pack.${kept.source}`) : pack).length;
    return index === 0 || (room > 0 && index < PACKS_KEPT);
  });
  for (const old of list) if (!fitting.includes(old)) remember(`pack.${old.source}`, null);
  return remember(`pack.${source}`, pack) && remember("packs", fitting);
}
