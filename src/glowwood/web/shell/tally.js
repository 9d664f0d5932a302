import { el } from "./dom.js";
import { number } from "./format.js";

/**
 * An itemised list of points that counts itself in line by line. Lines worth nothing are left out.
 * @param {{label: string, points: number, note?: string}[]} lines
 */
export function tally(lines, totalLabel = "Total") {
  const shown = lines.filter(({ points }) => points !== 0);
  const total = shown.reduce((sum, { points }) => sum + points, 0);
  const rows = [...shown, { label: totalLabel, points: total }].map(({ label, points, note }, i) =>
    el(
      "div",
      { class: i === shown.length ? "total" : points < 0 && "loss", "--order": i },
      el("dt", {}, label, note && el("small", {}, ` ${note}`)),
      el("dd", {}, `${points < 0 ? "−" : "+"}${number(Math.abs(points))}`),
    ),
  );
  return el("dl", { class: "tally" }, ...rows);
}
