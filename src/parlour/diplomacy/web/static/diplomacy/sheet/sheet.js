// The order sheet: typing and touches edit the same text, and the map follows both.

import { ignoreTaps } from "../../site/actions.js";
import { fill, find } from "../../site/dom.js";
import { Refused } from "../../site/request.js";
import { SheetHistory } from "./history.js";
import { listHeadings, listMissing, listOrders, listProblems } from "./lists.js";
import { Saver } from "./saving.js";

/** @import { MapView } from "../map.js" */
/** @import { Save, SaveState } from "./saving.js" */
/** @import { LineProblem, PageSheet } from "../page-data.js" */
/** @import { Touch } from "./saving.js" */

/**
 * @param {HTMLElement} element holds the template `diplomacy/sheet.html`
 * @param {MapView} map
 * @param {object} page
 * @param {Save} page.save
 * @param {(sheet: PageSheet) => void} [page.onChange]
 * @param {(error: Refused) => void} [page.onRefused]
 * @param {(state: SaveState) => void} [page.onState]
 */
export function mountSheet(element, map, { save, onChange, onRefused, onState }) {
  const { texts } = map.atlas;
  const field = find("textarea", HTMLTextAreaElement, element);
  const invitation = field.placeholder;
  const status = find(".sheet-status", HTMLElement, element);
  const problems = find(".sheet-problems", HTMLElement, element);
  const orders = find(".sheet-orders", HTMLElement, element);
  /** @type {PageSheet | null} */
  let shown = null;
  let isOnMap = false;
  let failed = false;
  /** @type {string | undefined} The key of the order that the line under the map names. */
  let announced;
  let history = new SheetHistory();

  const saver = new Saver(field, {
    save,
    onSaved(sheet, touches) {
      history.record(sheet.text, touches.length ? null : performance.now());
      draw(sheet);
      const last = touches.at(-1);
      const given = sheet.orders.find(({ key }) => key === last?.give);
      const isOutdated = announced && !sheet.orders.some(({ key }) => key === announced);
      if (isOnMap && (given || failed || isOutdated)) {
        map.say(given?.text);
        announced = given?.key;
      }
      failed = false;
    },
    onState(state, error) {
      element.dataset.state = state;
      status.textContent = texts[state];
      onState?.(state);
      if (!error) return;
      failed = true;
      map.say(error.message, texts.unsaved);
      status.textContent = fill(texts.unsavedBecause, { cause: error.message });
      if (!(error instanceof Refused)) return;
      if (shown && isOnMap) map.showSheet(shown);
      onRefused?.(error);
    },
  });
  map.listen({ onTouch: (touch) => saver.touch(touch) });

  /**
   * Put the caret on what a problem is about.
   * @param {LineProblem} problem
   */
  function select({ line, text }) {
    const lines = field.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const whole = lines[line - 1] ?? "";
    const at = text ? whole.indexOf(text) : -1;
    if (at < 0) field.setSelectionRange(start, start + whole.length);
    else field.setSelectionRange(start + at, start + at + text.length);
    field.focus();
  }

  /**
   * The entry leaves its list, and the next one moves up under the finger.
   * @param {Touch} touch
   */
  function touchEntry(touch) {
    for (const list of [problems, orders]) ignoreTaps(list);
    saver.touch(touch);
  }

  /** @param {PageSheet} sheet */
  function draw(sheet) {
    shown = sheet;
    const actions = { map, readOnly: field.readOnly, touch: touchEntry, goTo: select };
    const hadFocus = element.contains(document.activeElement);
    find(".sheet-missing", HTMLElement, element).replaceChildren(...listMissing(sheet, actions));
    problems.replaceChildren(...listProblems(sheet, actions));
    orders.replaceChildren(...listOrders(sheet, actions), ...listHeadings(sheet, actions));
    if (hadFocus && !element.contains(document.activeElement))
      orders.focus({ preventScroll: true });
    if (isOnMap) map.showSheet(sheet);
    onChange?.(sheet);
  }

  return {
    /**
     * Show a sheet in place of what is typed; or with none, the same one again. Call it after
     * `map.show`.
     * @param {PageSheet | null} [sheet]
     * @param {{readOnly?: boolean, onMap?: boolean}} [how]
     */
    show(sheet, { readOnly = field.readOnly, onMap = true } = {}) {
      element.hidden = false;
      field.readOnly = readOnly;
      field.placeholder = readOnly ? "" : invitation;
      isOnMap = onMap;
      if (sheet) {
        history = new SheetHistory(sheet.text);
        announced = undefined;
        saver.reset();
        field.value = sheet.text;
        element.dataset.state = "saved";
        status.textContent = "";
      }
      const current = sheet ?? shown;
      if (current) draw(current);
    },
    hide() {
      element.hidden = true;
      isOnMap = false;
    },
    settled: () => saver.settled(),
    /** @param {Touch} touch */
    touch: (touch) => saver.touch(touch),
    get isBehind() {
      return saver.isBehind;
    },
    get canUndo() {
      return history.canUndo;
    },
    /** Go back to the text before the last change that was saved. */
    undo() {
      this.text = history.undo();
    },
    get current() {
      return shown;
    },
    get text() {
      return field.value;
    },
    /** As if it had been typed. */
    set text(text) {
      field.value = text;
      field.dispatchEvent(new Event("input"));
    },
  };
}
