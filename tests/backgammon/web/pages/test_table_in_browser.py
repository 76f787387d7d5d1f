"""How the backgammon pages sit on a screen, and what only a browser can show."""

import hashlib
import hmac
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from parlour.backgammon.records import write_xgid
from parlour.backgammon.rules import START, Owner, Position, Situation
from parlour.site.storage.data_folder import DATABASE
from tests.support.backgammon.table import TablePage, load_dice, middle
from tests.support.browser import DESKTOP, SIDEWAYS, UPRIGHT, accessibility_faults

# The most that the final panel ever has to say.
BACKGAMMON = write_xgid(Situation(Position.of({1: 1}, {22: 1, 6: 14}), 2, Owner.ME, length=25))

NARROW = {"width": 320, "height": 568}

MISFITS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const name = (element) => element.id || element.className.baseVal || element.className;
  const outside = shown("button, a, summary, #line, #board, .panel").filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  });
  const small = shown("button, a, summary").filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const overflowing = shown("html, #line, #main, .tool, .panel, .pips, .hints *")
    .filter((element) =>
    element.scrollHeight > element.clientHeight + 1 ||
    element.scrollWidth > element.clientWidth + 1);
  const cut = shown(".name").filter((element) => element.scrollWidth > element.clientWidth);
  return Object.entries({ outside, small, overflowing, cut })
    .flatMap(([fault, elements]) => elements.map((element) => `${fault}: ${name(element)}`));
}"""


@pytest.mark.parametrize(("language", "scheme"), [("fr", "light"), ("ko", "dark")])
def test_the_table_fits_each_screen_in_each_state_and_its_main_button_stays_put(
    club, visit, language, scheme
):
    table = TablePage(visit(club, "about:blank", language=language, color_scheme=scheme))
    page, places = table.page, set()

    def look(audit=False):
        for size in (DESKTOP, SIDEWAYS, NARROW, UPRIGHT):
            page.set_viewport_size(size)
            assert table.settled().page.evaluate(MISFITS) == []
            places.add((size["width"], *page.locator("#main").bounding_box().values()))
        assert not audit or accessibility_faults(page) == []

    table.set_up(Position.of({6: 5, 5: 5, 4: 5}, {3: 4, 2: 4, 1: 4}).id, "21")
    table.send(page.locator("#hint"))
    look(audit=True)
    table.touch(6, 3)
    table.send(page.locator("#main"))
    table.awaits("take")
    look()
    table.set_up(BACKGAMMON, "21").touch(1)
    expect(page.locator("#final")).to_be_visible()
    look(audit=True)
    assert len(places) == 4


def test_the_tutors_longest_warning_leaves_its_buttons_on_each_screen(club, visit):
    table = TablePage(visit(club, "about:blank", language="fr")).set_up(START.id, "44")
    table.button("Menu").tap()
    table.send(table.page.get_by_label("Tuteur", exact=True))
    table.button("Menu").tap()
    table.settled().touch(6, 2, 6, 2, 6, 2, 6)
    table.send(table.button("Jouer ce coup"))
    expect(table.page.locator("#warning li")).to_have_count(8)
    for size in (UPRIGHT, SIDEWAYS):
        table.page.set_viewport_size(size)
        expect(table.button("Garder mon choix")).to_be_in_viewport(ratio=1)


def test_the_pages_around_the_table_fit_a_phone_and_pass_axe(club, visit):
    table = TablePage(visit(club, "about:blank", language="fr")).set_up(START.id)
    page, dice = table.page, f"/backgammon/games/{table.id}/dice"
    for path in ["/backgammon/new", "/backgammon/setup", "/backgammon/help", dice, "/"]:
        page.goto(path)
        page.evaluate("document.querySelector('main details')?.setAttribute('open', '')")
        assert page.evaluate("document.documentElement.scrollWidth") <= UPRIGHT["width"], path
        assert accessibility_faults(page) == [], path


def test_a_touch_asks_nothing_of_the_server_and_a_whole_column_answers_it(club, visit):
    table = TablePage(visit(club, "about:blank")).set_up(START.id, "31")
    table.page.context.set_offline(True)
    column = table.point(8).bounding_box()
    table.page.touchscreen.tap(middle(table.point(8))["x"], column["y"] + 12)
    expect(table.page.locator(".destination")).to_have_count(3)
    table.touch(5, 6)
    assert table.position().mine[5] == 2
    assert column["height"] > 140


def test_a_mouse_clicks_and_drags_and_a_screen_reader_clicks_with_no_pointer(club, visit):
    table = TablePage(visit(club, "about:blank", size=DESKTOP)).set_up(START.id, "33")
    table.point(8).dispatch_event("click")
    table.point(5).dispatch_event("click")
    table.point(8).drag_to(table.point(5))
    table.point(24).click()
    table.point(21).click()
    assert (table.position().mine[5], table.position().mine[21]) == (2, 1)


def test_a_friends_name_shows_as_typed(club, visit):
    host = TablePage(visit(club, "/backgammon/new?opponent=friend"))
    host.button("Get the link").tap()
    assert accessibility_faults(host.settled().page) == []
    friend = TablePage(visit(club, host.page.locator("#invitation-link").input_value()))
    assert accessibility_faults(friend.page) == []
    expect(friend.page.get_by_role("heading")).to_contain_text("Your friend invites you")
    friend.page.get_by_label("Your name").fill("<b>é한</b>")
    friend.button("Join the game").tap()
    host.awaits("roll")
    load_dice(club, host.id, [(1, 3)])
    host.button("Roll the dice").tap()
    expect(host.line).to_have_text("<b>é한</b> is thinking…")
    expect(host.page.locator(".banner.theirs .name")).to_have_text("<b>é한</b>")


def test_going_back_to_the_home_page_shows_the_game_and_can_start_another(club, visit):
    table = TablePage(visit(club, "/backgammon/setup"))
    stale = TablePage(table.page.context.new_page())
    stale.page.goto("/")
    table.page.goto("/")
    table.button("Play backgammon").tap()
    table.send(table.button("Roll the dice"))
    first = table.game()
    table.page.go_back()
    expect(table.page.locator(f"a[href$='{first['id']}']")).to_be_visible()
    stale.button("Play backgammon").tap()
    stale.settled().page.goto(f"/backgammon/games/{stale.id}/dice")
    expect(stale.page.locator("#remembered")).to_be_visible()


def test_the_dice_are_checked_without_the_browsers_cryptography_and_cheating_shows(club, visit):
    table = TablePage(visit(club))
    page = table.page
    page.context.add_init_script("delete Crypto.prototype.subtle")
    table.button("Play backgammon").tap()
    table_id = table.settled().id
    table.send(table.button("Roll the dice"))
    expect(page.locator("main:not(.busy, [data-waiting=opponent])")).to_be_attached()
    table.button("Menu").tap()
    table.button("Resign").tap()
    table.send(table.button("Yes, resign"))
    page.goto(f"/backgammon/games/{table_id}/dice")
    expect(page.locator("#verified")).to_be_visible()

    with closing(sqlite3.connect(club.folder / DATABASE)) as database, database:
        impossible = """'[{"type": "open", "dice": [1, 1]}, {"type": "open", "dice": [1, 1]},
            {"type": "open", "dice": [1, 1]}, {"type": "resign", "side": 0}]'"""
        database.execute("UPDATE backgammon_table SET secret = 'other' WHERE id = ?", [table_id])
        change = f"UPDATE backgammon_gamelog SET entries = {impossible} WHERE table_id = ?"
        database.execute(change, [table_id])
    page.reload()
    for fault in ("#wrong-promise", "#wrong-rolls"):
        expect(page.locator(fault)).to_be_visible()
    expect(page.locator("#verified")).to_be_hidden()


def test_our_sha256_and_hmac_agree_with_pythons_at_every_length(club, visit):
    page = visit(club, "/backgammon/new")
    script = page.locator("script[src$='seed.js']").get_attribute("src")
    messages = [bytes((7 * index + size) % 256 for index in range(size)) for size in range(200)]
    computed = page.evaluate(
        """async ([module, messages]) => {
          const { sha256, hmac } = await import(module);
          return messages.map((each) => Uint8Array.from(each))
            .map((bytes) => [...sha256(bytes), ...hmac(bytes, bytes)]);
        }""",
        [script.replace("seed.js", "dice/sha256.js"), [list(each) for each in messages]],
    )
    expected = [hashlib.sha256(it).digest() + hmac.digest(it, it, "sha256") for it in messages]
    assert list(map(bytes, computed)) == expected


def test_the_editors_tools_stay_still_while_a_position_is_unfinished(club, visit):
    page = visit(club, "/backgammon/setup", service_workers="block")
    page.tap("#clear")
    expect(page.locator("#flaw")).to_be_visible()
    place = page.locator("#clear").evaluate("button => button.offsetTop")
    page.route("**/*", lambda _unanswered: None)
    with page.expect_request("**/*"):
        TablePage(page).touch(6)
    assert page.locator("#clear").evaluate("button => button.offsetTop") == place


def test_a_chosen_board_shows_at_once_and_after_a_reload(club, visit):
    table = TablePage(visit(club, "about:blank")).set_up(START.id, "31")
    root = table.page.locator("html")
    expect(root).to_have_css("--baize", "#24684d")
    table.button("Menu").tap()
    table.button("Settings").tap()
    with table.page.expect_response("**/settings"):
        table.page.locator("select[name=board]").select_option("slate")
    expect(root).to_have_css("--baize", "#41617f")
    table.page.reload()
    expect(root).to_have_css("--baize", "#41617f")
