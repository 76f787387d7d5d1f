/** @import {Spot} from "./geometry.js" */

/** Makes an SVG element. Attributes that are null are left out.
 * @param {string} name @param {Record<string, string | number | null>} attributes
 * @param {(Node | string)[]} children */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== null) element.setAttribute(key, String(value));
  }
  element.append(...children);
  return element;
}

/** A CSS transform that puts an element at a spot. @param {Spot} spot */
export const at = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** Sets only the attributes that differ, which spares the browser a layout.
 * @param {Element} target @param {Record<string, string | number>} attributes */
export function update(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}
