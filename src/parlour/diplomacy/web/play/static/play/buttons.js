// The buttons and forms of the pieces that the server writes.

import { send, unlessBusy } from "../site/actions.js";
import { copy, share } from "../site/clipboard.js";
import { complain, confirmed, dialog, toast } from "../site/dialogs.js";
import { find } from "../site/dom.js";
import { reloadPage, replacePage } from "../site/navigation.js";
import { texts } from "./setup.js";

let isLeaving = false;

// What the page before this one had to say, such as that a password was saved.
const news = find(".toast", HTMLElement).textContent;
if (news) toast(news);

/** The game is no longer the reader's. Unless that is their own doing, its page says why. */
export const shutOut = () => (isLeaving ? replacePage("/") : reloadPage());

/** @param {string} text */
export async function copyAndTell(text) {
  toast((await copy(text)) ? texts.copied : texts.copyByHand);
}

/**
 * Obey `data-call="METHOD url"` (with `data-body`, `data-confirm`, `data-yes` and `data-leaves`),
 * `data-copy`, `data-share`, `data-open="dialog"`, and the forms that have `data-post`.
 * @param {(answer: any, url: string, sent?: any) => void} onDone
 * @param {() => number} [version] of the phase on show, which a dialog is about once it opens
 */
export function obeyButtons(onDone, version) {
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    // A fold at the foot of the screen would open out of sight.
    const fold = target.closest(".fold:not([open]) > summary")?.parentElement;
    if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
    const pressed = target.closest("button");
    if (!pressed) return;
    const { call, copy: text, share: link, open, close } = pressed.dataset;
    if (call) callServer(pressed, call, onDone).catch(complain);
    else if (text) copyAndTell(text);
    else if (link) share(link);
    else if (open) openDialog(dialog(open), version?.());
    else if (close !== undefined) pressed.closest("dialog")?.close();
  });
  for (const form of document.forms) {
    if (!form.dataset.post) continue;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      post(form).then(
        ({ answer, body }) => onDone(answer, form.dataset.post ?? "", body),
        (error) => showFault(form, error.message),
      );
    });
  }
}

/**
 * @param {HTMLButtonElement} pressed
 * @param {string} call
 * @param {(answer: any, url: string, sent?: any) => void} onDone
 */
async function callServer(pressed, call, onDone) {
  const { body, confirm, yes, leaves } = pressed.dataset;
  if (confirm && !(await confirmed(confirm, yes ?? pressed.textContent ?? ""))) return;
  const [method, url] = /** @type {["POST" | "PUT" | "DELETE", string]} */ (call.split(" "));
  isLeaving = leaves !== undefined;
  const sent = body && JSON.parse(body);
  try {
    await unlessBusy(pressed, async () => onDone(await send(method, url, sent), url, sent));
  } catch (error) {
    isLeaving = false;
    throw error;
  }
}

/**
 * @param {HTMLDialogElement} opened
 * @param {number | undefined} version
 */
function openDialog(opened, version) {
  const form = find("form", HTMLFormElement, opened);
  form.dataset.version = String(version);
  showFault(form, "");
  opened.showModal();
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
    const answer = await send("POST", form.dataset.post ?? "", body);
    form.reset();
    form.closest("dialog")?.close();
    return { answer, body };
  } finally {
    submit.disabled = false;
  }
}
