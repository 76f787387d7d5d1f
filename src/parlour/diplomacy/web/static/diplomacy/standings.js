// Each power's supply centres and units.

import { find } from "../site/dom.js";
import { html, powerName } from "./elements.js";

/**
 * @param {HTMLElement} element holds the template `diplomacy/standings.html`
 * @param {import("./types.js").Atlas} atlas
 * @param {import("./types.js").Scene} scene
 */
export function showStandings(element, atlas, { standings }) {
  const rows = standings.map(({ power, centres, units, change }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, powerName(atlas, power)),
      html("td", {}, String(centres), html("small", {}, change)),
      html("td", {}, String(units)),
    ),
  );
  find("tbody", HTMLElement, element).replaceChildren(...rows);
}
