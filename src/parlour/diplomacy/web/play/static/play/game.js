// A game's page: joins the map, the sheet, the talks and the clock, and keeps them up to date.

import { mountDrawer } from "../diplomacy/drawer.js";
import { mountMap } from "../diplomacy/map.js";
import { meansNow, unlessBusy } from "../site/actions.js";
import { complain, toast } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { follow } from "../site/live.js";
import { reloadPage } from "../site/navigation.js";
import { refresher } from "../site/refresh.js";
import { get } from "../site/request.js";
import { Talks } from "../talks/talks.js";
import { obeyButtons, shutOut } from "./buttons.js";
import { mountClock } from "./clock.js";
import { mountLater } from "./later.js";
import { OwnOrders } from "./own-sheet.js";
import { showParts } from "./parts.js";
import { Replay } from "./replay.js";
import { setup, texts } from "./setup.js";
import { PARTS_OF_A_PHASE, Timeline } from "./timeline.js";

/** @import { State } from "./page-data.js" */

// Without a stream, which needs someone whom the club knows.
const POLL_MS = 10_000;

let { state } = setup;
let isMounted = false;
let isPanelStale = false;
let wasPresent = true;
let shownIndex = 0;
/** @type {string | undefined} */
let standingLine;

const mapPage = find(".map-page", HTMLElement);
const mainAction = find("#main-action", HTMLButtonElement);
mapPage.append(find(".statements", HTMLElement), find(".under-map", HTMLElement));
const laterFold = document.querySelector(".in-advance");
const later = laterFold instanceof HTMLDetailsElement ? mountLater(laterFold) : null;

const refresh = refresher(async () => {
  isPanelStale = drawer.current !== "game";
  const panel = isPanelStale ? "shut" : "open";
  /** @type {State} */
  const fresh = await get(`${setup.base}/state?known=${state.stamp}&panel=${panel}`);
  if (fresh.power !== setup.power || fresh.master !== setup.master) return reloadPage();
  const isAnother = fresh.stamp !== state.stamp;
  const endedByVote = fresh.status === "ended" && fresh.version === state.version;
  state = { ...state, ...fresh };
  orders.update(state);
  showState();
  if (!isAnother) return timeline.update(state);
  replay.pause();
  wasPresent = false;
  await timeline.begin(state);
  if (endedByVote) await timeline.go(timeline.present);
}, shutOut);
const clock = mountClock(refresh);
clock.show(state);

const map = await mountMap(find("#map", HTMLElement));
const drawer = mountDrawer((tab) => {
  mapPage.dataset.showing = tab ?? "";
  talks.setVisible(tab === "talks");
  if (tab === "game" && isPanelStale) refresh();
  showMainAction();
});
const timeline = new Timeline(map, () => {
  find(".present", HTMLElement).hidden = !timeline.isPresent;
  orders.showOnMap(timeline.isPresent);
  later?.update(state, timeline.isPresent);
  mapPage.toggleAttribute("data-past", !timeline.isPresent);
  if (timeline.index !== shownIndex && drawer.current === "orders")
    find(".game-panel", HTMLElement).scrollTop = 0;
  shownIndex = timeline.index;
  if (timeline.isPresent && !wasPresent && state.status === "ended") showTheEnd();
  wasPresent = timeline.isPresent;
  standingLine = undefined;
  // The last "Ready" brings the results before it has done fetching, and "Continue" must answer.
  mainAction.removeAttribute("aria-busy");
  showMainAction();
});
const replay = new Replay(timeline, showMainAction);
const talks = new Talks(map.atlas, {
  show: (visible) => (visible ? drawer.open("talks") : drawer.close()),
  async copyOrders(keys) {
    await timeline.go(timeline.present);
    for (const give of keys) orders.sheet.touch({ give });
    drawer.open("orders");
    await orders.sheet.settled();
    toast(texts.copiedMine);
  },
});
export const orders = new OwnOrders(map, {
  refresh,
  onChange: showMainAction,
  needsLook: () => drawer.open("orders"),
});
isMounted = true;

function showState() {
  const parts = Object.entries(state.parts).filter(([name]) => !PARTS_OF_A_PHASE.includes(name));
  showParts(Object.fromEntries(parts));
  later?.update(state, timeline.isPresent);
  clock.show(state);
  talks.update(state);
}

/**
 * How far a rival is with their orders shows only among the players, and to someone who waits.
 * @param {{sheet?: string, revision?: number}} event
 */
function hearOfGame({ sheet, revision }) {
  const isOutOfSight = sheet && sheet !== setup.power && state.sheet && drawer.current !== "game";
  if (isOutOfSight) isPanelStale = true;
  else if (!revision || !orders.has(revision)) refresh();
}

function showTheEnd() {
  drawer.open("game");
  find(".game-panel", HTMLElement).scrollTop = 0;
}

const isMapCovered = () => getComputedStyle(find("#map", HTMLElement)).visibility === "hidden";

/** @returns {[label: string, act?: () => Promise<unknown>]} */
function chooseMainAction() {
  if (replay.isPlaying) return [texts.pauseReplay, async () => replay.pause()];
  if (!timeline.isPresent) {
    if (isMapCovered()) return [texts.results, async () => drawer.close()];
    if (timeline.isCatchingUp) return [texts.next, () => timeline.go(timeline.index + 1)];
    if (state.status === "ended") return [texts.replay, async () => playFrom(timeline.index + 1)];
    return [texts.toNow, () => timeline.go(timeline.present)];
  }
  if (state.status === "ended")
    return timeline.present ? [texts.replay, async () => playFrom(0)] : [texts.over];
  if (!state.sheet) return [texts.waiting];
  return orders.isReady
    ? [texts.undoReady, () => orders.setReady(false)]
    : [texts.beReady, beReady];
}

async function beReady() {
  await later?.settled();
  await orders.setReady(true);
}

/** @param {number} index */
function playFrom(index) {
  drawer.close();
  if (!index) map.frame([]);
  replay.play(index);
}

function showMainAction() {
  if (!isMounted) return;
  const [label, act] = chooseMainAction();
  const isReady = timeline.isPresent && orders.isReady;
  const line = isReady ? texts.readyHint : (timeline.isPresent && state.idle) || undefined;
  if (line !== standingLine) map.say(line);
  standingLine = line;
  mainAction.textContent = label;
  // Ready and Continue follow each other under the thumb, so a second tap must not take the next.
  meansNow(mainAction, replay.isPlaying ? label : `${timeline.index} ${isReady}`);
  mainAction.classList.toggle("done", isReady);
  mainAction.setAttribute("aria-disabled", String(!act));
}

mainAction.addEventListener("click", () =>
  unlessBusy(mainAction, async () => chooseMainAction()[1]?.().catch(complain)),
);
find(".orders-in", HTMLElement).addEventListener("click", () => {
  if (!timeline.isPresent) timeline.go(timeline.present);
  drawer.open("orders");
});
const replayItem = find("#replay", HTMLElement);
replayItem.addEventListener("click", () => {
  replayItem.closest("details")?.removeAttribute("open");
  mainAction.focus();
  playFrom(0);
});
obeyButtons(
  (answer, url, sent) => {
    if (url.endsWith("/form-of-results")) return reloadPage();
    if (url.endsWith("/acts")) {
      // Another request may be waiting, which this act has nothing to do with.
      const { act, power } = answer.request ?? {};
      toast(act === sent.type && power === (sent.power ?? "") ? texts.asked : texts.done);
    }
    refresh();
  },
  () => state.version,
);

showState();
await timeline.open();
if (timeline.isPresent && (state.status === "ended" || (setup.master && !setup.power)))
  drawer.open("game");
talks.followAddress();

if (setup.events) {
  follow(setup.events, {
    onReady() {
      clock.connect(true);
      refresh();
      talks.refresh();
    },
    onEvent: (event) => (event.type === "talks" ? talks.hear(event) : hearOfGame(event)),
    onLost() {
      clock.connect(false);
      // A stream also ends when its seat is lost, and only a request can tell which it was.
      refresh();
    },
  });
} else if (setup.spectator && state.status !== "ended") {
  setInterval(() => document.hidden || refresh(), POLL_MS);
}
