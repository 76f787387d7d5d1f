// The questions that the table asks before something that cannot be undone.

import { find } from "../../site/dom.js";
import { html } from "./elements.js";

/** Opens a dialog, and gives the value of the button that closed it.
 * @param {string} id @param {string} [text] @returns {Promise<string>} */
export function ask(id, text) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (text) find("[data-text]", HTMLElement, dialog).textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** @param {{title: string, lines: string[]}} warning */
export function warn({ title, lines }) {
  find("#warning [data-title]", HTMLElement).textContent = title;
  find("#warning [data-lines]", HTMLElement).replaceChildren(
    ...lines.map((line) => html("li", "", line)),
  );
  return ask("warning");
}

/** @param {HTMLElement} button @param {HTMLInputElement} link */
export async function share(button, link) {
  link.select();
  // Neither sharing nor the clipboard is offered to a page on plain HTTP.
  if (navigator.share) return navigator.share({ url: link.value }).catch(() => {});
  if (document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
}
