// Building a deal by tapping: provinces to keep out of, and a move with the other side's support.

import { toast } from "../site/dialogs.js";
import { fill, find } from "../site/dom.js";
import { html } from "../site/elements.js";
import { PowerLabels } from "./power-labels.js";
import { texts } from "./setup.js";

/** @import { MapView } from "../diplomacy/map.js" */
/** @import { Orderable, PageScene } from "../diplomacy/page-data.js" */
/** @import { Touch } from "../diplomacy/sheet/saving.js" */

/**
 * The units of `helper` that can support a move, with the key of that order.
 * @param {Record<string, Orderable>} legal
 * @param {string} helper
 * @param {string} from
 * @param {string} to
 * @returns {Record<string, string>} by province
 */
export function supporters(legal, helper, from, to) {
  return Object.fromEntries(
    Object.entries(legal).flatMap(([province, { power, options }]) =>
      options
        .filter(({ verb, path }) => verb === "support" && path[0] === from && path[1] === to)
        .filter(() => power === helper)
        .map(({ key }) => [province, key]),
    ),
  );
}

/**
 * The moves of `mover` that `helper` can support. Nobody's support dislodges their own unit.
 * @param {Record<string, Orderable>} legal
 * @param {string} mover
 * @param {string} helper
 * @returns {Record<string, Orderable>}
 */
export function supportableMoves(legal, mover, helper) {
  return Object.fromEntries(
    Object.entries(legal).flatMap(([from, unit]) => {
      const options = unit.options.filter(
        ({ verb, path: [to] }) =>
          !verb &&
          legal[to]?.power !== helper &&
          Object.keys(supporters(legal, helper, from, to)).length,
      );
      return unit.power === mover && options.length ? [[from, { ...unit, options }]] : [];
    }),
  );
}

/**
 * Each tap moves a province on: both keep out, only they, only I, nobody.
 * @param {Record<string, string[]>} keepOut is changed
 * @param {string} province
 * @param {string[]} parties the reader's power, then the other
 * @returns {number} the step that it has reached, from 0
 */
export function cycleKeepOut(keepOut, province, [own, partner]) {
  const steps = [[own, partner], [partner], [own], []];
  const now = [own, partner].filter((power) => keepOut[power]?.includes(province)).join();
  const next = (steps.findIndex((step) => step.join() === now) + 1) % steps.length;
  for (const power of [own, partner]) {
    const others = (keepOut[power] ?? []).filter((each) => each !== province);
    keepOut[power] = steps[next].includes(power) ? [...others, province] : others;
  }
  return next;
}

/**
 * @param {MapView} map
 * @param {PageScene} scene
 * @param {{show: () => void, touch: (touch: Touch) => void}} sheet
 * @param {{parties: string[], keepOut: Record<string, string[]>}} deal
 */
export function mountDealTools(map, scene, sheet, { parties, keepOut }) {
  const [own, partner] = parties;
  const labels = new PowerLabels(map.atlas);
  const buttons = [...find(".deal-tools", HTMLElement).querySelectorAll("button")];
  /** @type {Record<string, {legal: Record<string, Orderable>, prompt: string, helper?: string}>} */
  const tools = {
    "": { legal: scene.legal, prompt: texts.anyOrder },
    "keep-out": { legal: {}, prompt: texts.tapToKeepOut },
    "support-me": {
      legal: supportableMoves(scene.legal, own, partner),
      prompt: texts.tapMyMove,
      helper: partner,
    },
    "support-them": {
      legal: supportableMoves(scene.legal, partner, own),
      prompt: texts.tapTheirMove,
      helper: own,
    },
  };
  let current = "";
  /** @type {Record<string, string> | null} */
  let awaited = null;

  /** @param {string} name */
  function choose(name, { legal, prompt } = tools[name]) {
    [current, awaited] = [name, null];
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === name));
    map.show({ ...scene, legal, prompt });
    sheet.show();
  }

  /** @param {string} key of the move that was just given */
  function findSupport(key) {
    const { legal, helper } = tools[current];
    const from = Object.keys(legal).find((at) => legal[at].options.some((it) => it.key === key));
    const to = from && legal[from].options.find((it) => it.key === key)?.path[0];
    if (!helper || !from || !to) return;
    const able = supporters(scene.legal, helper, from, to);
    if (Object.keys(able).length === 1) return support(Object.values(able)[0]);
    choose(current, { legal: {}, prompt: texts.tapSupporter });
    awaited = able;
    map.light(Object.keys(able));
  }

  /** @param {string} give */
  function support(give) {
    choose("");
    sheet.touch({ give });
  }

  /** @param {string} province */
  function pick(province) {
    if (awaited?.[province]) return support(awaited[province]);
    if (awaited) return map.light(Object.keys(awaited));
    if (current !== "keep-out") return;
    const step = cycleKeepOut(keepOut, province, parties);
    const said = [texts.bothKeepOut, texts.theyKeepOut, texts.iKeepOut][step];
    sheet.touch({});
    listKeepOut();
    map.say(said, said && map.atlas.names[province]);
  }

  function listKeepOut() {
    const lines = parties
      .filter((power) => keepOut[power]?.length)
      .map((power) => {
        const places = keepOut[power].map((each) => map.atlas.names[each]).join(", ");
        return html(
          "li",
          {},
          html("strong", {}, labels.signature(power)),
          fill(texts.keepOut, { places }),
        );
      });
    find(".keep-out-list", HTMLElement).replaceChildren(...lines);
  }

  for (const each of buttons)
    each.addEventListener("click", () => {
      const name = each.value === current ? "" : each.value;
      const units = Object.keys(tools[name].legal);
      if (tools[name].helper && !units.length) return toast(texts.noSupport);
      choose(name);
      if (tools[name].helper) map.light(units);
    });
  map.listen({
    // The map finishes its own step first.
    onTouch: ({ give }) => give && queueMicrotask(() => findSupport(give)),
    onPick: (province) => province && pick(province),
  });
  choose("");
  listKeepOut();
}
