import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.diplomacy.club_page import cut_off
from tests.support.diplomacy.map_page import arrows, give, saved, units


@pytest.mark.storage
def test_a_newcomer_plays_alone_with_a_suggestion_that_can_be_undone(club, visit):
    page = visit(club, "/diplomacy/", service_workers="block")
    page.get_by_label("Your power").select_option("FRANCE")
    page.get_by_role("button", name="Easy bots").tap()
    expect(page.locator("#main-action")).to_have_attribute("aria-disabled", "false")
    give(page, "PAR", "GAS")
    page.locator("[data-tab=orders]").tap()
    sheet, undo = page.locator("#sheet-text"), page.get_by_role("button", name="Undo", exact=True)
    own, ask = sheet.input_value(), page.get_by_role("button", name="Suggest orders")

    def suggest():
        with page.expect_response("**/suggestion"):
            ask.tap()
        expect(ask).not_to_have_attribute("aria-busy", "true")
        saved(page)

    suggest()
    assert len(arrows(page)) == 3
    assert accessibility_faults(page) == []
    assert cut_off(page) == []
    suggest()
    undo.tap()
    expect(sheet).to_have_value(own)
    saved(page)
    assert arrows(page) == {"A PAR - GAS"}
    expect(undo).to_be_hidden()

    suggest()
    sheet.fill("Par H; Mar-Spa; Bre H")
    expect(undo).to_be_hidden()
    saved(page)
    page.locator("#main-action").tap()
    expect(page.locator("#results")).to_be_visible()
    expect(ask).to_be_hidden()
    page.locator("#main-action").tap()
    expect(sheet).to_have_value("")
    assert {"FRANCE A SPA", "TURKEY A BUL"} <= units(page)


def test_a_game_master_fills_the_table_and_lets_a_bot_keep_a_seat(club, visit):
    master = visit(club, "/diplomacy/games/new", service_workers="block")
    master.locator("[name=name]").fill("Short of players")
    master.locator("[name=person]").fill("Master")
    master.locator("[name=person]").press("Enter")
    invitation = master.get_by_role("link", name="Take a seat myself").get_attribute("href")
    for name in ("Player", "Rival"):
        page = visit(club, invitation, service_workers="block")
        page.locator("[name=name]").fill(name)
        page.locator("[name=name]").press("Enter")
        expect(
            master.get_by_role("region", name="Players").get_by_text(name, exact=True)
        ).to_be_visible()

    master.get_by_text("Fill the empty seats with bots").tap()
    master.get_by_role("button", name="Easy bots").tap()
    master.locator("#confirm .primary").tap()
    rows = master.locator(".players tr", has_text="Bot")
    expect(rows.filter(has_text="Ready")).to_have_count(5)

    page.locator("[data-tab=game]").tap()
    page.get_by_role("button", name="Leave the game").tap()
    page.locator("#confirm .primary").tap()
    master.get_by_role("group", name="let a bot keep the seat").get_by_role(
        "button", name="Strong bot"
    ).tap()
    master.locator("#confirm .primary").tap()
    expect(rows.filter(has_text="Ready")).to_have_count(6)


def test_ready_waits_for_a_suggestion_that_is_on_its_way(club, visit):
    page, held = visit(club, "/diplomacy/", service_workers="block"), []
    page.get_by_role("button", name="Easy bots").tap()
    page.route("**/suggestion", lambda route: held.append(route))
    with page.expect_request("**/suggestion"):
        page.get_by_role("button", name="Suggest orders").tap()
    page.locator("#main-action").tap()
    expect(page.locator("#main-action")).to_have_attribute("aria-busy", "true")
    held[0].continue_()
    expect(page.get_by_role("button", name="Continue")).to_be_visible()
