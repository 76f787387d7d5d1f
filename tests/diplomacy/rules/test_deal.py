import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.deal import Deal, breaches, kept
from tests.support.diplomacy.positions import board, orders

FRANCE, ITALY = PARTIES = Power.FRANCE, Power.ITALY
BOARD = board(france="A MAR, F LYO, A SPA", italy="A VEN, F WES", austria="A TYR")


def breaks(deal, sheet):
    return [str(each.order) for each in breaches(deal, FRANCE, orders(france=sheet), BOARD)]


@pytest.mark.parametrize(
    "order", ["A MAR - PIE", "A MAR S A TYR - PIE", "F LYO C A SPA - PIE", "F LYO - PIE"]
)
def test_moving_supporting_or_convoying_into_a_closed_province_breaks_a_deal(order):
    assert breaks(Deal(PARTIES, keep_out={FRANCE: frozenset({"PIE"})}), order) == [order]


@pytest.mark.parametrize("order", ["A MAR S A VEN - PIE", "A SPA S A MAR", "A MAR - VEN"])
def test_helping_the_partner_in_or_staying_or_an_illegal_order_does_not(order):
    closed = frozenset({"PIE", "MAR", "VEN"})
    assert breaks(Deal(PARTIES, keep_out={FRANCE: closed}), order) == []


def test_a_unit_with_no_order_keeps_a_promise_to_hold_and_breaks_any_other():
    deal = Deal(PARTIES, tuple(orders(france="A MAR H, F LYO - TYS")))
    assert breaks(deal, "A SPA - POR") == ["F LYO H"]


@pytest.mark.parametrize(
    ("promised", "given"),
    [
        ("A SPA - TUS", "A SPA - TUS VIA"),
        ("A MAR S F WES - SPA/SC", "A MAR S F WES - SPA"),
        ("F LYO - SPA", "F LYO - SPA/SC"),
    ],
)
def test_another_wording_of_the_promised_order_keeps_it(promised, given):
    assert breaks(Deal(PARTIES, tuple(orders(france=promised))), given) == []


def test_each_side_is_judged_by_its_own_orders():
    deal = Deal(PARTIES, keep_out=dict.fromkeys(PARTIES, frozenset({"PIE"})))
    given = orders(france="A MAR H", italy="A VEN - PIE", austria="A TYR - PIE")
    assert kept(deal, given, BOARD) == {FRANCE: True, ITALY: False}
