// Files that come in: the players' sheets, chosen or dropped, and a game file.

import { find } from "../site/dom.js";
import { showTrouble } from "./dialogs.js";
import { call } from "./server.js";

// Enough for the server to tell a photograph from a sheet that is too long, and to say which.
const SHEET_HEAD_BYTES = 120_000;
const GAME_HEAD_BYTES = 500_000;

/** @param {(text: string) => void} addSheets */
export function mountFiles(addSheets) {
  /** @param {File[]} files */
  async function readSheets(files) {
    const texts = [];
    for (const file of files) {
      const form = new FormData();
      form.append("file", file.slice(0, SHEET_HEAD_BYTES), file.name);
      texts.push((await call("POST", "/sheet-file", form)).text);
    }
    addSheets(texts.join("\n\n"));
  }

  /** @param {File[]} files */
  async function openGame([file]) {
    const packed = await new Response(
      file.stream().pipeThrough(new CompressionStream("gzip")),
    ).blob();
    const form = new FormData();
    form.append("file", packed.slice(0, GAME_HEAD_BYTES), file.name);
    location.assign((await call("POST", "/game-file", form)).url);
  }

  for (const [id, take] of Object.entries({ "sheet-files": readSheets, "game-file": openGame })) {
    const input = find(`#${id}`, HTMLInputElement);
    find(`[data-choose=${id}]`, HTMLElement).addEventListener("click", () => input.click());
    input.addEventListener("change", async () => {
      if (input.files?.length) await take([...input.files]).catch(showTrouble);
      input.value = "";
    });
  }

  const sheet = find("#open-phase", HTMLElement);
  sheet.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  sheet.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    readSheets([...event.dataTransfer.files]).catch(showTrouble);
  });
}
