// What the guide says after a move. Each line lasts only as long as it is true.

import { el } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { animate } from "../shell/motion.js";
import { FAULT_WORDS } from "./board.js";
import * as sounds from "./sounds.js";
import { TENT } from "./types.js";

/** @import { Campsite } from "./campsite.js" */

const RULES =
  "Give each tree a tent of its own, right beside it. Tents never touch, even at a corner. " +
  "The numbers count the tents in each line.";
const NO_CLUE = "A line with a dot may hold any number.";
/** @type {Record<string, string>} By the engine's reason. */
const REFUSALS = { no_hints_left: "You have used all of this camp's hints." };
// Advice is put away by whoever gave it, and a level's idea holds whatever the marks are.
const LASTING = ["deduction", "mistake", "search", "solution", "idea"];

/** @type {(site: Campsite, news: import("./session.js").News) => void} */
export function reportNews(site, { before, refusal, hinted }) {
  const { board, guide } = site;
  const { observation, faults, unpaired } = site.session.run.position;
  const newFault = Object.keys(faults).find((cell) => before.marks[Number(cell)] !== TENT);
  if (observation.conflicts > before.conflicts) {
    sounds.conflict();
    sayFault(site, Number(newFault ?? Object.keys(faults)[0]));
  } else if (hinted !== null && !unpaired) {
    sounds.hint();
    const words = observation.marks[hinted] === TENT ? "a tent belongs" : "no tent belongs";
    guide.say("hint", "A hint", `${board.place(hinted)}: ${words} here. Undo stops at a hint.`);
    const glow = ["0 0 0 5px #fff3c9, 0 0 40px 14px #ffc861", "0 0 0 0 transparent"];
    animate(board.cells[hinted], { boxShadow: glow, zIndex: [2, 2] }, 1400);
  } else if (refusal && refusal in REFUSALS) {
    guide.say("refusal", "Not now", REFUSALS[refusal]);
  } else if (`${observation.marks}` !== `${before.marks}`) {
    if (unpaired || !LASTING.includes(guide.topic ?? "")) sayStanding(site);
  }
}

/** @param {Campsite} site Say what is wrong with the board, or else give the rules. */
export function sayStanding(site) {
  const { observation, faults, unpaired } = site.session.run.position;
  const [faulty] = Object.keys(faults);
  if (faulty) return sayFault(site, Number(faulty));
  if (unpaired) return site.guide.say("unpaired", "Not yet paired", unpaired.sentence);
  const { camp, campValue, rowClues, colClues } = observation;
  const rules = [...rowClues, ...colClues].includes(null) ? `${RULES} ${NO_CLUE}` : RULES;
  const introduction = site.mode.introduction?.();
  if (introduction)
    return site.guide.show("rules", introduction, el("p", { class: "rules" }, rules));
  site.guide.say("rules", `Camp ${number(camp)}, worth ${number(campValue)}`, rules);
}

/** @type {(site: Campsite, cell: number) => void} */
function sayFault({ board, guide, session }, cell) {
  const broken = session.run.position.faults[cell]?.map((fault) => FAULT_WORDS[fault]);
  const words = broken
    ? `${board.place(cell)}: this tent ${broken.join(" and ")}.`
    : "A tent broke a rule.";
  guide.say("conflict", "A conflict", `${words} Conflicts shrink the Tidy Camp bonus.`);
}
