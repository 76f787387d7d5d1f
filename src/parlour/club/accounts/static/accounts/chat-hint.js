import { find } from "../site/dom.js";

const A_WEEK = 7 * 24 * 3600;
const hint = find(".chat-hint", HTMLElement);

find("button", HTMLButtonElement, hint).addEventListener("click", () => {
  // biome-ignore lint/suspicious/noDocumentCookie: chat apps' browsers lack the Cookie Store API
  document.cookie = `${hint.dataset.cookie}=1; path=/; max-age=${A_WEEK}; samesite=lax`;
  hint.remove();
});
