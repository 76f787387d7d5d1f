"""What a board is worth to one power, in centres that it can expect over the next few years.

The score is a weighted sum of things that a player would count. `tools/fit_bot.py` fits the
weights on games of the bot against itself: one set for the end of spring, one for the end of fall.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from typing import TypeAlias

from parlour.diplomacy.bot.force import centres_in, force_at
from parlour.diplomacy.bot.stations import ARMIES, CENTRES, HOMES, SEAS, outlook, union
from parlour.diplomacy.rules.board import CENTRES_TO_WIN
from parlour.diplomacy.rules.phase import Season
from parlour.diplomacy.rules.position import Position

FEATURES = (
    "alive",
    "centres",
    "centres_squared",
    "homes",
    "homes_invaded",
    "centres_entered",
    "centres_invaded",
    "units",
    "builds",
    "removals",
    "open_centres_unguarded",
    "open_centres_guarded",
    "garrisons_in_contact",
    "centres_outnumbered",
    "centres_under_pressure",
    "open_centres_approached",
    "homes_in_contact",
    "targets_free",
    "targets_guarded",
    "targets_garrisoned",
    "targets_outnumbered",
    "targets_under_pressure",
    "targets_in_two",
    "neutrals_in_two",
    "land_in_reach",
    "seas_in_reach",
    "seas_occupied",
    "units_backed",
    "units_outnumbered",
    "rivals_outnumbered",
    "fronts",
    "army_distance",
    "fleet_distance",
    "army_pull",
    "fleet_pull",
)
Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""For "spring" and for "fall", the weight of each feature."""

_VICTORY = 10.0
_RIVALRY = 0.8


@cache
def fitted_weights() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return weights


class Score:
    """Scores, for one power, the boards that can follow a position."""

    def __init__(self, position: Position, power: int, weights: Weights) -> None:
        self.power = power
        self._known: dict[tuple[int, ...], float] = {}
        self._fall = position.phase.season is not Season.SPRING
        self._centres = centres_in(position)
        self._neutral = CENTRES & ~union(self._centres)
        season = weights["fall" if self._fall else "spring"]
        self._weights = [season[feature] for feature in FEATURES]
        # A rival's centre matters as much as that rival is likely to win.
        squares = [centres.bit_count() ** 2 for centres in self._centres]
        stake = _RIVALRY * (1 if self._fall else 0.5) / max(sum(squares), 1)
        self._rivals = [
            (rival, square * stake) for rival, square in enumerate(squares) if rival != power
        ]

    def __call__(self, deployments: Sequence[int]) -> float:
        board = tuple(deployments)
        if (score := self._known.get(board)) is None:
            features, rivalry = self.measure(board)
            score = self._known[board] = sum(map(mul, features, self._weights), rivalry)
        return score

    def measure(self, deployments: Sequence[int]) -> tuple[tuple[float, ...], float]:
        """The FEATURES of a board, and the part of its score that is about who wins."""
        forces = list(map(force_at, deployments))
        mine, once, twice, thrice, soon, _ = forces[self.power]
        theirs = threat = threat2 = threat3 = approach = 0
        for rival, _stake in self._rivals:
            force = forces[rival]
            theirs |= force[0]
            threat |= force[1]
            threat2 |= force[2]
            threat3 |= force[3]
            approach |= force[4]
        empty = ~(mine | theirs)
        owned = self._centres[self.power]
        held = owned & ~theirs | mine & CENTRES
        count = held.bit_count()
        rivalry, fronts, defended, defended2 = 0.0, 0, 0, 0
        for rival, stake in self._rivals:
            force = forces[rival]
            its = self._centres[rival] & empty | force[0]
            size = (its & CENTRES).bit_count()
            rivalry -= stake * size + (_VICTORY if size >= CENTRES_TO_WIN and self._fall else 0)
            fronts += force[1] & held != 0
            defended |= its & force[1]
            defended2 |= its & force[2]
        if self._fall:
            owned = held
            rivalry += _VICTORY if count >= CENTRES_TO_WIN else 0

        homes, targets, units = HOMES[self.power], CENTRES & ~held, mine.bit_count()
        open_centres, in_reach = held & empty, targets & once
        outnumbered = mine & (threat2 & ~once | threat3 & ~twice)
        overrun = open_centres & (threat2 & ~twice | threat3 & ~thrice)
        beaten = theirs & (twice & ~defended | thrice & ~defended2)
        won = empty & (twice & ~threat2 | thrice & ~threat3)
        sites = homes & owned & (empty if self._fall else ~theirs)
        features = (
            count > 0,
            count,
            count * count / 20,
            (homes & held).bit_count(),
            (homes & theirs).bit_count(),
            (held & ~owned).bit_count(),
            (owned & theirs).bit_count(),
            units,
            min(count - units, sites.bit_count()) if count > units else 0,
            units - count if units > count else 0,
            (open_centres & threat & ~once).bit_count(),
            (open_centres & threat & once).bit_count(),
            (held & mine & threat).bit_count(),
            (held & outnumbered | overrun).bit_count(),
            (held & threat2).bit_count(),
            (open_centres & approach & ~threat & ~once).bit_count(),
            (homes & held & threat).bit_count(),
            (in_reach & empty & ~threat).bit_count(),
            (in_reach & empty & threat).bit_count(),
            (in_reach & theirs).bit_count(),
            (targets & (beaten | won)).bit_count(),
            (targets & twice).bit_count(),
            (targets & soon).bit_count(),
            (targets & soon & self._neutral & empty).bit_count(),
            ((once | mine) & ~SEAS).bit_count(),
            ((once | mine) & SEAS).bit_count(),
            (mine & SEAS).bit_count(),
            (mine & once & threat).bit_count(),
            outnumbered.bit_count(),
            beaten.bit_count(),
            fronts,
            *_march(deployments[self.power], targets),
        )
        return features, rivalry


@lru_cache(maxsize=20_000)
def _march(deployment: int, targets: int) -> tuple[float, float, float, float]:
    """How far the armies and the fleets are from centres to take, and how many draw them."""
    army_distance = fleet_distance = army_pull = fleet_pull = 0.0
    for station in force_at(deployment).stations:
        distance, pull = _outlook(station, targets)
        if ARMIES >> station & 1:
            army_distance += distance
            army_pull += pull
        else:
            fleet_distance += distance
            fleet_pull += pull
    return army_distance, fleet_distance, army_pull, fleet_pull


_outlook = lru_cache(maxsize=20_000)(outlook)
