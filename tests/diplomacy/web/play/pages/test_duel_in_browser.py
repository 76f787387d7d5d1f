"""Two phones play a duel from its lobby to its replay."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.diplomacy.club_page import (
    LiveGame,
    confirm,
    main_action,
    orders_in,
    shows_phase,
    tab,
)
from tests.support.diplomacy.map_page import give

pytestmark = pytest.mark.slow


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def join(page, name):
    page.locator("#name").fill(name)
    tap(page, "Join the game")
    expect(page.locator(".lobby")).to_be_visible()


def be_ready(page):
    main_action(page).tap()
    confirm(page)


def test_a_duel_is_played_through_the_pages_to_its_end(club, visit):
    france = visit(club, "/diplomacy/games/new?variant=france_austria", service_workers="block")
    france.locator("[name=person]").fill("Player")
    france.locator("[name=pace][value=live]").check()
    tap(france, "Create the game")
    link = urlsplit(france.locator("input.link").input_value()).path
    tap(france, "France")
    expect(france.locator(".chip[aria-pressed=true]")).to_have_text("1France")
    assert accessibility_faults(france) == []
    austria = visit(club, link, service_workers="block")
    join(austria, "Rival")
    tap(france, "Start the game")

    shows_phase(france, "Spring 1901")
    expect(france.locator(".clock strong")).to_contain_text("Messages close in 29:")
    closing = france.evaluate("""async () => (await import(document.querySelector(
        "script[src$='game.js']").src.replace("game.js", "times.js")))
        .dayAndHour(JSON.parse(document.querySelector("#setup").text).state.talksClose)""")
    expect(france.locator(".clock time")).to_have_text(closing)
    give(france, "MAR", "SPA")
    for page in (france, austria):
        be_ready(page)
    for page in (france, austria):
        shows_phase(page, "Spring 1901: results")
        main_action(page).tap()
        shows_phase(page, "Fall 1901")

    tab(france, "orders")
    france.locator(".in-advance summary").tap()
    for rank, choice in enumerate(["builds F BRE B", "builds F MAR B"], 1):
        france.locator(f'[data-later="{choice}"]').tap()
        expect(france.locator(f'[data-later="{choice}"] b')).to_have_text(str(rank))
    assert accessibility_faults(france) == []
    france.locator(".to-map").tap()
    for page in (france, austria):
        be_ready(page)

    # The winter has been resolved too, and the fall's results stay until they are left.
    expect(france.locator(".stepper option")).to_have_count(4)
    shows_phase(france, "Fall 1901: results")
    expect(france.locator(".under-map")).to_contain_text("Centres you won: Spain.")
    expect(orders_in(france)).to_be_hidden()
    result = france.url
    main_action(france).tap()
    expect(france.locator(".under-map")).to_contain_text("Skipped “Build Fleet Brest”")
    main_action(france).tap()
    shows_phase(france, "Spring 1902")
    france.goto(result)
    shows_phase(france, "Fall 1901: results")

    tab(austria, "game")
    austria.locator("[data-keep=concession] summary").tap()
    tap(austria, "France")
    confirm(austria)
    expect(france.locator(".ending")).to_contain_text("Victory for France: the others conceded.")
    expect(france.locator("[data-power=FRANCE] .count")).to_have_text(["4", "100"])
    main_action(france).tap()
    for title in ("Spring 1901: results", "Fall 1901: results"):
        shows_phase(france, title)
    expect(main_action(france)).to_have_text("Pause")
    expect(france.locator(".ending")).to_be_visible()


def test_an_act_that_needs_no_consent_does_not_say_that_it_was_asked_for(club, visit):
    game = LiveGame(club, variant="france_austria")
    page = game.seat(visit, "FRANCE")
    game.call("MASTER", "POST", "/master", power="FRANCE")
    expect(page.locator("[data-keep=master]")).to_be_attached()
    tab(page, "game")
    page.locator("[data-keep=master] > summary").tap()
    tap(page, "Resolve now")
    confirm(page)
    expect(page.locator(".toast")).to_contain_text("asked for their consent")
    tap(page, "Pause")
    expect(page.locator(".toast")).to_have_text("Done.")
