import { address } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import * as art from "./art.js";

export const CONTROLS = [
  ["Click or tap", "Tent, then grass, then empty"],
  ["Right-click, hold or drag", "Grass, which is only a note and never costs"],
  ["Click a dimmed number", "Grass over the rest of its line"],
  ["Click a tree, or drag it to a tent", "Link the two, as a note"],
  ["Arrows, Space", "Move and cycle; with Shift, arrows lay grass"],
  ["T, G, Delete", "Tent, grass, empty"],
  ["R, C", "Grass over the rest of the row or column"],
];

/** @type {[import("./types.js").Fault, string][]} */
const SIGNS = [
  ["touching", "Tents touch"],
  ["noTree", "No tree"],
  ["rowOver", "Row overfull"],
  ["colOver", "Column overfull"],
];

export function showHelp() {
  openDialog({
    title: "How to play",
    className: "help",
    body: [
      el(
        "div",
        { class: "vignette", tabindex: -1, autofocus: true },
        art.tree(2),
        art.tent(),
        art.tree(0),
      ),
      "Pair every tree with a tent of its own, above, below or beside it. No two tents touch, even at a corner, and each number counts the tents in its row or column.",
      "In a ranked run the daylight drains from your first move, and each camp you pitch wins some back. A tent that breaks a rule is a conflict, and shrinks that camp's bonus.",
      el(
        "ul",
        { class: "legend" },
        ...SIGNS.map(([fault, words]) => el("li", {}, art.sign(fault), words)),
      ),
      el(
        "dl",
        { class: "controls" },
        ...CONTROLS.flatMap(([keys, does]) => [el("dt", {}, keys), el("dd", {}, does)]),
      ),
      el("p", {}, el("a", { href: address("/rules/tentwood") }, "The full rules and scoring")),
    ],
    choices: [{ label: "Got it", value: "", kind: "primary" }],
  });
}
