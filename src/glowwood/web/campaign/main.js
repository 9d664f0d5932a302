// The map of a campaign, or of any other pack.

import { readProgress } from "../progress/store.js";
import { address } from "../shell/address.js";
import { ApiError } from "../shell/api.js";
import { byId, el } from "../shell/dom.js";
import { plural } from "../shell/format.js";
import { GAMES } from "../shell/games.js";
import { mountHeader, setHeaderTools, shareButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { share } from "../shell/seed.js";
import { onStorageChange } from "../shell/storage.js";
import { explain } from "../shell/words.js";
import { mountBackdrop } from "../tentwood/scene.js";
import { packFileForm } from "./file_form.js";
import { medalCounts } from "./medals.js";
import {
  CAMPAIGN,
  CHALLENGE,
  isPublic,
  keptPacks,
  loadPack,
  mapLink,
  nextLevel,
  packLevelLink,
  recordsOf,
  titleOf,
} from "./packs.js";
import { trail } from "./trail.js";

/** @import { Pack } from "./packs.js" */

const FAULTS_LISTED = 20;

const query = new URLSearchParams(location.search);
const source = query.get("pack") || CAMPAIGN;
const asked = query.get("game") ?? "";
const game = Object.hasOwn(GAMES, asked) ? asked : Object.keys(GAMES)[0];
let shown = "";

mountBackdrop(byId("valley"));
mountHeader({ title: source === CAMPAIGN ? "Campaign" : "Pack", sound: false });
try {
  const pack = await loadPack(game, source, { fresh: true });
  document.title = `${nameOf(pack)} · Glowwood`;
  // A pack from the player's disk has no address that would work for anyone else.
  if (isPublic(source))
    setHeaderTools(shareButton("This map", () => share(location.href, "this map")));
  draw(pack);
  onStorageChange(() => draw(pack));
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  const cause = el("p", { role: "alert" }, explain(error));
  const panel = el(
    "section",
    { class: "panel overview" },
    el("h2", {}, "This pack will not open"),
    cause,
  );
  byId("map").append(tabs(game), panel, morePacks(game));
}

/** @param {Pack} pack */
function nameOf(pack) {
  const { name } = GAMES[pack.game];
  if (source === CAMPAIGN) return name;
  return source === CHALLENGE ? `${name} challenge` : pack.name || "A pack";
}

/** @param {Pack} pack */
function draw(pack) {
  const { levels: records } = readProgress();
  if (JSON.stringify(records) === shown) return;
  shown = JSON.stringify(records);
  const next = nextLevel(pack, records);
  const held = recordsOf(pack, records);
  const hasPars = pack.levels.some(({ par }) => par != null);
  const play =
    next &&
    el(
      "a",
      { class: "button primary", href: packLevelLink(pack, next) },
      icon("play"),
      el("span", {}, held.length ? "Next: " : "Begin: ", el("bdi", {}, titleOf(pack, next))),
    );
  const overview = el(
    "section",
    { class: "panel overview" },
    el(
      "div",
      {},
      el("h2", {}, el("bdi", {}, nameOf(pack))),
      el(
        "p",
        { class: "muted" },
        `${held.length} of ${plural(pack.levels.length, "level")} cleared`,
      ),
    ),
    medalCounts(held, hasPars),
    play,
    source === CAMPAIGN && challengeLink(pack.game),
    faultsOf(pack),
  );
  document.body.dataset.game = pack.game;
  byId("map").replaceChildren(
    tabs(pack.game),
    overview,
    trail(pack, records, next),
    morePacks(pack.game),
  );
}

/** @param {string} slug */
function challengeLink(slug) {
  const link = el("a", { href: mapLink(slug, CHALLENGE) }, "The challenge");
  return el("p", { class: "harder muted" }, link, " goes on to far harder levels.");
}

/** @param {string} current */
function tabs(current) {
  const links = Object.entries(GAMES).map(([slug, { name }]) => {
    const isHere = slug === current && source === CAMPAIGN;
    return el("a", { href: mapLink(slug), "aria-current": isHere && "page" }, name);
  });
  const progress = el("a", { href: address("/progress") }, "Progress");
  return el("nav", { class: "pills", "aria-label": "Campaigns" }, ...links, progress);
}

/** @param {Pack} pack */
function faultsOf({ faults = [] }) {
  if (faults.length === 0) return null;
  const listed = faults.slice(0, FAULTS_LISTED).map((fault) => el("li", {}, explain(fault)));
  return el(
    "details",
    { class: "faults", open: faults.length < 4 },
    el(
      "summary",
      { class: "error" },
      `${plural(faults.length, "level")} of the file cannot be played`,
    ),
    el("ul", {}, ...listed, faults.length > FAULTS_LISTED && el("li", {}, "…")),
  );
}

/** @param {string} slug */
function morePacks(slug) {
  const others = keptPacks().filter((kept) => kept.game === slug && kept.source !== source);
  const links = others.map((kept) =>
    el(
      "a",
      { class: "button chip", href: mapLink(slug, kept.source) },
      icon("map"),
      el("bdi", {}, kept.name || "A pack"),
    ),
  );
  const opened = el(
    "section",
    { class: "choice" },
    el("h3", {}, "Opened before"),
    el("div", {}, ...links),
  );
  return el("div", { class: "panel more-packs" }, packFileForm(slug), links.length > 0 && opened);
}
