// Links that hold a whole level after `#level=`. The engine writes and reads the code.

import { address } from "./address.js";
import { call } from "./api.js";

/**
 * A level with its title and author, which are plain text and may be empty.
 * @typedef {{ level: any, title: string, author: string }} Titled
 */

const FRAGMENT = "#level=";

/** A link that is cut short inside `#level=` counts too, so that it gets its message. */
export function hasLinkedLevel() {
  const start = location.hash.slice(0, FRAGMENT.length);
  return start.length > 1 && FRAGMENT.startsWith(start);
}

/**
 * The level in the page's address. The game has yet to check it.
 * @param {string} slug
 * @returns {Promise<Titled>}
 * @throws {import("./api.js").ApiError} with a message that is fit for players
 */
export function linkedLevel(slug) {
  return call("editing/read_link", { game: slug, link: linkInAddress() });
}

/** The part of the page's address that holds a level. */
export const linkInAddress = () => FRAGMENT + location.hash.slice(FRAGMENT.length);

/**
 * The whole URL that opens a level to play, to edit or to print.
 * @param {"play" | "edit" | "print"} page
 * @param {string} slug
 * @param {{ level: any, title?: string | null, author?: string | null }} titled
 * @throws {import("./api.js").ApiError}
 */
export async function levelLink(page, slug, { level, title, author }) {
  const linked = { game: slug, level, title: title ?? "", author: author ?? "" };
  const code = await call("editing/write_link", linked);
  const path = page === "print" ? "/print" : `/${page}/${slug}`;
  return new URL(address(path) + FRAGMENT + code, location.href).href;
}
