// Keeps the list of notices as fresh as the bell, and says how long ago each came.

import { find } from "../site/dom.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];
const ago = new Intl.RelativeTimeFormat(document.documentElement.lang, {
  numeric: "auto",
  style: "short",
});
const inbox = find("#inbox", HTMLElement);
let shown = summary(inbox);

/** @param {HTMLElement} list */
function summary(list) {
  const times = [...list.querySelectorAll("time")].map((time) => time.dateTime);
  return list.textContent + times.join();
}

function showAges() {
  for (const time of inbox.querySelectorAll("time")) {
    const age = Date.now() - Date.parse(time.dateTime);
    const [unit, length] = UNITS.find(([, least]) => age >= least) ?? ["second", Infinity];
    time.textContent = ago.format(-Math.floor(Math.max(age, 0) / length), unit);
  }
}

async function refresh() {
  const answer = await fetch(location.href).catch(() => null);
  if (!answer?.ok || answer.redirected) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const fresh = find("#inbox", HTMLElement, page);
  // Left alone when nothing has changed, so that the focus and a touch under way survive.
  if (summary(fresh) === shown) return;
  shown = summary(fresh);
  inbox.replaceChildren(...fresh.children);
  showAges();
}

showAges();
setInterval(showAges, 30_000);
document.addEventListener("notices", refresh);
