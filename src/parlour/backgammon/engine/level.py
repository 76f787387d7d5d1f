"""How hard the engine thinks. These are GNU Backgammon's own levels."""

import random
import re
from dataclasses import dataclass
from enum import StrEnum

from parlour.languages import catalogue

MOST_PLIES = 4
FEWEST_TRIALS = 2
MOST_TRIALS = 46_656
LONGEST_TRUNCATION = 100
LARGEST_SEED = 2**32 - 1
TRIALS_A_BATCH = 36
"""Each first roll comes once in a batch, which removes the luck of that roll."""


@dataclass(frozen=True, slots=True)
class Effort:
    plies: int = 2
    noise: float = 0.0
    """Added to each evaluation. It depends on the position alone, so a play can be repeated."""

    @property
    def sieves(self) -> tuple[tuple[int, int, float], ...]:
        """Before the full depth: at which ply to keep how many plays, within what equity."""
        if self.plies > 2:
            return (0, 16, 0.32), (2, 4, 0.08)
        return ((0, 8, 0.16),) if self.plies else ()

    @property
    def fine_sieves(self) -> tuple[tuple[int, int, float], ...]:
        """For rankings, which a review needs by the hundred: a look at one ply halves the work."""
        return (*self.sieves, (1, 5, 0.06)) if self.plies == 2 else self.sieves


@dataclass(frozen=True, slots=True)
class Rollout:
    """Playing a position out many times, in batches, with the luck of each roll taken off."""

    trials: int
    truncate: int = 0
    """After how many rolls a trial stops and is evaluated; 0 plays it to the end."""
    seed: int = 0

    @property
    def batches(self) -> list["Rollout"]:
        """Each has dice of its own, which are the same for every play that is compared."""
        seeds = random.Random(self.seed)
        return [
            Rollout(min(TRIALS_A_BATCH, self.trials - done), self.truncate, seeds.getrandbits(31))
            for done in range(0, self.trials, TRIALS_A_BATCH)
        ]


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    INTERMEDIATE = "intermediate"
    ADVANCED = "advanced"
    EXPERT = "expert"
    WORLD_CLASS = "world_class"
    GRANDMASTER = "grandmaster"

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        """A level may be written as people write it: `World class`, `world-class`."""
        letters = re.sub(r"[-_ ]", "", str(value).lower())
        return next((level for level in cls if level.replace("_", "") == letters), None)

    @property
    def effort(self) -> Effort:
        return _EFFORTS[self]

    @property
    def usual_rating(self) -> float:
        """The PR at which it plays, as `benchmarks/backgammon/levels.py` measures it."""
        return _RATINGS.get(self, 0.0)

    def label(self, language: str) -> str:
        pgettext = catalogue(language).pgettext
        return {
            Level.BEGINNER: pgettext("backgammon level", "Beginner"),
            Level.CASUAL: pgettext("backgammon level", "Casual"),
            Level.INTERMEDIATE: pgettext("backgammon level", "Intermediate"),
            Level.ADVANCED: pgettext("backgammon level", "Advanced"),
            Level.EXPERT: pgettext("backgammon level", "Expert"),
            Level.WORLD_CLASS: pgettext("backgammon level", "World class"),
            Level.GRANDMASTER: pgettext("backgammon level", "Grandmaster"),
        }[self]


FULL_EFFORT = Effort()

_EFFORTS = {
    Level.BEGINNER: Effort(0, 0.060),
    Level.CASUAL: Effort(0, 0.050),
    Level.INTERMEDIATE: Effort(0, 0.040),
    Level.ADVANCED: Effort(0, 0.015),
    Level.EXPERT: Effort(0),
    Level.WORLD_CLASS: FULL_EFFORT,
    Level.GRANDMASTER: Effort(3),
}

_RATINGS = {
    Level.BEGINNER: 25.9,
    Level.CASUAL: 21.6,
    Level.INTERMEDIATE: 16.8,
    Level.ADVANCED: 5.0,
    Level.EXPERT: 1.3,
}
