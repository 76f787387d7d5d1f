// The table's line to the server. Each change names its version, so sending one twice is harmless.

import { send } from "../../site/actions.js";
import { follow } from "../../site/live.js";
import { reloadPage } from "../../site/navigation.js";
import { get, Refused } from "../../site/request.js";

/** @import {State} from "../page-data.js" */

const RETRY_MS = 1500;
const THINKING_MS = 200;
const POLL_MS = 2000;
const ATTENDED_MS = 30_000;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Connection {
  #streamLost = false;
  #callsFailing = false;
  #touchedAt = Date.now();
  #unseen = false;

  /**
   * @param {{calls: string, events: string | null}} urls
   * @param {{receive: (state: State) => Promise<void>, online: (online: boolean) => void,
   *   refused: (message: string) => void, has: (version: number) => boolean}} table
   */
  constructor(urls, table) {
    this.calls = urls.calls;
    this.table = table;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.#touched());
    if (urls.events) this.#follow(urls.events);
    else this.#poll();
  }

  /** A turn counts as seen, and so sends no mail, only if someone is at the table. */
  async refresh() {
    this.#unseen = Date.now() - this.#touchedAt > ATTENDED_MS;
    const state = await this.#persist(() => get(`${this.calls}?attended=${!this.#unseen}`));
    if (state) await this.table.receive(state);
  }

  /** `unasked` is for what the table does by itself, which another window may have done first.
   * @param {string} call @param {object} body @returns {Promise<State | null>} */
  async send(call, body, { unasked = false } = {}) {
    for (;;) {
      const state = await this.#persist(() => send("POST", `${this.calls}/${call}`, body), unasked);
      if (!state?.thinking) return state;
      await sleep(THINKING_MS);
    }
  }

  #touched() {
    this.#touchedAt = Date.now();
    if (this.#unseen) this.refresh();
  }

  /** @param {string} url */
  #follow(url) {
    follow(url, {
      onReady: () => {
        this.#streamLost = false;
        this.refresh();
      },
      onEvent: ({ version, notice, reviewed }) => {
        if (notice || reviewed || !this.table.has(version)) this.refresh();
      },
      onLost: () => {
        this.#streamLost = true;
        this.#report();
        // A stream does not say why it was refused, as when the table is gone.
        get(this.calls).catch(
          (error) => error instanceof Refused && error.status < 500 && reloadPage(),
        );
      },
    });
  }

  async #poll() {
    for (;;) {
      await sleep(POLL_MS);
      if (!document.hidden) await this.refresh();
    }
  }

  /** Tries until the server answers. @param {() => Promise<State>} call
   * @returns {Promise<State | null>} */
  async #persist(call, unasked = false) {
    for (;;) {
      const answer = await call().catch((error) => error);
      this.#callsFailing = answer instanceof Error && !(answer instanceof Refused);
      this.#report();
      if (!(answer instanceof Error)) return answer;
      if (answer instanceof Refused) {
        const stale = answer.code === "stale_version";
        // The reason comes last, or the newer state would wipe it off the line.
        if (stale) await this.refresh();
        if (!(stale && unasked)) this.table.refused(answer.message);
        return null;
      }
      await sleep(RETRY_MS);
    }
  }

  #report() {
    this.table.online(!this.#streamLost && !this.#callsFailing);
  }
}
