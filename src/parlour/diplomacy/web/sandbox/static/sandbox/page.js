// The sandbox and the desk: which phase is shown, and what the main button does.

import { mountDrawer } from "../diplomacy/drawer.js";
import { mountMap } from "../diplomacy/map.js";
import { mountResults } from "../diplomacy/results.js";
import { mountSheet } from "../diplomacy/sheet/sheet.js";
import { showStandings } from "../diplomacy/standings.js";
import { mountStepper } from "../diplomacy/stepper.js";
import { meansNow, newId } from "../site/actions.js";
import { byId, fill, find, pageData } from "../site/dom.js";
import { Refused } from "../site/request.js";
import { agreesTo, mountDialogs, showTrouble } from "./dialogs.js";
import { mountEditor } from "./editor.js";
import { mountEntering } from "./entering.js";
import { mountFiles } from "./files.js";
import { showLinks } from "./links.js";
import { call } from "./server.js";

/** @import { PageScene, PageSheet } from "../diplomacy/page-data.js" */
/** @import { State } from "./page-data.js" */

/** @type {import("./page-data.js").SandboxPage} */
const page = pageData("page");
const { mine, isDesk, texts } = page;

// With this many bad lines, pasted orders are likely to be those of another position.
const MISFITS = 5;

let state = page.state;
/** The step that the sheet on the page belongs to, its last saved text, and this window. */
const seen = { step: 0, revision: 0, editor: newId() };
let isEditing = false;
let queue = Promise.resolve();

const drawer = mountDrawer();
if (isDesk && mine) drawer.open("orders");
const map = await mountMap(byId("map"));
const results = mountResults(byId("results"), map);
const stepper = mountStepper((index) => inTurn(() => look(index)));
const sheet = mountSheet(byId("sheet"), map, {
  save,
  onChange(shown) {
    showCount(shown);
    if (mine) showTools(shown);
  },
  onRefused: (error) => error.code === "stale" && catchUp(),
});
const editor = mine ? mountEditor(byId("editor"), map, edit) : null;

/** @type {import("../diplomacy/sheet/saving.js").Save} */
async function save(text, touches) {
  const { step } = seen;
  /** @type {import("./page-data.js").SavedOrders} */
  const saved = await call("PUT", "/sheet", { ...seen, text, touches });
  if (step === seen.step) seen.revision = saved.revision;
  return saved.sheet;
}

/** @param {string} text */
function addToSheet(text) {
  sheet.text = [sheet.text.trimEnd(), text].filter(Boolean).join("\n\n");
}

/**
 * One thing at a time, and each once the sheet is saved.
 * @param {() => Promise<unknown>} work
 * @param {(error: Error) => void} [onError]
 */
function inTurn(work, onError = showTrouble) {
  queue = queue.then(async () => {
    try {
      await sheet.settled();
      await work();
    } catch (error) {
      stepper.show(state.titles, state.index);
      if (!(error instanceof Error)) throw error;
      onError(error);
      if (error instanceof Refused && error.code === "stale") await catchUp();
    }
  });
}

/** @param {number} [index] the open phase, by default */
async function look(index) {
  show(await call("GET", index === undefined ? "" : `?index=${index}`));
}

/** Another window has made a change. What was typed here is shown, and not saved over its work. */
async function catchUp() {
  const [unsaved, phase] = [sheet.isBehind ? sheet.text : null, state.scene.phase];
  await look().catch(() => {});
  if (unsaved === null) return;
  // Written as a chat's sender, which ends the heading above it.
  const added = `${texts.otherWindow} — ${new Date().toTimeString().slice(0, 5)}\n${unsaved}`;
  const add = unsaved && phase === state.scene.phase ? () => addToSheet(added) : undefined;
  showTrouble(new Error(unsaved ? texts.movedOn : texts.changed), unsaved, add);
}

/** @param {State} next */
function show(next) {
  state = next;
  const { scene } = state;
  isEditing &&= !scene.results;
  const isOpen = !scene.results && !isEditing;
  map.show(isEditing ? { ...scene, legal: {}, prompt: texts.editing } : withPrompt(scene));
  stepper.show(state.titles, state.index);
  showStandings(byId("standings"), map.atlas, scene);
  byId("open-phase").hidden = !isOpen;
  byId("judged-phase").hidden = !scene.results;
  editor?.show(isEditing ? scene : null, state.variant);
  results.show(scene);
  find("#report", HTMLTextAreaElement).value = state.report ?? "";
  if (state.sheet) {
    Object.assign(seen, { step: state.step, revision: state.revision });
    sheet.show(state.sheet, { readOnly: !mine || Boolean(scene.winner), onMap: !isEditing });
    if (isEditing) sheet.hide();
  } else {
    sheet.hide();
  }
  byId("orders-label").textContent = texts[isEditing ? "editor" : isOpen ? "orders" : "results"];
  if (!isOpen) showCount(null);
  showLinks(state, map.atlas);
  if (mine) showButtons();
}

/** @param {PageSheet} shown */
function showTools({ problemCount, warnings, given }) {
  const isOfAnotherTurn = problemCount > given || (problemCount > 0 && warnings.length > 0);
  byId("misfit").hidden = !(isOfAnotherTurn && problemCount >= MISFITS);
  showUndo();
}

const undoesOrders = () => Boolean(state.sheet) && !isEditing && sheet.canUndo;

function showUndo() {
  const button = find("#undo", HTMLButtonElement);
  button.disabled = !state.undoes && !undoesOrders();
}

/** @param {PageScene} scene */
function withPrompt(scene) {
  if (scene.results || scene.winner || (mine && !isDesk)) return scene;
  return { ...scene, prompt: mine ? texts.pasteHere : texts.viewing };
}

/** @param {PageSheet | null} shown */
function showCount(shown) {
  const count = byId("count");
  count.classList.toggle("calm", !shown?.problemCount);
  if (shown?.problemCount) count.textContent = `! ${shown.problemCount}`;
  else count.textContent = shown?.given ? `${shown.given}/${shown.due}` : "";
}

function showButtons() {
  const { results: judged, winner } = state.scene;
  const role = isEditing ? "done" : judged ? "proceed" : winner ? "over" : "judge";
  const act = find("#act", HTMLButtonElement);
  act.textContent = texts[role];
  act.dataset.role = role;
  act.disabled = role === "over";
  meansNow(act, role);
  showUndo();
}

async function judge() {
  const { problemCount = 0, missing = [], given } = sheet.current ?? {};
  const powers = missing.map((power) => map.atlas.powers[power].name).join(", ");
  const doubts = [
    problemCount ? fill(texts.unread, { count: problemCount }) : "",
    (isDesk || !given) && powers ? fill(texts.absent, { powers }) : "",
  ].filter(Boolean);
  if (doubts.length && !(await agreesTo("doubt", doubts))) return drawer.open("orders");
  show(await call("POST", "/judge", { ...seen, text: sheet.text, anyway: problemCount > 0 }));
  if (isDesk) drawer.open("orders");
  find(".game-panel", HTMLElement).scrollTop = 0;
}

async function undo() {
  if (undoesOrders()) return sheet.undo();
  const isOnSheet = seen.step === state.step;
  const losesOrders = state.undoes === "phase" && (isOnSheet ? sheet.text.trim() : state.revision);
  if ((losesOrders || (isDesk && state.undoes === "phase")) && !(await agreesTo("undoing"))) return;
  show(
    await call("POST", "/undo", isOnSheet ? seen : { step: state.step, revision: state.revision }),
  );
}

/** @type {import("./editor.js").Edit} */
function edit(method, path, body, onDone) {
  inTurn(
    async () => {
      show(await call(method, path, { ...body, step: state.step }));
      onDone?.();
    },
    (error) => map.say(error.message),
  );
}

/** @param {boolean} editing */
async function setEditing(editing) {
  isEditing = editing;
  await look();
  if (editing || isDesk) drawer.open("orders");
  else drawer.close();
}

/**
 * @param {"POST" | "PUT"} method
 * @param {string} path
 * @param {string} text a position or reports
 * @returns {Promise<any>}
 */
function aboutText(method, path, text) {
  return new Promise((resolve, reject) => {
    inTurn(() => call(method, path, { step: state.step, text }).then(resolve), reject);
  });
}

/** What was assumed is put right in the editor, so that opens first. @param {State} entered */
function showEntered(entered) {
  if (entered.url !== state.url) return location.assign(entered.url);
  isEditing = true;
  show(entered);
  drawer.open("orders");
}

/**
 * A second press before the first has been answered must not do the next thing too.
 * @param {string} id
 * @param {() => Promise<unknown>} work
 */
function onPress(id, work) {
  document.getElementById(id)?.addEventListener("click", () => {
    const shown = state;
    inTurn(async () => state === shown && work());
  });
}

onPress("act", () =>
  isEditing ? setEditing(false) : state.scene.results ? look(state.index + 1) : judge(),
);
onPress("undo", undo);
onPress("edit", () => setEditing(true));
mountDialogs(texts);
if (mine) {
  mountFiles(addToSheet);
  const openText = mountEntering({
    read: (text) => aboutText("POST", "/reading", text),
    enter: async (text) => showEntered(await aboutText("PUT", "/position", text)),
  });
  onPress("type-position", async () => openText((await call("GET", "/position")).text));
  for (const opener of document.querySelectorAll("[data-enter-game]")) {
    opener.addEventListener("click", () => openText(byId("misfit").hidden ? "" : sheet.text));
  }
}
// The sandbox may have changed in another tab, or under its owner's hand.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || sheet.isBehind) return;
  inTurn(
    async () => {
      const typed = sheet.text;
      /** @type {State} */
      const now = await call("GET", state.scene.results ? `?index=${state.index}` : "");
      const differs =
        now.step !== state.step ||
        now.revision !== seen.revision ||
        (now.sheet && !isEditing && now.sheet.text !== typed);
      if (differs && sheet.text === typed && !sheet.isBehind) show(now);
    },
    () => {},
  );
});
show(state);
