// A plan inside a message: a small map, its orders, and what can be done with them.

import { button, html, svg } from "../diplomacy/elements.js";
import { find } from "../site/dom.js";
import { request } from "../site/request.js";
import { complain } from "./asking.js";
import { setup, words } from "./setup.js";

/** @typedef {{picture: string, orders: {power: string, text: string}[], yours: string[]}} Card */

/**
 * It is fetched when it comes into view.
 * @param {string} id the message's
 * @param {import("./faces.js").Faces} faces
 * @param {(keys: string[]) => Promise<void>} copyOrders
 */
export function planCard(id, faces, copyOrders) {
  const picture = html("div", { class: "picture" });
  const element = html("div", { class: "plan" }, picture);
  const address = `${setup.base}/plans/${id}`;

  /** @param {Card} card */
  function draw(card) {
    lendGround(faces.atlas);
    picture.innerHTML = card.picture;
    const token = find("#try input", HTMLInputElement).cloneNode();
    element.append(
      html(
        "ul",
        {},
        ...card.orders.map(({ power, text }) => html("li", {}, faces.emblem(power), text)),
      ),
      html(
        "form",
        { class: "stack", method: "post", action: `${address}/sandbox` },
        token,
        card.yours.length > 0 &&
          button({ class: "button" }, () => copyOrders(card.yours).catch(complain), words.copyMine),
        html("button", { class: "button" }, words.tryPlan),
      ),
    );
  }

  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    request("GET", address).then(draw, (error) => (picture.textContent = error.message));
  });
  watcher.observe(element);
  return element;
}

/**
 * A small map draws only the pieces, and borrows the rest from the page's own.
 * @param {import("../diplomacy/types.js").Atlas} atlas
 */
function lendGround({ width, height }) {
  if (document.querySelector("#map-names")) return;
  for (const name of ["ground", "lines"])
    find(`#map [data-layer=${name}]`, SVGElement).id = `map-${name}`;
  const { href } = find("#atlas-names", HTMLLinkElement);
  const names = svg("image", { id: "map-names", href, width, height });
  find("#map svg", SVGElement).append(svg("defs", {}, names));
}
