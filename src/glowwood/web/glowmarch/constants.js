import { call } from "../shell/api.js";

/**
 * The engine's own numbers, which set the pace of animations and fill in the help.
 * @type {{
 *   width: number, height: number, ticksPerSecond: number, maxTickCount: number,
 *   moveTicks: Record<import("./types.js").Mode, number>, digCells: Record<string, number>,
 *   undoTicks: number, flowTicks: number, safeFall: number, crustSteps: number,
 *   shelfSpan: number[], maxMoves: number, chainPerMultiplier: number, maxMultiplier: number,
 *   points: Record<string, number>,
 * }}
 */
export const ENGINE = await call("glowmarch/constants");
