// Drawing a plan on the map, to attach to the draft of a message.

import { mountDrawer } from "../diplomacy/drawer.js";
import { mountMap } from "../diplomacy/map.js";
import { mountSheet } from "../diplomacy/sheet.js";
import { find, pageData } from "../site/dom.js";
import { request } from "../site/request.js";
import { complain, toast } from "./asking.js";
import { keep, recall, setup, words } from "./setup.js";

const { scene, conversation, version } = pageData("setup");
const draftName = `draft/${conversation}`;

/** @type {import("../diplomacy/saving.js").Save} */
const read = (text, touches) => request("POST", `${setup.api}/plan`, { version, text, touches });

const map = await mountMap(find("#map", HTMLElement));
const drawer = mountDrawer();
const sheet = mountSheet(find("#sheet", HTMLElement), map, {
  save: read,
  onChange({ given }) {
    find(".tab .badge", HTMLElement).textContent = given ? String(given) : "";
  },
});
const first = await read(recall(draftName)?.plan?.text ?? "", []);
map.show(scene);
sheet.show(first);

async function attach() {
  await sheet.settled();
  const { text, given, problems } = sheet.current ?? first;
  if (problems.length) {
    drawer.open("orders");
    return toast(words.planProblem);
  }
  keep(draftName, {
    text: recall(draftName)?.text ?? "",
    plan: given ? { text, version, count: given } : undefined,
  });
  location.replace(`${setup.base}#talks/${conversation}`);
}

find("#main-action", HTMLElement).addEventListener("click", () => attach().catch(complain));
