// Still boards. Loading this module draws one in each element that has `data-diagram`.

import { thrown } from "./dice.js";
import { Board } from "./draw.js";

/** @import {Scene} from "./draw.js" */

/** Draws the diagrams under an element, each when it first comes near the screen.
 * @param {ParentNode} root */
export function mountDiagrams(root) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting || !(target instanceof HTMLElement)) continue;
        observer.unobserve(target);
        /** @type {Scene & {roll?: number[] | null}} */
        const { roll, ...scene } = JSON.parse(target.dataset.diagram ?? "");
        new Board(target).show({ dice: roll ? thrown(roll, "mine") : [], ...scene });
      }
    },
    { rootMargin: "200px" },
  );
  for (const element of root.querySelectorAll("[data-diagram]:empty")) observer.observe(element);
}

mountDiagrams(document);
