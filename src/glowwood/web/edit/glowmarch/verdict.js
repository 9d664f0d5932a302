// What the engine makes of a cavern: its paths at once, then a way to clear it, then a shortcut.

import { ENGINE } from "../../glowmarch/constants.js";
import { placeOf } from "../../glowmarch/words.js";
import { call } from "../../shell/api.js";
import { el } from "../../shell/dom.js";
import { download } from "../../shell/files.js";
import { plural } from "../../shell/format.js";
import { same } from "../drafts.js";

/** @import { Move } from "../../glowmarch/types.js" */
/** @typedef {{ moves: Move[], spent: Record<string, number>, homed: number }} Way */

// The planner starts once the author's hand has rested this long.
const REST_MS = 400;
const LIST = new Intl.ListFormat("en");

/**
 * @param {import("../types.js").Saved} draft
 * @param {import("../checks.js").Check} check
 * @param {ReturnType<typeof import("./canvas.js").createCanvas>} canvas
 */
export async function checkCavern({ design: { level }, clear }, check, canvas) {
  const { lacks, paths, clearsItself } = await check.ask("paths", { level });
  canvas.show({ paths });
  if (lacks) {
    const use = lacks === "Spout" ? "The stream comes out of it." : "The stream is home there.";
    return check.say("plain", `It needs a ${lacks}`, `Choose ${lacks} and press a cell. ${use}`);
  }
  const count = `${paths.whole ? "" : "at least "}${paths.homed} of ${level.cohort}`;
  const idle = `With no marks, ${count} get home, and the quota is ${level.need}.`;
  if (clearsItself) {
    check.proved();
    return check.say("warn", "Clears itself", idle, "Put something in their way.");
  }

  check.say("busy", "Looking for a way…", idle);
  await check.wait(REST_MS);
  /** @type {Way | null} */
  const own = clear.length ? await check.ask("own_way", { level, clear }) : null;
  /** @type {Way | null} */
  let way = own ?? (await check.ask("planned_way", { level }));
  const thorough = !way;
  if (!way) {
    check.say("busy", "Still looking…", idle);
    way = await check.ask("planned_way", { level, thorough });
  }
  if (!way) {
    const advice =
      "The planner can miss a way. If you know one, clear it in a playtest to prove it.";
    return check.say("bad", "Not found", idle, advice);
  }

  check.proved();
  const listed = wayLister(canvas, level.cohort);
  check.say("good", own ? "Proved by your clear" : "Solved, with these marks", listed(way));
  if (own) check.add(proofButton(level, clear));
  /** @type {{ way: Way, spared: string[] } | null} */
  const shortcut = await check.ask("shortcut", { level, clear, thorough });
  if (!shortcut) return check.add("No shortcut was found.");
  const meant = own?.spent ?? level.charges;
  const saved = LIST.format(
    shortcut.spared.map((ability) =>
      plural(meant[ability] - shortcut.way.spent[ability], ability).replace("shelfs", "shelves"),
    ),
  );
  check.add(
    el("h3", {}, own ? "A shortcut" : "A shortcut?"),
    own
      ? `This way saves ${saved} that your clear spent.`
      : `It can be cleared with ${saved} left over. If you meant that, show it in a playtest.`,
    !same(shortcut.way.moves, way.moves) && listed(shortcut.way),
  );
}

/** @type {(level: unknown, clear: unknown[]) => HTMLElement} */
function proofButton(level, clear) {
  async function onclick() {
    const proof = await call("editing/proof", { level, clear });
    download("proof.json", `${JSON.stringify(proof)}\n`);
  }
  return el(
    "p",
    {},
    el("button", { class: "button chip", type: "button", onclick }, "Download the proof"),
  );
}

/**
 * Makes lists of moves, of which one at most is drawn on the cavern: at first, the newest.
 * @type {(canvas: { show(change: { way: Way | null }): void }, cohort: number) => (way: Way) => HTMLElement}
 */
function wayLister(canvas, cohort) {
  /** @type {Map<Way, HTMLInputElement>} */
  const boxes = new Map();
  /** @param {Way | null} chosen */
  function draw(chosen) {
    for (const [way, box] of boxes) box.checked = way === chosen;
    canvas.show({ way: chosen });
  }
  return (way) => {
    const box = el("input", { type: "checkbox", onchange: () => draw(box.checked ? way : null) });
    boxes.set(way, box);
    draw(way);
    return el(
      "div",
      { class: "way" },
      el("ol", {}, ...way.moves.map((move) => el("li", {}, describe(move)))),
      el("p", {}, `${way.homed} of ${cohort} get home.`, el("label", {}, box, "Show")),
    );
  };
}

/** @param {Move} move */
function describe({ tick, action: { type, ability, x, y } }) {
  const what =
    x === undefined ? type : `${ability ?? type} on ${placeOf({ x: Number(x), y: Number(y) })}`;
  return tick ? `${what}, at ${(tick / ENGINE.ticksPerSecond).toFixed(1)} s` : what;
}
