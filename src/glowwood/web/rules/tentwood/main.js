// Tentwood's rules for players. Every number is the engine's.

import { call } from "../../shell/api.js";
import { el } from "../../shell/dom.js";
import { clock } from "../../shell/format.js";
import { Board } from "../../tentwood/board.js";
import { CONTROLS } from "../../tentwood/help.js";
import { EMPTY, GRASS, TENT, TICKS_PER_SECOND } from "../../tentwood/types.js";
import { figures, showRules, table } from "../page.js";

/** @import { Faults, Observation, Unpaired } from "../../tentwood/types.js" */

const engine = await call("tentwood/constants");
const { points, openingCamps } = engine;
/** @param {number} ticks */
const time = (ticks) => clock(ticks / TICKS_PER_SECOND);

/**
 * A board that cannot be played on.
 * @param {string} sketch rows of T for a tree, A for a tent and - for grass, with spaces between
 * @param {string} clues the rows', a space, and the columns'; a dot is no clue
 * @param {{faults?: Faults, links?: Record<number, number>, unpaired?: Unpaired}} [notes]
 */
function camp(sketch, clues, { faults, links = {}, unpaired } = {}) {
  const cells = [...sketch.replaceAll(" ", "")];
  const [rowClues, colClues] = clues
    .split(" ")
    .map((line) => [...line].map((clue) => (clue === "." ? null : Number(clue))));
  const marks = cells.map((cell) => ({ A: TENT, "-": GRASS })[cell] ?? EMPTY);
  const trees = [...cells.keys()].filter((cell) => cells[cell] === "T");
  const seen = {
    camp: 1,
    rows: rowClues.length,
    cols: colClues.length,
    rowClues,
    colClues,
    marks,
    trees,
  };
  const board = new Board(/** @type {Observation} */ (seen));
  board.draw(marks, faults);
  board.drawPairs(marks, links, unpaired ?? null);
  return el("div", { class: "clearing", inert: true }, board.element);
}

showRules("tentwood", {
  "The aim": [
    "Pitch a tent for every tree. Each camp has exactly one solution, and you never need to guess.",
    figures(
      [
        camp(".T.. .... ...T T...", "1101 1101"),
        "A new camp",
        "Each number counts the tents in its row or column.",
      ],
      [
        camp("AT-- ---A ---T TA--", "1101 1101", { links: { 1: 0, 11: 7, 12: 13 } }),
        "The same camp, pitched",
        "Every tree has a tent of its own: above, below, left or right of it. No two tents touch.",
      ],
    ),
    "Grass is your note that no tent goes there. It is never checked, and a camp is solved without it.",
  ],
  Conflicts: [
    "A new tent that breaks one of these rules is a conflict. It turns red, and shrinks the camp's bonus even if you take it away.",
    figures(
      [
        camp("TA. ..A ..T", "... ...", { faults: { 1: ["touching"], 5: ["touching"] } }),
        "Tents touch",
        "A corner counts too.",
      ],
      [
        camp("T.. .A. ...", "... ...", { faults: { 4: ["noTree"] } }),
        "No tree",
        "A tree at a corner will not do.",
      ],
      [
        camp("T.T A.A ...", ".1. ...", { faults: { 3: ["rowOver"], 5: ["rowOver"] } }),
        "Too many",
        "This row has room for one tent.",
      ],
    ),
  ],
  "One tent for each tree": [
    "A tent may stand beside several trees, but it belongs to only one. If every number is met and the camp is not pitched, the page rings the trees and tents that cannot be paired.",
    figures(
      [
        camp("TAT. .... ....", "... ....", {
          unpaired: { trees: [0, 2], tents: [1], sentence: "" },
        }),
        "Not enough",
        "Two trees cannot share a tent.",
      ],
      [
        camp("TATA .... ....", "... ....", { links: { 0: 1, 2: 3 } }),
        "A tent each",
        "The first tent stands beside both trees, and belongs to the left one. Click a tree to note its tent.",
      ],
    ),
  ],
  Daylight: [
    `A ranked run starts with ${time(engine.firstTicks)} of daylight, which drains from your first move. Each camp that you pitch wins some back, up to ${time(engine.maxTicks)} in hand. The run ends at nightfall. The campaign, the daily puzzle and practice have no daylight to lose.`,
    "Break camp skips a camp, for no points and no daylight. The leaderboard ranks only what you had scored before your first skip.",
  ],
  Scoring: [
    table(
      ["Camp", "Points", "Daylight won"],
      engine.camps.map((/** @type {any} */ row) => [row.camp, row.points, time(row.ticks)]),
    ),
    `Each later camp pays ${engine.baseStep} more, and wins ${engine.secondsStep} seconds less, down to ${clock(engine.minSeconds)}.`,
    table(
      ["Also", "Points"],
      [
        [
          "Tidy Camp: no hint in this camp",
          `${points.tidy}, less ${points.conflict} for each conflict`,
        ],
        [`Full Camp: camps 1 to ${openingCamps} all pitched`, points.fullCamp],
        ["Starry Night: those camps with no hint and no conflict", points.starryNight],
        [
          `A hint, of which a camp has ${engine.hintsPerCamp}`,
          `−${points.hint}, but a camp keeps ${engine.hintFloorPercent}% of its points`,
        ],
      ],
    ),
    "A hint mends a wrong tent, or else pitches a right one. The price on its button counts every bonus that it would forfeit.",
  ],
  Controls: [table(["Do this", "For"], CONTROLS)],
});
