// The messages of the open conversation. Only the latest are fetched, and earlier ones on request.

import { exact } from "../play/times.js";
import { complain } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { html } from "../site/elements.js";
import { refresher } from "../site/refresh.js";
import { get } from "../site/request.js";
import { optionsButton } from "./message-options.js";
import { PlanCard } from "./plan-card.js";
import { setup, texts } from "./setup.js";

/** @import { PowerLabels } from "./power-labels.js" */
/** @import { MessagePage, PageMessage, PlayerChange } from "./page-data.js" */

const SAME_BREATH_MS = 5 * 60 * 1000;

export class Thread {
  /** @type {string | null} */
  #name = null;
  /** @type {PageMessage[]} */
  #messages = [];
  /** Sent from this page since the last fetch, which will put them in their place.
   * @type {PageMessage[]} */
  #own = [];
  /** @type {PlayerChange[]} */
  #changes = [];
  /** Each line is made once, so that a screen reader reads only the new ones.
   * @type {Map<string, HTMLElement>} */
  #lines = new Map();
  /** @type {Map<string, PlanCard>} */
  #cards = new Map();
  #visible = false;
  #reaching = Promise.resolve();
  #list = find(".messages", HTMLElement);
  #scroll = find(".conversation .scroll", HTMLElement);
  #older = find(".older", HTMLElement);
  #copyOrders;
  #onChange;

  /** One request both fetches what is new and says that it has been seen. */
  #refresh = refresher(async () => {
    const [name, held, last] = [this.#name, this.#messages, this.#messages.at(-1)];
    if (!name || !this.#visible) return;
    const query = new URLSearchParams(last ? { after: last.id } : {});
    if (!document.hidden) query.set("seen", "1");
    /** @type {MessagePage} */
    const { messages, more } = await get(`${setup.base}/talks/${name}?${query}`);
    if (held !== this.#messages) return;
    if (more || !last) {
      this.#messages = [];
      this.#older.hidden = !more;
    }
    this.#messages.push(...messages);
    this.#own = this.#own.filter(({ id }) => !messages.some((each) => each.id === id));
    this.#draw();
    this.#onChange();
  });

  /**
   * @param {PowerLabels} labels
   * @param {(keys: string[]) => Promise<void>} copyOrders
   * @param {() => void} onChange
   */
  constructor(labels, copyOrders, onChange) {
    this.labels = labels;
    this.#copyOrders = copyOrders;
    this.#onChange = onChange;
    this.#older.addEventListener("click", () => this.#fetchOlder().catch(complain));
  }

  /** @param {string | null} name */
  open(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.restart();
  }

  restart() {
    this.#reset();
    this.#refresh();
  }

  /** After events may have been missed. */
  catchUp() {
    for (const card of this.#cards.values()) card.refreshIfOpen();
    this.#refresh();
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.#visible = visible;
    this.#refresh();
  }

  /** A private message changes when its deal does, and a public one when it is removed.
   * @param {string} id */
  change(id) {
    const card = this.#cards.get(id);
    if (!card || this.#name === "public") return this.restart();
    card.refresh();
    this.#refresh();
  }

  /** @param {PlayerChange[]} changes */
  mark(changes) {
    this.#changes = changes;
    this.#draw();
  }

  /** @param {string} id */
  has(id) {
    return this.#all.some((message) => message.id === id);
  }

  get last() {
    return this.#all.at(-1);
  }

  get #all() {
    return [...this.#messages, ...this.#own];
  }

  /**
   * Show a message that this page sent, with no fetch.
   * @param {string} name of its conversation
   * @param {PageMessage} message
   */
  addOwn(name, message) {
    if (name !== this.#name || this.has(message.id)) return;
    this.#own.push(message);
    this.#draw();
  }

  /**
   * Fetch as far as this message, unless it is here.
   * @param {string} id
   */
  async reach(id) {
    await this.#reaching;
    if (this.has(id)) return;
    this.#reaching = this.#refresh();
    await this.#reaching;
  }

  /** The list is laid out from its end, so that end is at zero. */
  scrollToEnd() {
    this.#scroll.scrollTop = 0;
  }

  #reset() {
    this.#own = [];
    this.#messages = [];
    this.#lines.clear();
    this.#cards.clear();
    this.#list.replaceChildren();
    this.#older.hidden = true;
  }

  async #fetchOlder() {
    const held = this.#messages;
    const [first] = held;
    const { messages, more } = await get(`${setup.base}/talks/${this.#name}?before=${first.id}`);
    if (held !== this.#messages || held[0] !== first) return;
    // Left alone, the browser would keep the button in sight, and skip the lines that came.
    const fromEnd = this.#scroll.scrollTop;
    held.unshift(...messages);
    this.#older.hidden = !more;
    this.#draw();
    this.#scroll.scrollTop = fromEnd;
  }

  #draw() {
    const wanted = this.#all.flatMap((message, index, all) => {
      const [previous, next] = [all[index - 1], all[index + 1]];
      const { id, phase, sent } = message;
      const opensPhase = previous?.phase !== phase;
      const isBefore = (/** @type {string} */ at) => Date.parse(sent) < Date.parse(at);
      const changes = this.#changes.filter(
        ({ at }) => isBefore(at) && (!next || Date.parse(at) <= Date.parse(next.sent)),
      );
      const follows = !opensPhase && !this.#changedBetween(previous, message);
      return [
        ...(opensPhase ? [this.#line(`phase ${id}`, () => divider(phase))] : []),
        this.#line(id, () => this.#item(message, follows ? previous : undefined)),
        ...changes.map(({ at, text }) => this.#line(at + text, () => divider(text, "change"))),
      ];
    });
    const kept = new Set(wanted);
    for (const line of [...this.#list.children])
      if (!kept.has(/** @type {HTMLElement} */ (line))) line.remove();
    let place = this.#list.firstElementChild;
    for (const line of wanted) {
      if (line === place) place = line.nextElementSibling;
      else this.#list.insertBefore(line, place);
    }
  }

  /**
   * @param {PageMessage} earlier
   * @param {PageMessage} later
   */
  #changedBetween(earlier, later) {
    const [from, to] = [Date.parse(earlier.sent), Date.parse(later.sent)];
    return this.#changes.some(({ at }) => from < Date.parse(at) && Date.parse(at) <= to);
  }

  /**
   * @param {string} key
   * @param {() => HTMLElement} make
   */
  #line(key, make) {
    const line = this.#lines.get(key) ?? make();
    this.#lines.set(key, line);
    return line;
  }

  /**
   * @param {PageMessage} message
   * @param {PageMessage} [previous]
   */
  #item(message, previous) {
    const { id, from, mine, text, sent, hasPlan, removed } = message;
    const follows =
      previous?.from === from && Date.parse(sent) - Date.parse(previous.sent) < SAME_BREATH_MS;
    const unsigned = follows || (mine && from !== "");
    if (hasPlan) this.#cards.set(id, new PlanCard(id, this.labels, this.#copyOrders));
    return html(
      "li",
      { class: mine ? "message mine" : "message", "data-follows": follows },
      html(
        "span",
        { class: unsigned ? "visually-hidden" : "signature" },
        this.labels.signature(from),
      ),
      html(
        "div",
        { class: "bubble" },
        removed
          ? html("p", { class: "removed" }, texts.removed)
          : text && html("p", { dir: "auto" }, text),
        this.#cards.get(id)?.element,
      ),
      html(
        "span",
        { class: "aside" },
        optionsButton(message, this.#name === "public"),
        html("time", { datetime: sent }, exact(sent)),
      ),
    );
  }
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
const divider = (text, kind = "") => html("li", { class: `divider ${kind}` }, text);
