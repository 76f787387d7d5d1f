// Sends the typed sheet and the touches made on it, one request at a time, until all is saved.

import { Refused } from "../../site/request.js";

/** @import { PageSheet } from "../page-data.js" */
/** @typedef {{give?: string, withdraw?: string, line?: number, typed?: string}} Touch */
/** @typedef {(text: string, touches: Touch[]) => Promise<PageSheet>} Save */
/** @typedef {"saving" | "saved" | "unsaved"} SaveState */

const TYPING_MS = 350;
const RETRY_MS = 2500;
// What the server takes in one request: touches, and touches times letters.
const MOST_TOUCHES = 40;
const MOST_WORK = 100_000;

export class Saver {
  /** @type {Touch[]} */
  #touches = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #typed = false;
  #timer = 0;
  #sheets = 0;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {object} page
   * @param {Save} page.save
   * @param {(sheet: PageSheet, touches: Touch[]) => void} page.onSaved
   * @param {(state: SaveState, error?: Error) => void} page.onState
   */
  constructor(field, page) {
    this.field = field;
    this.page = page;
    field.addEventListener("input", () => {
      this.#typed = true;
      page.onState("saving");
      this.#saveIn(TYPING_MS);
    });
    window.addEventListener("online", () => this.#saveIn(0));
    document.addEventListener("visibilitychange", () => this.#saveIn(0));
    window.addEventListener("beforeunload", (event) => this.isBehind && event.preventDefault());
  }

  get isBehind() {
    return this.#typed || this.#touches.length > 0 || this.#running !== null;
  }

  /** @param {Touch} touch */
  touch(touch) {
    this.#touches.push(touch);
    this.page.onState("saving");
    this.#saveIn(0);
  }

  /** Start on another sheet: an answer that is on its way is about the last one. */
  reset() {
    this.#sheets++;
    this.#touches = [];
    this.#typed = false;
  }

  /** Resolves once all is saved, and rejects with what stood in the way. */
  async settled() {
    clearTimeout(this.#timer);
    while (this.isBehind) {
      this.#running ??= this.#send().finally(() => {
        this.#running = null;
      });
      await this.#running;
    }
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    // A failure is shown through `onState`.
    this.#timer = setTimeout(() => this.settled().catch(() => {}), delay);
  }

  async #send() {
    const [sheet, text] = [this.#sheets, this.field.value];
    const room = Math.min(MOST_TOUCHES, MOST_WORK / text.length);
    const touches = this.#touches.slice(0, Math.max(1, room));
    this.#typed = false;
    let answer;
    try {
      answer = await this.page.save(text, touches);
    } catch (error) {
      if (sheet !== this.#sheets) return;
      this.#typed = true;
      if (error instanceof Refused && error.status < 429) this.#touches.splice(0, touches.length);
      else this.#saveIn(RETRY_MS);
      this.page.onState("unsaved", /** @type {Error} */ (error));
      throw error;
    }
    // Typing is never overwritten: the touches go again, with the newer text.
    if (sheet !== this.#sheets || this.#typed) return;
    this.#touches.splice(0, touches.length);
    rewrite(this.field, answer.text);
    this.page.onSaved(answer, touches);
    if (!this.#touches.length) this.page.onState("saved");
  }
}

/**
 * Change only what differs, which leaves the caret where it was.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function rewrite(field, text) {
  const old = field.value;
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  field.setRangeText(text.slice(start, text.length - end), start, old.length - end, "preserve");
}
