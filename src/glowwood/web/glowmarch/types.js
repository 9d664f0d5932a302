/**
 * @typedef {"curl" | "gnaw" | "burrow" | "shelf" | "puffcap"} Ability
 * @typedef {"walking" | "falling" | "gnawing" | "burrowing" | "curled"} Mode
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { ability: Ability }} Mark
 * @typedef {{ type: string, [field: string]: string | number }} Action
 * @typedef {{ tick: number, action: Action }} Move An action, and the tick that it was made on.
 * @typedef {CanvasRenderingContext2D} Pen
 */

/**
 * @typedef {object} Chalkback
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {"left" | "right"} facing
 * @property {Mode} mode
 * @property {number} ticksLeft
 * @property {number} fallen
 */

/**
 * @typedef {object} Observation
 * @property {"waiting" | "playing" | "stageClear" | "stageIntro" | "done"} phase
 * @property {number} stage
 * @property {number} score
 * @property {number} stageScore
 * @property {number} need
 * @property {number} cohort
 * @property {number} spawned
 * @property {number} homed
 * @property {number} drifted
 * @property {number} totalHomed
 * @property {number} clockTicks
 * @property {number} steadyTicks
 * @property {number} beatTicks
 * @property {number} flowTicks
 * @property {number | null} undoTicks
 * @property {"normal" | "steady"} pace
 * @property {number} multiplier
 * @property {Record<Ability, number>} charges
 * @property {Record<string, number> | null} clearBonus
 * @property {string[]} rows
 * @property {string[]} wearRows
 * @property {Mark[]} sigils
 * @property {Chalkback[]} chalkbacks
 * @property {Record<string, string>} legend
 */

/**
 * What the server adds to an observation for the page. A set of cells is a hexadecimal number
 * with a bit for each.
 * @typedef {object} Guidance
 * @property {Record<Ability, string>} open The cells that would take each mark.
 * @property {string} floorable The cells that a shelf would floor, were it to reach them.
 * @property {string[]} offered Which of `advance`, `retry`, `undo` and `steady` are legal.
 * @property {boolean} outOfReach Too many have drifted for the quota to be met.
 * @property {boolean} outOfMoves Nothing is left to place, take back or release.
 * @property {Mark | null} wasting A sigil that the next tick spends with nothing to dig.
 * @property {boolean} brink The next tick would end the run.
 */

/** @typedef {Observation & Guidance} Frame */

export {};
