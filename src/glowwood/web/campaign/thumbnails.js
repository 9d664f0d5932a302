// Pictures of levels, each drawn only once it is about to be seen.

import { el } from "../shell/dom.js";

/** @import { Pack, PackLevel } from "./packs.js" */

/** @type {WeakMap<Element, () => Promise<void>>} */
const painters = new WeakMap();
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      painters.get(target)?.();
    }
  },
  { rootMargin: "400px" },
);

/** @type {(pack: Pack, entry: PackLevel) => HTMLElement} */
export function thumbnailOf({ game, chapters = [] }, { level, chapter }) {
  const frame = el("span", { class: "picture" });
  painters.set(frame, async () => {
    // A game's art may wait for its engine, and the page need not.
    const { thumbnail } = await import(`../${game}/thumbnail.js`);
    const number = chapters.findIndex(({ title }) => title === chapter) + 1;
    frame.append(thumbnail(level, number || 1));
  });
  watcher.observe(frame);
  return frame;
}
