// The dialog in which a player picks a puzzle to practise on.

import { address } from "../shell/address.js";
import { ApiError, call } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { parseSeed, randomSeed, SEED_HELP } from "../shell/seed.js";

/** @import { Order } from "./orders.js" */

/**
 * @param {Order} current
 * @param {(order: Order) => Promise<void>} start may throw an `ApiError`, which is shown in place
 * @param {string} [problem] why there is no puzzle to go back to
 */
export async function choosePuzzle(current, start, problem) {
  /** @type {{tiers: string[], minSide: number, maxSide: number}} */
  const { tiers, minSide, maxSide } = await call("tentwood/choices");
  if (document.querySelector(".chooser")) return;
  /** @type {(value: number | undefined, min: number, max?: number) => HTMLInputElement} */
  const count = (value, min, max) =>
    el("input", { class: "input", type: "number", required: true, value, min, max });

  const seed = el("input", {
    class: "input",
    required: true,
    autocomplete: "off",
    value: (!problem && current.seed?.toString()) || randomSeed(),
  });
  const level = count(current.level ?? 1, 1);
  const rows = count(current.rows || 8, minSide, maxSide);
  const cols = count(current.cols || 8, minSide, maxSide);
  const tier = el(
    "select",
    { class: "input" },
    ...tiers.map((name, i) =>
      el("option", { value: i + 1, selected: i + 1 === (current.tier ?? 2) }, `${i + 1} · ${name}`),
    ),
  );
  const puzzle = el(
    "textarea",
    {
      class: "input",
      rows: 1,
      required: true,
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: "5x5:ebbcce,3,0,…",
    },
    current.puzzle,
  );

  const forms = [
    form("From the ladder", { Seed: seed, Camp: level }, "Open", async () => {
      const typed = parseSeed(seed.value);
      if (typed === null) throw new ApiError(SEED_HELP, 400);
      await start({ seed: typed, level: level.valueAsNumber });
    }),
    form("Made to order", { Rows: rows, Columns: cols, Tier: tier }, "Make", () =>
      start({
        seed: randomSeed(),
        rows: rows.valueAsNumber,
        cols: cols.valueAsNumber,
        tier: Number(tier.value),
      }),
    ),
    form("From elsewhere", { "Tatham ID or puzz.link URL": puzzle }, "Load", () =>
      start({ puzzle: puzzle.value }),
    ),
  ];
  puzzle.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    puzzle.form?.requestSubmit();
  });
  openDialog({
    title: "Choose a puzzle",
    className: "chooser",
    sticky: Boolean(problem),
    body: [
      problem && el("p", { class: "error", role: "alert" }, problem),
      ...forms,
      problem && el("p", {}, el("a", { href: address("/") }, "Back to Glowwood")),
    ],
    choices: problem ? [] : [{ label: "Cancel", value: "" }],
  });
}

/**
 * @param {string} title
 * @param {Record<string, HTMLElement>} fields by label
 * @param {string} verb
 * @param {() => Promise<void>} submit
 */
function form(title, fields, verb, submit) {
  const error = el("p", { class: "error", role: "alert" });
  const button = el("button", { class: "button primary" }, verb);
  const labels = Object.entries(fields).map(([label, input]) =>
    el("label", { class: "field" }, label, input),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    error.textContent = "";
    try {
      await submit();
    } catch (problem) {
      if (!(problem instanceof ApiError)) throw problem;
      error.textContent = problem.message;
    } finally {
      button.ariaDisabled = null;
    }
  }
  return el(
    "form",
    { "aria-label": title, onsubmit },
    el("h3", {}, title),
    el("div", {}, ...labels, button),
    error,
  );
}
