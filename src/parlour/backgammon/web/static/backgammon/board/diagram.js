// Still boards. Loading this module draws one in each element that has `data-diagram`.

import { Board } from "./draw.js";

/** Draws the diagrams under an element, each when it first comes near the screen.
 * @param {ParentNode} root */
export function mountDiagrams(root) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting || !(target instanceof HTMLElement)) continue;
        observer.unobserve(target);
        new Board(target).show(JSON.parse(target.dataset.diagram ?? ""));
      }
    },
    { rootMargin: "200px" },
  );
  for (const element of root.querySelectorAll("[data-diagram]:empty")) observer.observe(element);
}

mountDiagrams(document);
