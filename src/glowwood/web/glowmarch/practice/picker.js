/** Choosing what to practise: any stage of any seed, or caverns from a file. */

import { packFileForm } from "../../campaign/file_form.js";
import { ApiError } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { form } from "../../shell/form.js";
import { parseSeed, playLink, randomSeed, SEED_HELP } from "../../shell/seed.js";
import { beginRun, practiceSlot, SLUG } from "../run.js";

/** @import { Game } from "../game.js" */

/** @type {(game: Game, go: (link: string) => Promise<void>) => void} */
export function pickCavern({ run, single, frame }, go) {
  const box = { class: "input", autocomplete: "off" };
  const seedBox = el("input", { ...box, value: single ? randomSeed() : run.heading.seed });
  const stageBox = el("input", { ...box, value: frame?.stage ?? 1, inputmode: "numeric" });

  async function open() {
    const [seed, startAt] = [parseSeed(seedBox.value), parseSeed(stageBox.value)];
    if (seed === null) throw new ApiError(SEED_HELP, 400);
    if (startAt === null) throw new ApiError("A stage is a whole number from 1 up.", 400);
    // Leave this cavern only once the engine has agreed to the other.
    await beginRun(true, { seed, startAt });
    const slot = practiceSlot(seed, startAt);
    const saved = slot.load();
    // A run that began on that stage may since have left it, and release 1 kept a file's cavern here.
    if (saved?.heading.level || saved?.saved.checkpoints[0].state.stage !== startAt) slot.clear();
    dialog.close();
    await go(playLink(SLUG, seed, startAt));
  }

  const dialog = openDialog({
    title: "Choose a cavern",
    body: [form("From a seed", { Seed: seedBox, Stage: stageBox }, "Go", open), packFileForm(SLUG)],
    choices: [{ label: "Cancel", value: "" }],
  });
}
