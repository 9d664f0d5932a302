// A camp's size, and where its clues come from.

import { call } from "../../shell/api.js";
import { el } from "../../shell/dom.js";
import { notice } from "../../shell/notice.js";
import { group, stepper } from "../controls.js";
import { counted, resized } from "./camp.js";

/**
 * @param {import("../editor.js").Editor} editor
 * @param {{ minSide: number, maxSide: number }} limits
 */
export function createSettings(editor, { minSide, maxSide }) {
  const rows = stepper({ name: "Rows" }, (count) =>
    editor.edit((design) => resized(design, count, design.level.cols)),
  );
  const cols = stepper({ name: "Columns" }, (count) =>
    editor.edit((design) => resized(design, design.level.rows, count)),
  );

  /** The clues stay as they are if the puzzle has a solution, whose tents they then follow. */
  async function followTents() {
    const { design } = editor;
    const { level } = design;
    const [tents] = (await call("editing/check_camp", { level })).solutions;
    if (editor.design !== design || !follow.checked) return show(editor.design);
    const untyped = [...level.rowClues, ...level.colClues].every((clue) => clue === null);
    if (tents && !untyped) return editor.edit(() => ({ level, tents }));
    const zeros = { rowClues: Array(level.rows).fill(0), colClues: Array(level.cols).fill(0) };
    editor.edit(() => counted({ level: { ...level, ...zeros }, tents: [] }));
    if (!untyped) notice("Those clues had no solution. Undo brings them back.");
  }

  /** Clues that count no tents are not worth keeping. */
  function typeClues() {
    editor.edit(({ level, tents }) => {
      const blank = {
        rowClues: Array(level.rows).fill(null),
        colClues: Array(level.cols).fill(null),
      };
      return { level: tents?.length ? level : { ...level, ...blank } };
    });
  }

  const follow = el("input", { type: "radio", name: "clues", onchange: followTents });
  const typed = el("input", { type: "radio", name: "clues", onchange: typeClues });
  /** @type {(input: HTMLElement, name: string, note: string) => HTMLElement} */
  const option = (input, name, note) =>
    el("label", { class: "option" }, input, el("span", {}, name, el("small", {}, note)));

  /** @param {import("../types.js").Design} design */
  function show({ level, tents }) {
    rows.show(level.rows, minSide, maxSide);
    cols.show(level.cols, minSide, maxSide);
    (tents ? follow : typed).checked = true;
  }

  return {
    elements: [
      group("Size", rows.element, cols.element),
      group(
        "Clues",
        option(follow, "Follow the tents", "Press a clue to hide it"),
        option(typed, "Typed in", "To copy a puzzle from paper"),
      ),
    ],
    show,
  };
}
