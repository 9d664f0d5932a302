// The buttons beside the board.

import { confirmDialog } from "../shell/dialog.js";
import { byId, el, setText } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { absorbSecondClick } from "../shell/slips.js";

/** @import { Campsite } from "./campsite.js" */
/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {import("../shell/icons.js").IconName} icon
 * @property {string} [key]
 * @property {string} title
 * @property {() => unknown} use
 * @property {boolean} [costly] A double click must use it only once.
 * @property {() => {detail?: string, usable?: boolean, pressed?: boolean, hidden?: boolean}} [look]
 */

// Cells smaller than this are hard to hit with a finger.
const SMALL_CELL_PIXELS = 32;

export function createToolbar() {
  const element = el("section", { class: "tools card", "aria-label": "Tools" });
  /** @type {ReturnType<typeof createButton>[]} */
  let parts = [];
  return {
    element,

    /** @param {Tool[]} tools */
    fill(tools) {
      parts = tools.map(createButton);
      element.replaceChildren(...parts.map(({ button }) => button));
    },

    /** @param {string} key */
    shortcut: (key) => parts.find(({ tool }) => tool.key === key)?.tool.use,

    refresh() {
      for (const { tool, detail, button } of parts) {
        const look = tool.look?.() ?? {};
        setText(detail, look.detail ?? "");
        button.hidden = Boolean(look.hidden);
        // Not `disabled`, which would drop the keyboard's focus.
        button.ariaDisabled = String(look.usable === false);
        button.ariaPressed = look.pressed === undefined ? null : String(look.pressed);
      }
      const shown = parts.filter(({ button }) => !button.hidden).length;
      element.style.setProperty("--half", String(Math.ceil(shown / 2)));
    },
  };
}

/** @param {Tool} tool */
function createButton(tool) {
  const detail = el("small");
  const key = tool.key?.toUpperCase();
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    if (tool.costly) absorbSecondClick(click);
    tool.use();
  };
  const button = el(
    "button",
    { class: "button tool", type: "button", title: tool.title, "aria-keyshortcuts": key, onclick },
    icon(tool.icon),
    el("span", {}, tool.label, " ", detail),
    key && el("kbd", { "aria-hidden": "true" }, key),
  );
  return { tool, detail, button };
}

/**
 * The tools of ranked play and practice alike.
 * @param {Campsite} site
 * @returns {Tool[]}
 */
export function boardTools(site) {
  const { editor, session } = site;
  const clearing = byId("clearing");
  const isZoomed = () => clearing.classList.contains("zoomed");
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
      label: "Fill",
      icon: "fill",
      key: "f",
      title: "Lay grass on every cell that has no tree beside it",
      use: () => editor.stroke(false)(session.run.position.treeless),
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
      label: "Redo",
      icon: "redo",
      key: "y",
      title: "Make the move again that Undo took back",
      use: () => editor.redo(),
      look: () => ({ usable: session.run.redo.length > 0 }),
    },
    {
      label: "Sweep",
      icon: "broom",
      key: "s",
      title: "Clear the board, for free",
      async use() {
        if (site.resting || !session.marks.some(Boolean)) return;
        const body = ["Every tent and all the grass will go."];
        if (await confirmDialog("Sweep the board?", body, "Sweep")) editor.sweep();
      },
    },
    {
      label: "Zoom",
      icon: "zoom",
      key: "+",
      title: "Make the cells larger, and scroll over the camp",
      use() {
        clearing.classList.toggle("zoomed");
        site.draw();
      },
      look: () => ({
        pressed: isZoomed(),
        hidden: !isZoomed() && site.board.cells[0].offsetWidth >= SMALL_CELL_PIXELS,
      }),
    },
  ];
}

/**
 * The game's own hint, which is paid for in points.
 * @param {Campsite} site
 * @param {boolean} hasLaterCamps whether the run goes on to camps whose pay a hint can lower
 * @returns {Tool}
 */
export function hintTool(site, hasLaterCamps) {
  return {
    label: "Hint",
    icon: "bulb",
    // Far from G, which is pressed all the time.
    key: "i",
    title: "Fix a wrong tent or pitch a right one. The price counts every bonus that it forfeits",
    costly: true,
    use: () => site.act("hint"),
    look() {
      const { observation, starryNight } = site.session.run.position;
      const { hintsLeft, hintPrice } = observation;
      const price = hintsLeft > 0 ? `−${hintPrice + (hasLaterCamps ? starryNight : 0)} · ` : "";
      return { detail: `${price}${hintsLeft} left`, usable: hintsLeft > 0 };
    },
  };
}
