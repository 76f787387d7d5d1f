// Leaving the page because of something that the server said.

// The page hears events until the next one has loaded, and a second request would abort the first.
// The wait has an end, since the reader may stop the loading or come back.
const PATIENCE_MS = 10_000;

let underWay = { address: "", since: -Infinity };

/** @param {string} address @param {() => void} leave */
function unlessUnderWay(address, leave) {
  if (address === underWay.address && performance.now() - underWay.since < PATIENCE_MS) return;
  underWay = { address, since: performance.now() };
  leave();
}

export const reloadPage = () => unlessUnderWay(location.href, () => location.reload());

/** @param {string} address takes this page's place in the history */
export const replacePage = (address) => unlessUnderWay(address, () => location.replace(address));
