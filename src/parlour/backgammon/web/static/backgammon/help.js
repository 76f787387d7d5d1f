// Searches the help as one types, whatever the accents and apostrophes.

import { find } from "../site/dom.js";

const FEW = 2;

/** @param {string} text */
const plain = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\p{P}/gu, " ").toLowerCase();

const search = find("#search", HTMLInputElement);
const questions = [...document.querySelectorAll(".questions details")].map((element) => ({
  element: /** @type {HTMLDetailsElement} */ (element),
  text: plain(
    [...element.querySelectorAll("summary, p")].map((part) => part.textContent).join(" "),
  ),
}));

search.addEventListener("input", () => {
  const words = plain(search.value).split(/\s+/);
  const found = questions.filter(({ text }) => words.every((word) => text.includes(word)));
  for (const question of questions) {
    question.element.hidden = !found.includes(question);
    question.element.open = found.length <= FEW;
  }
  for (const topic of document.querySelectorAll(".questions")) {
    topic.toggleAttribute("hidden", !topic.querySelector("details:not([hidden])"));
  }
  find("#nothing", HTMLElement).hidden = found.length > 0;
});
