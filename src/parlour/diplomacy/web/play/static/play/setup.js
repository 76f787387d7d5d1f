// What the page was told, and what it keeps in the browser between visits.

import { pageData } from "../site/dom.js";

/** @type {import("./types.js").Setup} */
export const setup = pageData("setup");
export const { words } = setup;

// Stands in where a private window, or a chat app's browser, refuses storage.
/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return JSON.parse(localStorage.getItem(`${setup.store}/${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null to forget it
 */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(`${setup.store}/${name}`);
    else localStorage.setItem(`${setup.store}/${name}`, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** A UUID. `crypto.randomUUID` is missing on plain HTTP, which is how a home network runs. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
