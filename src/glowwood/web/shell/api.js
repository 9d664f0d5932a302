// Calls to the server. It keeps nothing between calls, so sending one again is always safe.

import { setServerLost } from "./pause.js";

const TIMEOUT_MS = 20_000;
const RETRY_MS = [250, 500, 1000, 2000];
// What a proxy answers while the server behind it is away.
const UNREACHABLE = [502, 503, 504];

let callsWaiting = 0;

/** The server's answer to bad input. Its `message` names the cause and is fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server could not be reached
   * @param {any} [reply]
   */
  constructor(message, status, reply) {
    super(message);
    this.status = status;
    this.reply = reply;
  }
}

/**
 * GET `path`, or POST `body` to it as JSON. While the server is lost, the game is paused and the
 * call is sent again until it is answered.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function call(path, body) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await callOnce(path, body, TIMEOUT_MS);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 0) throw error;
      }
      if (failures === 0 && callsWaiting++ === 0) setServerLost(true);
      const wait = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    if (failures > 0 && --callsWaiting === 0) setServerLost(false);
  }
}

/**
 * `call` with no pause and no second try, for a request that writes.
 * @param {string} path
 * @param {unknown} [body]
 * @param {number} [timeout] in milliseconds
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function callOnce(path, body, timeout) {
  const post = body !== undefined;
  const { status, text } = await fetch(path, {
    method: post ? "POST" : "GET",
    headers: post ? { "content-type": "application/json" } : {},
    body: post ? JSON.stringify(body) : null,
    signal: timeout ? AbortSignal.timeout(timeout) : null,
  })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => ({ status: 0, text: "" }));
  if (status === 0 || UNREACHABLE.includes(status)) {
    throw new ApiError("The server cannot be reached.", 0);
  }
  let reply;
  try {
    reply = JSON.parse(text);
  } catch {
    throw new ApiError(`The server's answer (HTTP ${status}) is not JSON.`, status);
  }
  if (status >= 400) throw new ApiError(reply?.message ?? `HTTP ${status}`, status, reply);
  return reply;
}

/** @returns {Promise<{date: string, seed: number}>} */
export function today() {
  return call("/ui/today");
}
