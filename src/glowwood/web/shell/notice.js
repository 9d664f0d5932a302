import { el } from "./dom.js";

const SHOWN_MS = 4000;
const MS_PER_LETTER = 30;

// A live region is heard only if it was in the page before its text.
const tray = el("div", { class: "notices", role: "status", popover: "manual" });
document.body.append(tray);

/**
 * Show a passing message at the foot of the page, in place of the one before.
 * @param {string} message
 * @param {"info" | "good" | "bad"} [tone]
 */
export function notice(message, tone = "info") {
  const note = el("p", { class: `notice ${tone}` }, message);
  tray.replaceChildren(note);
  // The top layer shows what came last, so this puts the message over any open dialog.
  tray.hidePopover();
  tray.showPopover();
  setTimeout(() => note.remove(), SHOWN_MS + MS_PER_LETTER * message.length);
}
