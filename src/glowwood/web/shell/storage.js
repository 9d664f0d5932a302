// What the browser remembers, as JSON under keys of our own.

import { notice } from "./notice.js";

const PREFIX = "glowwood.";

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
 * @param {string} key
 * @returns {any[]}
 */
export function recallList(key) {
  const list = recall(key);
  return Array.isArray(list) ? list : [];
}

/**
 * The keys that begin with `prefix`.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Keep a JSON value, or forget the key if it is `null`. Says whether the browser did so.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    if (!warned) notice("This browser's storage is full or off, so nothing new is saved.", "bad");
    warned = true;
    return false;
  }
}

/**
 * Call `listener` when another tab may have changed what is stored.
 * @param {() => void} listener
 */
export function onStorageChange(listener) {
  addEventListener("storage", listener);
  // A page that the Back button brings back has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/**
 * A short name for some data, which is the same for the same data. Saved keys depend on it.
 * @param {unknown} data
 */
export function fingerprint(data) {
  // FNV-1a, 64 bits.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(data))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
