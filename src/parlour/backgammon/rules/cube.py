"""The doubling cube."""

from dataclasses import dataclass

from parlour.backgammon.rules.side import Side

CUBE_VALUES = tuple(2**power for power in range(13))


@dataclass(frozen=True, slots=True)
class Cube:
    value: int = 1
    owner: Side | None = None

    @property
    def power(self) -> int:
        """How many times it was turned."""
        return CUBE_VALUES.index(self.value)

    def taken_by(self, side: Side) -> "Cube":
        return Cube(self.value * 2, side)
