from itertools import islice

import pytest

from benchmarks.diplomacy.arena.bad_offers import bad_offers
from parlour.diplomacy.bot import Budget, answer
from parlour.diplomacy.bot.reasons import Reason
from parlour.diplomacy.rules.board import CENTRES, Power
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.bot_positions import deal, past, usual
from tests.support.diplomacy.positions import board

BORDER = board("F1902M", usual(), italy="A VEN, F ION", austria="A TYR, F TRI, A BUD")
PEACE = deal(italy="TRI, TYR", austria="VEN")


def ask(position, offer, **known):
    return answer(position, offer.between[0], offer, Budget(iterations=3000), seed=1, **known)


def test_it_accepts_a_quiet_border_with_a_stronger_neighbour():
    assert ask(BORDER, PEACE).reason is Reason.GAIN


def test_it_accepts_support_into_a_centre():
    position = board(
        "F1902M", usual(england="BEL"), france="A PIC", germany="A RUH", england="A BEL"
    )
    offer = deal(france="A PIC - BEL", germany="A RUH S A PIC - BEL")
    assert ask(position, offer).reason is Reason.GAIN


def test_it_accepts_what_costs_it_nothing():
    assert ask(START, deal(italy="LON", england="")).accept


@pytest.mark.parametrize("austria", ["F TRI - VEN", "", "ION"])
def test_it_will_not_leave_a_centre_open_and_offers_what_it_would_accept(austria):
    position = board("F1902M", usual(), italy="A VEN, F ION", austria="F TRI, A BUD")
    given = ask(position, deal(italy="A VEN - PIE", austria=austria))
    assert (given.reason, given.province) == (Reason.LEAVES_OPEN, "VEN")
    assert "VEN" in given.counter.closed_to(Power.AUSTRIA)
    assert ask(position, given.counter).accept


@pytest.mark.slow
def test_it_never_hands_over_a_centre_for_nothing():
    for position, offer in islice(bad_offers(), 30):
        assert not answer(position, offer.between[0], offer, Budget(iterations=200), seed=1).accept


def test_it_names_the_province_that_it_wants():
    given = ask(BORDER, deal(italy="TUN, GRE, SYR", austria=""))
    assert (given.reason, given.province in ("TUN", "GRE")) == (Reason.WANTS_PROVINCE, True)


def test_it_names_the_unit_that_it_needs():
    given = ask(BORDER, deal(italy="F ION - EAS", austria=""))
    assert (given.reason, given.province) == (Reason.NEEDS_UNIT, "ION")


def test_it_refuses_a_power_that_broke_its_word_and_says_when():
    given = ask(BORDER, PEACE, history=[past(BORDER, "S1902M", PEACE, austria="F TRI - VEN")])
    assert (given.reason, str(given.phase), given.counter) == (Reason.BROKE_WORD, "S1902M", None)


def test_it_refuses_a_power_that_nears_victory():
    centres = {"austria": ", ".join(sorted(CENTRES)[:15]), "italy": "VEN", "russia": "WAR"}
    position = board("F1908M", centres, italy="A VEN", austria="A TYR, F TRI")
    assert ask(position, PEACE).reason is Reason.NEAR_VICTORY


def test_it_does_not_promise_one_unit_twice():
    agreed = deal(italy="F ION - TUN", france="")
    for offer in (deal(italy="F ION H", austria="VEN"), deal(italy="TUN", austria="VEN")):
        assert ask(BORDER, offer, deals=[agreed]).reason is Reason.ALREADY_PROMISED


@pytest.mark.parametrize("italy", ["A VEN - MOS", "A VEN H, A VEN - PIE"])
def test_it_points_out_an_order_that_cannot_be_given(italy):
    given = ask(BORDER, deal(italy=italy, austria=""))
    assert (given.reason, given.province) == (Reason.IMPOSSIBLE, "VEN")
