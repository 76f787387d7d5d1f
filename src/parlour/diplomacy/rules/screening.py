"""Sorts the orders of a movement or retreat phase into those that count and those that do not."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from parlour.diplomacy.rules.board import Province
from parlour.diplomacy.rules.codes import encode
from parlour.diplomacy.rules.orders import Build, Move, Order, UnitOrder, Waive
from parlour.diplomacy.rules.outcomes import Fault, Illegal
from parlour.diplomacy.rules.position import Position

Check = Callable[[Order, Position], UnitOrder | Illegal]


def screen(
    orders: Iterable[Order], position: Position, check: Check
) -> tuple[dict[Province, UnitOrder], dict[Order, Illegal]]:
    """Illegal orders are ignored. A unit left with two different ones follows neither."""
    accepted: dict[Province, UnitOrder] = {}
    refused: dict[Order, Illegal] = {}
    doubled: set[UnitOrder] = set()
    for order in orders:
        checked = check(order, position)
        if isinstance(checked, Illegal):
            refused[_with_its_real_unit(order, position)] = checked
        elif (first := accepted.setdefault(checked.unit.province, checked)) is not checked:
            doubled.update((first, checked))
    if not doubled:
        return accepted, refused
    for province in {order.unit.province for order in doubled}:
        given = sorted((order for order in doubled if order.unit.province == province), key=str)
        accepted[province] = given[0]
        if not all(mean_the_same(given[0], order) for order in given):
            del accepted[province]
            refused.update(dict.fromkeys(given, Illegal(Fault.TWO_ORDERS, province)))
    return accepted, refused


def mean_the_same(one: Order, other: Order) -> bool:
    """Of two legal orders. "Via convoy" adds nothing to a move that has no other way."""
    if isinstance(one, Move) and isinstance(other, Move):
        return encode(one) == encode(other)
    return one == other


def _with_its_real_unit(order: Order, position: Position) -> Order:
    if isinstance(order, Waive | Build):
        return order
    unit = position.unit_to_order(order.unit.province)
    return replace(order, unit=unit) if unit and unit.power is order.power else order


def unordered(
    provinces: Iterable[Province], refused: Iterable[Order], position: Position
) -> set[Province]:
    """Those of these provinces whose unit was not given even an illegal order."""
    return set(provinces) - {
        order.unit.province
        for order in refused
        if not isinstance(order, Waive)
        and order.unit == position.unit_to_order(order.unit.province)
    }
