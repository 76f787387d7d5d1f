// A menu is a <details class="menu">. It closes on a touch elsewhere, or on Escape.

/** @param {(menu: Element) => boolean} shouldClose */
function closeMenus(shouldClose) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (shouldClose(menu)) menu.removeAttribute("open");
  }
}

document.addEventListener("pointerdown", (event) => {
  closeMenus((menu) => !event.composedPath().includes(menu));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  document.activeElement?.closest("details.menu[open]")?.querySelector("summary")?.focus();
  closeMenus(() => true);
});
