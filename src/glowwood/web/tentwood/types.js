// The shapes that the server sends and the page saves.

/**
 * @typedef {object} Observation
 * @property {"waiting" | "playing" | "done"} status
 * @property {number} camp
 * @property {number} score
 * @property {number} campsSolved
 * @property {number} campsSkipped
 * @property {number} campValue
 * @property {number} daylightTicks
 * @property {number} conflicts
 * @property {number} hintsLeft
 * @property {number} hintPrice
 * @property {number} rows
 * @property {number} cols
 * @property {number[]} trees
 * @property {number[]} marks
 * @property {(number | null)[]} rowClues
 * @property {(number | null)[]} colClues
 * @property {LastCamp | null} lastCamp
 */

/**
 * @typedef {object} LastCamp
 * @property {number} camp
 * @property {boolean} solved
 * @property {number} hintsUsed
 * @property {{base: number, hints: number, tidy: number, fullCamp: number, starryNight: number}} points
 * @property {number} daylightTicks
 */

/**
 * @typedef {"touching" | "rowOver" | "colOver" | "noTree"} Fault
 * @typedef {Record<number, Fault[]>} Faults The rules that each tent breaks, by cell.
 * @typedef {{trees: number[], tents: number[], sentence: string}} Unpaired
 */

/**
 * @typedef {object} Position
 * @property {any} state
 * @property {Observation} observation
 * @property {Faults} faults
 * @property {Unpaired | null} unpaired What keeps a board that meets every clue from being solved.
 * @property {number[]} treeless The cells with no tree beside them.
 * @property {number} starryNight What a later camp will pay, unless a hint or conflict comes first.
 */

/**
 * The answer to "why?": the cells it rests on, and the marks that follow.
 * @typedef {object} Advice
 * @property {"deduction" | "mistake" | "search" | "solution"} kind
 * @property {string} title
 * @property {string} sentence
 * @property {number[]} because
 * @property {number[]} tents
 * @property {number[]} grass
 * @property {number[]} clear
 * @property {Pick<Advice, "sentence" | "because" | "tents" | "grass">[]} chain A deep what-if's steps.
 */

/**
 * A run as it is saved: all that the server has confirmed, and all that it has yet to.
 * @typedef {object} Run
 * @property {Position} position
 * @property {import("../shell/replay.js").Replay} replay
 * @property {import("../shell/replay.js").Action[]} queue
 * @property {import("./editor.js").Change[][]} undo For each move, what it replaced.
 * @property {import("./editor.js").Change[][]} redo The same for each move that was undone.
 * @property {Record<number, number>} links The tent that the player has tied to each tree.
 * @property {number | null} scoreAtSkip
 * @property {boolean} [helped] The player has asked "Why?", or for a free hint.
 * @property {boolean} [watched] The page has pitched the solution.
 * @property {number} [seconds] Spent on a daily puzzle.
 */

export const EMPTY = 0;
export const TENT = 1;
export const GRASS = 2;
export const TICKS_PER_SECOND = 10;
