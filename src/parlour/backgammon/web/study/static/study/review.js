// A review's page. The decision on show is the address's fragment, so Back closes it.

import { copyByButton } from "../site/clipboard.js";
import { find } from "../site/dom.js";
import { follow } from "../site/live.js";
import { reloadPage } from "../site/navigation.js";
import { get } from "../site/request.js";
import { BESIDE, DecisionPanel } from "./decision-panel.js";
import { Report, showTrouble } from "./report.js";

const REACH_OF_A_DOT = 18;
const SHARED_POLL_MS = 4000;

const page = find("#review", HTMLElement);
const { address = "", events, games } = page.dataset;
let total = Number(page.dataset.total);
/** @type {number | null} */
let current = null;
let stopFollowing = () => {};
let shownBefore = false;

const panel = new DecisionPanel({ step, close });
const report = new Report(address, (answer) => {
  if (answer.games !== Number(games)) return reloadPage();
  total = answer.total;
  if (!answer.open) stopFollowing();
  pollIfShared();
  if (current === null) followAddress();
  else markCurrent();
});

const listed = () => [...page.querySelectorAll("a[data-number]")].map(numberOf);
const moreButton = () => page.querySelector("[data-rows]");
/** @param {Element} element */
const numberOf = (element) => Number(element.getAttribute("data-number"));

let poll = 0;
/** Live events are for the club's members, and a shared link is for anyone. */
function pollIfShared() {
  clearTimeout(poll);
  if (events || find("#working", HTMLElement).hidden) return;
  poll = setTimeout(() => report.refresh(), SHARED_POLL_MS);
}

/** @param {number} number */
function go(number) {
  if (location.hash || BESIDE.matches) history.replaceState(history.state, "", `#${number}`);
  else history.pushState("opened", "", `#${number}`);
  followAddress();
}

function close() {
  if (history.state === "opened") return history.back();
  history.replaceState(null, "", location.pathname);
  followAddress();
}

/** Along the list; or through the game, from a moment of the graph that is not in the list.
 * @param {number} by */
async function step(by) {
  if (current === null) return;
  if (by > 0 && current === listed().at(-1)) await showMore();
  const index = listed().indexOf(current);
  const wanted = index < 0 ? current + by : listed()[index + by];
  if (wanted >= 0 && wanted < total) go(wanted);
}

async function showMore() {
  report.rows = moreButton()?.getAttribute("data-rows") ?? report.rows;
  await report.refresh();
}

async function followAddress() {
  const asked = /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
  const number = asked ?? (BESIDE.matches ? (listed()[0] ?? null) : null);
  current = number;
  markCurrent();
  if (number === null) return panel.hide();
  try {
    const decision = await get(`${address}/decisions/${number}`);
    if (number === current) panel.show(decision);
  } catch (error) {
    if (!BESIDE.matches) panel.hide();
    showTrouble(error);
    find("#offline", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

function markCurrent() {
  for (const row of page.querySelectorAll("a[data-number]")) {
    row.ariaCurrent = numberOf(row) === current ? "true" : null;
  }
  const x = current === null ? "-100%" : `${(100 * (current + 1)) / total}%`;
  for (const end of ["x1", "x2"]) page.querySelector(".cursor")?.setAttribute(end, x);
  if (current === null) return;
  const index = listed().indexOf(current);
  if (index < 0) panel.allowSteps(current > 0, current < total - 1);
  else panel.allowSteps(index > 0, index < listed().length - 1 || moreButton() !== null);
}

/** The nearest mistake within a finger's reach, or else the decision at that time.
 * @param {Element} graph @param {MouseEvent} touch */
function touched(graph, { clientX, clientY }) {
  const dots = [...graph.querySelectorAll(".mark")].map((dot) => {
    const { x, y, width } = dot.getBoundingClientRect();
    return { dot, distance: Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) };
  });
  const [nearest] = dots.sort((one, other) => one.distance - other.distance);
  if (nearest?.distance <= REACH_OF_A_DOT) return numberOf(nearest.dot);
  const { left, width } = find(".ground", SVGElement, graph).getBoundingClientRect();
  return Math.min(Math.max(Math.round(((clientX - left) / width) * total) - 1, 0), total - 1);
}

page.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const row = event.target.closest("a[data-number]");
  const graph = event.target.closest(".chances");
  if (row) {
    event.preventDefault();
    go(numberOf(row));
  } else if (graph && total > 0) go(touched(graph, event));
  else if (event.target.closest("[data-rows]")) showMore();
  else if (event.target.closest("#copy-link")) {
    copyByButton(find("#copy-link", HTMLElement), find("#link", HTMLInputElement));
  }
});
find("#listing", HTMLFormElement).addEventListener("change", () => {
  report.rows = "";
  report.refresh();
});
window.addEventListener("popstate", followAddress);
BESIDE.addEventListener("change", followAddress);

// Until one is chosen, the panel beside the page shows the worst so far.
const refresh = async () => {
  await report.refresh();
  if (!location.hash && BESIDE.matches && current !== listed()[0]) followAddress();
};
if (events) stopFollowing = follow(events, { onReady: refresh, onEvent: refresh, onLost: refresh });
// Coming back from the analysis board, whose deeper verdict may have changed the figures.
window.addEventListener("pageshow", async () => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (shownBefore || arrival?.type === "back_forward") await report.refresh().then(followAddress);
  shownBefore = true;
});
pollIfShared();
followAddress();
