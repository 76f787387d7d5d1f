"""What is in sight when results arrive, and during a replay."""

import pytest
from playwright.sync_api import expect

from tests.support.diplomacy.club_page import LiveGame, main_action, shows_phase, tab

pytestmark = pytest.mark.slow


def test_results_and_the_replay_open_in_plain_sight(club, visit):
    game = LiveGame(club)
    page = game.seat(visit, "FRANCE")
    game.acts("judge")
    shows_phase(page, "Spring 1901: results")
    main_action(page).tap()
    shows_phase(page, "Fall 1901")

    tab(page, "orders")
    panel = page.locator(".game-panel")
    assert panel.evaluate("panel => { panel.scrollTop = 100; return panel.scrollTop; }") == 100
    game.acts("judge")
    shows_phase(page, "Fall 1901: results")
    expect(panel).to_have_js_property("scrollTop", 0)

    page.locator(".menu > summary").tap()
    page.tap("#replay")
    expect(page.locator("#replay")).to_be_hidden()


def test_results_show_a_unit_that_moved_out_of_sight(club, visit):
    game = LiveGame(club)
    page = game.seat(visit, "AUSTRIA")
    tab(page, "orders")
    page.fill("#sheet-text", "Tri - Ven\nBud - Rum")
    expect(page.locator(".orders-in")).to_have_text("2 of 3 saved")
    page.locator(".to-map").tap()
    game.orders("ITALY", "Ven - Pie")
    game.acts("judge")
    shows_phase(page, "Spring 1901: results")
    for place in ("VEN", "RUM"):
        unit = page.locator(f".map-world .unit.standing[data-place={place}]")
        expect(unit).to_be_in_viewport(ratio=1)
