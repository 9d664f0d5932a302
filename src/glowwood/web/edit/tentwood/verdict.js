// What the engine makes of a camp: how many solutions it has, and then how hard it is.

import { el } from "../../shell/dom.js";

const GRADES = 5;
const FIRST_STEPS = {
  placed:
    "Press a cell to plant a tree, or drag to pitch its tent beside it. The clues follow. " +
    "To copy a puzzle from paper, choose “Typed in” under Clues.",
  typed: "Plant the trees, then type the numbers along the top and down the side.",
};

/**
 * @param {import("../types.js").Saved} draft
 * @param {import("../checks.js").Check} check
 * @param {import("./grid.js").Grid} grid
 */
export async function checkCamp({ design: { level, tents }, clear }, check, grid) {
  if (!level.trees.length) {
    return check.say("plain", "An empty clearing", FIRST_STEPS[tents ? "placed" : "typed"]);
  }
  /** @type {import("./grid.js").Finding} */
  const finding = await check.ask("check_camp", { level, tents });
  grid.finding = finding;
  grid.draw();
  const { kind, sentence } = finding;
  if (kind === "unfinished") return check.say("plain", "Not finished", sentence);
  if (kind === "unknown") return check.say("bad", "Too hard to check", sentence);
  if (kind === "none") return check.say("bad", "No solution", sentence, "Look for a slip.");
  if (kind === "several") {
    const advice = tents
      ? "The tents ringed in blue could move to the dashed cells. Change a tree near them."
      : "Two solutions differ in the lit cells. A clue may be missing, or a tree.";
    return check.say("warn", "More than one solution", advice);
  }

  check.proved();
  const reveal = el("input", { type: "checkbox", checked: grid.reveal });
  reveal.addEventListener("change", () => {
    grid.reveal = reveal.checked;
    grid.draw();
  });
  const rating = el("div", {}, el("p", {}, "Working out how hard it is…"));
  const revealer = !tents && el("label", {}, reveal, "Show the solution");
  check.say("good", "One solution", rating, revealer);
  const { grade, sentence: needs, cleared } = await check.ask("rate_camp", { level, clear });
  const pips = Array.from({ length: GRADES }, (_, pip) => el("i", { class: pip < grade && "on" }));
  rating.replaceChildren(
    el("p", { class: "grade" }, el("span", {}, ...pips), `Grade ${grade} of ${GRADES}`),
    el("p", {}, needs, cleared && " You have cleared it yourself."),
  );
}
