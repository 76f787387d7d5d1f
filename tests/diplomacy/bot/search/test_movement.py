"""What the bot orders once it has agreed deals."""

from random import Random

import pytest

from benchmarks.diplomacy.arena.figures import illegal_orders
from parlour.diplomacy.bot import Budget, Level, answer, suggest
from parlour.diplomacy.rules.board import CENTRES
from parlour.diplomacy.rules.deal import Deal, breaches
from parlour.diplomacy.rules.legal_orders import legal_orders, powers_to_order
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.bot_positions import deal, usual
from tests.support.diplomacy.crowds import crowd
from tests.support.diplomacy.positions import board


def sheet(position, agreed, seed=1, **known):
    power, budget = agreed.between[0], Budget(iterations=1500)
    return suggest(position, power, budget, seed=seed, deals=[agreed], **known)


def keeps(position, agreed, **known):
    return not breaches(agreed, agreed.between[0], sheet(position, agreed, **known), position)


@pytest.mark.parametrize("terms", ["BUR", "BUR, ENG", "A PAR - GAS"])
@pytest.mark.slow
def test_the_opening_book_yields_to_a_deal(terms):
    agreed = deal(france=terms, germany="BUR")
    assert all(keeps(START, agreed, seed=seed) for seed in range(4))


def test_it_supports_a_partner_as_it_promised():
    position = board(
        "S1902M", usual(england="BEL"), france="A PIC", germany="A RUH", england="A BEL"
    )
    assert keeps(position, deal(france="A PIC S A RUH - BEL", germany="A RUH - BEL"))


def test_a_promised_move_into_a_closed_province_gets_no_support():
    units = {"france": "A PIC, A BUR", "england": "A BEL", "germany": "A BER"}
    position = board("F1902M", usual(england="BEL"), **units)
    agreed = deal(france="A PIC - BEL, BEL", germany="")
    assert all(keeps(position, agreed, seed=seed, level=Level.GENTLE) for seed in range(4))


def test_it_convoys_a_partner_and_lets_itself_be_convoyed():
    position = board("S1902M", usual(), italy="A APU", france="F ION")
    assert keeps(position, deal(france="F ION C A APU - GRE", italy="A APU - GRE"))
    assert keeps(position, deal(italy="A APU - GRE", france="F ION C A APU - GRE"))


def test_it_breaks_its_word_for_the_eighteenth_centre_unless_it_is_gentle():
    centres = {"france": ", ".join(sorted(CENTRES - {"TUN"})[:17]), "italy": "TUN", "russia": "WAR"}
    position = board("F1910M", centres, france="F WES", italy="F NAP")
    agreed = deal(france="TUN", italy="TYS")
    assert not keeps(position, agreed)
    assert keeps(position, agreed, level=Level.GENTLE)


def test_it_breaks_its_word_to_stop_a_partner_from_winning():
    centres = {"france": ", ".join(sorted(CENTRES - {"TUN"})[:17]), "italy": "TUN", "russia": "WAR"}
    position = board("F1910M", centres, france="F WES", italy="F TYS")
    assert not keeps(position, deal(italy="TUN", france="F WES - TUN"))


@pytest.mark.slow
def test_whatever_legal_orders_a_deal_holds_it_can_answer_and_can_keep_it():
    for seed in range(40):
        random = Random(seed)
        position = crowd(random, size=18)
        if len(powers := powers_to_order(position)) < 2:
            continue
        between = tuple(random.sample(list(powers), 2))
        choices = [each for power in between for each in legal_orders(position, power).values()]
        promised = tuple(random.choice(each) for each in choices if random.random() < 0.4)
        closed = {power: frozenset(random.sample(sorted(position.units), 3)) for power in between}
        agreed = Deal(between, promised, closed)
        given = sheet(position, agreed, level=Level.GENTLE)
        assert illegal_orders(position, between[0], given) == []
        assert len(given) == len(position.units_of(between[0]))
        assert breaches(agreed, between[0], given, position) == []
        reply = answer(position, between[0], agreed, Budget(iterations=100), seed=seed)
        assert not (reply.accept and reply.counter)
