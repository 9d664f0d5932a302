/** Choosing what to practise: any stage of any seed, or a cavern from a file. */

import { ApiError } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { el, setText } from "../../shell/dom.js";
import { parseSeed, SEED_HELP } from "../../shell/seed.js";
import { beginRun } from "../run.js";

/** @import { Game } from "../game.js" */
/** @import { Run } from "../run.js" */

const MAX_FILE_BYTES = 200_000;

/** @param {File} file */
async function readCavern(file) {
  if (file.size > MAX_FILE_BYTES)
    throw new ApiError(`${file.name} is too large to be a cavern.`, 400);
  let level;
  try {
    level = JSON.parse(await file.text());
  } catch (error) {
    throw new ApiError(
      `${file.name} is not JSON in UTF-8: ${/** @type {Error} */ (error).message}`,
      400,
    );
  }
  // The API would take a null level for none at all.
  if (level === null) throw new ApiError(`${file.name} holds no cavern.`, 400);
  return level;
}

/** @type {(game: Game, play: (run: Run) => void) => void} */
export function pickCavern({ run, frame, timeline }, play) {
  const seed = el("input", { class: "input", value: run.heading.seed, autocomplete: "off" });
  const stage = el("input", {
    class: "input",
    value: frame?.stage ?? 1,
    inputmode: "numeric",
    autocomplete: "off",
  });
  const file = el("input", { class: "input", type: "file", accept: ".json,application/json" });
  const problem = el("p", { class: "error", role: "alert" });

  /** @param {() => Promise<Run>} begin */
  async function attempt(begin) {
    try {
      play(await begin());
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setText(problem, error.message);
    }
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const [number, startAt] = [parseSeed(seed.value), parseSeed(stage.value)];
    if (number === null) setText(problem, SEED_HELP);
    else if (startAt === null || startAt < 1)
      setText(problem, "A stage is a whole number from 1 up.");
    else attempt(() => beginRun(number, true, { startAt }));
  }

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen)
      await attempt(async () =>
        beginRun(run.heading.seed, true, { level: await readCavern(chosen) }),
      );
    // So that the same file can be chosen again once it is mended.
    file.value = "";
  });

  const text = `${JSON.stringify(timeline.banner.state.cavern, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const dialog = openDialog({
    title: "Choose a cavern",
    className: "picker",
    body: [
      el(
        "form",
        { onsubmit },
        el("label", { class: "field" }, "Seed", seed),
        el("label", { class: "field" }, "Stage", stage),
        el("button", { class: "button primary", type: "submit" }, "Go"),
      ),
      el("label", { class: "field" }, "Or load a cavern file", file),
      el(
        "p",
        {},
        "To draw your own, ",
        el("a", { href, download: "cavern.json" }, "save this cavern"),
        " and edit it.",
      ),
      problem,
    ],
    choices: [{ label: "Cancel", value: "" }],
  });
  dialog.closed.then(() => URL.revokeObjectURL(href));
}
