// Keeps a page live: fetches its parts again at each event, or now and then if it has no stream.

import { writeTimes } from "../play/times.js";
import { ignoreTaps } from "../site/actions.js";
import { byId, find } from "../site/dom.js";
import { follow } from "../site/live.js";
import { reloadPage, replacePage } from "../site/navigation.js";
import { refresher, swap } from "../site/refresh.js";
import { get } from "../site/request.js";

// A full room hears each event at once, so its pages spread their requests. Those whom it
// concerns go first. For the rest, the server may answer with what it read up to a second ago.
const URGENT = { spread: 1000, gap: 1000 };
const UNHURRIED = { spread: 3000, gap: 5000 };
const SHARED_FOR_MS = 1000;
const SECONDS_WITH_STREAM = 60;
const SECONDS_WITHOUT = 10;

/** @param {Element} part */
const targets = (part) =>
  [...part.querySelectorAll("a, button")]
    .map((each) => [each.getAttribute("href"), each.getAttribute("value")].join())
    .join();

/** @param {HTMLElement} part @param {string} markup */
function show(part, markup) {
  const before = targets(part);
  if (!swap(part, markup.trim())) return;
  const token = find('meta[name="csrf-token"]', HTMLMetaElement).content;
  for (const field of part.querySelectorAll("[name=csrfmiddlewaretoken]")) {
    field.setAttribute("value", token);
  }
  writeTimes(part);
  // A finger that was on its way would land on something else.
  if (targets(part) !== before) ignoreTaps(part);
  part.dispatchEvent(new Event("swapped", { bubbles: true }));
  const onward = part.querySelector("a[data-go]");
  if (onward instanceof HTMLAnchorElement) replacePage(onward.href);
}

/** @param {HTMLElement} root */
function keepLive({ dataset: { events, every, urgent } }) {
  const address = new URL(location.href);
  const waiting = new Set();
  let fetched = 0;
  let mayShare = true;

  const fetchParts = refresher(async () => {
    address.searchParams.set("parts", mayShare ? "shared" : "");
    [fetched, mayShare] = [Date.now(), true];
    const parts = await get(address.href);
    for (const [id, markup] of Object.entries(parts)) show(byId(id), markup);
  }, reloadPage);

  function refresh() {
    mayShare = false;
    fetchParts();
  }

  /** @param {{own?: boolean}} event */
  function refreshSoon({ own }) {
    const pace = own || urgent !== undefined ? URGENT : UNHURRIED;
    if (waiting.has(pace)) return;
    waiting.add(pace);
    const wait = Math.max(fetched + pace.gap - Date.now(), 0) + Math.random() * pace.spread;
    setTimeout(() => {
      waiting.delete(pace);
      if (pace === URGENT) refresh();
      else setTimeout(fetchParts, SHARED_FOR_MS);
    }, wait);
  }

  const refreshIfSeen = () => document.hidden || refresh();
  let wasLost = false;
  const follower = {
    onReady: () => {
      // After a restart, the whole room is back at once.
      if (wasLost) refreshSoon({});
      else refresh();
      wasLost = false;
    },
    onEvent: refreshSoon,
    onLost: () => {
      wasLost = true;
    },
  };
  if (events) follow(events, follower);
  else document.addEventListener("visibilitychange", refreshIfSeen);
  setInterval(
    refreshIfSeen,
    1000 * Number(every ?? (events ? SECONDS_WITH_STREAM : SECONDS_WITHOUT)),
  );
}

const root = document.querySelector("[data-live]");
if (root instanceof HTMLElement) keepLive(root);
