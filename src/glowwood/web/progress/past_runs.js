// The list of finished runs, each of which can still be watched, downloaded or submitted.

import { submitForm } from "../leaderboard/submit.js";
import { HAS_SERVER } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { number, shortDate } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { iconButton } from "../shell/header.js";
import { downloadReplay, watchReplay } from "../shell/replay.js";

/** @import { Replay } from "../shell/replay.js" */
/** @import { PastRun, Progress } from "./store.js" */

const PAGE_SIZE = 10;

/** @param {Progress} progress */
export function pastRunsPanel({ runs, replays }) {
  const list = el("ul", { class: "rows" });
  const more = el("button", { class: "button", type: "button", onclick: showMore }, "Show more");
  function showMore() {
    const page = runs.slice(list.children.length, list.children.length + PAGE_SIZE);
    list.append(
      ...page.map((run) => row(run, Object.hasOwn(replays, run.id) ? replays[run.id] : null)),
    );
    more.hidden = list.children.length === runs.length;
  }
  showMore();
  return el(
    "section",
    { class: "panel past-runs", "aria-label": "Past runs" },
    el("h2", {}, "Past runs"),
    runs.length ? list : el("p", { class: "muted" }, "A ranked run is kept here once it ends."),
    more,
  );
}

/** @type {(run: PastRun, replay: Replay | null) => HTMLElement} */
function row({ game, seed, score, level, date }, replay) {
  const { name, level: word } = GAMES[game];
  const buttons = replay && [
    iconButton("play", "Watch", () => watchReplay(replay)),
    iconButton("download", "Download", () => downloadReplay(replay)),
    HAS_SERVER && iconButton("trophy", "Submit to the leaderboard", () => submit(replay)),
  ];
  return el(
    "li",
    { "data-game": game },
    el(
      "span",
      {},
      el("strong", {}, number(score)),
      ` in ${name}`,
      el("small", { class: "muted" }, `${shortDate(date)} · seed ${seed} · ${word} ${level}`),
    ),
    ...(buttons ?? [el("small", { class: "muted" }, "No room for its replay")]),
  );
}

/** @param {Replay} replay */
function submit(replay) {
  const choices = [{ label: "Close", value: "" }];
  openDialog({ title: "Submit this run", body: [submitForm(replay)], choices });
}
