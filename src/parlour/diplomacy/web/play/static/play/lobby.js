// A game that waits for its players.

import { follow } from "../site/live.js";
import { reloadPage } from "../site/navigation.js";
import { refresher } from "../site/refresh.js";
import { get } from "../site/request.js";
import { obeyButtons, shutOut } from "./buttons.js";
import { showParts } from "./parts.js";
import { setup } from "./setup.js";

const refresh = refresher(async () => {
  const state = await get(`${setup.base}/state`);
  if (state.status === "forming") showParts(state.parts);
  else reloadPage();
}, shutOut);

showParts(setup.state.parts);
obeyButtons(async (_answer, url) => {
  await refresh();
  // The button that starts the game has appeared at the top.
  if (url.endsWith("/variant")) scrollTo({ top: 0 });
});

/** The lobby's chat has its own script, and shares this page's stream. @param {object} [detail] */
const tellChat = (detail) => document.dispatchEvent(new CustomEvent("talks", { detail }));
follow(setup.events ?? "", {
  onReady() {
    refresh();
    tellChat();
  },
  onEvent: (event) => (event.type === "talks" ? tellChat(event) : refresh()),
  onLost: refresh,
});
