// Glowmarch's rules for players. Every number is the engine's.

import { paintSketch } from "../../glowmarch/art/still.js";
import { ENGINE } from "../../glowmarch/constants.js";
import { KEYS } from "../../glowmarch/keys.js";
import { pictured } from "../../glowmarch/lesson.js";
import { figures, showRules, table } from "../page.js";

const { safeFall, crustSteps, digCells, points, chainPerMultiplier, maxMultiplier } = ENGINE;
/** @param {number} ticks */
const seconds = (ticks) => `${ticks / ENGINE.ticksPerSecond} seconds`;
/** @param {string} rows as for `paintSketch`, with spaces between */
const scene = (rows) => paintSketch(rows.split(" "));

showRules("glowmarch", {
  "The aim": [
    "Chalkbacks leave the Spout one by one, and march whatever lies ahead. You cannot steer them. You can only mark the cavern, so that enough of them reach the Haven before the clock runs out.",
    figures(
      [
        scene("####### ....... >.w.w.H ####### #######"),
        "From Spout to Haven",
        "Each stage says how many must get home. That is its quota.",
      ],
      [
        scene("......# ......# ....w.# .w.#### #######"),
        "Steps and walls",
        "They climb a step of one cell, and turn back at anything higher.",
      ],
      [
        scene(".w..... ###.... ###f... ###.... #######"),
        "Falls",
        `They walk off any edge. A drop of up to ${safeFall} cells is safe, and after a longer one they drift away.`,
      ],
    ),
  ],
  "The ground": [
    pictured(
      ["loam", "Loam", "can be dug, and so can crust and shelves. Grey basalt cannot."],
      ["crust", "Crust", `cracks as each Chalkback walks off it, and is gone after ${crustSteps}.`],
      ["blight", "Blight", "takes any Chalkback that enters it."],
      ["haven", "The Haven", "takes in whoever enters it, even from a long fall."],
    ),
  ],
  "Sigils give one Chalkback a job": [
    "A sigil lies in an open cell with ground under it. The first Chalkback to walk into that cell takes it; one that falls onto it does not. Until then you can pick the sigil up again, and lose nothing.",
    figures(
      [
        scene("....... ....... .w.c... #####xx #######"),
        "Curl",
        `It sits still for ${seconds(ENGINE.moveTicks.curled)}, and the others turn back at it. Pick it to wake it sooner.`,
      ],
      [
        scene("....oo. ....oo. .w.goo. ####### #######"),
        "Gnaw",
        `It digs up to ${digCells.gnawing} cells straight ahead. The sigil must touch the wall: a cell early, it is wasted.`,
      ],
      [
        scene(".w.b... ##ooo## ##ooo## ....... #######"),
        "Burrow",
        `It digs up to ${digCells.burrowing} cells straight down, from right on top of them. The others fall the whole shaft.`,
      ],
    ),
  ],
  "Works change the cavern at once": [
    `You can undo a work for ${seconds(ENGINE.undoTicks)}, unless a Chalkback has already used it.`,
    figures(
      [
        scene("....... .w.w... ##===## ##...## ##xxx##"),
        "Shelf",
        `It lays ${ENGINE.shelfSpan.length} cells of floor, in the air or over blight. To bridge a gap, aim one row below the walkers.`,
      ],
      [
        scene(".w..... ###f... ###.... ###*... #######"),
        "Puffcap",
        "A fall through it is counted afresh from there. It serves everyone who follows.",
      ],
    ),
  ],
  "Time and second tries": [
    "Nothing moves until you press Start, and you can place marks before that. Steady slows the stream, for as long as the stage's supply lasts.",
    "A stage ends when the clock runs out or the cavern is empty. Once the quota is met, Advance ends it early. In a ranked run a missed quota is the end, so the page stops just short of that and offers a retry, which costs only the points of that attempt.",
  ],
  Scoring: [
    `Arrivals no more than ${seconds(ENGINE.flowTicks)} apart build up your flow: after every ${chainPerMultiplier} of them it rises by one, up to ×${maxMultiplier}. A longer gap sets it back to ×1.`,
    table(
      ["For", "Points"],
      [
        ["Each Chalkback home", `${points.arrival} × the flow`],
        ["Clearing a stage", `${points.clear}, and ${points.stage} × its number`],
        ["Each mark still in hand", points.charge],
        ["Everyone home", points.allHome],
        ["Each whole second left on the clock", points.clockSecond],
        ["Each whole second of Steady unused", points.steadySecond],
      ],
    ),
  ],
  Controls: [
    "Choose a mark, then a lit cell. A finger can slide to aim, and the mark lands when it lifts.",
    table(["Key", "Does"], KEYS),
  ],
});
