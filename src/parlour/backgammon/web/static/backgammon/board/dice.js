// The dice on the felt.

import { svg } from "../../site/elements.js";
import { tumble } from "./animate.js";
import { centre } from "./geometry.js";

/** @import {Geometry} from "./geometry.js" */
/** @import {Colours, Side} from "./position.js" */
/** @typedef {import("../page-data.js").Die & {used?: boolean, struck?: boolean}} Die */

const TILTS = [-7, 5, -3, 8];
export const BLOCK = { x: -50, y: -50, width: 100, height: 100, rx: 20 };

/** A roll as it lies on the felt: a double shows its four steps.
 * @param {number[]} roll @param {Side} side @returns {Die[]} */
export function thrown(roll, side) {
  const values = roll[0] === roll[1] ? [...roll, ...roll] : roll;
  return values.map((value) => ({ value, side }));
}

/** Dims the dice that are not among those left. @param {Die[]} dice @param {number[]} left */
export function dimmed(dice, left) {
  return dice.map((die, index) => {
    const alike = dice.slice(index).filter(({ value }) => value === die.value).length;
    return { ...die, used: alike > left.filter((value) => value === die.value).length };
  });
}

/** @param {Side} side @param {(Node | string)[]} marks */
export const block = (side, ...marks) => [
  svg("rect", { ...BLOCK, fill: `url(#board-${side}-rim)`, class: `checker-groove ${side}` }),
  ...marks,
];

/** @param {number} value @param {Side} side */
const face = (value, side) => block(side, svg("use", { href: `#board-face-${value}` }));

export class Dice {
  layer = svg("g");
  #lying = "";

  /** @param {Geometry} geometry @param {Die[]} dice @param {Colours} colours */
  draw(geometry, dice, colours) {
    const lying = JSON.stringify([geometry.key, colours, dice.map((d) => d.value + d.side)]);
    if (lying !== this.#lying) {
      this.#lying = lying;
      this.layer.replaceChildren(
        ...dice.map((die, index) => drawDie(geometry, dice, index, colours[die.side])),
      );
    }
    dice.forEach(({ used, struck }, index) => {
      this.layer.children[index].classList.toggle("used", Boolean(used));
      this.layer.children[index].classList.toggle("struck", Boolean(struck));
    });
  }

  tumble() {
    [...this.layer.children].forEach((die, index) => {
      const passing = [...die.querySelectorAll(".passing")];
      tumble(die.children[0], passing, die.classList.contains("mine") ? 1 : -1, index);
    });
  }
}

/** @param {Geometry} geometry @param {Die[]} dice @param {number} index @param {Side} colour */
function drawDie(geometry, dice, index, colour) {
  const { value, side } = dice[index];
  const together = dice.filter((each) => each.side === side);
  const area = geometry.diceArea(side);
  const size = Math.min(geometry.upright ? 138 : 112, area.width / (1.24 * together.length));
  const offset = (together.indexOf(dice[index]) - (together.length - 1) / 2) * size * 1.2;
  const { x, y } = centre(area);
  const tilt = TILTS[index % TILTS.length];
  const transform = `translate(${x + offset} ${y}) rotate(${tilt}) scale(${size / 100})`;
  if (!value) {
    const outline = [svg("rect", BLOCK), svg("use", { href: `#board-face-${5 - 2 * index}` })];
    return svg("g", { class: "unthrown", transform }, ...outline);
  }
  const passing = [2, 4, 1].map((turn) =>
    svg("g", { class: "passing" }, ...face(((value + turn) % 6) + 1, colour)),
  );
  const body = svg(
    "g",
    {},
    svg("rect", { ...BLOCK, x: -46, y: -38, class: "cast-shadow" }),
    svg("rect", { ...BLOCK, y: -43, class: `checker-edge ${colour}` }),
    ...face(value, colour),
    ...passing,
  );
  const strike = svg("path", { d: "M-54 54 54-54", class: "strike" });
  const marks = { class: `die ${side}`, "data-value": value, "data-colour": colour };
  return svg("g", { ...marks, transform }, body, strike);
}
