// Buttons that call the server, the questions asked first, and what is said after.

import { find } from "../site/dom.js";
import { request } from "../site/request.js";
import { words } from "./setup.js";

const TOAST_MS = 5000;
let toastTimer = 0;
let isLeaving = false;

/** @param {string} text */
export function toast(text) {
  const element = find(".toast", HTMLElement);
  element.textContent = text;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), TOAST_MS);
}

// What the page before this one had to say, such as that a password was saved.
const news = find(".toast", HTMLElement).textContent;
if (news) toast(news);

/** The game is no longer the reader's. Unless that is their own doing, its page says why. */
export const shutOut = () => (isLeaving ? location.replace("/") : location.reload());

/** @param {unknown} error */
export const complain = (error) => toast(/** @type {Error} */ (error).message);

/**
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes) {
  const dialog = find("#confirm", HTMLDialogElement);
  find("p", HTMLElement, dialog).textContent = question;
  find(".primary", HTMLElement, dialog).textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(words.copied);
  } catch {
    // Plain HTTP, and some chat apps' browsers, have only the old way.
    const field = document.body.appendChild(document.createElement("textarea"));
    Object.assign(field, { className: "visually-hidden", value: text, readOnly: true }).select();
    toast(document.execCommand("copy") ? words.copied : words.copyByHand);
    field.remove();
  }
}

/**
 * Obey `data-call="METHOD url"` (with `data-body`, `data-confirm` and `data-leaves`), `data-copy`,
 * `data-share`, `data-open="dialog"`, and the forms that have `data-post`.
 * @param {(answer: any, url: string) => void} onDone
 * @param {() => number} [version] of the phase on show, which a dialog is about once it opens
 */
export function obeyButtons(onDone, version) {
  document.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (!pressed) return;
    const { call, copy: text, share, open, close } = pressed.dataset;
    if (call) callServer(pressed, call, onDone).catch(complain);
    else if (text) copy(text);
    else if (share) navigator.share({ title: document.title, url: share }).catch(() => {});
    else if (open) openDialog(find(`#${open}`, HTMLDialogElement), version?.());
    else if (close !== undefined) pressed.closest("dialog")?.close();
  });
  for (const form of document.forms) {
    if (!form.dataset.post) continue;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      post(form).then(
        (answer) => onDone(answer, form.dataset.post ?? ""),
        (error) => showFault(form, error.message),
      );
    });
  }
}

/**
 * @param {HTMLButtonElement} pressed
 * @param {string} call
 * @param {(answer: any, url: string) => void} onDone
 */
async function callServer(pressed, call, onDone) {
  const { body, confirm, leaves } = pressed.dataset;
  if (confirm && !(await confirmed(confirm, pressed.textContent ?? ""))) return;
  const [method, url] = /** @type {["POST" | "PUT" | "DELETE", string]} */ (call.split(" "));
  pressed.disabled = true;
  isLeaving = leaves !== undefined;
  try {
    onDone(await request(method, url, body && JSON.parse(body)), url);
  } finally {
    pressed.disabled = false;
  }
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {number | undefined} version
 */
function openDialog(dialog, version) {
  const form = find("form", HTMLFormElement, dialog);
  form.dataset.version = String(version);
  showFault(form, "");
  dialog.showModal();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} message
 */
function showFault(form, message) {
  Object.assign(find(".error", HTMLElement, form), { textContent: message, hidden: !message });
}

/**
 * What was typed stays in the dialog until the server has taken it.
 * @param {HTMLFormElement} form
 */
async function post(form) {
  const { length, unit, ...fields } = Object.fromEntries(new FormData(form));
  const body = {
    ...fields,
    version: Number(form.dataset.version),
    seconds: Number(length ?? 0) * Number(unit ?? 0),
  };
  const submit = find(".primary", HTMLButtonElement, form);
  submit.disabled = true;
  try {
    const answer = await request("POST", form.dataset.post ?? "", body);
    form.reset();
    form.closest("dialog")?.close();
    return answer;
  } finally {
    submit.disabled = false;
  }
}
