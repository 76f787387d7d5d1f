// Leaving the page because of something that the server said.

// The page hears events until the next one has loaded, and a second request would abort the first.
// The wait has an end, since the reader may stop the loading or come back.
const PATIENCE_MS = 10_000;

let leftAt = -Infinity;

/** @param {() => void} leave */
function unlessLeaving(leave) {
  if (performance.now() - leftAt < PATIENCE_MS) return;
  leftAt = performance.now();
  leave();
}

export const reloadPage = () => unlessLeaving(() => location.reload());

/** @param {string} address takes this page's place in the history */
export const replacePage = (address) => unlessLeaving(() => location.replace(address));
