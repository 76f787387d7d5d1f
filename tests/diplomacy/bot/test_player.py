from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.diplomacy.arena.figures import collisions, illegal_orders
from parlour.diplomacy.bot import Budget, Level, propose, suggest
from parlour.diplomacy.bot.openings import OPENINGS
from parlour.diplomacy.bot.simple import simple_orders
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import advance
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.orders import Convoy, Move, Support
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import START, Position
from parlour.diplomacy.text.advice import advise
from tests.support.diplomacy.crowds import crowd, year_of_verdicts
from tests.support.diplomacy.positions import board

seeds = st.integers(0, 2**32)
BRIEF = Budget(iterations=80)
FALL = advance(START, [])


def decisions(position, power):
    if position.phase.stage is Stage.MOVEMENT:
        return len(position.units_of(power))
    if position.phase.stage is Stage.RETREATS:
        return sum(each.unit.power is power for each in position.dislodged.values())
    return abs(position.adjustment(power))


@pytest.mark.slow
@pytest.mark.parametrize(
    "play", [lambda *asked: suggest(*asked, BRIEF, seed=1), simple_orders], ids=["bot", "simple"]
)
@settings(max_examples=30)
@given(seeds)
def test_every_decision_of_a_crowded_year_gets_one_legal_order(play, seed):
    for verdict in year_of_verdicts(Random(seed), size=24):
        for power in powers_to_order(position := verdict.before):
            orders = play(position, power)
            assert illegal_orders(position, power, orders) == []
            assert len({order.unit.province for order in orders}) == len(orders)
            assert len(orders) == decisions(position, power)
            assert collisions(orders) == 0


@pytest.mark.slow
def test_supports_and_convoys_always_match_an_order_of_the_same_sheet():
    seen = set()
    for seed in range(60):
        position = crowd(Random(seed), size=22)
        for power in powers_to_order(position):
            orders = suggest(position, power, BRIEF, seed=seed)
            assert advise(position, power, orders, "en") == []
            seen |= {type(order) for order in orders}
    assert seen >= {Move, Support, Convoy}


def test_a_seed_and_a_number_of_iterations_repeat_exactly_however_the_board_is_listed():
    position = crowd(Random(3), size=30)
    power = max(Power, key=lambda each: len(position.units_of(each)))
    backwards = Position(
        position.phase,
        dict(reversed(position.units.items())),
        dict(reversed(position.centres.items())),
    )
    first, second = (
        suggest(each, power, Budget(iterations=1500), seed=7) for each in (position, backwards)
    )
    assert first == second


@pytest.mark.parametrize("power", Power)
def test_it_does_not_always_open_the_same_way(power):
    openings = {tuple(suggest(START, power, seed=seed)) for seed in range(60)}
    assert len(openings) == len(OPENINGS[power]) >= 3
    for opening in map(list, openings):
        assert illegal_orders(START, power, opening) == advise(START, power, opening, "en") == []


@pytest.mark.slow
def test_it_stops_when_the_clock_says_so():
    position = crowd(Random(3), size=30)
    power = max(Power, key=lambda each: len(position.units_of(each)))

    def looks_at_the_clock(seconds):
        ticks = count()
        suggest(position, power, Budget(seconds, clock=lambda: next(ticks) / 100), seed=1)
        return next(ticks)

    assert 10 <= looks_at_the_clock(0.1) <= 14 < looks_at_the_clock(0.5)


@pytest.mark.parametrize("level", Level)
def test_with_no_time_at_all_it_still_orders_every_unit(level):
    orders = suggest(FALL, Power.RUSSIA, Budget(seconds=0), level=level)
    assert (len(orders), illegal_orders(FALL, Power.RUSSIA, orders)) == (4, [])


def test_a_power_with_nothing_to_decide_gives_no_orders():
    assert suggest(board(france="A PAR"), Power.ITALY) == []


def test_a_budget_must_have_a_limit():
    with pytest.raises(ValueError, match="seconds or iterations"):
        Budget()


@pytest.mark.parametrize("phase", ["S1902M", "F1902M", "W1902A"])
def test_it_copes_with_a_lone_unit_and_no_centres(phase):
    position = board(phase, france="A PAR")
    assert len(suggest(position, Power.FRANCE, BRIEF)) == 1
    assert propose(position, Power.FRANCE, list(Power), BRIEF) == []
