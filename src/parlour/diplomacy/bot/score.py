"""What a board is worth to one power, in centres that it can expect over the next few years.

The score is a weighted sum of features. `tools/fit_bot.py` fits the weights on games of the bot
against itself: one set for the end of spring, and one for the end of fall.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import TypeAlias

from parlour.diplomacy.bot.features import Survey
from parlour.diplomacy.bot.force import deployments_in, force_at
from parlour.diplomacy.rules.board import CENTRES_TO_WIN
from parlour.diplomacy.rules.position import START, Position

Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""For "spring" and for "fall", the weight of each feature."""

_VICTORY = 10.0
_RIVALRY = 0.8
_IN_HAND = 0.5
"""Added to a centre held after the fall. The fit alone would give one up for two in prospect."""


@cache
def fitted_weights() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return weights


def features_of(before: Position, after: Position, power: int) -> dict[str, float]:
    survey, deployments = Survey(before, power), deployments_in(after)
    forces = list(map(force_at, deployments))
    return survey.features(deployments, forces, survey.holdings(forces))


FEATURES = tuple(features_of(START, START, 0))


class Score:
    """Scores, for one power, the boards that can follow a position."""

    def __init__(self, position: Position, power: int, weights: Weights) -> None:
        self._survey = survey = Survey(position, power)
        season = weights["fall" if survey.fall else "spring"]
        self._weights = [season[feature] for feature in FEATURES]
        # A rival's centre counts against the power as much as that rival is likely to win.
        squares = [centres.bit_count() ** 2 for centres in survey.centres]
        squares_sum = max(sum(squares), 1)
        rivalry = _RIVALRY if survey.fall else _RIVALRY / 2
        self._stakes = [-rivalry * square / squares_sum for square in squares]
        self._stakes[power] = _IN_HAND if survey.fall else 0
        self._known: dict[tuple[int, ...], float] = {}

    def __call__(self, deployments: Sequence[int]) -> float:
        board = tuple(deployments)
        if (score := self._known.get(board)) is None:
            score = self._known[board] = self._score(board)
        return score

    def _score(self, deployments: Sequence[int]) -> float:
        survey, forces = self._survey, list(map(force_at, deployments))
        holdings = survey.holdings(forces)
        features = survey.features(deployments, forces, holdings)
        sizes = list(map(int.bit_count, holdings))
        score: float = sum(map(mul, features.values(), self._weights))
        score += sum(map(mul, sizes, self._stakes))
        if survey.fall and max(sizes) >= CENTRES_TO_WIN:
            score += _VICTORY if sizes[survey.power] >= CENTRES_TO_WIN else -_VICTORY
        return score
