// The shapes that the two editors share.

/** @import { Titled } from "../shell/level_link.js" */

/**
 * What undo takes back. Only a camp has `tents`, and only while its clues follow them.
 * @typedef {{ level: any, tents?: number[] }} Design
 */

/**
 * A draft as the browser stores it. `clear` is the actions of the author's last clear, `order`
 * its place among the drafts, and `changed` a time that rises with every change.
 * @typedef {object} Saved
 * @property {1} version
 * @property {string} title
 * @property {string} author
 * @property {Design} design
 * @property {unknown[]} clear
 * @property {number} order
 * @property {number} changed
 */

/**
 * One way to get levels, as a form in a dialog.
 * @typedef {object} Source
 * @property {string} title
 * @property {Record<string, HTMLElement>} fields by label
 * @property {string} verb
 * @property {() => Promise<Titled[]>} levels
 */

/**
 * All that a game gives to the editor's frame.
 * @typedef {object} Kit
 * @property {string} slug
 * @property {string} noun "cavern" or "camp"
 * @property {string} readCall the call that finds levels in a text
 * @property {() => Design} blank
 * @property {() => Source[]} sources
 * @property {(level: any) => Element} thumbnail
 * @property {[keys: string, does: string][]} help
 * @property {(editor: import("./editor.js").Editor) => View} mount
 */

/**
 * A game's own parts of the page.
 * @typedef {object} View
 * @property {HTMLElement} board
 * @property {HTMLElement} palette
 * @property {HTMLElement[]} tools
 * @property {HTMLElement[]} settings
 * @property {HTMLElement[]} [doors] further buttons for the header
 * @property {() => void} focus
 * @property {(design: Design) => void} show It forgets all that was found about the design before.
 * @property {(draft: Saved, check: import("./checks.js").Check) => Promise<void>} check
 */

/**
 * A press on the board, until it is lifted.
 * @typedef {{ x: number, y: number }} Point
 * @typedef {(to: Point) => void} Stroke
 */

export {};
