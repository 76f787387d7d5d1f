"""An army or a fleet."""

from dataclasses import dataclass, field
from functools import cache

from parlour.diplomacy.rules.board import Kind, Place, Power, Province, province_of


@dataclass(frozen=True, slots=True, order=True)
class Unit:
    power: Power
    kind: Kind
    place: Place
    province: Province = field(init=False, repr=False, compare=False)
    notation: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", province_of(self.place))
        object.__setattr__(self, "notation", f"{self.kind} {self.place}")

    def __str__(self) -> str:
        return self.notation


@cache
def shared_unit(power: Power, kind: Kind, place: Place) -> Unit:
    """Equal to `Unit(...)`, but made only once, so that the judge can compare by identity."""
    return Unit(power, kind, place)
