// Handing files to the player, and taking theirs.

import { ApiError } from "./api_error.js";
import { el } from "./dom.js";

const KEPT_MS = 60_000;
// A file's text must fit in one call, quotes and all.
export const MAX_FILE_BYTES = 700_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * A button that asks for a file.
 * @param {(file: File) => unknown} use
 * @param {...import("./dom.js").Child} label
 */
export function fileButton(use, ...label) {
  const input = el("input", { class: "sr-only", type: "file" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await use(file);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  });
  return el("label", { class: "button file-button" }, ...label, input);
}

/** @param {string} name */
export const tooLarge = (name) =>
  new ApiError(`${name} is over ${MAX_FILE_BYTES / 1000} kB: split it into smaller packs`, 413);

/**
 * The text of a file of levels.
 * @param {File} file
 * @throws {ApiError}
 */
export async function readText(file) {
  if (file.size > MAX_FILE_BYTES) throw tooLarge(file.name);
  return file.text();
}
