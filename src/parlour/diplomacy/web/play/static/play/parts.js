// Pieces of the page that the server writes, and fetching them again as the game moves.

import { Refused, Unreachable } from "../site/request.js";
import { writeTimes } from "./times.js";

const RETRY_MS = 2000;

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Replace those that changed, leaving folds as the reader set them and the focus where it was.
 * @param {Record<string, string>} parts
 */
export function showParts(parts) {
  for (const [name, markup] of Object.entries(parts)) {
    const element = document.querySelector(`[data-part="${name}"]`);
    if (!element || written.get(element) === markup) continue;
    written.set(element, markup);
    const controls = () => [...element.querySelectorAll("button, summary, a")];
    const folds = () => [...element.querySelectorAll("details")];
    const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
    const wasOpen = new Map(folds().map((fold) => [fold.dataset.keep, fold.open]));
    element.innerHTML = markup;
    for (const fold of folds()) fold.open = wasOpen.get(fold.dataset.keep) ?? fold.open;
    for (const share of element.querySelectorAll("[data-share]"))
      share.toggleAttribute("hidden", !navigator.share);
    writeTimes(element);
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  }
}

/**
 * Runs `fetchAndShow` one at a time, once more if asked meanwhile, and again until it gets through.
 * @param {() => Promise<void>} fetchAndShow
 * @param {(refusal: Refused) => void} [onShutOut]
 * @returns {() => Promise<void>}
 */
export function refresher(fetchAndShow, onShutOut) {
  /** @type {Promise<void> | null} */
  let running = null;
  let wanted = false;
  let retry = 0;

  async function run() {
    while (wanted) {
      wanted = false;
      try {
        await fetchAndShow();
      } catch (error) {
        if (error instanceof Refused && error.status < 429) onShutOut?.(error);
        else retry = setTimeout(refresh, RETRY_MS);
        if (!(error instanceof Refused || error instanceof Unreachable)) reportError(error);
      }
    }
    running = null;
  }

  function refresh() {
    clearTimeout(retry);
    wanted = true;
    running ??= run();
    return running;
  }
  return refresh;
}
