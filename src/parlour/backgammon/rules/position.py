"""Where the thirty checkers stand, seen by the side on roll."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

OFF = 0
BAR = 25
HOME = 6
CHECKERS = 15

Checkers = tuple[int, ...]
"""One side's checkers by its own numbering: borne off at 0, points 1 to 24, the bar at 25."""


class Flaw(StrEnum):
    MALFORMED = "malformed"
    TOO_MANY_CHECKERS = "too_many_checkers"
    SHARED_POINT = "shared_point"
    BOTH_SHUT_OUT = "both_shut_out"
    FINISHED = "finished"
    CUBE = "cube"
    SCORE = "score"
    CRAWFORD = "crawford"


@dataclass(eq=False)
class BadPosition(ValueError):
    flaw: Flaw
    number: int = 0
    """How many checkers a side has, the point that both stand on, or the cube's value."""


@dataclass(frozen=True, slots=True)
class Position:
    mine: Checkers
    theirs: Checkers

    @classmethod
    def of(cls, mine: Mapping[int, int], theirs: Mapping[int, int]) -> Self:
        """From checkers by point, each side counting its own way. The rest are borne off."""
        return cls(_checkers(mine), _checkers(theirs)).checked()

    @classmethod
    def from_id(cls, position_id: str) -> Self:
        """Read GNU Backgammon's Position ID: for each point, a 1 for each checker, then a 0."""
        if not re.fullmatch(r"[A-Za-z0-9+/]{14}", position_id):
            raise BadPosition(Flaw.MALFORMED)
        key = int.from_bytes(base64.b64decode(position_id + "=="), "little")
        counts = [len(run) for run in (f"{key:080b}"[::-1] + "0" * 50).split("0")]
        theirs, mine = counts[:25], counts[25:50]
        position = cls.of(dict(enumerate(mine, 1)), dict(enumerate(theirs, 1)))
        if any(counts[50:]):
            raise BadPosition(Flaw.MALFORMED)
        return position

    @property
    def id(self) -> str:
        bits = "".join("1" * count + "0" for count in self.theirs[1:] + self.mine[1:])
        return base64.b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode()[:14]

    def checked(self) -> Self:
        """This position, if checkers can stand so."""
        for side in (self.mine, self.theirs):
            if len(side) != BAR + 1 or min(side[1:]) < 0:
                raise BadPosition(Flaw.MALFORMED)
            if sum(side[1:]) > CHECKERS:
                raise BadPosition(Flaw.TOO_MANY_CHECKERS, sum(side[1:]))
            if sum(side) != CHECKERS:
                raise BadPosition(Flaw.MALFORMED)
        for point in range(1, BAR):
            if self.mine[point] and self.opponents_on(point):
                raise BadPosition(Flaw.SHARED_POINT, point)
        return self

    def playable(self) -> Self:
        """This position, if a game can go on from it."""
        if self.checked().is_over:
            raise BadPosition(Flaw.FINISHED)
        if self.is_shut_out and self.turned().is_shut_out:
            raise BadPosition(Flaw.BOTH_SHUT_OUT)
        return self

    def turned(self) -> "Position":
        """The same board from the other side."""
        return Position(self.theirs, self.mine)

    def opponents_on(self, point: int) -> int:
        return self.theirs[BAR - point]

    @property
    def pips(self) -> tuple[int, int]:
        return _pips(self.mine), _pips(self.theirs)

    @property
    def is_over(self) -> bool:
        return CHECKERS in (self.mine[OFF], self.theirs[OFF])

    @property
    def is_race(self) -> bool:
        return rearmost(self.mine) + rearmost(self.theirs) < BAR

    @property
    def is_shut_out(self) -> bool:
        return self.mine[BAR] > 0 and min(self.theirs[1 : HOME + 1]) >= 2


def rearmost(checkers: Checkers) -> int:
    """The point of the checker that has farthest to go."""
    point = BAR
    while point > OFF and not checkers[point]:
        point -= 1
    return point


def _pips(checkers: Checkers) -> int:
    return sum(point * count for point, count in enumerate(checkers))


def _checkers(by_point: Mapping[int, int]) -> Checkers:
    if not all(OFF < point <= BAR for point in by_point):
        raise BadPosition(Flaw.MALFORMED)
    on_board = [by_point.get(point, 0) for point in range(1, BAR + 1)]
    return (CHECKERS - sum(on_board), *on_board)


START = Position.of({24: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 5, 8: 3, 6: 5})
