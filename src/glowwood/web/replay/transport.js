// The controls under the picture, and their keys.

import { el, keyIsTaken, setText, svg } from "../shell/dom.js";
import { SPEEDS } from "./player.js";
import { scrubber } from "./scrubber.js";
import { indexAt } from "./timeline.js";

/** @typedef {import("./player.js").Player} Player */

const CAPTION_SECONDS = 4;

// Each points forward; the buttons that go back mirror theirs.
const SHAPES = {
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  step: "M9 6l6 6-6 6",
  move: "M6 6l6 6-6 6M13 6l6 6-6 6",
  level: "M6 6l9 6-9 6zM18 6v12",
};

/** @type {Record<string, (player: Player) => void>} */
const KEYS = {
  " ": (player) => player.toggle(),
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  "Shift+ArrowLeft": (player) => player.stepMove(-1),
  "Shift+ArrowRight": (player) => player.stepMove(1),
  r: (player) => player.stepRefusal(1),
  R: (player) => player.stepRefusal(1),
  "Shift+R": (player) => player.stepRefusal(-1),
  PageUp: (player) => player.jumpLevel(-1),
  PageDown: (player) => player.jumpLevel(1),
  Home: (player) => player.seek(0),
  End: (player) => player.stopAt(player.timeline.lastFrame),
  "-": (player) => player.shiftSpeed(-1),
  "+": (player) => player.shiftSpeed(1),
  "=": (player) => player.shiftSpeed(1),
};

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function pressKey(player, event) {
  const target = /** @type {Element} */ (event.target);
  const onScrubber = target.id === "scrubber" && !(event.ctrlKey || event.metaKey || event.altKey);
  const clicks = event.key === " " && target.closest("button, summary");
  const command = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`] ?? KEYS[event.key];
  if (!command || clicks || (keyIsTaken(event) && !onScrubber)) return;
  event.preventDefault();
  command(player);
}

/** @param {Player} player */
export function transport(player) {
  const { timeline } = player;
  const { levelName } = timeline.run.game;
  const level = levelName.toLowerCase();
  const bar = scrubber(player);
  const time = el("p", { class: "time" });
  const caption = el("p", { id: "caption" });
  const toggle = button("play", "Play", "Space", () => player.toggle());
  /** @type {HTMLSelectElement} */
  const speed = el(
    "select",
    { class: "input", "aria-label": "Speed", onchange: () => player.setSpeed(Number(speed.value)) },
    ...SPEEDS.map((value) => el("option", { value }, `${value}×`)),
  );
  const buttons = el(
    "div",
    { class: "buttons" },
    button("level back", `Previous ${level}`, "Page Up", () => player.jumpLevel(-1)),
    button("move back", "Previous move", "Shift+←", () => player.stepMove(-1)),
    button("step back", "Step back", "←", () => player.step(-1)),
    toggle,
    button("step", "Step forward", "→", () => player.step(1)),
    button("move", "Next move", "Shift+→", () => player.stepMove(1)),
    button("level", `Next ${level}`, "Page Down", () => player.jumpLevel(1)),
  );
  const element = el(
    "section",
    { class: "transport panel", "aria-label": "Playback" },
    bar.element,
    caption,
    buttons,
    el("div", { class: "pace" }, time, speed),
  );

  function update() {
    const now = timeline.clockAt(player.frame);
    setText(time, `${now} / ${timeline.clockAt(timeline.lastFrame)}`);
    const { level } = timeline.levels[indexAt(timeline.levels, player.frame)];
    bar.update(`${levelName} ${level}, ${now}`);
    if (speed.value !== String(player.speed)) speed.value = String(player.speed);

    const label = player.playing ? "Pause" : "Play";
    if (toggle.ariaLabel !== label) {
      toggle.ariaLabel = label;
      toggle.title = `${label} (Space)`;
      toggle.querySelector("path")?.setAttribute("d", SHAPES[player.playing ? "pause" : "play"]);
    }

    const last = timeline.moves[indexAt(timeline.moves, player.frame)];
    const age = last && timeline.secondsAt(player.frame) - timeline.secondsAt(last.frame);
    const move = age < CAPTION_SECONDS ? last : undefined;
    const refusal = move?.refusal;
    caption.classList.toggle("error", Boolean(refusal));
    setText(caption, refusal ? `Refused: ${refusal.message}` : move ? timeline.describe(move) : "");
  }

  return { element, update };
}

/**
 * @param {string} kind a shape's name, and then "back" to mirror it
 * @param {string} label
 * @param {string} key
 * @param {() => void} onclick
 */
function button(kind, label, key, onclick) {
  const shape = /** @type {keyof typeof SHAPES} */ (kind.split(" ")[0]);
  const look = `button round ${kind}${shape === "play" ? " primary" : ""}`;
  return el(
    "button",
    { class: look, type: "button", title: `${label} (${key})`, "aria-label": label, onclick },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: SHAPES[shape] }),
    ),
  );
}
