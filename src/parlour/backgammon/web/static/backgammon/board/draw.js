// A board that fills its element and shows whatever scene it is given.

import { svg } from "../../site/elements.js";
import { Checkers } from "./checkers.js";
import { DoublingCube } from "./cube.js";
import { Dice } from "./dice.js";
import { drawFrame } from "./frame.js";
import { look } from "./look.js";
import { drawDestinations, drawTrail } from "./marks.js";
import { addMaterials } from "./materials.js";
import { Mirrored } from "./mirrored.js";

/** @import {Geometry} from "./geometry.js" */
/**
 * @typedef {object} Scene
 * @property {import("./position.js").Position} position
 * @property {import("./dice.js").Die[]} [dice]
 * @property {import("../page-data.js").Cube | null} [cube]
 * @property {import("./marks.js").Trail[]} [trails]
 * @property {number | null} [selected] The place whose top checker is lifted.
 * @property {number[]} [destinations]
 * @property {boolean} [swapped] The player has the dark checkers.
 * @property {boolean} [turned] The player sits at the top.
 */

/** @type {Record<string, import("./position.js").Colours>} */
const COLOURS = {
  usual: { mine: "mine", theirs: "theirs" },
  swapped: { mine: "theirs", theirs: "mine" },
};

export class Board {
  checkers = new Checkers();
  dice = new Dice();
  /** @type {Scene | null} */
  scene = null;
  /** Called after each drawing, for what lies over the board. */
  onDraw = () => {};
  #ratio = 1.4;
  #cube = new DoublingCube();
  #lights = svg("g");
  #trails = svg("g");
  // The frame is a picture of its own, so that its textures are not painted again at each move.
  #frame = svg("svg", { class: "board-frame", "aria-hidden": "true" });

  /** @param {HTMLElement} element */
  constructor(element) {
    addMaterials();
    this.element = element;
    const layers = [this.#cube.layer, this.#lights, this.checkers.layer, this.#trails];
    const pieces = svg("g", { "aria-hidden": "true" }, ...layers, this.dice.layer);
    this.surface = /** @type {SVGSVGElement} */ (svg("svg", { class: "board-pieces" }, pieces));
    element.classList.add("board");
    element.replaceChildren(this.#frame, this.surface);
    this.#measure();
    this.geometry = this.#fit();
    new ResizeObserver(() => {
      const before = this.geometry;
      this.#measure();
      this.geometry = this.#fit(before);
      if (this.scene && this.geometry !== before) this.show(this.scene, { animated: false });
    }).observe(element);
  }

  /** @param {Scene} scene */
  show(scene, { animated = true } = {}) {
    const { position, dice = [], cube = null, trails = [], destinations = [] } = scene;
    this.scene = scene;
    const geometry = this.#fit(this.geometry);
    animated &&= geometry === this.geometry;
    this.geometry = geometry;
    this.surface.classList.toggle("swapped", Boolean(scene.swapped));
    const colours = scene.swapped ? COLOURS.swapped : COLOURS.usual;
    this.checkers.draw(geometry, position, scene.selected ?? null, animated, colours);
    this.dice.draw(geometry, dice, colours);
    this.#cube.draw(geometry, cube, animated);
    this.#lights.replaceChildren(...drawDestinations(geometry, position, destinations));
    this.#trails.replaceChildren(
      ...trails.flatMap((trail) => drawTrail(geometry, position, trail)),
    );
    this.onDraw();
  }

  #measure() {
    const { clientWidth, clientHeight } = this.element;
    if (clientHeight) this.#ratio = clientWidth / clientHeight;
  }

  /** @param {Geometry} [current] Kept if it still fits. @returns {Geometry} */
  #fit(current) {
    const geometry = new Mirrored(this.#ratio, look.home === "left", Boolean(this.scene?.turned));
    if (current?.key === geometry.key) return current;
    for (const picture of [this.#frame, this.surface]) {
      picture.setAttribute("viewBox", `0 0 ${geometry.width} ${geometry.height}`);
    }
    this.#frame.replaceChildren(...drawFrame(geometry));
    return geometry;
  }
}
