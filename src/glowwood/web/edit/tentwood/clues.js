// The clues round the grid: boxes to type in, or buttons that hide a clue which follows the tents.

import { el } from "../../shell/dom.js";
import { notice } from "../../shell/notice.js";
import { withClue } from "./camp.js";

/** @import { Editor } from "../editor.js" */
/** @import { Side } from "./camp.js" */

/**
 * Put a control in each of a board's clues. They are in the order in which a puzzle is copied:
 * along the top, then down the side.
 * @type {(board: import("../../tentwood/board.js").Board, editor: Editor) => { show(level: any): void }}
 */
export function mountClues(board, editor) {
  const { level, tents } = editor.design;
  const lines = /** @type {Side[]} */ (["colClues", "rowClues"]).flatMap((side) =>
    board[side].map((place, line) => {
      const [name, length] = side === "colClues" ? ["Column", level.rows] : ["Row", level.cols];
      return { side, line, place, length, name: `${name} ${line + 1}` };
    }),
  );

  const controls = lines.map(({ side, line, place, length, name }, index) => {
    /** @param {number | null} clue */
    const set = (clue) => editor.edit((design) => withClue(design, side, line, clue));
    /** @param {number} step */
    const leave = (step) => (controls[index + step] ?? editor.view).focus();
    /** @type {HTMLElement} */
    const control = tents
      ? hideButton(name, () => set(editor.design.level[side][line] === null ? 0 : null))
      : clueBox(name, length, set, leave);
    place.replaceChildren(control);
    return control;
  });

  return {
    show(level) {
      for (const [index, control] of controls.entries()) {
        const clue = level[lines[index].side][lines[index].line];
        if (control instanceof HTMLInputElement) control.value = String(clue ?? "");
        else Object.assign(control, { textContent: clue ?? "·", ariaPressed: `${clue === null}` });
      }
    },
  };
}

/** @type {(name: string, onclick: () => void) => HTMLElement} */
const hideButton = (name, onclick) =>
  el("button", { type: "button", title: `Hide the clue of ${name.toLowerCase()}`, onclick });

/**
 * @param {string} name
 * @param {number} length the cells in the line
 * @param {(clue: number | null) => void} set
 * @param {(step: number) => void} leave for the box so many further on
 */
function clueBox(name, length, set, leave) {
  const input = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "·",
    "aria-label": `${name} clue`,
    onfocus: () => input.select(),
  });
  input.addEventListener("beforeinput", (event) => {
    if (/\p{L}/u.test(event.data ?? "")) event.preventDefault();
  });
  input.addEventListener("input", () => {
    const typed = input.value.normalize("NFKC");
    const clue = /^\d+$/.test(typed) ? Number(typed) : null;
    if (clue !== null && clue > length) {
      set(null);
      notice(`${name} has only ${length} cells.`, "bad");
    } else {
      set(clue);
      // Move on unless a second digit could follow. Tents fill every other cell at most.
      if (typed && (!clue || 10 * clue > Math.ceil(length / 2))) leave(1);
    }
    if (clue === null || clue > length) input.value = "";
  });
  input.addEventListener("keydown", (event) => {
    const onward = ["ArrowRight", "ArrowDown", "Enter", " "].includes(event.key);
    const emptied = event.key === "Backspace" && !input.value;
    if (!onward && !emptied && !["ArrowLeft", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    leave(onward ? 1 : -1);
  });
  return input;
}
