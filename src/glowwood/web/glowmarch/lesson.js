/** The short lesson of a first run, which is also the help. */

import { address } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { recall, remember } from "../shell/storage.js";
import { ABILITIES } from "./abilities.js";
import { portrait } from "./art/portraits.js";
import { paintSketch } from "./art/still.js";
import { ENGINE } from "./constants.js";
import { KEYS } from "./keys.js";

/** @import { Subject } from "./art/portraits.js" */

const TAUGHT = "glowmarch.taught";

/** @type {(...rows: [Subject, string, string][]) => HTMLElement} */
export const pictured = (...rows) =>
  el(
    "ul",
    { class: "pictured" },
    ...rows.map(([subject, name, text]) =>
      el("li", {}, portrait(subject), el("span", {}, el("strong", {}, name), ` ${text}`)),
    ),
  );

/** @type {(list: typeof ABILITIES) => HTMLElement} */
const marks = (list) =>
  pictured(
    ...list.map(
      ({ ability, name, use }) =>
        /** @type {[Subject, string, string]} */ ([ability, name, `${use.toLowerCase()}.`]),
    ),
  );

/** Where a gnaw works, and where it is wasted. */
function gnawPicture() {
  return el(
    "figure",
    { class: "compared" },
    paintSketch([".w..goo.", "########", ".w.g.oo.", "########"]),
    el(
      "figcaption",
      {},
      el("span", {}, el("strong", { class: "right" }, "Touching the loam:"), " it digs through."),
      el("span", {}, el("strong", { class: "wrong" }, "A cell early:"), " it is wasted."),
    ),
  );
}

const pages = () => [
  {
    title: "Lead them home",
    body: [
      pictured(
        [
          "chalkback",
          "Chalkbacks",
          `march on their own. They climb one step, turn at walls, and are lost in a fall of more than ${ENGINE.safeFall} cells.`,
        ],
        ["spout", "The Spout", "lets them out, one by one."],
        ["haven", "The Haven", "is home. Close arrivals raise your flow, and pay more."],
        ["loam", "Loam", "can be dug. Grey basalt cannot."],
        ["crust", "Crust", `gives way after ${ENGINE.crustSteps} have crossed.`],
        ["blight", "Blight", "takes any that touch it."],
      ),
    ],
  },
  {
    title: "Write on the cavern",
    body: [
      "Choose a mark, then a lit cell. A sigil gives a job to the first that walks into it. Pick it again to take it back.",
      marks(ABILITIES.slice(0, 3)),
      "A shelf or a puffcap takes shape at once, and can be undone for a moment.",
      marks(ABILITIES.slice(3)),
    ],
  },
  {
    title: "Dig where it touches",
    body: [
      "A gnaw digs only if loam is in the very next cell ahead, and a burrow only if loam is right under it. Anywhere else, the sigil is spent for nothing.",
      gnawPicture(),
    ],
  },
  {
    title: "Take your time",
    body: [
      "Nothing moves until you press Start. Steady slows the stream. Pick a curled Chalkback to wake it, and retry a stage as often as you like.",
      el(
        "dl",
        { class: "keys" },
        ...KEYS.flatMap(([key, use]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, use)]),
      ),
      el("p", {}, el("a", { href: address("/rules/glowmarch") }, "The full rules and scoring")),
    ],
  },
];

/** A reminder of the terrain, to stand beside the cavern. */
export const fieldGuide = () =>
  el(
    "section",
    { class: "guide panel" },
    el("h2", { class: "eyebrow" }, "Field guide"),
    pictured(
      ["haven", "Haven", "Lead them here"],
      ["loam", "Loam", "Can be dug"],
      ["crust", "Crust", `Bears ${ENGINE.crustSteps} crossings`],
      ["blight", "Blight", "Keep them out"],
      ["chalkback", "Falls", `Safe up to ${ENGINE.safeFall} cells`],
    ),
  );

export async function teach() {
  const all = pages();
  for (const [index, page] of all.entries()) {
    const last = index === all.length - 1;
    /** @type {import("../shell/dialog.js").Choice[]} */
    const choices = [
      { label: last ? "Play" : "Next", value: "next", kind: "primary", focus: true },
    ];
    if (!last) choices.unshift({ label: "Skip", value: "" });
    if (!(await openDialog({ ...page, choices, className: "lesson" }).closed)) break;
  }
  remember(TAUGHT, true);
}

export const isTaught = () => recall(TAUGHT) === true;
