import { today } from "../shell/api.js";
import { byId, el, setText } from "../shell/dom.js";
import { number } from "../shell/format.js";
import { iconButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { savedRuns } from "../shell/saves.js";
import { parseSeed, playLink, randomSeed, readLink, SEED_HELP, share } from "../shell/seed.js";
import { mountScene } from "../tentwood/scene.js";
import { paintCovers } from "./covers.js";

const NIGHT_TICKS = 90;
/** @type {Record<string, string>} */
const LEVEL_WORDS = { glowmarch: "stage", tentwood: "camp" };

const box = /** @type {HTMLInputElement} */ (byId("seed"));
const note = byId("seed-note");
const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-game]"));
const sharer = iconButton("link", "Copy a link to this seed", () => {
  const seed = chosenSeed();
  if (seed !== null) share(`/?seed=${seed}`);
});

mountScene(byId("valley"))(NIGHT_TICKS);
paintCovers();
byId("seed-form").append(sharer);

const daily = await today();
// Someone may have begun typing while today's seed was on its way.
box.value ||= String(readLink().seed ?? daily.seed);
box.placeholder = String(daily.seed);
draw();

box.addEventListener("input", draw);
byId("today").addEventListener("click", () => choose(daily.seed));
byId("random").addEventListener("click", () => choose(randomSeed()));
byId("seed-form").addEventListener("submit", (event) => {
  event.preventDefault();
  cards[0].querySelector("a")?.focus();
});
// The Back button may bring this page back as it was, with runs that have moved on since.
addEventListener("pageshow", ({ persisted }) => persisted && draw());

/** The seed in the box, which is today's if the box is empty, or `null` if it holds none. */
function chosenSeed() {
  return parseSeed(box.value.trim() || box.placeholder);
}

/** @param {number} seed */
function choose(seed) {
  box.value = String(seed);
  draw();
}

function draw() {
  const seed = chosenSeed();
  box.ariaInvalid = sharer.ariaDisabled = String(seed === null);
  byId("today").ariaPressed = String(seed === daily.seed);
  note.classList.toggle("error", seed === null);
  setText(note, describe(seed));
  for (const card of cards) {
    card.querySelector(".ways")?.replaceChildren(...waysIn(String(card.dataset.game), seed));
  }
}

/** @param {number | null} seed */
function describe(seed) {
  if (seed === null) return SEED_HELP;
  if (seed !== daily.seed) return "The same seed always gives the same levels.";
  const day = new Date(daily.date).toLocaleDateString("en-GB", {
    dateStyle: "long",
    timeZone: "UTC",
  });
  return `Today's seed, shared by everyone on ${day} (UTC).`;
}

/**
 * @param {string} slug
 * @param {number | null} seed
 */
function waysIn(slug, seed) {
  if (seed === null) {
    return ["Play", "Practice"].map((label) =>
      el("button", { class: "button", disabled: true }, label),
    );
  }
  const runs = savedRuns(slug);
  const saved = runs.find((run) => run.seed === seed);
  const other = runs.find((run) => run !== saved);
  const level = LEVEL_WORDS[slug];
  const practiceSeed = seed === daily.seed ? randomSeed() : seed;
  const links = [
    el(
      "a",
      { class: "button primary", href: playLink(slug, seed) },
      icon("play"),
      saved ? `Resume ${level} ${saved.level}` : "Play",
    ),
    el("a", { class: "button", href: playLink(slug, practiceSeed, 1) }, "Practice"),
  ];
  if (!other) return links;
  const label = `Resume seed ${other.seed}: ${level} ${other.level}, ${number(other.score)} points`;
  return [...links, el("a", { class: "resume", href: playLink(slug, other.seed) }, label)];
}
