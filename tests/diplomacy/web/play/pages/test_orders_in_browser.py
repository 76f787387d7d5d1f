from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIDEWAYS, UPRIGHT, accessibility_faults
from tests.support.diplomacy.club_page import (
    LiveGame,
    at_the_table,
    confirm,
    converse,
    cut_off,
    main_action,
    orders_in,
    shows_phase,
    tab,
)
from tests.support.diplomacy.map_page import arrows, give, province, saved, touch


@pytest.fixture
def game(club):
    return LiveGame(club)


def test_a_failed_save_shows_as_unsaved_until_it_succeeds(game, visit):
    page = game.seat(visit, "FRANCE")
    page.on("dialog", lambda leaving: leaving.accept())
    page.route("**/sheet", lambda route: route.abort())
    touch(page, "PAR", "BUR")
    expect(orders_in(page)).to_have_text("Not saved.")
    page.reload()
    expect(orders_in(page)).to_have_text("Not saved.")
    page.unroute("**/sheet")
    expect(orders_in(page)).to_have_text("1 of 3 saved")
    assert arrows(page) == {"A PAR - BUR"}

    main_action(page).tap()
    expect(page.locator("#confirm")).to_contain_text("Brest")
    confirm(page)
    expect(orders_in(page)).to_have_text("Orders in, ready")

    page.route("**/sheet", lambda route: route.abort())
    touch(page, "MAR", "SPA")
    expect(orders_in(page)).to_have_text("Not saved.")
    game.acts("judge")
    expect(page.locator(".too-late")).to_contain_text("MAR - SPA")
    shows_phase(page, "Spring 1901: results")
    assert accessibility_faults(page) == []
    page.unroute("**/sheet")
    main_action(page).tap()
    shows_phase(page, "Fall 1901")
    expect(orders_in(page)).to_have_text("No orders yet")
    expect(page.locator("#sheet-text")).to_have_value("")


def test_a_seat_is_carried_to_another_browser_and_both_keep_one_sheet(club, game, visit):
    first = game.seat(visit, "FRANCE")
    first.locator(".menu summary").tap()
    first.get_by_role("link", name="Continue on another device").first.tap()
    first.get_by_role("button", name="Make my link").tap()
    link = urlsplit(first.get_by_label("One-time link").input_value()).path
    assert accessibility_faults(first) == []
    first.get_by_role("link", name="Go back").tap()
    second = visit(club, link, service_workers="block", color_scheme="dark")
    second.get_by_role("button", name="Continue in this browser").tap()
    at_the_table(second)
    give(second, "PAR", "BUR")
    expect(first.locator("#sheet-text")).to_have_value("Army Paris → Burgundy")

    first.route("**/sheet", lambda route: route.abort())
    tab(first, "orders")
    first.locator("#sheet-text").fill("Par-Pic")
    give(second, "PAR", "GAS")
    first.unroute("**/sheet")
    first.get_by_role("button", name="Keep these").tap()
    saved(first)
    expect(second.locator("#sheet-text")).to_have_value("Par-Pic")

    second.locator(".menu summary").tap()
    second.get_by_role("link", name="Add a password", exact=True).tap()
    second.locator("[name=username]").fill(f"carried{game.invitation[:8]}")
    second.locator("[type=password]").fill("a long enough phrase")
    assert accessibility_faults(second) == []
    second.get_by_role("button", name="Save my password").tap()
    expect(second.locator(".toast")).to_contain_text("Your games are safe")
    at_the_table(second)
    assert accessibility_faults(second) == []


def test_the_essentials_fit_a_phone_in_french_and_update_live(game, visit):
    page = game.seat(visit, "TURKEY", language="fr")
    game.acts("pause")
    expect(page.locator(".clock")).to_contain_text("En pause")
    game.acts("resume")
    page.context.set_offline(True)
    expect(page.locator(".clock")).to_contain_text("Reconnexion")
    game.orders("ITALY", "Nap-Ion")
    game.acts("judge")
    game.orders("ITALY", "Ion-Tun")
    game.acts("judge")
    page.context.set_offline(False)
    shows_phase(page, "Printemps 1901\u00a0: résultats")

    tab(page, "game")
    expect(main_action(page)).to_have_text("Résultats")
    main_action(page).tap()
    main_action(page).tap()
    expect(page.locator("[data-part=aftermath]")).to_contain_text("Elle gagne Tunis")
    page.reload()
    shows_phase(page, "Automne 1901\u00a0: résultats")
    main_action(page).tap()
    expect(page.locator(".map-prompt")).to_contain_text("On attend\u00a0: Italie.")
    expect(province(page, "ANK")).to_be_in_viewport()
    for size in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(size)
        for essential in ("#map", ".clock", ".orders-in", "[data-tab=talks]", "#main-action"):
            expect(page.locator(essential)).to_be_in_viewport(ratio=1)
        assert cut_off(page) == []

    converse(page, "public").tap()
    page.locator(".conversation .back").tap()
    expect(page.locator(".conversations")).to_be_visible()

    page.goto("/notices")
    expect(page.locator("main")).to_contain_text("Test game")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Réglages").tap()
    expect(page.get_by_role("heading", name="Heures de silence")).to_be_visible()
    assert accessibility_faults(page) == []
    page.set_viewport_size(UPRIGHT)
    page.goto("/diplomacy/")
    expect(page.get_by_role("link", name="Test game")).to_be_in_viewport()


def test_a_rivals_progress_is_fetched_only_when_it_is_in_sight(game, visit):
    page = game.seat(visit, "FRANCE")
    game.says("ENGLAND", "Hello", "FRANCE")
    expect(page.locator("[data-tab=talks] .badge")).to_have_text("1")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))

    game.orders("ENGLAND", "F LON - NTH")
    game.says("ENGLAND", "Mine are in", "FRANCE")
    expect(page.locator("[data-tab=talks] .badge")).to_have_text("2")
    assert not [url for url in fetched if "/state" in url]

    tab(page, "game")
    progress = page.locator(".players [data-power=ENGLAND] .progress")
    expect(progress).to_have_text("Saved")
    game.orders("ENGLAND", "F LON - NTH", ready=True)
    expect(progress).to_have_text("Ready ✓")
