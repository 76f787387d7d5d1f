// One lesson: give orders, have them judged, and go on or try again with a hint.

import { mountMap } from "../diplomacy/map.js";
import { mountResults } from "../diplomacy/results.js";
import { mountSheet } from "../diplomacy/sheet/sheet.js";
import { send, unlessBusy } from "../site/actions.js";
import { byId, find, pageData } from "../site/dom.js";
import { notePassed } from "./progress.js";

/** @import { PageScene, PageSheet } from "../diplomacy/page-data.js" */

/** @type {import("./page-data.js").LessonPage} */
const page = pageData("page");
const url = find("#lesson-sheet", HTMLLinkElement).href;
const act = find("#act", HTMLButtonElement);
const panel = find(".game-panel", HTMLElement);

const map = await mountMap(byId("map"));
const results = mountResults(byId("results"), map);
const sheet = mountSheet(byId("sheet"), map, {
  save: (text, touches) => send("POST", url, { text, touches }),
});
let wrongTries = 0;

/** @param {PageSheet} [blank] otherwise the last try's orders stay, to be corrected */
function begin(blank) {
  map.show(page.scene);
  sheet.show(blank);
  results.hide();
  byId("brief").hidden = false;
  byId("not-yet").hidden = true;
  act.textContent = page.texts.judge;
  if (!blank) panel.scrollTop = find(".task", HTMLElement).offsetTop - 8;
}

async function judge() {
  await sheet.settled();
  const { passed, scene } = await send("POST", `${url}/judge`, { text: sheet.text });
  sheet.hide();
  map.show(scene);
  results.show(scene);
  wrongTries += passed ? 0 : 1;
  byId("brief").hidden = true;
  byId("passed").hidden = !passed;
  byId("hint").hidden = byId("not-yet").hidden = passed;
  byId("solution").hidden = wrongTries < 2;
  panel.scrollTop = 0;
  act.textContent = page.texts.again;
  if (!passed) return;
  notePassed(page.slug);
  act.hidden = true;
  byId("proceed").hidden = false;
  byId("proceed").focus();
}

act.addEventListener("click", () =>
  unlessBusy(act, async () =>
    map.scene?.results ? begin() : judge().catch((error) => map.say(error.message)),
  ),
);
begin(page.sheet);
map.frame(page.scene.focus, { atOnce: true });
act.disabled = false;
