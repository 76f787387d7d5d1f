// A sheet as it was understood: who is missing, what could not be read, and each order.

import { fill } from "../../site/dom.js";
import { button, html, icon } from "../../site/elements.js";
import { powerName } from "../power-name.js";

/** @import { MapView } from "../map.js" */
/** @import { GivenOrder, LineProblem, PageSheet } from "../page-data.js" */
/** @import { Touch } from "./saving.js" */

/**
 * @typedef {object} Actions
 * @property {MapView} map
 * @property {boolean} readOnly
 * @property {(touch: Touch) => void} touch
 * @property {(problem: LineProblem) => void} goTo
 */

/**
 * @param {PageSheet} sheet
 * @param {Actions} actions
 */
export function listMissing(sheet, { map }) {
  const missing = sheet.powers.filter(({ power }) => sheet.missing.includes(power));
  if (sheet.powers.length < 2 || !missing.length) return [];
  return [
    html("span", { class: "soft" }, map.atlas.texts.missing),
    ...missing.map(({ power, provinces, change }) =>
      button({ class: "chip" }, () => map.frame(provinces), powerName(map.atlas, power), change),
    ),
  ];
}

/**
 * @param {PageSheet} sheet
 * @param {Actions} actions
 */
export function listProblems({ problems, problemCount, warnings }, { map, readOnly, goTo, touch }) {
  const { texts } = map.atlas;
  const items = problems.map((problem) => {
    const { line, text: typed } = problem;
    const number = html("span", { class: "line-number" }, fill(texts.line, { number: line }));
    const corrections = (readOnly ? [] : problem.choices).map(({ key, text }) =>
      button(
        { class: "button correction" },
        () => touch({ give: key, line, typed }),
        icon("tick"),
        text,
      ),
    );
    return html(
      "li",
      {},
      button({ class: "quoted" }, () => goTo(problem), number, " ", html("q", {}, typed)),
      html("p", {}, problem.message),
      ...corrections,
      !readOnly &&
        button({ class: "button quiet ignore" }, () => touch({ line, typed }), texts.ignore),
    );
  });
  const count = problemCount - items.length;
  const notes = count ? [...warnings, fill(texts.moreProblems, { count })] : warnings;
  return [...items, ...notes.map((note) => html("li", { class: "warning" }, note))];
}

/**
 * @param {PageSheet} sheet
 * @param {Actions} actions
 */
export function listOrders(sheet, actions) {
  const { map } = actions;
  return sheet.powers.flatMap(({ power, given, due }) => {
    if (sheet.missing.includes(power) && sheet.powers.length > 1) return [];
    const orders = sheet.orders.filter((order) => order.power === power);
    const advice = sheet.advice
      .filter((piece) => piece.power === power)
      .map(({ message, provinces }) =>
        html(
          "li",
          { class: "advice" },
          button({ class: "entry" }, () => map.light(provinces), icon("alert"), message),
        ),
      );
    return [
      html(
        "h3",
        {},
        powerName(map.atlas, power),
        html("span", { class: "soft" }, `${given} / ${due}`),
      ),
      html(
        "ul",
        { class: "entries" },
        ...orders.map((order) => orderItem(order, actions)),
        ...advice,
      ),
    ];
  });
}

/**
 * @param {GivenOrder} order
 * @param {Actions} actions
 */
function orderItem({ key, text, typed, province, provinces }, { map, readOnly, touch }) {
  const light = () => map.light({ provinces, orders: province ? [province] : [] });
  const source = typed !== text && html("small", {}, typed);
  const label = fill(map.atlas.texts.withdraw, { order: text });
  return html(
    "li",
    { "data-key": key },
    button({ class: "entry" }, light, html("span", {}, text, source)),
    !readOnly &&
      button(
        { class: "withdraw", "aria-label": label },
        () => touch({ withdraw: key }),
        icon("close"),
      ),
  );
}

/**
 * @param {PageSheet} sheet
 * @param {Actions} actions
 */
export function listHeadings({ headings }, { map }) {
  // Those that a tap wrote need no showing.
  const own = Object.values(map.atlas.powers).map(({ name }) => `[${name}]`);
  const quoted = headings.filter((each) => !own.includes(each)).map((each) => html("q", {}, each));
  if (!quoted.length) return [];
  return [html("p", { class: "headings soft" }, map.atlas.texts.headings, ...quoted)];
}
