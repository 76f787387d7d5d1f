"""Seven browsers play 1901, in Korean on phones, from the invitation on."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.diplomacy.club_page import (
    POWERS,
    bubbles,
    confirm,
    converse,
    join,
    main_action,
    orders_in,
    send,
    shows_phase,
    tab,
)
from tests.support.diplomacy.map_page import give, touch, units

# A text is typed, and a list holds the touches of each order.
SPRING = {
    "AUSTRIA": "비엔나에서 갈리치아로 이동\n부다페스트 육군 → 세르비아\n트리에스테 함대: 대기",
    "ENGLAND": "1. 런던 함대 → 북해\n2. 리버풀 → 요크셔\n3. 에든버러 정지",
    "FRANCE": [("PAR", "PIC"), ("MAR", "hold"), ("BRE", "MAO")],
    "GERMANY": "뮌헨 육군 부르고뉴 공격; 킬 → 덴마크; 베를린 정지",
    "ITALY": "나폴리 → 이오니아해, 로마 정지, 베니스 정지",
    "RUSSIA": "바르샤바 → 갈리치아\n세바스토폴 → 루마니아\n모스크바 정지\n상트페테르부르크 정지",
    "TURKEY": "콘스탄티노플 → 불가리아\n앙카라 정지\n스미르나 정지",
}
FALL = {
    "AUSTRIA": "세르비아 정지",
    "ENGLAND": "요크셔 → 노르웨이\n북해 함대: 요크셔 육군을 노르웨이로 수송",
    "FRANCE": [("PIC", "BUR"), ("MAR", "support", "PIC", "BUR"), ("MAO", "POR")],
    "GERMANY": "부르고뉴 정지",
    "ITALY": "이오니아해 → 튀니스",
    "RUSSIA": "루마니아 정지",
    "TURKEY": "불가리아 정지",
}
WINTER = {
    "AUSTRIA": "부다페스트 육군 생산",
    "ENGLAND": "런던 함대 생산",
    "FRANCE": [("BRE", "fleet")],
    "GERMANY": "뮌헨 육군 생산\n킬 함대 생산",
    "ITALY": "나폴리 함대 생산",
    "RUSSIA": "세바스토폴 함대 생산",
    "TURKEY": "생산 포기",
}


def gather(club, visit):
    """The game master plays too, and takes the last seat."""
    phone = {"language": "ko", "service_workers": "block", "timezone_id": "Asia/Seoul"}
    master = visit(club, "/diplomacy/games/new", **phone)
    master.get_by_label("게임 이름").fill("일요 모임")
    master.get_by_label("내 이름").fill("플레이어 7")
    master.get_by_text("진행 규칙").tap()
    master.get_by_label("국가 배정").select_option(label="각자 고르기")
    assert accessibility_faults(master) == []
    master.get_by_role("button", name="게임 만들기").tap()
    invitation = urlsplit(master.locator("input.link").input_value()).path
    pages = {}
    for number, power in enumerate(POWERS[:-1], 1):
        pages[power] = visit(club, invitation, **phone)
        join(pages[power], f"플레이어 {number}", power)
    expect(master.locator(".lead")).to_contain_text("7명 중 6명 참가")
    assert accessibility_faults(master) == []
    master.get_by_role("link", name="나도 참가하기").tap()
    expect(master.get_by_text("매주 일요일 21:00 마감(서울 시간)").first).to_be_visible()
    assert accessibility_faults(master) == []
    master.get_by_role("button", name="게임에 참가하기").tap()
    return pages | {"TURKEY": master}


def to_the_map(page):
    page.get_by_role("button", name="지도", exact=True).tap()


def play(pages, sheets, *, leaves_units_idle=()):
    """Ready is pressed at once: it must wait for the sheet, and ask if anything is amiss."""
    for power, orders in sheets.items():
        page = pages[power]
        if isinstance(orders, str):
            tab(page, "orders")
            page.locator("#sheet-text").fill(orders)
        else:
            for steps in orders:
                touch(page, *steps)
        main_action(page).tap()
        if power in leaves_units_idle:
            confirm(page)


def go_on(pages, judged, opened):
    for page in pages.values():
        shows_phase(page, f"{judged} 결과")
        main_action(page).tap()
    for page in pages.values():
        shows_phase(page, opened)


def test_seven_phones_play_1901_in_korean(club, visit):
    pages = gather(club, visit)
    england, france, germany = pages["ENGLAND"], pages["FRANCE"], pages["GERMANY"]
    for page in pages.values():
        shows_phase(page, "1901년 봄 턴")
        expect(orders_in(page)).to_have_text("명령서 미제출")
        expect(page.locator(".clock time")).to_contain_text("(일) 오후 9:00")
    expect(france.locator(".map-prompt")).to_contain_text("내 국가: 프랑스")

    converse(england, "ENGLAND-FRANCE")
    send(england, "해협은 비워 둡시다")
    expect(france.locator("[data-tab=talks] .badge")).to_have_text("1")
    converse(france, "ENGLAND-FRANCE")
    send(france, "좋습니다")
    expect(bubbles(england)).to_have_text(["해협은 비워 둡시다", "좋습니다"])
    expect(germany.locator("[data-tab=talks] .badge")).to_be_empty()

    to_the_map(france)
    play(pages, SPRING)
    shows_phase(pages["RUSSIA"], "1901년 봄 턴 결과")
    expect(pages["RUSSIA"].locator(".went-wrong[data-result=WAR]")).to_contain_text("1 대 1")
    go_on(pages, "1901년 봄 턴", "1901년 가을 턴")

    play(pages, FALL, leaves_units_idle=set(POWERS) - {"FRANCE"})
    go_on(pages, "1901년 가을 턴", "1901년 가을 턴 퇴각")
    expect(france.locator(".map-prompt")).to_contain_text("기다리는 국가: 독일")
    draft = converse(france, "FRANCE-GERMANY")
    draft.fill("미안합니다")
    draft.press("Control+Enter")
    expect(france.locator(".composer .why")).to_contain_text("퇴각 단계에는 메시지를 보낼 수 없")
    expect(draft).to_have_value("미안합니다")

    to_the_map(france)
    to_the_map(germany)
    touch(germany, "BUR")
    give(germany, "BEL")
    main_action(germany).tap()
    expect(germany.locator(".aftermath").first).to_contain_text("벨기에")
    go_on(pages, "1901년 가을 턴 퇴각", "1901년 겨울 증강·축소")

    play(pages, WINTER)
    go_on(pages, "1901년 겨울 증강·축소", "1902년 봄 턴")
    board = units(france)
    assert len(board) == 22 + 7
    assert {"ENGLAND A NWY", "FRANCE A BUR", "FRANCE F BRE", "GERMANY A BEL"} <= board
    assert {"AUSTRIA A SER", "ITALY F TUN", "RUSSIA F RUM", "TURKEY A BUL"} <= board
    assert all(units(page) == board for page in pages.values())
    expect(converse(france, "FRANCE-GERMANY")).to_have_value("미안합니다")
