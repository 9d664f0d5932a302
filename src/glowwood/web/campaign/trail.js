// A pack's levels as stops on a trail that winds down the page, chapter by chapter.

import { el, svg } from "../shell/dom.js";
import { medal, medalsOf } from "./medals.js";
import { packLevelLink, recordKey, titleOf } from "./packs.js";
import { thumbnailOf } from "./thumbnails.js";

/** @import { Progress } from "../progress/store.js" */
/** @import { Pack, PackLevel } from "./packs.js" */

const MOST_COLUMNS = 5;

/**
 * @param {Pack} pack
 * @param {Progress["levels"]} records
 * @param {PackLevel | undefined} next
 */
export function trail(pack, records, next) {
  const chapters = chaptersOf(pack);
  const wide = Math.min(MOST_COLUMNS, Math.max(3, ...chapters.map(({ length }) => length)));
  const layouts = { wide: winding(wide), narrow: winding(wide < MOST_COLUMNS ? wide : 3) };

  const sections = chapters.map((levels, index) => {
    const [across, down] = [layouts.wide(levels.length), layouts.narrow(levels.length)];
    const stops = levels.map((level, at) =>
      el(
        "li",
        { "--wide": across.areas[at], "--narrow": down.areas[at] },
        stop(pack, level, records[recordKey(pack, level)]?.medals, level === next),
      ),
    );
    const columns = { "--wide-columns": across.columns, "--narrow-columns": down.columns };
    return el(
      "section",
      { class: "chapter" },
      heading(pack, levels, index, records),
      el("ol", { class: "stops", ...columns }, ...stops),
    );
  });
  const path = svg("svg", { class: "trail-path", "aria-hidden": "true" });
  const element = el("div", { class: "trail" }, path, ...sections);
  new ResizeObserver(() => path.replaceChildren(...legs(element))).observe(element);
  return element;
}

/** @param {Pack} pack Runs of levels that share a chapter, or that have none. */
function chaptersOf({ levels }) {
  /** @type {PackLevel[][]} */
  const chapters = [];
  for (const [index, level] of levels.entries()) {
    if (index === 0 || level.chapter !== levels[index - 1].chapter) chapters.push([]);
    chapters[chapters.length - 1].push(level);
  }
  return chapters;
}

/**
 * Lays out one chapter after another, so that each row starts on the side where the last one ended.
 * @param {number} most columns
 */
function winding(most) {
  let rowsSoFar = 0;
  /** @param {number} count */
  return (count) => {
    const columns = Math.min(most, count);
    const areas = Array.from({ length: count }, (_, at) => {
      const [row, step] = [Math.floor(at / columns), at % columns];
      return `${row + 1} / ${(rowsSoFar + row) % 2 ? columns - step : step + 1}`;
    });
    rowsSoFar += Math.ceil(count / columns);
    return { columns, areas };
  };
}

/** @type {(pack: Pack, levels: PackLevel[], index: number, records: Progress["levels"]) => HTMLElement | null} */
function heading(pack, levels, index, records) {
  const [{ chapter }] = levels;
  if (!chapter) return null;
  const lesson = pack.chapters?.find(({ title }) => title === chapter)?.lesson;
  const cleared = levels.filter((level) => recordKey(pack, level) in records).length;
  return el(
    "header",
    { class: "panel" },
    el("p", { class: "eyebrow" }, `Chapter ${index + 1} · ${cleared} of ${levels.length} cleared`),
    el("h2", {}, el("bdi", {}, chapter)),
    lesson && el("p", { class: "muted" }, lesson),
  );
}

/** @type {(pack: Pack, level: PackLevel, held: import("../progress/store.js").Medal[] | undefined, isNext: boolean) => HTMLElement} */
function stop(pack, level, held, isNext) {
  const offered = medalsOf(level).map(([kind]) => kind);
  const won = offered.filter((kind) => held?.includes(kind));
  return el(
    "a",
    {
      class: `stop ${held ? "done" : ""}`,
      href: packLevelLink(pack, level),
      "aria-current": isNext && "step",
    },
    thumbnailOf(pack, level),
    el("span", { class: "stop-number" }, pack.levels.indexOf(level) + 1),
    el("bdi", { class: "stop-title" }, titleOf(pack, level)),
    el("span", { class: "stop-medals" }, ...offered.map((kind) => medal(kind, won.includes(kind)))),
    el("span", { class: "sr-only" }, held ? `, ${won.length} of ${offered.length} medals` : ""),
  );
}

/** @param {HTMLElement} trail The curve from each stop to the next, lit once the first is cleared. */
function legs(trail) {
  const origin = trail.getBoundingClientRect();
  const stops = [...trail.querySelectorAll(".stop .picture")].map((picture) => {
    const { x, y, width, height } = picture.getBoundingClientRect();
    const isDone = picture.closest(".done") !== null;
    return { x: x - origin.x + width / 2, y: y - origin.y + height / 2, width, isDone };
  });
  return stops.slice(1).map((to, index) => {
    const from = stops[index];
    const middle = (from.x + to.x) / 2;
    // On its way down to the next row, the trail swings out around the titles.
    const swing = Math.sign(from.x - origin.width / 2) * Math.min(from.width, origin.width / 7);
    const isTurn = to.y - from.y > from.width;
    const [leave, arrive] = isTurn ? [from.x + swing, to.x + swing] : [middle, middle];
    const d = `M${from.x} ${from.y}C${leave} ${from.y} ${arrive} ${to.y} ${to.x} ${to.y}`;
    return svg("path", { d, class: from.isDone && "lit" });
  });
}
