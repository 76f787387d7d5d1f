// The analysis board. Each position is an address, so stepping on is a link and Back is history.

import { ignoreTaps, send, unlessBusy } from "../site/actions.js";
import { copyByButton } from "../site/clipboard.js";
import { dialog, toast } from "../site/dialogs.js";
import { byId, find, pageData } from "../site/dom.js";
import { follow } from "../site/live.js";
import { reloadPage } from "../site/navigation.js";
import { refresher, swap } from "../site/refresh.js";
import { get } from "../site/request.js";
import { savePicture } from "./picture.js";
import { Plays } from "./plays.js";
import { fillRolls, rollAtRandom } from "./rolls.js";

/** @import {Analysis, AnalysisPage} from "./page-data.js" */

/** @type {AnalysisPage} */
const page = pageData("page");
const { figures = "", rolls = "", start = "" } = byId("analysis").dataset;
const plays = new Plays(page, tryPlay);
let { analysis } = page;
let following = false;

const refresh = refresher(async () => {
  const asked = location.search;
  const fresh = await get(figures + asked);
  if (asked === location.search) show(fresh);
});

/** @param {Analysis} fresh */
function show(fresh) {
  // Stop and Resume stand in one place.
  if (fresh.running !== analysis.running) ignoreTaps(byId("figures"));
  analysis = fresh;
  swap(byId("figures"), fresh.html);
  plays.list(fresh.plays);
  if (fresh.running && !following) {
    following = true;
    const onEvent = (/** @type {{question: string}} */ { question }) => {
      if (question === page.xgid) refresh();
    };
    follow(page.events, { onReady: refresh, onEvent });
  }
}

/** @param {string} play */
async function tryPlay(play) {
  const query = new URLSearchParams(location.search);
  query.append("tried", play);
  /** @type {Analysis} */
  const fresh = await get(`${figures}?${query}`);
  history.replaceState(history.state, "", fresh.address);
  show(fresh);
  plays.choose(fresh.tried);
}

/** @param {string} id */
function open(id) {
  if (id === "rolls") fillRolls(rolls + location.search);
  if (id === "deeper") byId("choices").innerHTML = analysis.choices;
  find("#link", HTMLInputElement).value = analysis.link;
  find("#text", HTMLTextAreaElement).value = analysis.text;
  dialog(id).showModal();
}

/** @param {HTMLFormElement} form */
async function search(form) {
  await send("POST", start + location.search, new FormData(form));
  // A newcomer has just become a guest, and needs the page as a guest gets it.
  if (!page.events) return reloadPage();
  dialog("deeper").close();
  await refresh();
  find(".decision-words", HTMLElement).scrollTop = 0;
}

async function picture() {
  const heading = [find("h1", HTMLElement).textContent, byId("standing").textContent];
  try {
    await savePicture(plays.scene, heading, analysis.caption, page.xgid);
  } catch {
    toast(page.texts.no_picture);
  }
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element ? target.closest("button") : null;
  if (!control) return;
  const { opens, copies, stop, result } = control.dataset;
  if (opens) open(opens);
  else if (copies) copyByButton(control, /** @type {HTMLInputElement} */ (byId(copies)));
  else if (stop) unlessBusy(control, () => send("POST", stop).then(refresh));
  else if (result) plays.choose(result);
  else if (control.id === "picture") unlessBusy(control, picture);
  else if (control.id === "random") rollAtRandom();
  else if (control.id === "back") history.back();
});
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("#search, [data-resume]")) return;
  event.preventDefault();
  unlessBusy(form, () => search(form));
});
window.addEventListener("pagehide", () => {
  for (const tool of document.querySelectorAll("dialog")) tool.close();
});

// A reload names the page itself as where it came from, so the first answer is kept.
const cameFromHere = history.length > 1 && document.referrer.startsWith(location.origin);
history.replaceState(history.state ?? { cameFromHere }, "");
byId("back").hidden = !history.state.cameFromHere;
show(analysis);
plays.choose(analysis.tried, { scroll: false });
if (location.hash === "#rolls") {
  history.replaceState(history.state, "", analysis.address);
  open("rolls");
}
