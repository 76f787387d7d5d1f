"""A judged phase."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass

from parlour.diplomacy.rules.board import Province, province_of
from parlour.diplomacy.rules.orders import Convoy, Move, Order, Retreat, Support, Waive
from parlour.diplomacy.rules.outcomes import Dislodgement, Outcome, Status
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.unit import Unit


@dataclass(frozen=True, slots=True)
class Result:
    """An order and what came of it. Where a power gave none, the judge's own is not `ordered`."""

    order: Order
    outcome: Outcome
    dislodged: Dislodgement | None = None
    ordered: bool = True

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def succeeded(self) -> bool:
        return self.outcome.status is Status.SUCCEEDED

    @property
    def units(self) -> frozenset[Unit]:
        """The ordered unit, and every unit that the reason names."""
        return frozenset(_units_in(self))

    @property
    def provinces(self) -> frozenset[Province]:
        """Those units' provinces and the ones that the order names: what to light on a map."""
        places: list[str | None] = [unit.place for unit in self.units]
        if isinstance(self.order, Move | Retreat | Support | Convoy):
            places.append(self.order.to)
        if isinstance(self.order, Support | Convoy):
            places.append(self.order.origin)
        return frozenset(province_of(place) for place in places if place)


def _units_in(fact: object) -> Iterator[Unit]:
    if isinstance(fact, Unit):
        yield fact
    elif isinstance(fact, tuple):
        for part in fact:
            yield from _units_in(part)
    elif is_dataclass(fact):
        for field in fields(fact):
            yield from _units_in(getattr(fact, field.name))


@dataclass(frozen=True, slots=True)
class Verdict:
    """`results` has every order given, and one for each unit that needed an order and had none."""

    before: Position
    results: tuple[Result, ...]
    after: Position

    @property
    def by_province(self) -> dict[Province, Result]:
        """The result that settled the fate of the unit in each province."""
        found: dict[Province, Result] = {}
        for result in self.results:
            order = result.order
            if isinstance(order, Waive):
                continue
            if result.status is not Status.ILLEGAL:
                found[order.unit.province] = result
            elif self.before.unit_to_order(order.unit.province) == order.unit:
                found.setdefault(order.unit.province, result)
        return found

    @property
    def outcomes(self) -> dict[Province, Outcome]:
        return {province: result.outcome for province, result in self.by_province.items()}
