// A picture for each game's card, in the game's own art.

import { byId, el } from "../shell/dom.js";
import { grass, tent, tree } from "../tentwood/art.js";

// The card shows the middle of the top of this cavern.
const CAVERN = [
  "##################",
  "#####.....########",
  "###>..........####",
  "###.........H..###",
  "######~~~==oo#####",
  "#####......ooo####",
  "######xxx#oooo####",
  ...Array(13).fill("#".repeat(18)),
];
const WALKERS = [
  [4, 3],
  [6, 3],
  [8, 3],
  [10, 3],
];

/** What stands in the camp, from back to front: its middle and its foot, and its width, in percent. */
const CAMP = /** @type {const} */ ([
  ["tree", 6, 26, 19],
  ["tree", 21, 30, 15],
  ["tree", 60, 31, 16],
  ["tree", 95, 26, 20],
  ["tree", 38, 25, 22],
  ["tent", 79, 21, 15],
  ["tent", 20, 10, 18],
  ["tree", 67, 14, 20],
  ["tent", 50, 3, 23],
  ["grass", 6, 0, 10],
  ["grass", 34, -1, 10],
  ["grass", 90, 2, 11],
  ["grass", 73, -3, 10],
]);

export async function paintCovers() {
  const things = CAMP.map(([kind, x, y, size], index) =>
    el(
      "span",
      { class: `thing ${kind}`, "--x": x, "--y": y, "--size": size },
      { grass, tent, tree }[kind](index),
    ),
  );
  byId("tentwood-cover").append(...things);

  // This art asks the server for the engine's numbers, so the page does not wait for it.
  const { Scene } = await import("../glowmarch/art/scene.js");
  const canvas = el("canvas");
  byId("glowmarch-cover").append(canvas);
  const walking = { facing: "right", mode: "walking", ticksLeft: 5, fallen: 0 };
  /** @type {any} Only as much of an observation as the art reads. */
  const still = {
    stage: 1,
    clockTicks: 0,
    rows: CAVERN,
    wearRows: CAVERN.map((_, y) => (y === 4 ? "000000210000000000" : "0".repeat(18))),
    sigils: [],
    chalkbacks: WALKERS.map(([x, y], id) => ({ id, x, y, ...walking })),
  };
  new Scene(canvas).draw(still, 0);
}
