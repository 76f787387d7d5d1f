import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.advice import advise
from tests.support.diplomacy.positions import board, orders, play


def messages(position, given):
    return [advice.message for advice in advise(position, Power.FRANCE, given)]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("A PAR - BUR, A MAR S A PAR - BUR", None),
        ("F POR S F MAO - SPA, F MAO - SPA/NC", None),
        ("A PIC - BEL, A BEL - PIC, F ENG C A PIC - BEL", None),
        ("A PAR - BUR, A MAR - BUR", "Paris and Marseilles are each ordered to Burgundy"),
        ("A PAR - PIC, A MAR S A PAR - BUR", "you ordered Paris to Picardy"),
        ("A PAR H, A MAR S A PAR - BUR", "you did not order Paris to Burgundy"),
        ("A PAR - PIC, A BUR S A PAR", "you ordered Paris to Picardy"),
        ("A BRE H, F ENG C A BRE - LON", "you did not order Brest to London"),
        ("A BRE - LON, F ENG H", "Brest needs a convoy to London"),
        ("A PAR - BUR, A BUR H", "while your own unit stays there"),
        ("A PAR - BUR, A BUR - PAR", "cannot trade places"),
    ],
)
def test_a_sheet_that_works_against_itself_gets_advice(sheet, expected):
    found = messages(play(france=sheet).before, orders(france=sheet))
    assert [expected in message for message in found] == ([True] if expected else [])


def test_units_with_no_order_are_named():
    (advice,) = advise(START, Power.FRANCE, orders(france="A PAR H"))
    assert advice.message == "Marseilles and Brest have no orders, and will hold."
    assert advice.provinces == ("MAR", "BRE")


def test_advice_is_the_same_whatever_the_others_order():
    ours = orders(france="A PAR S A MUN - BUR, A MAR - BUR, F BRE H")
    assert messages(START, ours) == messages(START, ours + orders(germany="A MUN - RUH")) == []


def test_an_unordered_retreat_and_retreats_that_meet_get_advice():
    retreats = play(
        france="A BUR H, A PIC H",
        germany="A MUN - BUR, A RUH S A MUN - BUR, A BEL - PIC, F ENG S A BEL - PIC",
    ).after
    assert messages(retreats, orders(france="A BUR R PAR")) == [
        "Picardy has no order, and will be disbanded."
    ]
    assert messages(retreats, orders(france="A BUR R PAR, A PIC R PAR")) == [
        "Burgundy and Picardy would be disbanded for retreating to Paris together."
    ]


def test_unused_builds_and_missing_removals_get_advice():
    building = board("W1901A", {"france": "PAR, BRE"})
    assert messages(building, orders(france="A PAR B")) == ["1 build is unused."]
    assert messages(building, orders(france="A PAR B, WAIVE")) == []
    assert messages(board("W1901A", france="A PAR, A PIC"), []) == [
        "Remove 2 more units, or the rules will choose for you."
    ]
