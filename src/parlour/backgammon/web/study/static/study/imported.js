// Follows the reading of the files that were sent.

import { byId } from "../site/dom.js";
import { follow } from "../site/live.js";
import { replacePage } from "../site/navigation.js";
import { refresher, swap } from "../site/refresh.js";
import { get } from "../site/request.js";

const list = byId("uploads");
const { progress = "", events } = list.dataset;
let stopFollowing = () => {};

const refresh = refresher(async () => {
  /** @type {import("./page-data.js").ImportState} */
  const { html, reading, leadsOn } = await get(progress);
  if (!reading) stopFollowing();
  if (leadsOn) replacePage(location.pathname);
  else swap(list, html);
});

if (events) stopFollowing = follow(events, { onReady: refresh, onEvent: refresh });
