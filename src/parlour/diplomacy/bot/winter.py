"""Chooses builds and removals."""

from collections.abc import Callable, Sequence
from itertools import combinations, product

from parlour.diplomacy.bot.force import deployments_in
from parlour.diplomacy.bot.stations import station_of
from parlour.diplomacy.rules.board import Kind, Power, places_in
from parlour.diplomacy.rules.codes import POWER_NUMBER
from parlour.diplomacy.rules.orders import Build, Disband, Order
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.unit import Unit


def choose_adjustments(
    position: Position, power: Power, score: Callable[[list[int]], float]
) -> list[Order]:
    deployments = deployments_in(position)

    def worth(changed: Sequence[Unit]) -> float:
        after = deployments.copy()
        for unit in changed:
            after[POWER_NUMBER[power]] ^= 1 << station_of(unit)
        return score(after)

    due = position.adjustment(power)
    if due < 0:
        removed: list[Unit] = []
        for _ in range(-due):
            left = [unit for unit in position.units_of(power) if unit not in removed]
            removed.append(max(left, key=lambda unit: worth([*removed, unit])))
        return [Disband(unit) for unit in removed]
    sites = [
        [Unit(power, kind, place) for kind in Kind for place in places_in(site, kind)]
        for site in position.build_sites(power)
    ]
    choices = (units for chosen in combinations(sites, due) for units in product(*chosen))
    return [Build(unit) for unit in max(choices, key=worth)]
