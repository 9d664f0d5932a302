// The one seam between the pages and the engines. A call goes to the server or, on the static site,
// to a worker that runs the same Python. play/calls.py lists the calls.

import { address, HAS_SERVER } from "./address.js";
import { ApiError } from "./api_error.js";
import { request } from "./server.js";

export { ApiError };

/**
 * Ask the engine. While the server is lost, the game is paused and the call is sent again.
 * @param {string} name such as "glowmarch/frames"
 * @param {object} [body]
 * @param {{signal?: AbortSignal}} [options] an abort drops the work, and rejects with its reason
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export function call(name, body = {}, { signal } = {}) {
  return HAS_SERVER ? request(`/ui/${name}`, { body, signal }) : callWorker(name, body, signal);
}

/** @returns {Promise<{date: string, seed: number}>} The UTC date, and its seed. */
export async function today() {
  if (HAS_SERVER) return request("/ui/today");
  const date = new Date().toISOString().slice(0, 10);
  return { date, seed: Number(date.replaceAll("-", "")) };
}

/** @type {(name: string, body: object, signal?: AbortSignal) => Promise<any>} */
async function callWorker(name, body, signal) {
  // The caller may change its objects as soon as this returns.
  const sent = { name, body: JSON.stringify(body), today: (await today()).seed };
  const { engine } = await import("../site/engine.js");
  signal?.throwIfAborted();
  const { status, text } = await new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    engine.run(sent, signal).then(resolve);
  });
  if (status !== 200) throw new ApiError(text, status);
  return JSON.parse(text);
}

/**
 * The text of a file of this site.
 * @param {string} path as for `address`, such as "/static/packs/tentwood/campaign.json"
 * @throws {ApiError}
 */
export async function loadFile(path) {
  const url = new URL(address(path.startsWith("/") ? path : `/${path}`), location.href);
  if (url.origin !== location.origin || path.includes("://")) {
    throw new ApiError("only a file on this site can be opened by link", 400);
  }
  const lost = () => Promise.reject(new ApiError(`${path} could not be downloaded`, 0));
  const response = await fetch(url).catch(lost);
  if (!response.ok) throw new ApiError(`this site has no file ${path}`, response.status);
  return response.text().catch(lost);
}
