"""Fits the weights of the Diplomacy bot's score on games that it plays against itself.

    python -m tools.fit_bot [--rounds 3] [--games 60] [--iterations 400]

Each round plays with the weights of the one before, the first with those in the package, and
`weights.json` is rewritten after each. A board's worth is the number of centres that its power
goes on to hold, each year counting for less than the last. It is estimated by TD(λ): partly from
how the game went, and partly from the score's own opinion of the boards that came next.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from parlour.diplomacy import bot
from parlour.diplomacy.bot.force import deployments_in
from parlour.diplomacy.bot.score import FEATURES, Score, Weights, fitted_weights
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import advance
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import START, Position

WEIGHTS_FILE = Path(bot.__file__).with_name("weights.json")
SEASONS = ("spring", "fall")
LAST_YEAR = 1913
DISCOUNT = 0.8
LAMBDA = 0.7
RIDGE = 20.0
PASSES = 30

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
        if before.phase.stage is not Stage.ADJUSTMENTS and position.phase.stage is not Stage.RETREATS:
            game.append((opening, position))
    return game


def measure(game: Game) -> Array:
    """The features, by turn and by power."""

    def features(before: Position, after: Position) -> Iterator[tuple[float, ...]]:
        for power in range(len(Power)):
            yield Score(before, power, fitted_weights()).measure(deployments_in(after))[0]

    return np.array([list(features(*turn)) for turn in game], dtype=float)


def returns(features: Array, weights: Array) -> Array:
    """What each board of a game turned out to be worth."""
    centres = features[:, :, FEATURES.index("centres")]
    opinions = np.array([boards @ weights[turn % 2] for turn, boards in enumerate(features)])
    worth = centres.copy()
    for turn in reversed(range(len(features) - 1)):
        later = LAMBDA * worth[turn + 1] + (1 - LAMBDA) * opinions[turn + 1]
        worth[turn] = (1 - DISCOUNT) * centres[turn] + DISCOUNT * later if turn % 2 else later
    return worth


def fit(games: list[Array]) -> Weights:
    """Ridge regression on the returns, over again until the weights and the returns agree."""
    weights = np.zeros((len(SEASONS), len(FEATURES)))
    # A game's last year is left out: nothing is known of what would have followed it.
    boards = [np.concatenate([game[season:-2:2] for game in games]) for season in (0, 1)]
    tables = [each.reshape(-1, len(FEATURES)) for each in boards]
    normals = [table.T @ table + RIDGE * np.eye(len(FEATURES)) for table in tables]
    for _ in range(PASSES):
        worths = [returns(game, weights) for game in games]
        for season, (table, normal) in enumerate(zip(tables, normals, strict=True)):
            worth = np.concatenate([each[season:-2:2] for each in worths]).ravel()
            weights[season] = np.linalg.solve(normal, table.T @ worth)
    return {
        season: {name: round(float(weight), 4) for name, weight in zip(FEATURES, row, strict=True)}
        for season, row in zip(SEASONS, weights, strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--iterations", type=int, default=400)
    options = parser.parse_args()

    weights, games = fitted_weights(), list[Array]()
    budget = bot.Budget(iterations=options.iterations)
    for _ in range(options.rounds):
        seeds = range(len(games), len(games) + options.games)
        games += [measure(play(weights, budget, seed)) for seed in seeds]
        weights = fit(games)
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
        print(f"Fitted on {len(games)} games", flush=True)


if __name__ == "__main__":
    main()
