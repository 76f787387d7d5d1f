// A drill: the play is made on the live board, and the answer is then shown on it.

import { LiveBoard } from "../backgammon/board/live.js";
import { Draft } from "../backgammon/board/state.js";
import { find, pageData } from "../site/dom.js";
import { Refused, request } from "../site/request.js";
import { showMoment } from "./moment.js";

const { scene, graph, texts } = pageData("puzzle");
const page = find("#drill", HTMLElement);
const form = find("#answer", HTMLFormElement);
const refusal = find("#refusal", HTMLElement);
const onward = find("#onward", HTMLAnchorElement);

const draft = graph && new Draft(scene.position, graph);
const live = new LiveBoard(find(".board", HTMLElement), texts, { change, dice: confirmPlay });
let sending = false;

/** @param {string | null} reason */
function change(reason) {
  if (!draft || form.hidden) return;
  refusal.textContent = reason;
  find("#undo", HTMLButtonElement).disabled = draft.steps.length === 0;
  const confirm = find("#confirm", HTMLButtonElement);
  Object.assign(confirm, { disabled: draft.play === null, value: draft.play ?? "" });
}

function confirmPlay() {
  if (draft && !form.hidden) find("#confirm", HTMLButtonElement).click();
}

/** @param {import("./moment.js").Moment & {solved: boolean, outcome: string}} moment */
function reveal(moment) {
  page.classList.add("answered", moment.solved ? "solved" : "missed");
  find("#question", HTMLElement).textContent = moment.outcome;
  showMoment(moment, find("[data-words]", HTMLElement), (shown) => live.show(shown));
  find("#retire", HTMLElement).hidden = false;
  moveOn();
}

function moveOn() {
  form.hidden = true;
  find("#asking", HTMLElement).hidden = true;
  onward.hidden = false;
  onward.focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  refusal.textContent = "";
  try {
    reveal(await request("POST", form.action, new FormData(form, event.submitter)));
  } catch (error) {
    refusal.textContent = error instanceof Error ? error.message : String(error);
    if (error instanceof Refused && [404, 409].includes(error.status)) moveOn();
  } finally {
    sending = false;
  }
});

document.querySelector("#undo")?.addEventListener("click", () => {
  draft.undo();
  live.show(scene, draft);
  change(null);
});

live.show(scene, draft);
