/** What happened between two observations, for particles and sound. */

import { cellsOf, kindAt } from "./grid.js";

/** @import { Ability, Observation, Point } from "../types.js" */
/**
 * @typedef {"spawn" | "land" | "home" | "drift" | "crumble" | "crack" | "take" | "mark" | "unmark"} Kind
 * @typedef {Point & { kind: Kind, ability?: Ability, terrain?: string, points?: number }} Change
 */

/** @type {Record<string, Ability>} */
const WORKS = { "=": "shelf", "*": "puffcap" };

/** @type {(before: Observation, after: Observation) => Change[]} */
export const changesBetween = (before, after) => [
  ...bodyChanges(before, after),
  ...groundChanges(before, after),
  ...sigilChanges(before, after),
];

/** @type {(before: Observation, after: Observation) => Generator<Change>} */
function* bodyChanges(before, after) {
  const earlier = new Map(before.chalkbacks.map((body) => [body.id, body]));
  for (const { id, x, y, mode } of after.chalkbacks) {
    if (id >= before.spawned) yield { kind: "spawn", x, y };
    if (earlier.get(id)?.mode === "falling" && mode === "walking") yield { kind: "land", x, y };
    earlier.delete(id);
  }
  if (!earlier.size) return;
  // Of those that have left the cavern, the ones nearest a Haven are the ones that got home.
  const havens = cellsOf(after.rows, "H");
  const gone = [...earlier.values()]
    .map((body) => {
      /** @param {Point} cell */
      const distance = (cell) => Math.hypot(cell.x - body.x, cell.y - body.y);
      const haven = havens.toSorted((a, b) => distance(a) - distance(b))[0] ?? body;
      return { body, haven, distance: distance(haven) };
    })
    .sort((a, b) => a.distance - b.distance);
  const arrivals = after.homed - before.homed;
  const bonus = Object.values(after.clearBonus ?? {}).reduce((sum, item) => sum + item, 0);
  const points = after.score - before.score - bonus;
  for (const [index, { body, haven }] of gone.entries()) {
    if (index < arrivals)
      yield { kind: "home", x: haven.x, y: haven.y, points: index ? 0 : points };
    else if (after.drifted > before.drifted) yield { kind: "drift", x: body.x, y: body.y };
  }
}

/** @type {(before: Observation, after: Observation) => Generator<Change>} */
function* groundChanges(before, after) {
  for (const [y, row] of after.rows.entries()) {
    if (row === before.rows[y] && after.wearRows[y] === before.wearRows[y]) continue;
    for (const [x, terrain] of [...row].entries()) {
      const was = kindAt(before.rows, x, y);
      const ability = WORKS[terrain];
      if (terrain !== was) {
        yield ability ? { kind: "mark", x, y, ability } : { kind: "crumble", x, y, terrain: was };
      } else if (after.wearRows[y]?.[x] !== before.wearRows[y]?.[x]) {
        yield { kind: "crack", x, y, terrain };
      }
    }
  }
}

/** @type {(before: Observation, after: Observation) => Generator<Change>} */
function* sigilChanges(before, after) {
  /** @type {(seen: Observation, cell: Point) => boolean} */
  const holds = (seen, { x, y }) => seen.sigils.some((sigil) => sigil.x === x && sigil.y === y);
  for (const sigil of after.sigils) {
    if (!holds(before, sigil)) yield { kind: "mark", ...sigil };
  }
  for (const sigil of before.sigils) {
    const refunded = after.charges[sigil.ability] > before.charges[sigil.ability];
    if (!holds(after, sigil)) yield { kind: refunded ? "unmark" : "take", ...sigil };
  }
}
