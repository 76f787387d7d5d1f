// Ticks the lessons that were passed, and leads to the next.

import { find } from "../site/dom.js";
import { passedLessons } from "./progress.js";

const passed = passedLessons();
const resume = find("#resume", HTMLAnchorElement);
const rows = [...document.querySelectorAll("[data-lesson]")];
const left = rows.filter((row) => !passed.includes(row.getAttribute("data-lesson") ?? ""));

for (const row of rows) find(".done", HTMLElement, row).hidden = left.includes(row);
resume.hidden = !left.length;
if (left.length && left.length < rows.length) {
  resume.href = find("a", HTMLAnchorElement, left[0]).href;
  resume.textContent = resume.dataset.again ?? "";
}
