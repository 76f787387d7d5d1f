"""Two dice."""

from dataclasses import dataclass

FACES = range(1, 7)


@dataclass(frozen=True, slots=True)
class Roll:
    first: int
    second: int

    def __post_init__(self) -> None:
        if not all(type(die) is int and die in FACES for die in (self.first, self.second)):
            raise ValueError("a die shows 1 to 6")

    def __str__(self) -> str:
        return f"{self.dice[0]}{self.dice[1]}"

    @property
    def is_double(self) -> bool:
        return self.first == self.second

    @property
    def dice(self) -> tuple[int, ...]:
        """The dice to play, the larger first. A double gives four."""
        if self.is_double:
            return (self.first,) * 4
        return max(self.first, self.second), min(self.first, self.second)

    @property
    def ways(self) -> int:
        """In how many of the 36 throws it comes."""
        return 1 if self.is_double else 2


ROLLS = tuple(Roll(high, low) for high in FACES for low in range(1, high + 1))
