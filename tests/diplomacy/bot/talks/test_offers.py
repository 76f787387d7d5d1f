from dataclasses import replace
from random import Random

import pytest

from benchmarks.diplomacy.arena.figures import illegal_orders
from parlour.diplomacy.bot import Budget, Level, propose, suggest
from parlour.diplomacy.bot.budget import Meter
from parlour.diplomacy.bot.search.field import hold
from parlour.diplomacy.bot.search.study import Study
from parlour.diplomacy.bot.talks.clauses import favours
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.codes import NUMBER
from parlour.diplomacy.rules.deal import breaches
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.orders import Support
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.position import START, start_of
from parlour.diplomacy.rules.variant import Variant
from tests.support.diplomacy.bot_positions import deal, past, usual
from tests.support.diplomacy.crowds import crowd
from tests.support.diplomacy.positions import board


def offers(position, power, listeners=tuple(Power), iterations=4000, **known):
    return propose(position, power, listeners, Budget(iterations=iterations), seed=1, **known)


def test_in_the_first_spring_it_offers_the_usual_buffers_to_those_who_listen():
    found = offers(START, Power.FRANCE, [Power.ENGLAND, Power.GERMANY, Power.TURKEY])
    assert sorted(sorted(each.closed_to(Power.FRANCE)) for each in found) == [["BUR"], ["ENG"]]


def test_it_offers_a_friend_a_joint_attack_that_neither_could_make_alone():
    centres = usual(england="BEL", germany="HOL")
    position = board("F1903M", centres, france="A PIC", germany="A HOL", england="A BEL")
    peace = deal(france="BUR", germany="RUH")
    phases = "F1901M", "S1902M", "F1902M", "S1903M"
    history = [past(position, phase, peace, england="A BEL H") for phase in phases]
    (offer,) = offers(position, Power.FRANCE, [Power.GERMANY], history=history)
    assert any(isinstance(order, Support) and order.to == "BEL" for order in offer.orders)


def test_among_the_favours_that_it_weighs_is_a_convoy_by_the_fleets_of_both():
    position = board("S1902M", usual(france="TUN, GRE"), italy="A APU, F EAS", france="F ION")
    study = Study(position, Power.ITALY, [], [], Meter(Budget(1)), Random(1))
    holds = {NUMBER[at]: hold(NUMBER[at]) for at in position.units}
    found = favours(study, (Power.ITALY, Power.FRANCE), holds)
    assert [list(map(str, each.orders)) for each in found] == [
        ["A APU - SMY VIA", "F ION C A APU - SMY", "F EAS C A APU - SMY"]
    ]


def test_it_offers_nothing_after_a_betrayal_by_either_side_nor_in_a_duel():
    spring, peace = replace(START, phase=Phase.from_code("S1902M")), deal(italy="PIE", france="PIE")
    asked = spring, Power.ITALY, [Power.FRANCE]
    assert offers(*asked, history=[past(spring, "F1901M", peace)]) == [peace]
    for stab in ({"france": "A MAR - PIE"}, {"italy": "A VEN - PIE"}):
        assert offers(*asked, history=[past(spring, "F1901M", peace, **stab)]) == []
    assert offers(start_of(Variant.GERMANY_ITALY), Power.ITALY) == []


@pytest.mark.slow
def test_its_offers_are_legal_go_one_to_a_power_and_can_all_be_kept_at_once():
    made = 0
    for seed in range(20):
        position = crowd(Random(seed), size=20)
        power = powers_to_order(position)[0]
        found = offers(position, power, iterations=400)
        assert len({each.partner_of(power) for each in found}) == len(found)
        sheet = suggest(position, power, level=Level.GENTLE, seed=1, deals=found)
        assert illegal_orders(position, power, sheet) == []
        for offer in found:
            assert breaches(offer, power, sheet, position) == []
            for party in offer.between:
                assert illegal_orders(position, party, offer.orders_of(party)) == []
        made += len(found)
    assert made >= 10
