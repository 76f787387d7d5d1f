// The doubling cube.

import { svg, update } from "../../site/elements.js";
import { slide } from "./animate.js";
import { BLOCK, block } from "./dice.js";
import { at, centre } from "./geometry.js";
import { other } from "./position.js";

/** @import {Cube} from "../page-data.js" */
/** @import {Geometry, Spot} from "./geometry.js" */

export class DoublingCube {
  #number = svg("text");
  layer = svg(
    "g",
    { class: "cube" },
    svg(
      "g",
      {},
      svg("rect", { ...BLOCK, x: -47, y: -41, class: "cast-shadow" }),
      ...block(
        "mine",
        svg("rect", { x: -41, y: -41, width: 82, height: 82, rx: 13, class: "inlay" }),
      ),
      this.#number,
    ),
  );
  /** @type {Spot | null} */
  #spot = null;

  /** @param {Geometry} geometry @param {Cube | null} cube @param {boolean} animated */
  draw(geometry, cube, animated) {
    this.layer.style.display = cube ? "" : "none";
    if (!cube) return;
    const { value, owner, offeredBy } = cube;
    const spot = offeredBy ? centre(geometry.half(other(offeredBy))) : geometry.cube(owner);
    // A real cube has no face for 1, and shows 64; the stake is clearer.
    const shown = String(offeredBy ? 2 * value : value);
    if (this.#number.textContent !== shown) this.#number.textContent = shown;
    const holder = offeredBy ? "offered" : (owner ?? "centre");
    update(this.layer, { "data-digits": shown.length, "data-owner": holder });
    this.layer.style.transform = at(spot);
    const moved = this.#spot && at(this.#spot) !== at(spot);
    if (animated && this.#spot && moved) slide(this.layer, this.#spot, spot);
    this.#spot = spot;
  }
}
