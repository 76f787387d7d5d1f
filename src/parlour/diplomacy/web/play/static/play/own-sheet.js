// The player's own sheet: saving it, being ready, and never losing a change without saying so.

import { mountSheet } from "../diplomacy/sheet/sheet.js";
import { newId, send } from "../site/actions.js";
import { confirmed, toast } from "../site/dialogs.js";
import { fill, find } from "../site/dom.js";
import { recall, remember, setup, texts } from "./setup.js";

/** @import { MapView } from "../diplomacy/map.js" */
/** @import { Touch } from "../diplomacy/sheet/saving.js" */
/** @import { OwnSheet, State } from "./page-data.js" */

/** @typedef {{version: number, revision: number, editor: string, text: string, touches: Touch[]}} Unsaved */

export class OwnOrders {
  /** @type {State} */
  #state = setup.state;
  #revision = 0;
  #editor = newId();
  #saveState = "saved";
  #onMap = false;
  #isInherited = false;
  /** @type {string[]} */
  #alerts = [];
  /** @type {OwnSheet | null} */
  #undrawn = null;
  /** @type {Unsaved | null} */
  #unsaved = null;
  #chip = find(".orders-in", HTMLElement);
  #clash = find(".clash", HTMLElement);
  #tooLate = find(".too-late", HTMLElement);
  #page;
  /** Orders on their way to the sheet, which being ready must wait for. */
  incoming = Promise.resolve();

  /**
   * @param {MapView} map
   * @param {{refresh: () => Promise<void>, onChange: () => void, needsLook: () => void}} page
   */
  constructor(map, page) {
    this.#page = page;
    this.sheet = mountSheet(find("#sheet", HTMLElement), map, {
      save: (text, touches) => this.#save(text, touches),
      onState: (state) => {
        this.#saveState = state;
        if (state === "saved") this.#remember(null);
        else this.#remember(this.#unsaved?.touches ?? []);
        this.#showProgress();
      },
      onRefused: ({ code }) => {
        this.#clash.hidden = code !== "stale_sheet";
        page.refresh();
        page.needsLook();
      },
    });
    find(".theirs", HTMLElement).addEventListener("click", () => this.#settleClash(false));
    find(".mine", HTMLElement).addEventListener("click", () => this.#settleClash(true));
    find("button", HTMLElement, this.#tooLate).addEventListener("click", () =>
      this.#showTooLate(null),
    );
    this.#showTooLate(recall("too-late"));
    this.#begin(setup.state, recall("sheet"));
  }

  get version() {
    return this.#state.version;
  }

  get isReady() {
    return this.#state.progress === "ready" && this.#saveState === "saved";
  }

  /** Whether fetching this revision of the sheet would change nothing. @param {number} revision */
  has(revision) {
    return revision <= this.#revision || this.sheet.isBehind;
  }

  /** @param {State} state */
  update(state) {
    const isAnother = state.stamp !== this.#state.stamp;
    this.#state = state;
    if (isAnother) this.#begin(state, this.#unsaved);
    else if (state.sheet && this.#isNews(state.sheet) && !this.sheet.isBehind)
      this.#adopt(state.sheet);
    this.#showProgress();
  }

  /** The advice on the same orders changes when a deal is agreed. @param {OwnSheet} sheet */
  #isNews({ revision, advice }) {
    if (revision !== this.#revision) return revision > this.#revision;
    return JSON.stringify(advice) !== JSON.stringify(this.sheet.current?.advice ?? []);
  }

  /** @param {boolean} shown whether the map shows the open phase. Call it after `map.show`. */
  showOnMap(shown) {
    this.#onMap = shown && this.#state.sheet !== null;
    if (!this.#onMap) return this.sheet.hide();
    this.sheet.show(this.sheet.isBehind ? null : this.#undrawn);
    this.#undrawn = null;
  }

  /** @param {boolean} ready */
  async setReady(ready) {
    const { phase, version } = this.#state;
    await this.incoming;
    await this.sheet.settled();
    if (ready && !(await this.#meansIt())) return;
    try {
      await send("PUT", `${setup.api}/orders`, {
        phase,
        version,
        ready,
        revision: this.#revision,
      });
    } finally {
      await this.#page.refresh();
    }
  }

  #meansIt() {
    const { problems = [], advice = [] } = this.sheet.current ?? {};
    const doubts = [
      ...(problems.length ? [texts.unreadLines] : []),
      ...advice.map(({ message }) => message),
    ];
    return !doubts.length || confirmed([...doubts, texts.readyAnyway].join("\n\n"), texts.beReady);
  }

  /**
   * Start on a phase. What was left unsaved goes on being saved, unless its phase is over.
   * @param {State} state
   * @param {Unsaved | null} left
   */
  #begin(state, left) {
    this.#onMap = false;
    this.#adopt(state.sheet);
    if (!left) return;
    if (left.version === state.version && state.sheet) {
      this.#revision = left.revision;
      this.#editor = left.editor;
      this.sheet.text = left.text;
      for (const touch of left.touches) this.sheet.touch(touch);
      return;
    }
    const touched = left.touches.flatMap(({ give }) => give?.replace(/^\S+ /, "") ?? []);
    this.#showTooLate([left.text, ...touched].join("\n").trim() || "–");
  }

  /** @param {OwnSheet | null} saved */
  #adopt(saved) {
    this.#revision = saved?.revision ?? 0;
    this.#alerts = saved?.alerts ?? [];
    this.#isInherited = saved?.inherited ?? false;
    this.#saveState = "saved";
    this.#clash.hidden = true;
    this.#remember(null);
    // While the map shows another phase, the sheet is taken in without its arrows.
    const sheet = saved ?? (this.sheet.current && { ...this.sheet.current, text: "" });
    const drawn = this.#onMap && saved !== null;
    this.#undrawn = drawn ? null : saved;
    if (sheet) this.sheet.show(drawn ? sheet : { ...sheet, layers: {} });
    if (!drawn) this.sheet.hide();
    this.#showProgress();
  }

  /**
   * @param {string} text
   * @param {Touch[]} touches
   */
  async #save(text, touches) {
    const { phase, version } = this.#state;
    this.#remember(touches);
    const body = { phase, version, text, touches, revision: this.#revision, editor: this.#editor };
    /** @type {OwnSheet} */
    const saved = await send("PUT", `${setup.api}/sheet`, body);
    if (version === this.#state.version) {
      const news = saved.alerts.filter((alert) => !this.#alerts.includes(alert));
      if (news.length) toast(news.join(" "));
      this.#alerts = saved.alerts;
      this.#isInherited = false;
      this.#revision = saved.revision;
      this.#undrawn = null;
      this.#state.progress = saved.given ? "saved" : "missing";
    }
    return saved;
  }

  /** @param {Touch[] | null} touches those not yet in the text; null when all is saved */
  #remember(touches) {
    const { version } = this.#state;
    const { text } = this.sheet;
    this.#unsaved = touches && {
      version,
      revision: this.#revision,
      editor: this.#editor,
      text,
      touches,
    };
    remember("sheet", this.#unsaved);
  }

  /** @param {boolean} keepMine */
  async #settleClash(keepMine) {
    const touches = this.#unsaved?.touches ?? [];
    await this.#page.refresh();
    if (!keepMine) return this.#adopt(this.#state.sheet);
    this.#revision = this.#state.sheet?.revision ?? 0;
    this.#clash.hidden = true;
    for (const touch of touches) this.sheet.touch(touch);
    // A failure is shown by the sheet.
    this.sheet.settled().catch(() => {});
  }

  /** @param {string | null} text */
  #showTooLate(text) {
    remember("too-late", text);
    this.#tooLate.hidden = !text;
    find("pre", HTMLElement, this.#tooLate).textContent = text;
    if (text) this.#page.needsLook();
  }

  #showProgress() {
    const { progress, status } = this.#state;
    const { given = 0, due = 0, problems = [] } = this.sheet.current ?? {};
    const complete = this.#isInherited || (given >= due && !problems.length);
    const settled = progress === "saved" && !complete ? "partial" : progress;
    const state = this.#saveState === "saved" ? settled : this.#saveState;
    const count = this.#isInherited ? texts.inherited : fill(texts.counted, { given, due });
    const counted = ["saved", "partial"].includes(state) ? count : "";
    this.#chip.hidden = !setup.power || status !== "playing";
    this.#chip.dataset.state = state;
    find("span", HTMLElement, this.#chip).textContent = counted || texts[state];
    find("[data-tab=orders] .badge", HTMLElement).textContent = problems.length ? "!" : "";
    this.#page.onChange();
  }
}
