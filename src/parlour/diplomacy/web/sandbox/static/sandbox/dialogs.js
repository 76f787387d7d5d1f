// The page's dialogs, and its buttons that copy.

import { html } from "../diplomacy/elements.js";
import { find } from "../site/dom.js";

const COPIED_MS = 2000;

/** @param {string} id */
const dialog = (id) => find(`#${id}`, HTMLDialogElement);

/**
 * @param {Error} error
 * @param {string} [unsaved] text that would otherwise be lost
 */
export function showTrouble(error, unsaved = "") {
  find("#trouble-cause", HTMLElement).textContent = error.message;
  const kept = find("textarea", HTMLTextAreaElement, dialog("trouble"));
  if (unsaved || !dialog("trouble").open) Object.assign(kept, { value: unsaved, hidden: !unsaved });
  if (!dialog("trouble").open) dialog("trouble").showModal();
}

/**
 * @param {string} id
 * @param {string[]} [doubts]
 * @returns {Promise<boolean>}
 */
export function confirmed(id, doubts = []) {
  const asked = dialog(id);
  asked.querySelector("#doubts")?.replaceChildren(...doubts.map((doubt) => html("p", {}, doubt)));
  asked.returnValue = "";
  asked.showModal();
  return new Promise((resolve) => {
    asked.addEventListener("close", () => resolve(asked.returnValue === "yes"), { once: true });
  });
}

/** @param {Record<string, string>} words */
export function mountDialogs(words) {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const menu = target.closest(".menu-item")?.closest("details");
    menu?.removeAttribute("open");
    menu?.querySelector("summary")?.focus();
    const opened = target.closest("[data-dialog]")?.getAttribute("data-dialog");
    if (opened) dialog(opened).showModal();
  });
  for (const button of document.querySelectorAll("button[data-copy]")) {
    const label = button.textContent;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      if (!(await copy(button.getAttribute("data-copy") ?? ""))) {
        return showTrouble(new Error(words.copyByHand));
      }
      button.textContent = words.copied;
      setTimeout(() => (button.textContent = label), COPIED_MS);
    });
  }
}

/** @param {string} id of a field */
async function copy(id) {
  const field = document.getElementById(id);
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP and the browsers inside chat apps have only the old way.
    field.closest("details")?.setAttribute("open", "");
    field.select();
    return document.execCommand("copy");
  }
}
