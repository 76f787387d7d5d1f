"""An army or a fleet."""

from dataclasses import dataclass, field

from parlour.diplomacy.rules.board import Kind, Place, Power, Province, province_of


@dataclass(frozen=True, slots=True, order=True)
class Unit:
    power: Power
    kind: Kind
    place: Place
    province: Province = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", province_of(self.place))

    def __str__(self) -> str:
        return f"{self.kind} {self.place}"
