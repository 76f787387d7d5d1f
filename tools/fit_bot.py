"""Fits the weights of the Diplomacy bot's score on games that it plays against itself.

    python -m tools.fit_bot [--rounds 3] [--games 70] [--iterations 120]

Each round plays with the weights of the one before, the first with those in the package, and
`weights.json` is rewritten after each. A board's worth is the number of centres that its power
goes on to hold, each year counting for less than the last. It is estimated by TD(λ): partly from
how the game went, and partly from the score's own opinion of the boards that came next.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from parlour.diplomacy import bot
from parlour.diplomacy.bot.score import FEATURES, Weights, features_of, fitted_weights
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import advance
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import START, Position

WEIGHTS_FILE = Path(bot.__file__).with_name("weights.json")
SEASONS = ("spring", "fall")
LAST_YEAR = 1913
DISCOUNT = 0.8
LAMBDA = 0.7
RIDGE = 50.0
PASSES = 30
EARLY_YEARS = 4
AT_LEAST = {
    "army_distance": -0.08,
    "fleet_distance": -0.065,
    "army_pull": 0.04,
    "fleet_pull": 0.04,
    "targets_in_two": 0.02,
    "mix": 0.3,
}
"""A step toward the front pays too little and too late to show through the luck of a game, and
left to the fit, units hang back. These weights are held at least so far from zero."""

Game = list[tuple[Position, Position]]
"""For each spring and fall, the position before its moves and the one after its retreats."""
Array = NDArray[np.float64]


def play(weights: Weights, budget: bot.Budget, seed: int, last_year: int = LAST_YEAR) -> Game:
    game: Game = []
    position = opening = START
    while position.phase.year <= last_year and not position.winner:
        before = position
        sheets = [bot.suggest(before, each, budget, seed=seed, weights=weights) for each in Power]
        position = advance(before, (order for sheet in sheets for order in sheet))
        if before.phase.stage is Stage.MOVEMENT:
            opening = before
        if (
            before.phase.stage is not Stage.ADJUSTMENTS
            and position.phase.stage is not Stage.RETREATS
        ):
            game.append((opening, position))
    return game


def measure(game: Game) -> Array:
    """By turn and by power: the features, then the controls.

    A power with many neighbours does badly, and also has many centres in reach. So that the one
    is not blamed on the other, the fit also knows the board of the turn before, the power and the
    year. No order can change those, so their weights are not kept.
    """
    powers = range(len(Power))
    features = np.array(
        [[list(features_of(*turn, power).values()) for power in powers] for turn in game], float
    )
    earlier = np.concatenate([np.zeros_like(features[:1]), features[:-1]])
    power = np.broadcast_to(np.eye(len(Power)), (len(game), len(Power), len(Power)))
    years = np.minimum(np.arange(len(game)) // 2, EARLY_YEARS)
    year = np.eye(EARLY_YEARS + 1)[years][:, np.newaxis].repeat(len(Power), axis=1)
    alive = features[:, :, [FEATURES.index("alive")]]
    return np.concatenate([features, alive * np.concatenate([earlier, power, year], 2)], 2)


def returns(features: Array, weights: Array) -> Array:
    """What each board of a game turned out to be worth."""
    centres = features[:, :, FEATURES.index("centres")]
    opinions = np.array([boards @ weights[turn % 2] for turn, boards in enumerate(features)])
    worth = centres.copy()
    for turn in reversed(range(len(features) - 1)):
        later = LAMBDA * worth[turn + 1] + (1 - LAMBDA) * opinions[turn + 1]
        worth[turn] = (1 - DISCOUNT) * centres[turn] + DISCOUNT * later if turn % 2 else later
    return worth


def fit(games: list[Array], start: Weights) -> Weights:
    """Ridge regression toward `start`, over again until the weights and the returns agree."""
    width = games[0].shape[2]
    prior = np.zeros((len(SEASONS), width))
    prior[:, : len(FEATURES)] = [
        [start[each].get(name, 0) for name in FEATURES] for each in SEASONS
    ]
    ridge = np.diag(np.where(np.arange(width) < len(FEATURES), RIDGE, 1.0))
    # A game's last year is left out: nothing is known of what would have followed it.
    tables = [
        np.concatenate([game[season:-2:2] for game in games]).reshape(-1, width)
        for season in (0, 1)
    ]
    normals = [table.T @ table + ridge for table in tables]
    weights = prior.copy()
    for _ in range(PASSES):
        worths = [returns(game, weights) for game in games]
        for season, (table, normal) in enumerate(zip(tables, normals, strict=True)):
            worth = np.concatenate([each[season:-2:2] for each in worths]).ravel()
            weights[season] = np.linalg.solve(normal, table.T @ worth + ridge @ prior[season])
    return {
        season: {name: bounded(name, weight) for name, weight in zip(FEATURES, row, strict=False)}
        for season, row in zip(SEASONS, weights, strict=True)
    }


def bounded(feature: str, weight: float) -> float:
    least = AT_LEAST.get(feature)
    if least is not None:
        weight = max(weight, least) if least > 0 else min(weight, least)
    return round(float(weight), 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--iterations", type=int, default=120)
    options = parser.parse_args()

    weights, games = fitted_weights(), list[Array]()
    budget = bot.Budget(iterations=options.iterations)
    for _ in range(options.rounds):
        seeds = range(len(games), len(games) + options.games)
        games += [measure(play(weights, budget, seed)) for seed in seeds]
        weights = fit(games, weights)
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
        print(f"Fitted on {len(games)} games", flush=True)


if __name__ == "__main__":
    main()
