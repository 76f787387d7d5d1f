import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.club.refusals import Refusal
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.web.sheets import Touch, amend, describe_sheet, read
from parlour.diplomacy.web.touches import order_key
from parlour.languages import LANGUAGES
from tests.support.diplomacy.positions import board
from tests.support.diplomacy.sandbox import random_game, random_orders

TO_PICARDY = {"give": "FRANCE A PAR - PIC"}
WINTER = board(
    "W1901A", {"france": "PAR, BRE, MAR", "italy": "ROM, VEN"}, france="A BUR", italy="A PIE"
)


def touched(text, *touches, power=None, position=START, language="en"):
    return amend(text, [Touch(**touch) for touch in touches], position, power, language)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", "[France]\nArmy Paris → Picardy"),
        ("par-bur # trust Munich?", "Army Paris → Picardy # trust Munich?"),
        ("1. par h\n2. mar-spa", "1. Army Paris → Picardy\n2. mar-spa"),
        ("France: par h; mar-spa", "France: Army Paris → Picardy; mar-spa"),
        ("mar-spa, par-bur, bre h", "mar-spa, Army Paris → Picardy, bre h"),
        ("par - pic", "par - pic"),
        ("par-bur\nmar h\npar-gas", "Army Paris → Picardy\nmar h"),
        ("mar-spa\nwho knows", "mar-spa\nArmy Paris → Picardy\nwho knows"),
        ("France\nmar h\nItaly\nrom h", "France\nmar h\nArmy Paris → Picardy\nItaly\nrom h"),
        ("Italy\nrom h\n", "Italy\nrom h\n\n[France]\nArmy Paris → Picardy"),
        ("A Mar H A Par H", "Army Paris → Picardy\nArmy Marseilles holds"),
        ("mar h\r\npar h\r\n", "mar h\nArmy Paris → Picardy\n"),
        ("[프랑스] [오후 9:12] 파리 대기", "[프랑스] [오후 9:12] Army Paris → Picardy"),
    ],
)
def test_a_touch_changes_only_its_own_order(typed, expected):
    assert touched(typed, TO_PICARDY) == expected


def test_one_power_needs_no_heading_and_is_written_in_its_language():
    assert touched("", TO_PICARDY, power=Power.FRANCE, language="ko") == "파리 육군 → 피카르디"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("mar h\n- par-pic\nbre h", "mar h\nbre h"),
        ("France: par-pic; mar h", "France: mar h"),
        ("mar h, par-pic", "mar h"),
        ("par-pic # or not", "# or not"),
        ("Italy\nrom h\nFrance: par-pic\nmar h", "Italy\nrom h\nFrance:\nmar h"),
    ],
)
def test_withdrawing_keeps_headings_and_comments(typed, expected):
    assert touched(typed, {"withdraw": "FRANCE A PAR - PIC"}) == expected


def test_a_correction_takes_the_place_of_its_line():
    typed = "mar h\npar - Burgandy\nbre h"
    (problem,) = describe_sheet(typed, START, None, "en")["problems"]
    fix = {"give": problem["choices"][0]["key"], "line": problem["line"], "typed": problem["text"]}
    assert touched(typed, fix) == "mar h\nArmy Paris → Burgundy\nbre h"


def test_an_ignored_line_keeps_its_words_and_its_sender():
    typed = "Italy\nrom h\n[프랑스] [오후 9:12] 늦어서 죄송합니다\n파리 대기"
    text = touched(typed, {"line": 3, "typed": "늦어서 죄송합니다"})
    assert "# 늦어서 죄송합니다" in text
    sheet = describe_sheet(text, START, None, "en")
    assert (sheet["problems"], sheet["given"]) == ([], 2)


def test_builds_and_waivers_count_until_a_power_has_none_left():
    waive = {"give": "FRANCE WAIVE"}
    text = touched("", {"give": "ITALY A ROM B"}, waive, waive, position=WINTER)
    sheet = describe_sheet(text, WINTER, None, "en")
    assert (sheet["given"], sheet["due"], sheet["spent"]) == (3, 3, ["FRANCE", "ITALY"])
    text = touched(text, {"withdraw": "FRANCE WAIVE"}, position=WINTER)
    assert describe_sheet(text, WINTER, None, "en")["spent"] == ["ITALY"]


POSITIONS = [
    verdict.before for verdict in random_game(1, 14).history if verdict.before.phase.season != "W"
]


@settings(max_examples=30)
@given(st.sampled_from(POSITIONS), st.sampled_from(list(LANGUAGES)), st.integers())
@pytest.mark.slow
def test_after_any_touches_the_sheet_reads_as_each_units_last_order(position, language, seed):
    chance = random.Random(seed)
    typed = random_orders(position, chance)[::2]
    text = "# notes\n" + "".join(str(order) + chance.choice(["\n", "; "]) for order in typed)
    later = [order for order in random_orders(position, chance) if chance.random() < 0.25]
    touches = [{"give": order_key(order)} for order in later]
    text = touched(text, *touches, position=position, language=language)
    sheet = read(text, position, None, language)
    assert text.startswith("# notes\n")
    assert sheet.problems == []
    assert set(sheet.orders) == set({order.unit: order for order in typed + later}.values())


@pytest.mark.parametrize(
    ("text", "touches", "cause"),
    [
        ("x" * 100_001, [], "over 100 kB"),
        ("", [{"give": "FRANCE A PAR - NOWHERE"}], "not an order"),
        ("par h\n" * 9, [TO_PICARDY], "many lines"),
        ("#" * 60_000, [TO_PICARDY] * 2, "Too many changes"),
    ],
    ids=["long", "nonsense", "repeated", "heavy"],
)
def test_what_cannot_be_written_is_refused_with_its_cause(text, touches, cause):
    with pytest.raises(Refusal) as refusal:
        touched(text, *touches)
    assert cause in refusal.value.message


def test_a_sheet_of_everyone_says_what_each_power_owes_in_winter():
    powers = describe_sheet("", WINTER, None, "en")["powers"]
    assert {each["power"]: each["change"] for each in powers} == {"FRANCE": "+2", "ITALY": "+1"}


def test_an_order_under_the_wrong_heading_can_be_counted_for_its_owner_and_touches_no_other():
    typed = "Turkey:\nA Con-Bul\nA Ven H\nA Smy-Con"
    (problem,) = describe_sheet(typed, START, None, "en")["problems"]
    (choice,) = problem["choices"]
    assert choice["text"] == "Count it for Italy: Army Venice holds"
    fix = {"give": choice["key"], "line": problem["line"], "typed": problem["text"]}
    fixed = "Turkey:\nA Con-Bul\nA Smy-Con\n\n[Italy]\nArmy Venice holds"
    assert touched(typed, fix) == touched(typed, fix, fix) == fixed


def test_a_tap_changes_one_unit_of_all_that_hold():
    sheet = read(touched("France: all hold", TO_PICARDY), START, None, "en")
    assert (sorted(map(str, sheet.orders)), sheet.problems) == (
        ["A MAR H", "A PAR - PIC", "F BRE H"],
        [],
    )
