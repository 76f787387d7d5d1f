import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.diplomacy.club_page import (
    POWERS,
    LiveGame,
    at_the_table,
    bubbles,
    confirm,
    converse,
    join,
    main_action,
    shows_phase,
    tab,
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def test_a_game_master_who_plays_acts_with_the_players_consent(club, visit):
    master = visit(club, "/diplomacy/games/new", service_workers="block")
    master.get_by_label("Name of the game").fill("Acts")
    master.get_by_label("Your name").fill("Master")
    master.get_by_text("House rules").tap()
    master.get_by_label("Powers", exact=True).select_option("chosen")
    press(master, "Create the game")
    invitation = urlsplit(master.locator("input.link").input_value()).path
    expect(master.get_by_role("button", name="Copy the link")).to_be_in_viewport()
    rival = visit(club, invitation, service_workers="block")
    join(rival, "Rival", "FRANCE")
    master.goto(invitation)
    join(master, "Master", "TURKEY")
    master.get_by_text("Fill the empty seats with bots").tap()
    press(master, "Easy bots")
    confirm(master)
    at_the_table(master)
    tab(master, "game")
    master.locator("[data-keep=master] > summary").tap()
    at_the_table(rival)
    tab(rival, "game")
    log, asked = rival.locator(".game-log"), rival.locator(".consent")

    press(master, "Pause")
    expect(rival.locator(".clock")).to_contain_text("Paused")
    press(master, "Resume")
    press(master, "Extend")
    master.locator("#extend .primary").tap()
    expect(log).to_contain_text("extended the deadline by 1 day")

    press(master, "Enter orders")
    master.locator("#enter select").select_option("FRANCE")
    master.locator("#enter textarea").fill("Par-Mos")
    master.locator("#enter .primary").tap()
    expect(master.locator("#enter .error")).to_contain_text("Line 1")
    assert accessibility_faults(master) == []
    master.locator("#enter textarea").fill("Par-Bur")
    master.locator("#enter .primary").tap()
    expect(master.locator(".toast")).to_contain_text("asked for their consent")
    expect(asked).to_contain_text("enter orders for France")
    assert accessibility_faults(rival) == []
    press(rival, "Agree")
    expect(rival.locator("#sheet-text")).to_have_value("Par-Bur")

    for answer in ("Refuse", "Agree"):
        shows_phase(rival, "Spring 1901")
        press(master, "Resolve now")
        confirm(master)
        press(rival, answer)
        expect(log).to_contain_text("A player refused consent")
    shows_phase(rival, "Spring 1901: results")
    shows_phase(master, "Spring 1901: results")
    assert accessibility_faults(master) == []

    press(master, "Take back a phase")
    confirm(master)
    press(rival, "Agree")
    shows_phase(rival, "Spring 1901")
    shows_phase(master, "Spring 1901")
    expect(rival.locator("#sheet-text")).to_have_value("Par-Bur")

    press(master, "Replace a player")
    master.locator("#replace select").select_option("FRANCE")
    master.locator("#replace .primary").tap()
    press(rival, "Agree")
    expect(rival.locator("main")).to_contain_text("You no longer have a seat in this game.")

    rival.goto(invitation)
    join(rival, "Rival", "FRANCE")
    expect(master.locator(".players [data-power=FRANCE]")).to_contain_text("Rival")
    press(master, "Leave the game")
    confirm(master)
    expect(master.locator(".own-power")).to_have_count(0)
    tab(rival, "game")
    press(rival, "Leave the game")
    confirm(rival)
    rival.wait_for_url(f"{club.url}/")


def test_a_player_who_leaves_asks_once_for_a_home_page_that_is_slow_to_come(club, visit):
    page = LiveGame(club).seat(visit, "FRANCE")
    held = []
    page.route(f"{club.url}/", lambda route: held.append(route))
    tab(page, "game")
    press(page, "Leave the game")
    confirm(page)
    # Each try at the lost stream tells the page again that its seat is gone.
    for _ in range(3):
        page.wait_for_event("response", lambda answer: "/state" in answer.url)
    assert len(held) == 1
    held[0].continue_()
    page.wait_for_url(f"{club.url}/")


def test_a_drawn_game_is_exported_and_shown_without_its_private_talks(club, visit):
    game = LiveGame(club)
    page = game.seat(visit, "FRANCE")
    game.says("ITALY", "Between us", "FRANCE")
    game.says("ITALY", "To all")
    game.orders("ITALY", "Nap-Ion")
    game.acts("judge")
    game.orders("ITALY", "Ion-Tun")
    game.acts("judge")
    for power in set(POWERS) - {"FRANCE"}:
        game.call(power, "PUT", "/draw", agree=True)
    tab(page, "game")
    page.locator("[data-keep=draw] summary", has_text="6/7").tap()
    press(page, "Vote for a draw")
    confirm(page)
    expect(page.locator(".ending")).to_be_in_viewport()
    expect(page.locator(".years tbody tr")).to_have_text(["Start3333343", "19013333443"])
    assert accessibility_faults(page) == []

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game").tap()
    exported = json.dumps(json.loads(download.value.path().read_bytes()))
    assert ("To all" in exported, "Between us" in exported) == (True, False)

    press(page, "Make a public link")
    link = urlsplit(page.get_by_label("Public link").input_value()).path
    stranger = visit(club, link, service_workers="block")
    expect(stranger.locator(".ending")).to_be_visible()
    main_action(stranger).tap()
    shows_phase(stranger, "Spring 1901: results")
    expect(stranger.locator("#map")).to_be_visible()
    converse(stranger, "public")
    expect(bubbles(stranger)).to_have_text(["To all"])
    assert "Between us" not in stranger.content()
    assert accessibility_faults(stranger) == []

    press(page, "Withdraw the link")
    expect(page.get_by_role("button", name="Make a public link")).to_be_visible()
    assert stranger.reload().status == 404


def test_a_new_game_is_in_the_time_zone_of_a_guest_who_has_been_here_before(club, visit):
    page = visit(club, "/diplomacy/desk", timezone_id="Asia/Seoul")
    page.goto("/diplomacy/games/new")
    expect(page.locator("[name=time_zone]")).to_have_value("Asia/Seoul")
