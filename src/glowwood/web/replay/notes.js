// The notes beside the picture: whose run it is, whether its score holds, its levels and its moves.

import { el, setText } from "../shell/dom.js";
import { number, plural } from "../shell/format.js";
import { moveList } from "./moves.js";
import { indexAt } from "./timeline.js";

/** @param {import("./player.js").Player} player */
export function notes(player) {
  const { timeline } = player;
  const { replay, game, title } = timeline.run;
  const score = el("strong", { id: "score" });
  const verdict = el("p", { id: "verdict", role: "status" });
  const levels = el("div", { class: "levels", role: "group", "aria-label": "Jump to a level" });
  const tally = el("span");
  const moves = moveList(player);
  const refusals = el("button", { class: "button", type: "button", "aria-pressed": "false" });
  refusals.title = "List only the refused moves";
  refusals.addEventListener("click", () => {
    const only = refusals.ariaPressed !== "true";
    refusals.ariaPressed = String(only);
    moves.showRefusals(only);
  });
  const facts = [
    game.name,
    `seed ${replay.seed}`,
    replay.level != null && "custom level",
    (replay.startAt ?? 1) > 1 && "late start",
  ];
  const element = el(
    "aside",
    { class: "notes panel", "aria-label": "About this run" },
    el("p", { class: "eyebrow" }, facts.filter(Boolean).join(" · ")),
    el("h2", {}, el("bdi", {}, title)),
    el("p", { class: "score" }, score, ` of ${plural(replay.score, "point")}`),
    verdict,
    el("h3", { class: "eyebrow" }, `${game.levelName}s`),
    levels,
    el("h3", { class: "eyebrow" }, tally, refusals),
    moves.element,
  );

  /** Take in what the survey has found. */
  function grow() {
    for (const { frame, level } of timeline.levels.slice(levels.children.length)) {
      const label = `${game.levelName} ${level}`;
      const props = { class: "button", type: "button", "aria-label": label };
      levels.append(el("button", { ...props, onclick: () => player.seek(frame) }, level));
    }
    setText(tally, plural(timeline.moves.length, "move"));
    setText(refusals, `${number(timeline.refused.length)} refused`);
    refusals.hidden = timeline.refused.length === 0;
    moves.grow();
    const [tone, text] = judge(timeline);
    verdict.className = tone;
    setText(verdict, text);
  }

  /** @param {{score: number} | undefined} observation */
  function update(observation) {
    if (observation) setText(score, number(observation.score));
    const now = levels.children[indexAt(timeline.levels, player.frame)];
    if (now instanceof HTMLElement && !now.ariaCurrent) {
      levels.querySelector("[aria-current]")?.removeAttribute("aria-current");
      now.ariaCurrent = "step";
      levels.scrollTop = now.offsetTop - now.offsetHeight;
    }
    moves.update();
  }

  return { element, grow, update };
}

/** @param {import("./timeline.js").Timeline} timeline */
function judge({ failure, complete, lastScore, run }) {
  if (failure) return ["bad", `Only part of this run is shown: ${failure}.`];
  if (!complete) return ["", "Checking the score…"];
  if (lastScore === run.replay.score) return ["good", "Checked: the actions give this score."];
  const claim = number(run.replay.score);
  return ["bad", `The file claims ${claim}, but its actions score ${number(lastScore)}.`];
}
