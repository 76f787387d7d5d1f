"""What can happen in a game. A game is the list of these."""

from dataclasses import dataclass

from parlour.backgammon.rules.play import Play
from parlour.backgammon.rules.roll import Roll
from parlour.backgammon.rules.side import Side


@dataclass(frozen=True, slots=True)
class Opened:
    """Each side throws one die: `roll.first` is the first side's. Equal dice decide nothing."""

    roll: Roll


@dataclass(frozen=True, slots=True)
class Rolled:
    side: Side
    roll: Roll


@dataclass(frozen=True, slots=True)
class Played:
    """A blocked roll is played too, with no step."""

    side: Side
    play: Play


@dataclass(frozen=True, slots=True)
class Doubled:
    side: Side


@dataclass(frozen=True, slots=True)
class Took:
    side: Side


@dataclass(frozen=True, slots=True)
class Passed:
    side: Side


@dataclass(frozen=True, slots=True)
class Resigned:
    side: Side


Action = Opened | Rolled | Played | Doubled | Took | Passed | Resigned
