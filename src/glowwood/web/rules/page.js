// What the two pages of rules have in common.

import { mapLink } from "../campaign/packs.js";
import { address } from "../shell/address.js";
import { byId, el } from "../shell/dom.js";
import { GAMES } from "../shell/games.js";
import { mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { mountBackdrop } from "../tentwood/scene.js";

/** @import { Child } from "../shell/dom.js" */

/** @type {(game: string, sections: Record<string, Child[]>) => void} Sections go by their titles. */
export function showRules(game, sections) {
  mountBackdrop(byId("valley"));
  mountHeader({ title: `${GAMES[game].name} rules`, sound: false });
  document.body.dataset.game = game;
  const panels = Object.entries(sections).map(([title, parts]) =>
    el(
      "section",
      { class: "panel" },
      el("h2", {}, title),
      ...parts.map((part) => (typeof part === "string" ? el("p", {}, part) : part)),
    ),
  );
  const forPrograms = {
    class: "button",
    href: address(`/docs/api/${game}`),
    "data-needs-server": true,
  };
  const onward = el(
    "nav",
    { class: "dialog-actions", "aria-label": "Ways on" },
    el("a", { class: "button primary", href: mapLink(game) }, icon("map"), "Learn by playing"),
    el("a", forPrograms, "The rules for programs"),
  );
  byId("rules").append(...panels, onward);
}

/** @param {...[picture: Element, title: string, text: string]} items */
export const figures = (...items) =>
  el(
    "div",
    { class: "figures" },
    ...items.map(([picture, title, text]) =>
      el(
        "figure",
        {},
        el("div", { role: "img", "aria-label": title }, picture),
        el("figcaption", {}, el("strong", {}, `${title}.`), ` ${text}`),
      ),
    ),
  );

/** @type {(head: string[], rows: (string | number)[][]) => HTMLElement} */
export const table = (head, rows) =>
  el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...head.map((cell) => el("th", {}, cell)))),
    el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell))))),
  );
