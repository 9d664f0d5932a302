// The camp editor.

import { call } from "../../shell/api.js";
import { iconButton } from "../../shell/header.js";
import { mountScene } from "../../tentwood/scene.js";
import { thumbnail } from "../../tentwood/thumbnail.js";
import { Editor } from "../editor.js";
import { emptyLevel } from "./camp.js";
import { Grid } from "./grid.js";
import { createSettings } from "./settings.js";
import { campSources, READ_CALL } from "./sources.js";
import { createTools } from "./tools.js";
import { checkCamp } from "./verdict.js";

// The sky, in ticks of daylight.
const EVENING = 700;
const FIRST_SIDE = 6;

mountScene(document.body)(EVENING);
const limits = await call("editing/camp_limits");

await new Editor({
  slug: "tentwood",
  noun: "camp",
  readCall: READ_CALL,
  blank: () => ({ level: emptyLevel(FIRST_SIDE, FIRST_SIDE, 0), tents: [] }),
  sources: campSources,
  thumbnail,
  help: [
    ["Press a cell", "Put down a tree or a tent, or take it up. The right button pitches a tent"],
    ["Drag", "Put down a tree and its tent together"],
    ["Press a clue", "Hide it, or type it in"],
    ["1, 2, 3", "Tree, tent and eraser"],
    ["M, R", "Mirror the camp, or turn it"],
    ["Arrows", "Move. With Shift, put down a pair"],
    ["Space, Delete", "Press the cell, or erase it"],
  ],
  mount(editor) {
    const tools = createTools(editor);
    const grid = new Grid(editor, tools.begin);
    const settings = createSettings(editor, limits);
    const print = () => editor.withLink("print", (link) => location.assign(link));
    return {
      board: grid.element,
      palette: tools.palette,
      tools: tools.tools,
      settings: settings.elements,
      doors: [iconButton("print", "Print", print)],
      focus: () => grid.focus(),
      show(design) {
        for (const part of [tools, settings, grid]) part.show(design);
      },
      check: (draft, check) => checkCamp(draft, check, grid),
    };
  },
}).start();
