// Requests to the server, and noticing that it is lost or frozen.

import { ApiError } from "./api_error.js";
import { setServerLost } from "./pause.js";

const TIMEOUT_MS = 60_000;
const RETRY_MS = [250, 500, 1000, 2000];
// After this long without an answer the server is asked whether it is alive, which it says at once
// however busy its workers are.
const DOUBT_MS = 700;
const ALIVE_MS = 1500;
// A full queue, or what a proxy answers while the server behind it is away.
const TRY_AGAIN = [502, 503, 504];

/** @type {Set<symbol>} The requests for which the server seems lost. */
const stalled = new Set();

/**
 * `requestOnce`, sent again until it is answered, with the game paused meanwhile. It is for
 * requests that change nothing.
 * @param {string} path
 * @param {{body?: object, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, signal } = {}) {
  const id = Symbol();
  let waiting = true;
  function stall() {
    if (waiting && !stalled.has(id) && stalled.add(id).size === 1) setServerLost(true);
  }
  const watch = setInterval(() => isAlive().then((alive) => alive || stall()), DOUBT_MS);
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await requestOnce(path, { body, signal, timeout: TIMEOUT_MS });
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 0) throw error;
      }
      stall();
      const wait = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    waiting = false;
    clearInterval(watch);
    if (stalled.delete(id) && stalled.size === 0) setServerLost(false);
  }
}

/**
 * GET `path`, or POST `body` to it as JSON.
 * @param {string} path
 * @param {{body?: object, signal?: AbortSignal, timeout: number}} options `timeout` is in ms
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function requestOnce(path, { body, signal, timeout }) {
  const { status, text } = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: body ? { "content-type": "application/json" } : {},
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.any([AbortSignal.timeout(timeout), ...(signal ? [signal] : [])]),
  })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => ({ status: 0, text: "" }));
  signal?.throwIfAborted();
  if (status === 0 || TRY_AGAIN.includes(status)) {
    throw new ApiError("The server cannot be reached.", 0);
  }
  let reply;
  try {
    reply = JSON.parse(text);
  } catch {
    throw new ApiError(`The server's answer (HTTP ${status}) is not JSON.`, status);
  }
  if (status >= 400) throw new ApiError(reply?.message ?? `HTTP ${status}`, status);
  return reply;
}

/** @type {Promise<boolean> | null} */
let probe = null;

function isAlive() {
  probe ??= fetch("/healthz", { signal: AbortSignal.timeout(ALIVE_MS) })
    .then((response) => response.text().then(() => response.ok))
    .catch(() => false)
    .finally(() => {
      probe = null;
    });
  return probe;
}
