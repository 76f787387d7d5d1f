"""One checker moved by one die: entering, hitting and bearing off."""

from collections.abc import Iterator
from dataclasses import dataclass

from parlour.backgammon.rules.position import BAR, HOME, OFF, Position, rearmost


@dataclass(frozen=True, slots=True)
class Step:
    origin: int
    die: int
    hits: bool = False

    @property
    def destination(self) -> int:
        return max(self.origin - self.die, OFF)


def possible_steps(position: Position, die: int, highest: int = BAR) -> Iterator[Step]:
    """What one die can do, whatever the other, from the point `highest` down."""
    mine, theirs = position.mine, position.theirs
    last = rearmost(mine)
    for origin in (BAR,) if last == BAR else range(min(last, highest), OFF, -1):
        if not mine[origin]:
            continue
        if origin > die:
            opponents = theirs[BAR - origin + die]
            if opponents < 2:
                yield Step(origin, die, opponents == 1)
        elif last <= HOME and origin in (die, last):
            yield Step(origin, die)


def after_step(position: Position, step: Step) -> Position:
    """The board after a possible step, still seen by the side that made it."""
    mine = list(position.mine)
    mine[step.origin] -= 1
    mine[step.destination] += 1
    if not step.hits:
        return Position(tuple(mine), position.theirs)
    theirs = list(position.theirs)
    theirs[BAR - step.destination] = 0
    theirs[BAR] += 1
    return Position(tuple(mine), tuple(theirs))
