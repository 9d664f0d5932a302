// Where replays come from: a file, a link, or the run that this tab last played.

import { replayOfRun } from "../progress/store.js";
import { HAS_SERVER } from "../shell/address.js";
import { call, loadFile } from "../shell/api.js";
import { number } from "../shell/format.js";
import { request } from "../shell/server.js";

const KEY = "glowwood.replay";
const MAX_FILE_MB = 64;

/**
 * @typedef {object} Run
 * @property {import("../shell/replay.js").Replay} replay
 * @property {string} title
 * @property {{name: string, levelName: string}} game
 * @property {import("./timeline.js").Keyframe} start
 * @property {{actions: number, frames: number, levels: number, stretch: number}} limits
 */

/** @param {File} file */
export async function fromFile(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MB} MB`);
  const text = await file.text();
  const run = await open(parse(text), file.name);
  keepForReload(text);
  return run;
}

/** @type {Record<string, (value: string) => Promise<Run>>} By the parameter that names a run. */
const LINKS = {
  async entry(id) {
    if (!HAS_SERVER) throw new Error("this site has no leaderboard");
    const { entry, replay } = await request(`/ui/leaderboard/entry?${new URLSearchParams({ id })}`);
    return open(replay, entry.name);
  },
  async run(id) {
    const replay = replayOfRun(id);
    if (!replay)
      throw new Error("this browser does not have that run: ask its player for the file");
    return open(replay, "Your replay");
  },
  async file(path) {
    return open(parse(await loadFile(path)), path.slice(path.lastIndexOf("/") + 1));
  },
};

/** The run that the address names, or else the one that this tab last showed, if any. */
export function fromAddress() {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (Object.hasOwn(LINKS, name)) return LINKS[name](value);
  }
  const text = sessionStorage.getItem(KEY);
  return text === null ? null : Promise.resolve(text).then((t) => open(parse(t), "Your replay"));
}

/** @param {string} text */
function parse(text) {
  if (text.trim() === "") throw new Error("it is empty");
  if (text.includes("\0")) throw new Error("it is not UTF-8 text, as a replay must be");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON (${/** @type {Error} */ (error).message})`);
  }
}

/**
 * The engine judges all but the actions, which it is sent a stretch at a time.
 * @param {any} data
 * @param {string} title
 * @returns {Promise<Run>}
 */
async function open(data, title) {
  const head = Array.isArray(data?.actions) ? { ...data, actions: [] } : data;
  const opened = await call("replays/open", { replay: head });
  if (data.actions.length > opened.limits.actions) {
    throw new Error(`a replay may hold at most ${number(opened.limits.actions)} actions`);
  }
  return { ...opened, replay: data, title };
}

/** @param {string} text */
function keepForReload(text) {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // Too large to keep. A reload must not show the run before it instead.
    sessionStorage.removeItem(KEY);
  }
}
