// The buttons that copy a field, and that show a password.

import { find } from "../site/dom.js";

const CONFIRMATION_MS = 2000;

for (const button of document.querySelectorAll("[data-copy]")) {
  const field = find(`#${button.getAttribute("data-copy")}`, HTMLInputElement);
  const label = button.textContent;
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    if (!(await copy(field))) return;
    button.textContent = button.getAttribute("data-done");
    setTimeout(() => button.replaceChildren(label ?? ""), CONFIRMATION_MS);
  });
}

for (const button of document.querySelectorAll("[data-reveal]")) {
  const field = find(`#${button.getAttribute("data-reveal")}`, HTMLInputElement);
  field.spellcheck = false;
  field.autocapitalize = "none";
  /** @param {boolean} shown */
  const reveal = (shown) => {
    field.type = shown ? "text" : "password";
    button.setAttribute("aria-pressed", String(shown));
  };
  button.addEventListener("click", () => reveal(field.type === "password"));
  // A browser would otherwise remember it among ordinary text.
  field.form?.addEventListener("submit", () => reveal(false));
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP and chat apps' browsers have only the older way.
    return document.execCommand("copy");
  }
}
