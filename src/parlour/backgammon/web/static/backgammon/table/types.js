// What the server tells the table's page.

/** @import {Cube, Die} from "../board/dice.js" */
/** @import {Position, Side, Step} from "../board/position.js" */

/**
 * @typedef {object} Happening
 * @property {"open" | "roll" | "play" | "double" | "take" | "pass" | "resign"} type
 * @property {Side} [side]
 * @property {Die[]} [dice]
 * @property {Step[]} [steps]
 * @property {string} [play]
 */
/**
 * @typedef {object} FinalPanel
 * @property {boolean} won
 * @property {string} title
 * @property {number} cube
 * @property {number} factor
 * @property {string} win
 * @property {number} points
 * @property {string} unit
 * @property {string[]} notes
 */
/** @typedef {{name: string, wins: string, behind: string, line: string, steps?: Step[]}} Choice */
/**
 * @typedef {object} State
 * @property {number} version
 * @property {number} game Its number in the match.
 * @property {"roll" | "play" | "take" | "opponent" | "nothing"} waiting
 * @property {boolean} opening
 * @property {Position} position
 * @property {Cube | null} cube
 * @property {Die[]} dice
 * @property {import("../board/state.js").Graph | null} graph
 * @property {Happening[]} log
 * @property {string} line
 * @property {Record<Side, {name: string, detail: string, score: string}>} banners
 * @property {string | null} doubling What a double would mean, if one is allowed.
 * @property {string | null} resigning
 * @property {FinalPanel | null} panel
 * @property {FinalPanel | null} previous Of the game before, until the player acts in this one.
 * @property {boolean} invited
 * @property {boolean} rematchOffered
 * @property {boolean} engineMissing
 * @property {boolean} mayHint
 * @property {boolean} tutor
 * @property {string | null} editor
 * @property {{choices: Choice[]}} [hint]
 * @property {{title: string, lines: string[]}} [warning]
 */

export {};
