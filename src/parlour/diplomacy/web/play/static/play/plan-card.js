// A plan inside a message: a small map, its orders, and what can be done with them.

import { button, html } from "../diplomacy/elements.js";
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
    lendGround();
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

/** A small map draws only the pieces, and borrows the rest from the page's own. */
function lendGround() {
  for (const name of ["ground", "lines", "names"])
    find(`#map [data-layer=${name}]`, SVGElement).id = `map-${name}`;
}
