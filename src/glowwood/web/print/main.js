// The worksheet page: choose puzzles, see the sheets, and print them.

import { listDrafts } from "../edit/drafts.js";
import { numberField, openSources } from "../edit/sources.js";
import { campSources, makeCamps, READ_CALL } from "../edit/tentwood/sources.js";
import { ApiError, call, loadFile } from "../shell/api.js";
import { el, setText } from "../shell/dom.js";
import { showingErrors } from "../shell/form.js";
import { plural } from "../shell/format.js";
import { mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { hasLinkedLevel, linkInAddress } from "../shell/level_link.js";
import { explain } from "../shell/words.js";
import { COUNTS, drawSheets, HEADING } from "./sheets.js";

/** @import { Titled } from "../shell/level_link.js" */

const MOST_AT_ONCE = 60;
const FIRST_PUZZLES = /** @type {const} */ ([7, 7, 2, 6]);

/** @type {import("./sheets.js").Worksheet} It is kept with the tab's history, through a reload. */
const worksheet = history.state ?? { heading: "", perPage: 0, answers: true, puzzles: [] };
let jobs = 0;

const sheets = el("div", { class: "sheets" });
const status = el("p", { class: "muted", role: "status" });
const problem = el("p", { class: "error", role: "alert" });
const heading = el("input", {
  class: "input",
  maxlength: 80,
  placeholder: HEADING,
  value: worksheet.heading,
  oninput: () => change({ heading: heading.value }),
});
const perPage = el(
  "select",
  { class: "input", onchange: () => change({ perPage: Number(perPage.value) }) },
  ...[0, ...COUNTS].map((value) =>
    el("option", { value, selected: value === worksheet.perPage }, value || "As many as suit"),
  ),
);
const answers = el("input", {
  type: "checkbox",
  checked: worksheet.answers,
  onchange: () => change({ answers: answers.checked }),
});
const printButton = button("print", "Print", () => print(), "primary");
const clearButton = button("close", "Remove all", () => change({ puzzles: [] }));

/** @type {(name: import("../shell/icons.js").IconName, label: string, onclick: () => unknown, kind?: string) => HTMLButtonElement} */
function button(name, label, onclick, kind = "") {
  return el("button", { class: `button ${kind}`, type: "button", onclick }, icon(name), label);
}

/** @param {Partial<typeof worksheet>} fields */
function change(fields) {
  const { puzzles } = Object.assign(worksheet, fields);
  history.replaceState(worksheet, "", location.pathname);
  const remove = (/** @type {number} */ index) => change({ puzzles: puzzles.toSpliced(index, 1) });
  sheets.replaceChildren(...drawSheets(worksheet, remove));
  printButton.disabled = clearButton.disabled = jobs > 0 || !puzzles.length;
  const size = `${plural(puzzles.length, "puzzle")} on ${plural(sheets.children.length, "page")}.`;
  setText(status, jobs ? "Working out the answers…" : puzzles.length ? size : "No puzzles yet.");
}

/** @param {() => Promise<Titled[]> | Titled[]} find */
async function add(find) {
  jobs++;
  change({});
  /** @type {import("./sheets.js").Puzzle[]} */
  const found = [];
  await showingErrors(problem, async () => {
    for (const [index, titled] of (await find()).entries()) {
      try {
        found.push({ ...titled, ...(await call("editing/rate_camp", { level: titled.level })) });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        problem.append(`${titled.title || `Puzzle ${index + 1}`} is left out. ${explain(error)} `);
      }
    }
  });
  jobs--;
  change({ puzzles: [...worksheet.puzzles, ...found] });
}

/** @param {string} pack "campaign", or the path of a file on this site */
async function readPack(pack) {
  const path = pack === "campaign" ? "/static/packs/tentwood/campaign.json" : pack;
  return call(READ_CALL, { text: await loadFile(path) });
}

function choosePuzzles() {
  const drafts = listDrafts("tentwood").map((draft) => draft.titled);
  /** @param {Parameters<typeof add>[0]} find */
  const taking = (find) => () => {
    dialog.close();
    add(find);
  };
  const dialog = openSources({
    title: "Add puzzles",
    first: [
      button(
        "map",
        "The campaign",
        taking(() => readPack("campaign")),
      ),
      ...(drafts.length
        ? [
            button(
              "edit",
              "My camps",
              taking(() => drafts),
            ),
          ]
        : []),
    ],
    sources: campSources(() => numberField(4, 1, MOST_AT_ONCE)),
    readCall: READ_CALL,
    use: (levels) => add(() => levels),
  });
}

/** Add what the address names. A first visit that names nothing gets some easy puzzles. */
function openAddress() {
  const [pack, text] = [new URLSearchParams(location.search).get("pack"), linkInAddress()];
  if (hasLinkedLevel()) add(() => call(READ_CALL, { text }));
  else if (pack) add(() => readPack(pack));
  else if (history.state) change({});
  else add(() => makeCamps(...FIRST_PUZZLES));
}

mountHeader({ title: "Worksheet", sound: false });
document.body.append(
  el(
    "main",
    { class: "worksheet" },
    el(
      "div",
      { class: "options panel" },
      el("label", { class: "field" }, "Heading", heading),
      el("label", { class: "field" }, "Puzzles on a page", perPage),
      el("label", { class: "tick" }, answers, "Answer key, on pages of its own"),
      el("div", {}, button("plus", "Add puzzles", choosePuzzles), clearButton),
      printButton,
      status,
      problem,
    ),
    sheets,
  ),
);
addEventListener("hashchange", () => location.hash && openAddress());
openAddress();
