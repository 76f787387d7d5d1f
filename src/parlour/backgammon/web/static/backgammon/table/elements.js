import { find } from "../../site/dom.js";

/** @param {string} id */
export const element = (id) => find(`#${id}`, HTMLElement);

/** Leaves a text alone if it is right, or a screen reader would read it again.
 * @param {Element} target @param {string | number} text */
export function write(target, text) {
  if (target.textContent !== String(text)) target.textContent = String(text);
}

/** @param {string} name @param {string} className @param {(Node | string)[]} children */
export function html(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}
