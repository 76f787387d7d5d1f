// One lesson: give orders, have them judged, and go on or try again with a hint.

import { mountMap } from "../diplomacy/map.js";
import { mountResults } from "../diplomacy/results.js";
import { mountSheet } from "../diplomacy/sheet.js";
import { find, pageData } from "../site/dom.js";
import { request } from "../site/request.js";
import { notePassed } from "./progress.js";

/** @import { Scene, Sheet } from "../diplomacy/types.js" */

/** @type {{slug: string, scene: Scene, sheet: Sheet, words: Record<string, string>}} */
const page = pageData("page");
const url = find("#lesson-sheet", HTMLLinkElement).href;
/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);
const act = find("#act", HTMLButtonElement);
const panel = find(".table-panel", HTMLElement);

const map = await mountMap(part("map"));
const results = mountResults(part("results"), map);
const sheet = mountSheet(part("sheet"), map, {
  save: (text, touches) => request("POST", url, { text, touches }),
});
let wrongTries = 0;
let isBusy = false;

/** @param {Sheet} [blank] otherwise the last try's orders stay, to be corrected */
function begin(blank) {
  map.show(page.scene);
  sheet.show(blank);
  results.hide();
  part("brief").hidden = false;
  part("not-yet").hidden = true;
  act.textContent = page.words.judge;
  if (!blank) panel.scrollTop = find(".task", HTMLElement).offsetTop - 8;
}

async function judge() {
  await sheet.settled();
  const { passed, scene } = await request("POST", `${url}/judge`, { text: sheet.text });
  sheet.hide();
  map.show(scene);
  results.show(scene);
  wrongTries += passed ? 0 : 1;
  part("brief").hidden = true;
  part("passed").hidden = !passed;
  part("hint").hidden = part("not-yet").hidden = passed;
  part("solution").hidden = wrongTries < 2;
  panel.scrollTop = 0;
  act.textContent = page.words.again;
  if (!passed) return;
  notePassed(page.slug);
  act.hidden = true;
  part("onward").hidden = false;
  part("onward").focus();
}

act.addEventListener("click", async () => {
  if (isBusy) return;
  if (map.scene?.results) return begin();
  isBusy = true;
  await judge().catch((error) => map.say(error.message));
  isBusy = false;
});
begin(page.sheet);
map.frame(page.scene.focus, { atOnce: true });
act.disabled = false;
