"""The score that a game is played at, and when the Crawford game comes."""

from dataclasses import dataclass

from parlour.backgammon.rules.side import Side

LONGEST_MATCH = 25


@dataclass(frozen=True, slots=True)
class Match:
    length: int = 0
    """0 for single games, in which every point counts alike."""
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    """This is the game after a side first came within one point: nobody may double."""

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if 0 < self.length <= self.score[side]), None)

    def after(self, winner: Side, points: int) -> "Match":
        first, second = self.score
        score = (first + points, second) if winner is Side.FIRST else (first, second + points)
        return Match(self.length, score, crawford=max(self.score) < max(score) == self.length - 1)
