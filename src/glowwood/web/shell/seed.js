// Seeds as people type them, and as links.

import { address } from "./address.js";
import { isDay } from "./days.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { notice } from "./notice.js";

export const SEED_HELP = "A seed is a whole number of up to 15 digits, such as 7.";

/**
 * The seed in typed or pasted text, or `null` if it holds none. Takes "1,234", "#7" and a link.
 * @param {string} text
 */
export function parseSeed(text) {
  const plain = text.normalize("NFKC").replace("\u2212", "-").trim();
  const typed = /[?&]seed=([^&#]*)/.exec(plain)?.[1] ?? plain.replace(/^#/, "");
  if (!/^[+-]?(\d+|\d{1,3}([, _]\d{3})+)$/.test(typed)) return null;
  const seed = Number(typed.replace(/[, _]/g, ""));
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(seed) ? seed + 0 : null;
}

/** @param {number} seed Whether it is some day's, as 20270131 is. */
export const isDailySeed = (seed) =>
  isDay(String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3"));

/** A seed short enough to read out, and never one that looks like a date. */
export function randomSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}

/**
 * What the address asks for. `seed` is `null` if it gives none; a bad one gets a notice.
 * @returns {{seed: number | null, practice: boolean, level: number}}
 */
export function readLink() {
  const query = new URLSearchParams(location.search);
  const text = query.get("seed");
  const seed = text ? parseSeed(text) : null;
  if (text && seed === null) notice(`This link's seed is not valid. ${SEED_HELP}`, "bad");
  const level = Math.max(1, parseSeed(query.get("level") ?? "") ?? 1);
  return { seed, practice: query.has("practice"), level };
}

/**
 * The path of a ranked run, or of practice if a `level` is given.
 * @param {string} slug
 * @param {number} seed
 * @param {number} [level]
 */
export function playLink(slug, seed, level) {
  return address(
    `/play/${slug}?${level ? `practice&seed=${seed}&level=${level}` : `seed=${seed}`}`,
  );
}

/**
 * Copy a link.
 * @param {string} path
 * @param {string} gets what someone who opens it gets
 */
export function share(path, gets = "the same levels") {
  const url = new URL(path, location.href).href;
  return copy(url, "Link", `Link copied. Whoever opens it gets ${gets}.`);
}

/**
 * Copy text, or show it where the clipboard is closed to the page, as it is over plain HTTP.
 * @param {string} text
 * @param {string} label what the text is
 * @param {string} done the notice that it was copied
 */
export async function copy(text, label, done) {
  try {
    await navigator.clipboard.writeText(text);
    notice(done, "good");
  } catch {
    const box = el("textarea", { class: "input", readonly: true, "aria-label": label }, text);
    const title = `Copy this ${label.toLowerCase()}`;
    openDialog({ title, body: [box], choices: [{ label: "Done", value: "" }] });
    box.select();
  }
}
