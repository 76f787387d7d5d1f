// What the server sends. `pages/state.py` and `pages/conversations.py` make these.

/** @import { Scene, Sheet } from "../diplomacy/types.js" */

/** @typedef {Sheet & {revision: number}} OwnSheet */

/**
 * @typedef {object} State
 * @property {"forming" | "playing" | "ended"} status
 * @property {string} stamp Changes when `scene` and `titles` do. They are sent only then.
 * @property {string} phase
 * @property {number} version
 * @property {string} now
 * @property {string | null} deadline
 * @property {string | null} talksClose
 * @property {string} standstill What to say while no clock runs.
 * @property {string} idle What to say to someone who has no orders to give.
 * @property {string | null} power
 * @property {boolean} master
 * @property {"nothing_to_do" | "missing" | "saved" | "ready"} progress
 * @property {string | null} closed Why no message can be sent.
 * @property {OwnSheet | null} sheet
 * @property {Record<string, string>} parts Markup, for the elements that have `data-part`.
 * @property {Scene} scene
 * @property {string[]} titles
 */

/**
 * @typedef {object} Conversation
 * @property {string} name "public", or its powers: "ENGLAND-FRANCE".
 * @property {string} names
 * @property {string[]} bots
 * @property {string[]} vacant
 * @property {number} unread
 * @property {{from: string, text: string, sent: string} | null} last
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} from Empty for the game master.
 * @property {boolean} mine
 * @property {string} text
 * @property {string} sent
 * @property {string} phase
 * @property {boolean} hasPlan
 */

/** @typedef {{text: string, version: number, count: number}} Plan */
/** @typedef {{text: string, plan?: Plan}} Draft */
/** @typedef {Draft & {id: string, conversation: string, asMaster: boolean}} Letter */

/**
 * @typedef {object} Setup
 * @property {string} base The page's address, which those of its pieces begin with.
 * @property {string} [api] Absent on a public page, as is `events`.
 * @property {string} [events]
 * @property {string} store What this seat's drafts are kept under.
 * @property {string | null} power
 * @property {boolean} master
 * @property {"all" | "public" | "none"} talks
 * @property {number} longest
 * @property {Record<string, string>} words
 * @property {State} state
 * @property {Conversation[]} conversations
 */

export {};
