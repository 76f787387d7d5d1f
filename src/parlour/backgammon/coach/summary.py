"""How one side played, over any number of decisions."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from parlour.backgammon.coach.verdict import Grade
from parlour.backgammon.rules import Side
from parlour.languages import catalogue

_PR_SCALE = 500


def performance_rating(loss: float, decisions: int) -> float:
    """PR: lower is better, and 0 is the engine's own play."""
    return _PR_SCALE * loss / decisions if decisions else 0.0


def rating_name(rating: float, language: str) -> str:
    """GNU Backgammon's names for its error rates, which are also those of its levels."""
    pgettext = catalogue(language).pgettext
    names = {
        2.5: pgettext("backgammon level", "World class"),
        4.0: pgettext("backgammon level", "Expert"),
        6.0: pgettext("backgammon level", "Advanced"),
        9.0: pgettext("backgammon level", "Intermediate"),
        13.0: pgettext("backgammon level", "Casual"),
    }
    beginner = pgettext("backgammon level", "Beginner")
    return next((name for bound, name in names.items() if rating < bound), beginner)


class Figures(Protocol):
    """The numbers of an assessment, which are quick to read back without its verdict."""

    @property
    def side(self) -> int: ...
    @property
    def loss(self) -> float: ...
    @property
    def counts(self) -> bool: ...
    @property
    def luck(self) -> float: ...
    @property
    def stake(self) -> float: ...


@dataclass(frozen=True, slots=True)
class Summary:
    decisions: int
    loss: float
    mistakes: dict[Grade, int]
    cost: float
    """What the lost equity was worth, in points or in the chance of the match."""
    luck: float
    """What this side's own rolls gave, in the same unit."""

    @property
    def rating(self) -> float:
        return performance_rating(self.loss, self.decisions)


def summarise(assessments: Iterable[Figures], side: Side) -> Summary:
    own = [it for it in assessments if it.side == side]
    grades = [Grade.of(it.loss) for it in own]
    return Summary(
        decisions=sum(it.counts for it in own),
        loss=sum(it.loss for it in own),
        mistakes={grade: grades.count(grade) for grade in Grade if grade is not Grade.FINE},
        cost=sum(it.loss * it.stake for it in own),
        luck=sum(it.luck * it.stake for it in own),
    )


def net_luck(one: Summary, other: Summary) -> tuple[float, float]:
    """What all the dice did for each: a bad roll of the other's is luck too."""
    return one.luck - other.luck, other.luck - one.luck
