"""The sandbox and the desk in Chromium."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, SIDEWAYS, accessibility_faults
from tests.support.diplomacy.chat_of_1904 import CHAT as CHAT_OF_1904
from tests.support.diplomacy.map_page import arrows, give, press, saved, tab_to, touch, units

YEAR = {
    "Spring 1901": ["LON NTH", "LVP YOR", "PAR BUR", "MUN RUH", "BER MUN", "VEN PIE", "STP BOT"],
    "Fall 1901": [
        "YOR NWY",
        "NTH convoy YOR NWY",
        "MUN BUR",
        "RUH support MUN BUR",
        "MAR support BUR BUR",
        "PIE MAR",
        "BOT SWE",
    ],
    "Fall 1901, retreats": ["BUR BEL"],
    "Winter 1901, builds": ["STP fleet NC", "PAR army", "LON waive"],
}
OUTCOME = {"ENGLAND A NWY", "GERMANY A BUR", "FRANCE A BEL", "FRANCE A PAR", "RUSSIA F STP/NC"}
CHAT = """[프랑스 담당] [오후 9:12] 1901년 봄 명령서입니다
1. 파리 육군 → 부르고뉴
2. 마르세유 육군: 파리 육군의 부르고뉴 공격 지원
[독일 담당] [오후 9:30] 뮌헨 - 부르고뉴, 베를린 - 킬, 킬 - 덴마크
[러시아] [오후 10:05] 늦어서 죄송합니다 ㅠㅠ
바르사바 - 갈리치아
"""


def press_when_settled(page):
    """The main button ignores keys for a moment after it has changed its meaning."""
    expect(page.locator("[data-settling]")).to_have_count(0)
    page.keyboard.press("Enter")


def shows(page, title):
    expect(page.locator(".stepper option:checked")).to_have_text(title)


@pytest.mark.storage
def test_all_of_1901_by_touch_on_a_phone(club, visit):
    page = visit(club, "/diplomacy/sandbox")
    for phase, orders in YEAR.items():
        shows(page, phase)
        for order in orders:
            give(page, *order.split())
        page.tap("#act")
        shows(page, f"{phase}: results")
        page.tap("#act")
    shows(page, "Spring 1902")
    page.reload()
    shows(page, "Spring 1902")
    assert units(page) >= OUTCOME
    assert len(units(page)) == 24

    page.select_option(".stepper select", label="Fall 1901: results")
    expect(page.locator(".order.support.failed")).to_have_count(1)
    touch(page, "MAR")
    expect(page.locator(".map-prompt")).to_contain_text("support was cut by Piedmont")
    lit = page.locator(".unit:not(.dim)").evaluate_all("all => all.map((u) => u.dataset.place)")
    assert sorted(lit) == ["BUR", "MAR", "PIE"]
    page.tap("[data-tab=orders]")
    assert accessibility_faults(page) == []


def test_all_of_1901_by_keyboard(club, visit):
    page = visit(club, "/diplomacy/sandbox", size=DESKTOP)
    for phase, orders in YEAR.items():
        shows(page, phase)
        tab_to(page, "[data-province]", "Tab" if phase == "Spring 1901" else "Shift+Tab")
        for order in orders:
            press(page, *order.split())
            saved(page)
        tab_to(page, "#act")
        press_when_settled(page)
        shows(page, f"{phase}: results")
        press_when_settled(page)
    shows(page, "Spring 1902")
    assert units(page) >= OUTCOME


def test_a_korean_game_master_judges_sheets_pasted_from_a_chat(club, visit):
    page = visit(club, "/diplomacy/desk", language="ko", permissions=["clipboard-read"])
    page.fill("#sheet-text", CHAT)
    expect(page.locator(".sheet-problems li")).to_have_count(2)
    expect(page.locator(".sheet-missing .chip")).to_contain_text(
        ["오스트리아", "잉글랜드", "이탈리아", "터키"]
    )
    assert accessibility_faults(page) == []
    page.tap("#act")
    expect(page.locator("#doubts")).to_contain_text("2개")
    page.get_by_role("button", name="명령서로 돌아가기").tap()
    page.tap(".correction")
    expect(page.locator(".sheet-problems li")).to_have_count(1)
    page.tap(".ignore")
    expect(page.locator(".sheet-problems li")).to_have_count(0)

    photo = {"name": "사진.png", "mimeType": "image/png", "buffer": b"\x89PNG" + bytes(2_000_000)}
    page.set_input_files("#sheet-files", photo)
    expect(page.locator("#trouble")).to_contain_text("사진.png: ")
    page.get_by_role("button", name="닫기").tap()
    sheet = {"name": "a.txt", "mimeType": "text/plain", "buffer": "런던 - 북해".encode("cp949")}
    page.set_input_files("#sheet-files", sheet)
    expect(page.locator("#count")).to_have_text("7/22")

    page.tap("#act")
    page.get_by_role("button", name="그래도 판정").tap()
    page.get_by_role("button", name="보고서 복사").tap()
    expect(page.get_by_role("button", name="복사됨")).to_be_visible()
    report = page.evaluate("navigator.clipboard.readText()")
    assert "✓ 바르샤바 육군 → 갈리치아" in report
    assert "✗ 뮌헨 육군 → 부르고뉴" in report
    with page.expect_download() as download:
        page.tap(".posting [data-picture]")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_game_under_way_is_entered_edited_saved_and_opened_again(club, visit):
    page = visit(club, "/diplomacy/desk", size=SIDEWAYS)
    page.tap("#enter-game")
    expect(page.locator("#typing")).to_be_visible()
    page.fill("#typing textarea", "Fall 1903\nFrance: F Paris")
    page.tap("#typing .primary")
    expect(page.locator("#typing .note")).to_have_text("Paris: a fleet cannot stand inland.")
    page.fill("#typing textarea", "Fall 1903\nFrance: A Paris")
    page.tap("#typing .primary")
    expect(page.locator("#reading")).to_contain_text("Germany owns Berlin, Kiel and Munich.")
    page.tap("#checking .primary")
    shows(page, "Fall 1903")
    page.check("[name=power][value=GERMANY]")
    touch(page, "MUN", "NTH")
    expect(page.locator(".map-prompt")).to_have_text("North Sea: an army cannot stand at sea.")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Done").tap()
    expect(page.locator("#editor")).to_be_hidden()
    assert units(page) == {"FRANCE A PAR", "GERMANY A MUN"}

    first = page.url
    game = httpx.get(first + "/game.json", trust_env=False).content
    with page.expect_navigation(url=lambda url: url != first):
        page.set_input_files("#game-file", {"name": "g.json", "mimeType": "", "buffer": game})
    shows(page, "Fall 1903")
    assert units(page) == {"FRANCE A PAR", "GERMANY A MUN"}


def test_a_chat_of_spring_1904_becomes_a_club_game_with_seven_links(club, visit):
    page = visit(club, "/diplomacy/desk")
    page.fill("#sheet-text", CHAT_OF_1904)
    for label in ("Work out the position from them", "Read it", "Set it up", "Done"):
        page.get_by_role("button", name=label).tap()
    page.tap(".correction")
    expect(page.locator(".sheet-problems li")).to_have_count(1)
    page.tap(".ignore")
    expect(page.locator("#count")).to_have_text("31/31")
    page.tap("#act")
    shows(page, "Spring 1904: results")
    page.tap("#act")
    page.tap("#start-game")
    page.get_by_label("Name of the game").fill("Moved in")
    page.get_by_label("Your name").fill("Player")
    page.get_by_role("button", name="Create the game").tap()
    expect(page.locator(".power-links li")).to_have_count(7)


def test_a_link_can_be_looked_at_and_copied_but_not_changed(club, visit):
    owner = visit(club, "/diplomacy/sandbox")
    give(owner, "MUN", "RUH")
    guest = visit(club, owner.url, language="fr", color_scheme="dark")
    touch(guest, "BER")
    expect(guest.locator(".map-prompt")).to_contain_text("Armée (Allemagne)")
    expect(guest.locator("[data-verb]")).to_have_count(0)
    guest.get_by_role("button", name="Faire une copie").tap()
    expect(guest.locator("#act")).to_be_enabled()
    give(guest, "BER", "MUN")
    assert arrows(guest) == {"A MUN - RUH", "A BER - MUN"}
    owner.reload()
    expect(owner.locator("#count")).to_have_text("1/22")


def test_a_stale_tab_catches_up_and_hands_back_what_was_typed(club, visit):
    first = visit(club, "/diplomacy/sandbox", size=DESKTOP)
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.locator("#act")).to_be_enabled()
    give(first, "PAR", "BUR")
    first.click("#act")
    shows(first, "Spring 1901: results")
    second.fill("#sheet-text", "rom-nap")
    expect(second.locator("#trouble textarea")).to_have_value("rom-nap")
    shows(second, "Fall 1901")
    first.click("#undo")
    shows(first, "Spring 1901")
    assert arrows(first) == {"A PAR - BUR"}

    second.reload()
    give(second, "ROM", "APU")
    first.fill("#sheet-text", "mun-ruh")
    first.click("#add-unsaved")
    expect(first.locator("#count")).to_have_text("3/22")
    first.click("#undo")
    expect(first.locator("#count")).to_have_text("2/22")
    assert arrows(first) == {"A PAR - BUR", "A ROM - APU"}


def test_two_taps_on_continue_resolve_nothing_and_a_result_shares_its_own_link(club, visit):
    page = visit(club, "/diplomacy/sandbox")
    give(page, "PAR", "BUR")
    page.tap("#act")
    shows(page, "Spring 1901: results")
    assert page.input_value("#link").endswith("?index=0")
    page.tap("#act")
    expect(page.locator("#act[data-role=judge][data-settling]")).to_be_attached()
    page.tap("#act")
    expect(page.locator("#doubts")).to_contain_text("No orders from: Austria")
    shows(page, "Fall 1901")
