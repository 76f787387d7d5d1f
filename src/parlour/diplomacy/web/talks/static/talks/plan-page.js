// Drawing a plan on the map, to attach to the draft of a message; or a deal, to offer at once.

import { mountDrawer } from "../diplomacy/drawer.js";
import { mountMap } from "../diplomacy/map.js";
import { mountSheet } from "../diplomacy/sheet/sheet.js";
import { send, unlessBusy } from "../site/actions.js";
import { complain, toast } from "../site/dialogs.js";
import { find, pageData } from "../site/dom.js";
import { mountDealTools } from "./deal-tools.js";
import { putInOutbox } from "./outbox.js";
import { recall, remember, setup, texts } from "./setup.js";

/** @type {import("./page-data.js").PlanSetup} */
const { scene, conversation, version, partner } = pageData("setup");
const draftName = `draft/${conversation}`;
// What is being drawn is kept apart from the draft, so that "Cancel" leaves that as it was.
const drawingName = `drawing/${conversation}/${partner ? "deal" : "plan"}`;
const begun =
  recall(drawingName)?.version === version ? recall(drawingName) : recall(draftName)?.plan;
/** @type {Record<string, string[]>} */
const keepOut = (partner && begun?.keepOut) || {};
const closedCount = () => Object.values(keepOut).flat().length;

/** @type {import("../diplomacy/sheet/saving.js").Save} */
const read = (text, touches) =>
  send("POST", `${setup.api}/plan`, { version, text, touches, keep_out: keepOut });

const map = await mountMap(find("#map", HTMLElement));
const drawer = mountDrawer();
const sheet = mountSheet(find("#sheet", HTMLElement), map, {
  save: read,
  onChange({ text, given }) {
    remember(drawingName, { text, version, keepOut });
    find(".tab .badge", HTMLElement).textContent = String(given + closedCount() || "");
  },
});
const first = await read(begun?.text ?? "", []);
map.show(scene);
sheet.show(first);
if (partner && setup.power)
  mountDealTools(map, scene, sheet, { parties: [setup.power, partner], keepOut });

/** @param {import("../diplomacy/page-data.js").PageSheet} drawn */
function obstacle({ orders, problems }) {
  if (problems.length) return texts.planProblem;
  if (!partner) return "";
  if (orders.some(({ power }) => power !== partner && power !== setup.power))
    return texts.thirdPower;
  return orders.length + closedCount() ? "" : texts.emptyDeal;
}

async function finish() {
  await sheet.settled();
  const drawn = sheet.current ?? first;
  if (obstacle(drawn)) {
    if (drawn.text.trim()) drawer.open("orders");
    return toast(obstacle(drawn));
  }
  const text = recall(draftName)?.text ?? "";
  const plan = { text: drawn.text, version, count: drawn.given };
  if (partner) putInOutbox({ conversation, text, plan: { ...plan, keepOut }, asMaster: false });
  remember(draftName, partner ? null : { text, plan: drawn.given ? plan : undefined });
  remember(drawingName, null);
  // A second tap, while the next page loads, must not offer it again.
  mainAction.disabled = true;
  location.replace(`${setup.base}#talks/${conversation}`);
}

const mainAction = find("#main-action", HTMLButtonElement);
mainAction.addEventListener("click", () => unlessBusy(mainAction, () => finish().catch(complain)));
find(".game-dock a", HTMLElement).addEventListener("click", () => remember(drawingName, null));
