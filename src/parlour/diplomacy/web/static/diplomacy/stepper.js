// Back and forth through the phases.

import { find } from "../site/dom.js";

/** @param {(index: number) => void} onStep */
export function mountStepper(onStep) {
  const element = find(".stepper", HTMLElement);
  const list = find("select", HTMLSelectElement, element);
  const title = find(".phase span", HTMLElement, element);
  const earlier = find(".earlier", HTMLButtonElement, element);
  const later = find(".later", HTMLButtonElement, element);

  /** @param {number} index */
  function point(index) {
    list.selectedIndex = index;
    title.textContent = list.value;
    // Not `disabled`, which would take the keyboard's focus away at either end.
    earlier.setAttribute("aria-disabled", String(index <= 0));
    later.setAttribute("aria-disabled", String(index >= list.length - 1));
  }

  /** @param {number} index */
  function step(index) {
    if (index < 0 || index >= list.length) return;
    point(index);
    onStep(index);
  }

  earlier.addEventListener("click", () => step(list.selectedIndex - 1));
  later.addEventListener("click", () => step(list.selectedIndex + 1));
  list.addEventListener("change", () => step(list.selectedIndex));
  return {
    /**
     * @param {string[]} titles
     * @param {number} index
     */
    show(titles, index) {
      list.replaceChildren(...titles.map((title) => new Option(title)));
      point(index);
    },
  };
}
