"""The two players. Nothing in the rules tells one from the other."""

from enum import IntEnum


class Side(IntEnum):
    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)
