// The dialog in which a player picks a puzzle to practise on.

import { packFileForm } from "../campaign/file_form.js";
import { address } from "../shell/address.js";
import { ApiError, call } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { parseSeed, randomSeed, SEED_HELP } from "../shell/seed.js";
import { linkTo, slotOf } from "./orders.js";
import { beginPractice, SLUG } from "./run.js";

/** @import { Order } from "./orders.js" */

/**
 * @param {Order} current
 * @param {string} [problem] why there is no puzzle to go back to
 * @returns {Promise<string>} The link of the chosen puzzle. It never resolves if none is chosen.
 */
export async function choosePuzzle(current, problem) {
  /** @type {{tiers: string[], minSide: number, maxSide: number}} */
  const { tiers, minSide, maxSide } = await call("tentwood/choices");
  if (document.querySelector(".chooser")) return new Promise(() => {});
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

  /** @param {Order} order It is saved now, so that it need not be made twice. */
  async function start(order) {
    const slot = slotOf(order);
    if (!slot.load()) slot.save(await beginPractice(order));
    dialog.close(linkTo(order));
  }

  const forms = [
    form("From a seed", { Seed: seed, Camp: level }, "Go", async () => {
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
  const dialog = openDialog({
    title: "Choose a puzzle",
    className: "chooser",
    sticky: Boolean(problem),
    body: [
      problem && el("p", { class: "error", role: "alert" }, problem),
      ...forms,
      packFileForm(SLUG),
      problem && el("p", {}, el("a", { href: address("/") }, "Back to Glowwood")),
    ],
    choices: problem ? [] : [{ label: "Cancel", value: "" }],
  });
  return (await dialog.closed) || new Promise(() => {});
}
