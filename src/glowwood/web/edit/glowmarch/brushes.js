// What a stroke paints, and how: the palette and the tools.

import { portrait } from "../../glowmarch/art/portraits.js";
import { el } from "../../shell/dom.js";
import { iconOf } from "../../shell/icons.js";
import { choice, MIRROR_ICON, toolButton } from "../controls.js";
import { between } from "../strokes.js";
import { AIR, box, mirrored, painted, region, SPOUTS, turned } from "./rows.js";

/** @import { Point, Stroke } from "../types.js" */

const ICONS = {
  brush: "M20 4l-9 9M11 13l-2-1c-3 0-2 5-5 7 4 2 9 0 8-4z",
  box: "M4 5h16v14H4z",
  fill: "M9 3l8 9-7 7-6-6 7-7M4 13h12M20 16c2 3 1 4 0 4s-2-1 0-4",
};

/** @param {import("../editor.js").Editor} editor */
export function createBrushes(editor) {
  /** @param {string} name */
  const swatch = (name) => el("span", { class: `portrait swatch ${name}` });
  // Spouts and Havens are `single`: a stroke moves one, and leaves no row of them.
  const kinds = [
    { name: "Air", kind: AIR, picture: swatch("air") },
    { name: "Basalt", kind: "#", picture: swatch("basalt") },
    { name: "Loam", kind: "o", picture: portrait("loam") },
    { name: "Crust", kind: "~", picture: portrait("crust") },
    { name: "Blight", kind: "x", picture: portrait("blight") },
    { name: "Shelf", kind: "=", picture: portrait("shelf") },
    { name: "Puffcap", kind: "*", picture: portrait("puffcap") },
    { name: "Spout", kind: SPOUTS, picture: portrait("spout"), single: true },
    { name: "Haven", kind: "H", picture: portrait("haven"), single: true },
  ].map((kind, index) => ({ ...kind, key: `${index + 1}` }));
  const palette = choice(kinds, kinds[1]);
  const shapes = choice([
    { name: "Brush", key: "B", picture: iconOf(ICONS.brush) },
    { name: "Box", key: "X", picture: iconOf(ICONS.box), title: "Drag out a box" },
    { name: "Fill", key: "F", picture: iconOf(ICONS.fill), title: "Fill a region" },
  ]);

  /** @type {(change: (rows: string[]) => string[], step?: unknown) => void} */
  const editRows = (change, step) =>
    editor.edit(({ level }) => ({ level: { ...level, rows: change(level.rows) } }), step);

  /** @type {(from: Point, erase?: boolean) => Stroke} */
  function begin(from, erase = false) {
    const { kind, single } = erase ? kinds[0] : palette.chosen;
    const shape = shapes.chosen.name;
    /** @type {string[]} */
    const before = editor.design.level.rows;
    const there = before[from.y][from.x];
    let last = from;
    let moved = false;

    /** @type {(rows: string[], to: Point) => string[]} */
    function change(rows, to) {
      if (single && !kind.includes(there)) return painted(before, [to], kind[0]);
      if (single) return painted(painted(before, [from], AIR), [to], moved ? there : turned(there));
      if (shape === "Box") return painted(before, box(from, to), kind);
      if (shape === "Fill") return painted(before, region(before, from), kind);
      return painted(rows, between(last, to), kind);
    }

    return (to) => {
      moved ||= to.x !== from.x || to.y !== from.y;
      editRows((rows) => change(rows, to), change);
      last = to;
    };
  }

  const title = "Mirror the cavern left to right";
  const mirror = toolButton({ name: "Mirror", key: "M", picture: iconOf(MIRROR_ICON), title }, () =>
    editRows(mirrored),
  );
  return {
    palette: el(
      "div",
      { class: "palette", role: "group", "aria-label": "Paint" },
      ...palette.buttons,
    ),
    tools: [...shapes.buttons, mirror],
    begin,
    /** @param {Point} cell Paint with what is there from now on. */
    pick({ x, y }) {
      const there = editor.design.level.rows[y][x];
      palette.choose(kinds.find(({ kind }) => kind.includes(there)) ?? kinds[0]);
    },
  };
}
