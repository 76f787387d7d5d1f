"""All that bears on a decision, seen by the side on roll."""

from dataclasses import dataclass, replace
from enum import StrEnum

from parlour.backgammon.rules.cube import CUBE_VALUES
from parlour.backgammon.rules.position import BadPosition, Flaw, Position

LONGEST_KNOWN_MATCH = 64
"""The tables of match winning chances go no further."""


class Owner(StrEnum):
    CENTRE = "centre"
    ME = "me"
    THEM = "them"


@dataclass(frozen=True, slots=True)
class Situation:
    position: Position
    cube: int = 1
    owner: Owner = Owner.CENTRE
    jacoby: bool = True
    length: int = 0
    """Of the match; 0 for a single game."""
    score: tuple[int, int] = (0, 0)
    crawford: bool = False

    def checked(self) -> "Situation":
        """This situation, if a game can go on from it."""
        self.position.playable()
        if self.cube not in CUBE_VALUES:
            raise BadPosition(Flaw.CUBE, self.cube)
        in_range = 0 <= self.length <= LONGEST_KNOWN_MATCH and min(self.score) >= 0
        if not in_range or 0 < self.length <= max(self.score):
            raise BadPosition(Flaw.SCORE, LONGEST_KNOWN_MATCH)
        if self.crawford and self.length - 1 not in self.score:
            raise BadPosition(Flaw.CRAWFORD)
        return self

    @property
    def may_double(self) -> bool:
        # A cube that already wins the match is dead.
        dead = 0 < self.length <= self.score[0] + self.cube or self.cube >= CUBE_VALUES[-1]
        return self.owner is not Owner.THEM and not self.crawford and not dead

    def turned(self) -> "Situation":
        owner = {Owner.ME: Owner.THEM, Owner.THEM: Owner.ME}.get(self.owner, Owner.CENTRE)
        return replace(self, position=self.position.turned(), owner=owner, score=self.score[::-1])
