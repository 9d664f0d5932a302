// The buttons beside the board.

import { el, setText } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {import("../shell/icons.js").IconName} icon
 * @property {string} key
 * @property {string} title
 * @property {() => unknown} use
 * @property {() => {detail?: string, usable?: boolean, pressed?: boolean}} [look]
 */

/** @param {Tool[]} tools */
export function createToolbar(tools) {
  const parts = tools.map((tool) => {
    const detail = el("small");
    const button = el(
      "button",
      {
        class: "button tool",
        type: "button",
        title: tool.title,
        "aria-keyshortcuts": tool.key.toUpperCase(),
        onclick: tool.use,
      },
      icon(tool.icon),
      el("span", {}, tool.label, " ", detail),
      el("kbd", { "aria-hidden": "true" }, tool.key.toUpperCase()),
    );
    return { tool, detail, button };
  });
  const buttons = parts.map(({ button }) => button);

  return {
    element: el("section", { class: "tools card", "aria-label": "Tools" }, ...buttons),
    shortcuts: Object.fromEntries(tools.map(({ key, use }) => [key, use])),

    refresh() {
      for (const { tool, detail, button } of parts) {
        const look = tool.look?.() ?? {};
        setText(detail, look.detail ?? "");
        // Not `disabled`, which would drop the keyboard's focus.
        button.ariaDisabled = String(look.usable === false);
        button.ariaPressed = look.pressed === undefined ? null : String(look.pressed);
      }
    },
  };
}

/**
 * The tools of ranked play and practice alike.
 * @param {import("./campsite.js").Campsite} site
 * @returns {Tool[]}
 */
export function boardTools(site) {
  const { editor, session } = site;
  return [
    {
      label: "Grass",
      icon: "grass",
      key: "m",
      title: "While this is on, a tap lays grass and never a tent",
      use() {
        editor.grassBrush = !editor.grassBrush;
        site.draw();
      },
      look: () => ({ pressed: editor.grassBrush }),
    },
    {
      label: "Undo",
      icon: "undo",
      key: "z",
      title: "Take back the last move",
      use: () => editor.undo(),
      look: () => ({ usable: session.run.undo.length > 0 }),
    },
    {
      label: "Hint",
      icon: "bulb",
      key: "h",
      title: "Fix a wrong tent or pitch a right one. The price counts the Tidy Camp bonus lost",
      use: () => site.act("hint"),
      look() {
        const { hintsLeft, hintPrice } = session.observation;
        const price = hintsLeft > 0 ? `−${hintPrice} · ` : "";
        return { detail: `${price}${hintsLeft} left`, usable: hintsLeft > 0 };
      },
    },
    {
      label: "Sweep",
      icon: "broom",
      key: "s",
      title: "Clear the board, for free",
      use: () => editor.sweep(),
    },
  ];
}
