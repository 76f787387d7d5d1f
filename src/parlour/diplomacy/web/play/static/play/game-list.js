// The list of one's own games, from which a practice game can be deleted.

import "./times.js";
import { send } from "../site/actions.js";
import { confirmed } from "../site/dialogs.js";
import { reloadPage } from "../site/navigation.js";

document.addEventListener("click", async ({ target }) => {
  const pressed = /** @type {Element} */ (target).closest("button");
  const { discard, confirm = "" } = pressed?.dataset ?? {};
  if (!pressed || !discard) return;
  if (!(await confirmed(confirm, pressed.getAttribute("aria-label") ?? ""))) return;
  await send("DELETE", discard);
  reloadPage();
});
