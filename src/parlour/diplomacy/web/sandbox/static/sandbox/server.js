// The routes of the sandbox that this page shows.

import { find } from "../site/dom.js";
import { request } from "../site/request.js";

/**
 * @typedef {object} State
 * @property {number} step What a change must name.
 * @property {string[]} titles
 * @property {number} index Which of them is shown.
 * @property {"phase" | "edit" | null} undoes
 * @property {import("../diplomacy/types.js").Scene} scene
 * @property {import("../diplomacy/types.js").Sheet} [sheet]
 * @property {string} [report]
 */

/**
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} path
 * @param {object} [body]
 */
export function call(method, path, body) {
  return request(method, find("#state", HTMLLinkElement).href + path, body);
}
