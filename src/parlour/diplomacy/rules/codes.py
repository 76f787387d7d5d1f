"""Provinces, powers and movement orders as small integers, the form in which they are resolved."""

from parlour.diplomacy.rules.board import COASTS, PLACES, PROVINCES, REACH, Power
from parlour.diplomacy.rules.orders import Code as Code
from parlour.diplomacy.rules.orders import Convoy, Move, Support, UnitOrder
from parlour.diplomacy.rules.position import Position

NOBODY = -1
ANY_COAST = -1

NUMBER = {place: PROVINCES.index(place[:3]) for place in PLACES}
"""The index in PROVINCES of each place's province."""

POWER_NUMBER = {power: number for number, power in enumerate(Power)}

_COAST = dict.fromkeys(PLACES, ANY_COAST) | {
    coast: side for coasts in COASTS.values() for side, coast in enumerate(coasts)
}

HOLD, MOVE, MOVE_BY_CONVOY, SUPPORT, CONVOY = range(5)


def encode(order: UnitOrder) -> Code:
    """The code of a legal movement order."""
    code = order.code
    if code is None:
        object.__setattr__(order, "code", code := _code(order))
    return code


def _code(order: UnitOrder) -> Code:
    unit = order.unit
    at = NUMBER[unit.place]
    if type(order) is Move:
        to = order.to
        direct = not order.via_convoy and to[:3] in REACH[unit.kind][unit.place]
        return MOVE if direct else MOVE_BY_CONVOY, at, at, NUMBER[to], _COAST[to]
    if type(order) is Support:
        to = order.to or order.origin
        return SUPPORT, at, NUMBER[order.origin], NUMBER[to], _COAST[to]
    if type(order) is Convoy:
        return CONVOY, at, NUMBER[order.origin], NUMBER[order.to], ANY_COAST
    return HOLD, at, at, at, ANY_COAST


def encode_owners(position: Position) -> list[int]:
    """For each province, the number of the power whose unit stands there, or NOBODY."""
    owners = [NOBODY] * len(PROVINCES)
    for province, unit in position.units.items():
        owners[NUMBER[province]] = POWER_NUMBER[unit.power]
    return owners
