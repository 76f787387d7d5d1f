from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.diplomacy.map_page import arrows, give, press, province, saved, tab_to, touch


def test_a_name_with_a_space_is_typed_whole_before_it_is_chosen(club, visit):
    page = visit(club, "/diplomacy/sandbox", size=DESKTOP)
    expect(page.locator("#act")).to_be_enabled()
    tab_to(page, "[data-province]")
    press(page, "EDI")

    page.keyboard.type("north sea")
    expect(province(page, "NTH")).to_be_focused()
    assert arrows(page) == set()
    page.keyboard.press("Enter")
    saved(page)
    assert arrows(page) == {"F EDI - NTH"}


def test_the_whole_map_shows_plain_tokens_and_no_button_over_a_target(club, visit):
    page = visit(club, "/diplomacy/sandbox")
    expect(page.locator("#act")).to_be_enabled()
    give(page, "EDI", "NWG")
    expect(page.locator(".map-world")).not_to_contain_class("afar")

    page.tap(".map-zoom .whole")
    expect(page.locator(".map-world")).to_contain_class("afar")
    touch(page, "STP")
    expect(page.locator(".map-zoom")).to_be_hidden()
