// What the server sends. `web/atlas.py`, `web/scenes.py` and `web/sheets.py` make these.

/** @typedef {[number, number]} Point */

/**
 * What is the same in every game, in one language.
 * @typedef {object} Atlas
 * @property {number} width
 * @property {number} height
 * @property {string[]} films The map's layers, with those that change left empty.
 * @property {Record<string, Point>} spots Where a unit stands in each place.
 * @property {Record<string, string>} names
 * @property {Record<string, {name: string, emblem: string}>} powers
 * @property {Record<string, string>} verbs
 * @property {Record<string, string[]>} questions What to ask before each touch that a verb needs.
 * @property {Record<string, string>} words
 */

/**
 * A legal order, and the touches that give it after its unit has been touched.
 * @typedef {object} Option
 * @property {string} key
 * @property {string} verb The button to touch first, or "" for none.
 * @property {string[]} path The provinces to touch next.
 * @property {string} [coast] Tells apart the options that the same touches lead to.
 */

/** @typedef {{power: string, title: string, options: Option[]}} Orderable */

/**
 * What to light: provinces, the orders given in some of them, and units as "POWER PLACE".
 * @typedef {{provinces: string[], orders?: string[], units?: string[]}} Spotlight
 */

/**
 * @typedef {object} Result
 * @property {string} power
 * @property {string | null} province
 * @property {string | null} ended The province in which the unit now stands.
 * @property {string} text
 * @property {string} status
 * @property {boolean} dislodged
 * @property {boolean} idle The unit had no order, and nothing happened to it.
 * @property {string} label
 * @property {string} reason
 * @property {string[]} provinces
 * @property {string[]} orders
 * @property {string[]} units
 */

/** @typedef {{power: string, centres: number, units: number, change: string}} Standing */

/**
 * One phase, open or judged.
 * @typedef {object} Scene
 * @property {string} phase
 * @property {boolean} moving Whether it is a movement phase.
 * @property {string} title
 * @property {string} prompt
 * @property {Record<string, string>} layers
 * @property {Record<string, string>} contents What is in each province, in words.
 * @property {Record<string, Orderable>} legal
 * @property {string[]} focus
 * @property {Standing[]} standings
 * @property {string | null} winner
 * @property {Result[]} [results]
 * @property {{unit: string, by: Point}[]} [slides]
 */

/** @typedef {{give?: string, withdraw?: string, line?: number, typed?: string}} Touch */

/**
 * @typedef {object} GivenOrder
 * @property {string} key
 * @property {string} power
 * @property {string | null} province
 * @property {string} text
 * @property {string} typed
 * @property {string[]} provinces
 */

/**
 * @typedef {object} Problem
 * @property {number} line
 * @property {string} text
 * @property {string} message
 * @property {{key: string, text: string}[]} choices The orders that it may have meant.
 */

/**
 * A typed sheet, as the server understood it.
 * @typedef {object} Sheet
 * @property {string} text
 * @property {GivenOrder[]} orders
 * @property {Problem[]} problems The first few.
 * @property {number} problemCount
 * @property {string[]} warnings
 * @property {string[]} missing The powers that have something to order, and no line.
 * @property {{power: string, message: string, provinces: string[]}[]} advice
 * @property {{power: string, given: number, due: number, change: string, provinces: string[]}[]} powers
 * @property {string[]} spent The powers that have ordered all their builds or removals.
 * @property {number} given
 * @property {number} due
 * @property {Record<string, string>} layers
 */

export {};
