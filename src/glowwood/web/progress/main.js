// The page of a player's progress.

import { medalCounts } from "../campaign/medals.js";
import { loadCampaigns, mapLink, recordsOf } from "../campaign/packs.js";
import { onNewDay } from "../shell/days.js";
import { byId, el } from "../shell/dom.js";
import { fileButton } from "../shell/files.js";
import { number, plural } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { onStorageChange } from "../shell/storage.js";
import { mountBackdrop } from "../tentwood/scene.js";
import { dailyPuzzles, streakPanel } from "./calendar.js";
import { pastRunsPanel } from "./past_runs.js";
import { bestRun, readProgress } from "./store.js";
import { exportProgress, ImportError, importProgress } from "./transfer.js";

/** @import { Progress } from "./store.js" */

mountBackdrop(byId("valley"));
mountHeader({ title: "Your progress", sound: false });
const campaigns = await loadCampaigns();
const records = el("div", { class: "records" });
let shown = "";
byId("progress").append(records, transferPanel());
draw();
onStorageChange(() => JSON.stringify(readProgress()) === shown || draw());
onNewDay(draw);

function draw() {
  const progress = readProgress();
  shown = JSON.stringify(progress);
  records.replaceChildren(
    streakPanel(progress.days),
    ...Object.keys(GAMES).map((game) => gamePanel(game, progress)),
    pastRunsPanel(progress),
  );
}

/** @type {(game: string, progress: Progress) => HTMLElement} */
function gamePanel(game, { levels, runs, dailies }) {
  const { name, level } = GAMES[game];
  const pack = campaigns[game];
  const held = pack ? recordsOf(pack, levels) : [];
  const best = bestRun(runs, game);
  return el(
    "section",
    { class: "panel", "data-game": game, "aria-label": name },
    el("h2", {}, name),
    el("h3", { class: "eyebrow" }, "Campaign"),
    el(
      "div",
      { class: "spread" },
      el(
        "a",
        { href: mapLink(game) },
        pack ? `${held.length} of ${pack.levels.length} cleared` : "Map",
      ),
      medalCounts(held),
    ),
    el("h3", { class: "eyebrow" }, "Best run"),
    best
      ? el(
          "p",
          {},
          el("strong", {}, number(best.score)),
          ` points, to ${level} ${best.level} of seed ${best.seed}`,
        )
      : el("p", { class: "muted" }, "None finished yet."),
    el("h3", { class: "eyebrow" }, "Daily puzzles"),
    dailyPuzzles(game, dailies),
  );
}

function transferPanel() {
  const status = el("p", { role: "status" });
  /** @param {File} file */
  async function take(file) {
    try {
      const { levels, days, runs } = await importProgress(file);
      const counts = [plural(Object.keys(levels).length, "level"), plural(days.length, "day")];
      status.textContent = `Imported ${counts.join(", ")} and ${plural(runs.length, "run")}.`;
      status.className = "";
      draw();
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      status.textContent = error.message;
      status.className = "error";
    }
  }
  return el(
    "section",
    { class: "panel transfer" },
    el("h2", {}, "Keep a copy"),
    el(
      "p",
      { class: "muted" },
      "Your progress is kept in this browser only. Export it to keep it safe, or to take it to another. An import adds to what is here, and takes nothing away.",
    ),
    el(
      "div",
      { class: "buttons" },
      el(
        "button",
        { class: "button", type: "button", onclick: exportProgress },
        icon("download"),
        "Export",
      ),
      fileButton(take, icon("upload"), "Import"),
    ),
    status,
  );
}
