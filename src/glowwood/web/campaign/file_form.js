// The part of a chooser that opens a file of levels, or leads to the editor.

import { address } from "../shell/address.js";
import { el } from "../shell/dom.js";
import { fileButton } from "../shell/files.js";
import { showingErrors } from "../shell/form.js";
import { icon } from "../shell/icons.js";
import { openPackFile } from "./packs.js";

/** @param {string} game */
export function packFileForm(game) {
  const error = el("p", { class: "error", role: "alert" });
  /** @param {File} file */
  const open = (file) => showingErrors(error, () => openPackFile(game, file));
  const editor = { class: "button", href: address(`/edit/${game}`) };
  return el(
    "section",
    { class: "choice", "aria-label": "Your own levels" },
    el("h3", {}, "Your own levels"),
    el(
      "div",
      {},
      fileButton(open, icon("upload"), "Open a level or a pack"),
      el("a", editor, icon("edit"), "Make a level"),
    ),
    error,
  );
}
