import numpy as np
import pytest

from parlour.diplomacy.bot import Budget
from parlour.diplomacy.bot.score import FEATURES, fitted_weights
from tools import fit_bot

CENTRES = FEATURES.index("centres")


def test_the_packaged_weights_are_those_of_todays_features():
    assert {season: tuple(row) for season, row in fitted_weights().items()} == dict.fromkeys(
        fit_bot.SEASONS, FEATURES
    )


def test_the_fit_finds_the_feature_that_foretells_centres():
    random, sign, noise = np.random.default_rng(1), "targets_free", "seas_occupied"
    games = []
    for _ in range(60):
        game = np.zeros((12, 7, len(FEATURES)))
        gains = game[:, :, FEATURES.index(sign)] = random.integers(-1, 2, (12, 7))
        game[:, :, FEATURES.index(noise)] = random.integers(0, 3, (12, 7))
        game[:, :, CENTRES] = 5 + gains.cumsum(axis=0) - gains
        games.append(game)
    spring = fit_bot.fit(games, {"spring": {}, "fall": {}})["spring"]
    assert spring[sign] == pytest.approx(1, abs=0.15)
    assert spring[noise] == pytest.approx(0, abs=0.1)
    assert spring["army_distance"] == fit_bot.AT_LEAST["army_distance"]


def test_a_game_against_itself_is_measured_once_a_turn_for_each_power():
    game = fit_bot.play(fitted_weights(), Budget(iterations=20), seed=1, last_year=1903)
    assert [str(before.phase) for before, _ in game][::5] == ["S1901M", "F1903M"]
    measured = fit_bot.measure(game)
    assert measured.shape[:2] == (6, 7)
    assert measured[-1, :, CENTRES].sum() == len(game[-1][1].centres)
