"""A bad line is named, with its cause and the likeliest correction, and costs no other line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.order_check import check_order
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.errors import BadInput
from parlour.diplomacy.text.reader.aliases import ALIASES
from parlour.diplomacy.text.reader.vocabulary import WORDS
from parlour.diplomacy.text.sheet import read_sheet, read_sheets
from parlour.languages import LANGUAGES
from tests.support.diplomacy.positions import board, play

SPRING = board(france="A PAR, A MAR, F BRE, F POR, F GAS, F EDI, A TUN", germany="A MUN")
WINTER = board(
    "W1901A",
    {"france": "PAR, BRE, MAR", "england": "LON"},
    france="A MAR, A PIC",
    england="F NTH, A YOR",
)


def notation(orders):
    return [str(order) for order in orders]


@pytest.mark.parametrize(
    ("line", "kind", "cause", "choices"),
    [
        ("A Par-Burgandy", "unreadable", "“Burgandy” is not a known place", ["A PAR - BUR"]),
        ("Parris - Burgandy", "unreadable", "“Parris”", ["A PAR - BUR"]),
        ("파리 육군 가스코니로 이동", "unreadable", "“가스코니”", ["A PAR - GAS"]),
        ("파리 → 브르고뉴", "unreadable", "“브르고뉴”", ["A PAR - BUR"]),
        ("Edi - Norweigan Sea", "unreadable", "“Norweigan”", ["F EDI - NWG"]),
        ("Par suports Mar-Bur", "unreadable", "“suports”", ["A PAR S A MAR - BUR"]),
        ("A Par-Bur (to bounce Munich)", "unreadable", "“bounce”", ["A PAR - BUR"]),
        ("A Par-Bur or Pic", "unreadable", "“or”", ["A PAR - BUR"]),
        ("파리 육군 부르고뉴 이동 취소", "unreadable", "“취소”", []),
        ("Orders: Burgandy", "unreadable", "“Burgandy”", None),
        ("A Mar cut support Par-Bur", "unreadable", "“cut”", None),
        ("F Edi - Nxy", "unreadable", "“Nxy”", []),
        ("파리→부르고뉴 (마르세유 지원)", "unreadable", "not a complete", None),
        ("Mar S Par", "illegal", "cannot give", ["A MAR S A PAR - BUR", "A MAR S A PAR - GAS"]),
        ("France: Xxq - Qqx", "unreadable", "“Xxq”", []),
        ("A Mar-Switzerland", "unreadable", "Switzerland is neutral", None),
        ("마르세유 육군 스위스로 이동", "unreadable", "Switzerland is neutral", None),
        ("A Par", "unreadable", "gives it no order", ["A PAR H"]),
        ("A Par A Mar", "unreadable", "not a complete order", []),
        ("A Par-Bur-Mun", "unreadable", "one province in a turn", ["A PAR - BUR"]),
        ("F Gas-Spa/ec", "unreadable", "no such coast", ["F GAS - SPA/NC"]),
        ("A Bur-Pic", "illegal", "no unit in Burgundy", ["A PAR - PIC"]),
        ("A Mun-Ruh", "illegal", "belongs to Germany, not France", []),
        ("A Par-Mun", "illegal", "Paris cannot reach Munich", ["A PAR - BUR"]),
        ("A Par-Par", "illegal", "where it already stands", ["A PAR H"]),
        ("A Mar-Tun", "illegal", "would need a convoy", None),
        ("F Bre-Par", "illegal", "has no coast", ["F BRE - PIC"]),
        ("A Mar-Lyo", "illegal", "armies stay on land", None),
        ("F Gas-Mar", "illegal", "follow its own coast", None),
        ("F Por-Spa", "illegal", "two coasts", ["F POR - SPA/NC", "F POR - SPA/SC"]),
        ("F Gas-Spa/sc", "illegal", "wrong coast", ["F GAS - SPA/NC"]),
        ("F Bre C A Par-Lon", "illegal", "only a fleet at sea", []),
        ("Bre S Par", "illegal", "cannot give support there", None),
        (
            "Mar S Spa",
            "illegal",
            "no unit in Spain",
            ["A MAR S F GAS - SPA", "A MAR S F POR - SPA"],
        ),
        ("A Par R Bur", "illegal", "not a retreat phase", ["A PAR - BUR"]),
        ("Build A Par", "illegal", "built only in winter", []),
        ("F Edi-Nor", "ambiguous", "more than one way", ["F EDI - NTH", "F EDI - NWG"]),
        ("마르세유 부르고뉴 공격 파리 지원", "ambiguous", "more than one way", None),
    ],
)
def test_a_bad_line_is_explained_and_the_others_count(line, kind, cause, choices):
    sheet = read_sheet(f"Spring 1901\n\n{line}\nA Tun H", SPRING, Power.FRANCE)
    assert notation(sheet.orders) == ["A TUN H"]
    (problem,) = sheet.problems
    assert (problem.line, problem.kind) == (3, kind)
    assert cause in problem.message
    if choices is not None:
        assert notation(problem.choices) == choices


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "“Burgandy” is not a known place or order. Did you mean “Army Paris → Burgundy”?"),
        ("fr", "Vouliez-vous dire «\u00a0Armée Paris → Bourgogne\u00a0»\u00a0?"),
        ("ko", "알 수 없는 지명이나 명령입니다. 혹시 “파리 육군 → 부르고뉴” 명령인가요?"),
    ],
)
def test_a_problem_speaks_the_readers_language(language, message):
    (problem,) = read_sheet("A Par-Burgandy", START, Power.FRANCE, language).problems
    assert problem.message.endswith(message)
    assert notation(read_sheets(problem.suggestion, START).orders) == ["A PAR - BUR"]


@pytest.mark.parametrize("text", ["Par-Bur, Mar supports", "파리 → 부르고뉴, 마르세유는 이를 지원"])
def test_an_unfinished_support_does_not_swallow_the_move_before_it(text):
    sheet = read_sheet(text, START, Power.FRANCE)
    assert (notation(sheet.orders), len(sheet.problems)) == (["A PAR - BUR"], 1)


def test_of_two_different_orders_for_a_unit_neither_counts():
    sheet = read_sheet("Par-Bur\nMar-Spa\nPar-Pic\nMar-Spa", START, Power.FRANCE)
    assert notation(sheet.orders) == ["A MAR - SPA"]
    assert [(each.line, each.message[:6]) for each in sheet.problems] == [
        (1, "Line 3"),
        (3, "Line 1"),
    ]


@pytest.mark.parametrize(
    ("text", "orders", "cause"),
    [
        ("Build A Par\nBuild F Bre", ["A PAR B"], "may build only 1 unit"),
        ("France: waive\nBuild A Par", ["WAIVE"], "may build only 1 unit"),
        ("Remove F Nth, A Yor", ["F NTH D"], "removes only 1 unit"),
        ("Remove A Pic", [], "no unit to remove"),
        ("Build F Lon", [], "no builds this winter"),
        ("Build A Mar", [], "already a unit in Marseilles"),
        ("Build A Bel", [], "Belgium is nobody’s"),
        ("Build Brest", [], "“Build Army Brest” or “Build Fleet Brest”"),
        ("Build", [], "not a complete order"),
        ("F Nth", [], "Did you mean “Disband Fleet North Sea”?"),
        ("A Pic-Bel", [], "do not move in winter"),
        ("Waive", [], "which power"),
    ],
)
def test_winter_orders_beyond_what_is_allowed_are_problems(text, orders, cause):
    sheet = read_sheets(text, WINTER)
    assert notation(sheet.orders) == orders
    (problem,) = sheet.problems
    assert cause in problem.message


def test_another_powers_waiver_is_not_taken_as_ones_own():
    sheet = read_sheet("England:\nWaive", WINTER, Power.FRANCE)
    assert (sheet.orders, [problem.line for problem in sheet.problems]) == ([], [2])


def test_a_barred_retreat_is_told_where_it_may_go():
    retreats = play(france="A POR H, A SPA H", italy="A MAR - SPA, F WES S A MAR - SPA").after
    first, second = read_sheet("Spa-Mar\nPor-Spa", retreats, Power.FRANCE).problems
    assert "its attacker came from there" in first.message
    assert first.suggestion == "Army Spain retreats to Gascony"
    assert "was not dislodged" in second.message


def test_headings_say_whose_orders_follow_and_who_is_missing():
    sheet = read_sheets("[프랑스]\n파리 대기\nMun-Bur\nGermny:\nBer-Kie\nENG\nF Lon-Eng", START)
    assert [order.power for order in sheet.orders] == [Power.FRANCE, Power.GERMANY, Power.ENGLAND]
    assert [problem.line for problem in sheet.problems] == [3]
    assert sheet.missing == (Power.AUSTRIA, Power.ITALY, Power.RUSSIA, Power.TURKEY)


def test_a_title_that_names_another_turn_is_a_warning():
    sheet = read_sheets("Fall 1901\nPar H", START)
    assert sheet.warnings == ("Line 1 names another turn. The game is at: Spring 1901.",)
    assert (notation(sheet.orders), sheet.problems) == (["A PAR H"], [])
    assert read_sheets("Spring 1901\nPar H", START).warnings == ()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Par H\n" * 20_000, "over 100 kB"),
        ("파" * 40_000, "over 100 kB"),
        (b"\x89PNG\r\n\x1a\n" + bytes(200_000), "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"PK\x03\x04", "office document"),
        (bytes(range(255)), "not text"),
        (b"A Par-Bur\0A Mar-Spa\n", "not text"),
    ],
    ids=["long", "long in bytes", "png", "jpeg", "docx", "binary", "stray NUL"],
)
def test_what_is_no_sheet_is_refused_whole(content, cause):
    with pytest.raises(BadInput, match=cause):
        read_sheets(content, START)


def test_a_good_line_counts_after_thousands_of_bad_ones():
    sheet = read_sheets("nonsense\n" * 2000 + "Par-Bur", START)
    assert (sheet.problem_count, notation(sheet.orders)) == (2000, ["A PAR - BUR"])
    assert len(sheet.problems) == 101
    assert "1900 more lines have a problem" in sheet.problems[-1].message


KNOWN = [word.strip() for each in (*WORDS.values(), *ALIASES.values()) for word in each.split(",")]
COMMON = ["Par", "Bur", "Mar", "Spa", "nc", "Nth", "-", "S", "C", ",", "\n", "France:", "2", "로"]
words = st.one_of(
    st.sampled_from(COMMON), st.sampled_from(COMMON), st.sampled_from(KNOWN), st.text(max_size=3)
)


@pytest.mark.slow
@settings(max_examples=250, deadline=None, derandomize=True)
@given(
    st.lists(words, max_size=9),
    st.sampled_from([SPRING, WINTER]),
    st.sampled_from(list(LANGUAGES)),
)
def test_any_text_gives_legal_orders_and_problems_and_nothing_else(parts, position, language):
    sheet = read_sheets(" ".join(parts), position, language)
    assert all(check_order(order, position) == order for order in sheet.orders)
    assert all(bool(line.order) != bool(line.problem) for line in sheet.lines)
