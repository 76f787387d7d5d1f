"""What can be counted on the board after a play."""

from dataclasses import dataclass
from itertools import groupby

from parlour.backgammon.rules import BAR, HOME, OFF, ROLLS, Play, Position, legal_plays


@dataclass(frozen=True, slots=True)
class Features:
    """Seen by the side that made the play."""

    hits: int
    shots: int
    """Of the opponent's 36 rolls, those that can hit."""
    points: frozenset[int]
    """Held by two checkers or more."""
    prime: int
    """The most held points in a row."""
    back: int
    """Checkers on the bar or in the opponent's home."""
    away: int
    """Checkers that are not yet home."""
    off: int
    race: bool
    lead: int
    """In pips."""


def features(before: Position, play: Play) -> Features:
    after = play.result.turned()
    points = held_points(after)
    runs = groupby(range(1, BAR), points.__contains__)
    mine, theirs = after.pips
    return Features(
        hits=after.theirs[BAR] - before.theirs[BAR],
        shots=shots(play.result),
        points=points,
        prime=max((len(list(run)) for held, run in runs if held), default=0),
        back=sum(after.mine[BAR - HOME :]),
        away=sum(after.mine[HOME + 1 :]),
        off=after.mine[OFF],
        race=after.is_race,
        lead=theirs - mine,
    )


def held_points(position: Position) -> frozenset[int]:
    return frozenset(point for point in range(1, BAR) if position.mine[point] >= 2)


def shots(shooter: Position) -> int:
    """How many of the 36 rolls let the side on roll hit, by a legal play."""
    if shooter.is_race or 1 not in shooter.theirs[1:BAR]:
        return 0
    return sum(
        roll.ways
        for roll in ROLLS
        if any(play.result.mine[BAR] > shooter.theirs[BAR] for play in legal_plays(shooter, roll))
    )
