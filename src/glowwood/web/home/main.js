import { loadCampaigns } from "../campaign/packs.js";
import { readProgress, streaks } from "../progress/store.js";
import { address, HAS_SERVER } from "../shell/address.js";
import { today } from "../shell/api.js";
import { onNewDay } from "../shell/days.js";
import { byId, setText } from "../shell/dom.js";
import { longDate, plural } from "../shell/format.js";
import { iconButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { isDailySeed, parseSeed, randomSeed, readLink, SEED_HELP, share } from "../shell/seed.js";
import { onStorageChange } from "../shell/storage.js";
import { takeWaitingRelease } from "../site/release.js";
import { mountBackdrop } from "../tentwood/scene.js";
import { paintCovers } from "./covers.js";
import { nextUp } from "./next_up.js";
import { onSeed, singleLevels } from "./ways_in.js";

// The server's day may change a little before or after the browser's.
const ASK_DAY_MS = 60_000;

const box = /** @type {HTMLInputElement} */ (byId("seed"));
const note = byId("seed-note");
const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".game"));
const shared = readLink().seed;
const sharer = iconButton("link", "Copy a link to this seed", () => {
  const seed = chosenSeed();
  if (seed !== null) share(address(`/?seed=${seed}`));
});

mountBackdrop(byId("valley"));
// This page holds no run, so it is where a new release may take over.
if (!HAS_SERVER) await takeWaitingRelease();
paintCovers();
byId("seed-form").append(sharer);
// The tab's history keeps a chosen seed through a reload, and for the Back button.
box.value ||= history.state?.seed ?? String(shared ?? "");
box.addEventListener("input", keepSeed);

let [daily, campaigns] = await Promise.all([today(), loadCampaigns()]);
let progress = readProgress();
box.value ||= String(daily.seed);
draw();

box.addEventListener("input", drawSeed);
byId("today").addEventListener("click", () => choose(daily.seed));
byId("random").addEventListener("click", () => choose(randomSeed()));
byId("seed-form").addEventListener("submit", (event) => {
  event.preventDefault();
  cards[0].querySelector(".ways")?.querySelector("a")?.focus();
});
onStorageChange(draw);
onNewDay(() => askDay().then(draw));
setInterval(askDay, ASK_DAY_MS);
document.addEventListener("visibilitychange", askDay);

async function askDay() {
  if (document.hidden) return;
  const now = await today();
  if (now.seed === daily.seed) return;
  if (chosenSeed() === daily.seed && !history.state?.seed) box.value = String(now.seed);
  daily = now;
  draw();
}

/** The seed in the box, which is today's if the box is empty, or `null` if it holds none. */
function chosenSeed() {
  return parseSeed(box.value.trim() || box.placeholder);
}

/** Today's seed is kept as no choice at all, so that tomorrow it is tomorrow's. */
function keepSeed() {
  history.replaceState({ seed: box.value === box.placeholder ? "" : box.value }, "");
}

/** @param {number} seed */
function choose(seed) {
  box.value = String(seed);
  keepSeed();
  drawSeed();
}

function draw() {
  progress = readProgress();
  box.placeholder = String(daily.seed);
  byId("next").replaceChildren(nextUp(progress, campaigns, { shared, today: daily.seed }));
  const { current } = streaks(progress.days);
  byId("streak").replaceChildren(...(current ? [icon("flame"), plural(current, "day")] : []));
  for (const card of cards) {
    const game = String(card.dataset.game);
    card.querySelector(".doors")?.replaceChildren(...singleLevels(game, campaigns[game], progress));
  }
  drawSeed();
}

function drawSeed() {
  const seed = chosenSeed();
  box.ariaInvalid = sharer.ariaDisabled = String(seed === null);
  byId("today").ariaPressed = String(seed === daily.seed);
  note.classList.toggle("error", seed === null);
  setText(note, describe(seed));
  for (const card of cards) {
    const ways = onSeed(String(card.dataset.game), seed, daily.seed, progress);
    card.querySelector(".ways")?.replaceChildren(...ways);
  }
}

/** @param {number | null} seed */
function describe(seed) {
  if (seed === null) return SEED_HELP;
  if (seed === daily.seed) {
    return `Today's seed for ranked runs, shared by everyone on ${longDate(daily.date)} (UTC).`;
  }
  if (!isDailySeed(seed)) return "The same seed always gives the same levels.";
  const day = seed < daily.seed ? "An earlier" : "A later";
  return `${day} day's seed. A run on it will not reach today's daily board.`;
}
