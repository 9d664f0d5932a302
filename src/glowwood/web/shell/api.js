// The one seam between the pages and the engines. play/calls.py lists the calls.

import { address } from "./address.js";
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
  return request(`/ui/${name}`, { body, signal });
}

/** @returns {Promise<{date: string, seed: number}>} The UTC date, and its seed. */
export function today() {
  return request("/ui/today");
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
