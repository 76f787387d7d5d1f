"""The order sheet's lists, and the line under the map, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.diplomacy.map_page import give

# The second tap comes as soon as the list is redrawn. No wait ends, however slow that is.
TAP_TWICE = """async (selector) => {
  const later = setTimeout;
  window.setTimeout = (act, delay) => (delay ? 0 : later(act));
  const control = document.querySelector(selector);
  const redrawn = new Promise((resolve) =>
    new MutationObserver(() => control.isConnected || resolve())
      .observe(document.body, { childList: true, subtree: true }));
  control.click();
  await redrawn;
  let taken = false;
  const next = document.querySelector(selector);
  next.addEventListener("click", () => { taken = true; });
  next.click();
  return taken;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("control", [".ignore", ".correction", ".withdraw"])
def test_a_double_tap_spares_the_entry_that_moves_up(club, visit, control):
    page = visit(club, "/diplomacy/desk")
    page.fill("#sheet-text", "Kiel - Denmrk\nParis - Burgndy\nLon - Nth\nMos - Ukr")
    expect(page.locator(control)).to_have_count(2)
    assert page.evaluate(TAP_TWICE, control) is False
    expect(page.locator(control)).to_have_count(1)


@pytest.mark.slow
def test_the_map_stops_naming_an_order_that_has_left_the_sheet(club, visit):
    page = visit(club, "/diplomacy/sandbox")
    give(page, "MUN", "RUH")
    expect(page.locator(".map-prompt")).to_have_text("Army Munich → Ruhr")
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator(".map-prompt")).not_to_contain_text("Ruhr")
