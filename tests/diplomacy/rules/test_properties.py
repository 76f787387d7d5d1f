"""What must hold on any crowded board."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.diplomacy.records.positions import position_from_data, position_to_data
from parlour.diplomacy.rules.board import PLACES, Kind, Power
from parlour.diplomacy.rules.judge import advance, judge
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.order_check import check_order
from parlour.diplomacy.rules.orders import Build, Convoy, Disband, Move, Retreat, Support
from parlour.diplomacy.rules.outcomes import Illegal, Moved, Paradox, Status, Stranded
from parlour.diplomacy.rules.screening import mean_the_same
from parlour.diplomacy.rules.unit import Unit
from tests.diplomacy.rules.reference import Reference
from tests.support.diplomacy.crowds import crowd, tangle, year_of_verdicts

seeds = st.integers(0, 2**32)
quick = settings(max_examples=60, deadline=None, derandomize=True)


@pytest.mark.slow
def test_the_resolver_agrees_with_the_reference_on_dense_convoy_positions():
    paradoxes = Counter()
    for seed in range(250):
        random = Random(seed)
        position = crowd(random, random.choice([8, 12, 16, 24]))
        for _ in range(8):
            orders = tangle(random, position)
            outcomes, reference = judge(position, orders).outcomes, Reference(position, orders)
            assert {at for at in outcomes if type(outcomes[at]) is Moved} == reference.resolve()
            stopped = {at for at in reference.moves if type(outcomes[at]) is Paradox}
            assert stopped == reference.paradox
            paradoxes[len(stopped)] += 1
    assert paradoxes[1] > 100
    assert paradoxes[2] > 3


@quick
@given(seeds)
def test_no_unit_comes_or_goes_unexplained_and_none_shares_a_province(seed):
    for verdict in year_of_verdicts(Random(seed)):
        before, after = verdict.before, verdict.after
        expected = Counter(before.units.values())
        for result in verdict.by_province.values():
            order, unit = result.order, result.order.unit
            arrives = result.succeeded and isinstance(order, Move | Retreat | Build)
            if arrives:
                expected[Unit(unit.power, unit.kind, getattr(order, "to", unit.place))] += 1
            leaves = result.succeeded and isinstance(order, Move | Disband) and not before.dislodged
            if leaves or result.dislodged:
                expected[unit] -= 1
            if result.dislodged and result.dislodged.retreats:
                assert after.dislodged[unit.province].unit == unit
        assert Counter(after.units.values()) == expected
        assert all(unit.province == province for province, unit in after.units.items())
        assert position_from_data(position_to_data(after)) == after


@quick
@given(seeds)
def test_the_verdict_is_the_same_in_whatever_order_the_orders_come(seed):
    random = Random(seed)
    position = crowd(random, 20)
    orders = tangle(random, position) + tangle(random, position)[:3]
    orders += tangle(random, crowd(random))[:5]
    verdict = judge(position, orders)
    random.shuffle(orders)
    assert judge(position, orders) == verdict
    assert advance(position, orders) == verdict.after
    assert verdict.by_province.keys() == position.units.keys()


@quick
@given(seeds)
def test_every_failure_has_a_reason_that_names_real_units(seed):
    for verdict in year_of_verdicts(Random(seed)):
        real = {
            *verdict.before.units.values(),
            *(d.unit for d in verdict.before.dislodged.values()),
        }
        for result in verdict.results:
            if result.status in (Status.FAILED, Status.VOID):
                assert result.units <= real
                assert len(result.units) > 1 or isinstance(
                    result.outcome, Stranded
                )  # for want of one
            if result.dislodged:
                assert result.dislodged.attack.strength > result.dislodged.defence.strength


@settings(quick, max_examples=15)
@given(seeds)
@pytest.mark.slow
def test_the_legal_orders_are_exactly_those_that_the_judge_accepts(seed):
    random = Random(seed)
    position = crowd(random, 12)
    legal = legal_orders(position)
    places = [place for place in PLACES if "/" not in place]
    for province, unit in position.units.items():
        assert all(check_order(order, position) == order for order in legal[province])
        tries = [Move(unit, to, via) for to in PLACES for via in (False, True)]
        for origin in position.units:
            tries.append(Support(unit, Kind.ARMY, origin))
            tries += [Support(unit, Kind.ARMY, origin, to) for to in places]
            tries += [Convoy(unit, origin, to) for to in places]
        for order in tries:
            if not isinstance(checked := check_order(order, position), Illegal):
                assert any(mean_the_same(checked, each) for each in legal[province]), order


@quick
@given(seeds)
def test_after_winter_no_power_has_more_units_than_centres(seed):
    *_, last = year_of_verdicts(Random(seed))
    assert all(last.after.surplus(power) >= 0 for power in Power)
