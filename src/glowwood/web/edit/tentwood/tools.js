// What a press on the grid puts there, and the tools that change the whole camp.

import { el } from "../../shell/dom.js";
import { icon, iconOf } from "../../shell/icons.js";
import { notice } from "../../shell/notice.js";
import { tent, tree } from "../../tentwood/art.js";
import { choice, MIRROR_ICON, toolButton } from "../controls.js";
import { between } from "../strokes.js";
import { mirrored, thingAt, turned, withThing } from "./camp.js";

/** @import { Design, Point, Stroke } from "../types.js" */
/** @import { Thing } from "./camp.js" */

const ERASER = "M9 19l-5-5L14 4l6 6-9 9zM8 10l6 6M9 19h11";

/** @param {import("../editor.js").Editor} editor */
export function createTools(editor) {
  /** @type {{ name: string, key: string, picture: Element, thing: Thing }[]} */
  const things = [
    { name: "Tree", key: "1", picture: tree(0), thing: "tree" },
    { name: "Tent", key: "2", picture: tent(), thing: "tent" },
    { name: "Erase", key: "3", picture: iconOf(ERASER), thing: null },
  ];
  const palette = choice(things);

  /**
   * A press puts a thing down or takes it up. A drag from it puts its partner beside it.
   * @type {(from: Point, thing?: Thing) => Stroke}
   */
  function begin(from, thing = palette.chosen.thing) {
    const before = editor.design;
    /** @param {Point} point */
    const cellOf = ({ x, y }) => y * before.level.cols + x;
    if (thing === "tent" && !before.tents) {
      notice("To place tents, choose clues that follow the tents.");
      return () => {};
    }
    let [last, moved] = [from, false];

    /** @type {(design: Design, to: Point) => Design} */
    function change(design, to) {
      if (!thing)
        return between(last, to).reduce((left, at) => withThing(left, cellOf(at), null), design);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const takesUp = !moved && thingAt(before, cellOf(from)) === thing;
      const placed = withThing(before, cellOf(from), takesUp ? null : thing);
      if (!before.tents || (!dx && !dy)) return placed;
      const across = Math.abs(dx) >= Math.abs(dy);
      const beside = cellOf(from) + (across ? Math.sign(dx) : Math.sign(dy) * before.level.cols);
      return withThing(placed, beside, thing === "tree" ? "tent" : "tree");
    }

    return (to) => {
      moved ||= cellOf(to) !== cellOf(from);
      editor.edit((design) => change(design, to), change);
      last = to;
    };
  }

  return {
    palette: el(
      "div",
      { class: "palette", role: "group", "aria-label": "Place" },
      ...palette.buttons,
    ),
    tools: [
      toolButton({ name: "Mirror", key: "M", picture: iconOf(MIRROR_ICON) }, () =>
        editor.edit(mirrored),
      ),
      toolButton({ name: "Turn", key: "R", picture: icon("retry") }, () => editor.edit(turned)),
    ],
    begin,
    /** @param {Design} design */
    show({ tents }) {
      palette.buttons[1].disabled = !tents;
      if (!tents && palette.chosen.thing === "tent") palette.choose(things[0]);
    },
  };
}
