// The cavern editor.

import { thumbnail } from "../../glowmarch/thumbnail.js";
import { call } from "../../shell/api.js";
import { Editor } from "../editor.js";
import { seedSource, textSource } from "../sources.js";
import { createBrushes } from "./brushes.js";
import { createCanvas } from "./canvas.js";
import { createSettings } from "./settings.js";
import { checkCavern } from "./verdict.js";

const READ_CALL = "editing/read_caverns";
// A small cavern that works, so that a first stroke already changes something.
const FIRST_CAVERN = {
  rows: [
    "##################",
    "#................#",
    "#................#",
    "#.>..............#",
    "#................#",
    "#######..........#",
    "#................#",
    "#..........oo....#",
    "#..........oo....#",
    "#....##########..#",
    "#................#",
    "#................#",
    "#...............H#",
    "#.........########",
    "#................#",
    "#................#",
    "#................#",
    "#................#",
    "#xxxxxxxxxxxxxxxx#",
    "##################",
  ],
  cohort: 10,
  need: 8,
  cadence: 30,
  clockTicks: 1800,
  steadyTicks: 300,
  charges: { curl: 0, gnaw: 1, burrow: 0, shelf: 0, puffcap: 0 },
};

const limits = await call("editing/cavern_limits");

await new Editor({
  slug: "glowmarch",
  noun: "cavern",
  readCall: READ_CALL,
  blank: () => ({ level: FIRST_CAVERN }),
  sources: () => [
    seedSource("glowmarch", "Stage"),
    textSource(READ_CALL, "A level's link, or its JSON"),
  ],
  thumbnail,
  help: [
    ["Press and drag", "Paint. The right button erases, and Alt picks up a cell's paint"],
    ["Spout, Haven", "Press to add one, and drag one to move it. Press a Spout again to turn it"],
    ["1 to 9", "Choose the paint"],
    ["B, X, F", "Brush, box and fill"],
    ["M", "Mirror the cavern"],
    ["Arrows", "Aim. With Shift, draw as you go"],
    ["Space, Delete", "Paint the cell, or erase it"],
  ],
  mount(editor) {
    const brushes = createBrushes(editor);
    const canvas = createCanvas(editor, brushes, limits.legend);
    const settings = createSettings(editor, limits);
    return {
      board: canvas.element,
      palette: brushes.palette,
      tools: brushes.tools,
      settings: settings.elements,
      focus: canvas.focus,
      show({ level }) {
        canvas.show({ rows: level.rows, paths: null, way: null });
        settings.show(level);
      },
      check: (draft, check) => checkCavern(draft, check, canvas),
    };
  },
}).start();
