// "Suggest orders" in a practice game: the bot fills the sheet, and one touch undoes that.

import { complain } from "../play/asking.js";
import { orders } from "../play/game.js";
import { setup } from "../play/setup.js";
import { find } from "../site/dom.js";
import { request } from "../site/request.js";

const ask = find(".suggestion .ask", HTMLButtonElement);
const undo = find(".suggestion .undo", HTMLButtonElement);

/** @type {{version: number, own: string, suggested: string} | null} */
let last = null;

/** Once the player has changed the suggestion it is their own, and undoing it would lose work. */
const untouched = () =>
  last?.version === orders.version && last.suggested === orders.sheet.text ? last : null;

function showUndo() {
  undo.hidden = !untouched();
}

async function suggest() {
  const { version } = orders;
  await orders.sheet.settled();
  /** @type {{text: string}} */
  const { text } = await request("POST", `${setup.api}/suggestion`, { version });
  await orders.sheet.settled();
  if (version !== orders.version) return;
  last = { version, own: untouched()?.own ?? orders.sheet.text, suggested: text };
  await write(text);
}

/** @param {string} text */
async function write(text) {
  orders.sheet.text = text;
  showUndo();
  await orders.sheet.settled();
}

ask.addEventListener("click", async () => {
  if (ask.hasAttribute("aria-busy")) return;
  ask.setAttribute("aria-busy", "true");
  orders.incoming = suggest().catch(complain);
  await orders.incoming;
  ask.removeAttribute("aria-busy");
});
undo.addEventListener("click", () => {
  const own = untouched()?.own;
  last = null;
  ask.focus();
  if (own !== undefined) write(own).catch(complain);
});
new MutationObserver(showUndo).observe(find("#sheet", HTMLElement), { attributes: true });
ask.disabled = false;
