// Keeps a review's summary, graph and list up to date while the engine works.

import { find } from "../site/dom.js";
import { request } from "../site/request.js";

/**
 * @typedef {object} Answer
 * @property {number} done
 * @property {number} total
 * @property {number} games
 * @property {boolean} trouble
 * @property {boolean} open Whether more may come.
 * @property {Record<string, string>} parts HTML, by the id of its place.
 */

export class Report {
  /** How many rows are asked for. */
  rows = "";
  #address;
  #onChange;
  #listing = find("#listing", HTMLFormElement);
  /** @type {Record<string, string>} */
  #shown = {};
  /** @type {Promise<void>} */
  #fetching = Promise.resolve();
  #queued = false;
  #released = Promise.resolve();

  /** @param {string} address @param {(answer: Answer) => void} onChange */
  constructor(address, onChange) {
    this.#address = address;
    this.#onChange = onChange;
    // What is under a finger must stay there until the touch has ended.
    document.addEventListener("pointerdown", () => {
      this.#released = new Promise((resolve) => {
        setTimeout(resolve, 1000);
        document.addEventListener("click", () => setTimeout(resolve), { once: true });
      });
    });
  }

  /** One request at a time, and one more for all that was asked meanwhile. */
  refresh() {
    if (!this.#queued) {
      this.#queued = true;
      this.#fetching = this.#fetching.then(() => {
        this.#queued = false;
        return this.#fetch().catch(showTrouble);
      });
    }
    return this.#fetching;
  }

  async #fetch() {
    const query = new URLSearchParams({ rows: this.rows });
    for (const [name, value] of new FormData(this.#listing)) query.set(name, String(value));
    /** @type {Answer} */
    const answer = await request("GET", `${this.#address}/report?${query}`);
    await this.#released;
    for (const [id, html] of Object.entries(answer.parts)) {
      if (html !== this.#shown[id]) replace(find(`#${id}`, HTMLElement), html);
    }
    this.#shown = answer.parts;
    Object.assign(find("#done", HTMLProgressElement), { max: answer.total, value: answer.done });
    find("#count", HTMLElement).textContent = `${answer.done} / ${answer.total}`;
    find("#working", HTMLElement).hidden = answer.done >= answer.total;
    find("#trouble", HTMLElement).hidden = !answer.trouble;
    find("#offline", HTMLElement).hidden = true;
    this.#onChange(answer);
  }
}

/** @param {unknown} error */
export function showTrouble(error) {
  const line = find("#offline", HTMLElement);
  line.textContent = error instanceof Error ? error.message : String(error);
  line.hidden = false;
}

/** Keeps the focus on its row, and an opened explanation open.
 * @param {HTMLElement} place @param {string} html */
function replace(place, html) {
  const focused = place.querySelector("a:focus")?.getAttribute("href");
  const opened = place.querySelector("details[open]");
  place.innerHTML = html;
  if (opened) find("details", HTMLDetailsElement, place).open = true;
  const again = [...place.querySelectorAll("a")].find((it) => it.getAttribute("href") === focused);
  again?.focus({ preventScroll: true });
}
