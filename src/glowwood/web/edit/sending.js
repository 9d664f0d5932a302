// The dialog that gives out a level's link.

import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @type {(editor: import("./editor.js").Editor, link: string) => void} */
export function offerLink({ draft, kit }, link) {
  const box = el("input", {
    class: "input",
    readonly: true,
    value: link,
    "aria-label": "Link",
    onfocus: () => box.select(),
  });
  const status = el("p", { role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Link copied.";
    } catch {
      // The clipboard is closed to a page that came over plain HTTP.
      box.focus();
      status.textContent = "Copy the link from the box.";
    }
  }

  const button = { class: "button primary", type: "button", autofocus: true, onclick: copy };
  openDialog({
    title: `Share this ${kit.noun}`,
    className: "sending",
    body: [
      `The link holds the whole ${kit.noun} as it is now, and no solution.`,
      !draft.proved &&
        el("p", { class: "unproved" }, "It is not proved yet. Clear it in a playtest to be sure."),
      el("div", {}, box, el("button", button, icon("copy"), "Copy")),
      status,
    ],
    choices: [{ label: "Done", value: "" }],
  });
}
