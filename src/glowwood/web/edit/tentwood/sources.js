// The ways to get camps, for the editor and the worksheet.

import { call } from "../../shell/api.js";
import { el } from "../../shell/dom.js";
import { randomSeed } from "../../shell/seed.js";
import { numberField, oneByOne, seedSource, textSource } from "../sources.js";

/** @import { Source } from "../types.js" */

export const READ_CALL = "editing/read_camps";
const EXAMPLE = "  1 1 0 1\n1 . T . .\n1 . . . .\n0 . . . T\n1 T . . .";

/** @type {{ tiers: string[], minSide: number, maxSide: number }} */
const { tiers, minSide, maxSide } = await call("tentwood/choices");

/** @type {(rows: number, cols: number, tier: number, count: number) => ReturnType<Source["levels"]>} */
export function makeCamps(rows, cols, tier, count) {
  return oneByOne(count, async () => {
    const { level } = await call("tentwood/practice", { rows, cols, tier, seed: randomSeed() });
    return { level, title: "", author: "" };
  });
}

/**
 * @param {() => HTMLInputElement} [countField] if several may be taken at once
 * @returns {Source[]}
 */
export function campSources(countField) {
  const [rows, cols] = [numberField(8, minSide, maxSide), numberField(8, minSide, maxSide)];
  const options = tiers.map((name, index) =>
    el("option", { value: index + 1, selected: index === 1 }, name),
  );
  const tier = el("select", { class: "input" }, ...options);
  const count = countField?.();
  return [
    {
      title: "Made to order",
      fields: { Rows: rows, Columns: cols, Technique: tier, ...(count && { "How many": count }) },
      verb: "Make",
      levels: () =>
        makeCamps(rows.valueAsNumber, cols.valueAsNumber, +tier.value, count?.valueAsNumber ?? 1),
    },
    seedSource("tentwood", "Camp", countField?.()),
    textSource(READ_CALL, "A grid, a level's link, a Tatham ID or a puzz.link URL", EXAMPLE),
  ];
}
