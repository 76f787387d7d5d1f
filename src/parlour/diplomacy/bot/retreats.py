"""Chooses retreats."""

from collections.abc import Callable
from itertools import islice, product

from parlour.diplomacy.bot.force import deployments_in
from parlour.diplomacy.bot.stations import STATION
from parlour.diplomacy.rules.board import Power, province_of
from parlour.diplomacy.rules.codes import POWER_NUMBER
from parlour.diplomacy.rules.orders import Disband, Order, Retreat
from parlour.diplomacy.rules.position import DislodgedUnit, Position

_MOST_COMBINATIONS = 500


def choose_retreats(
    position: Position, power: Power, score: Callable[[list[int]], float]
) -> list[Order]:
    """The best places for as many units as can be saved. No two go to the same province."""
    dislodged = [each for _, each in sorted(position.dislodged.items()) if each.unit.power is power]
    deployments = deployments_in(position)

    def worth(orders: list[Order]) -> tuple[int, float]:
        retreats = [order for order in orders if isinstance(order, Retreat)]
        after = deployments.copy()
        for retreat in retreats:
            after[POWER_NUMBER[power]] |= 1 << STATION[retreat.unit.kind, retreat.to]
        return len(retreats), score(after)

    wishes = product(*(each.retreats or ("",) for each in dislodged))
    sheets = (_first_come(dislodged, places) for places in islice(wishes, _MOST_COMBINATIONS))
    return max(sheets, key=worth)


def _first_come(dislodged: list[DislodgedUnit], places: tuple[str, ...]) -> list[Order]:
    orders: list[Order] = []
    taken = {""}
    for each, place in zip(dislodged, places, strict=True):
        free = province_of(place) not in taken
        orders.append(Retreat(each.unit, place) if free else Disband(each.unit))
        taken.add(province_of(place))
    return orders
